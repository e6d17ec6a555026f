#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace taut::detail {

/// Numbered lists in compressed sparse row form. List `i` runs from `starts[i]` up to `starts[i + 1]`.
template <class T>
struct ListsView {
  std::span<const std::uint32_t> starts;
  std::span<const T> items;

  std::span<const T> operator[](std::size_t list) const {
    return {items.data() + starts[list], items.data() + starts[list + 1]};
  }
};

/// The same with its own memory. It grows by adding items and then closing their list.
template <class T>
struct Lists {
  std::vector<std::uint32_t> starts{0};
  std::vector<T> items;

  void close_list() { starts.push_back(static_cast<std::uint32_t>(items.size())); }

  [[nodiscard]] std::size_t size() const { return starts.size() - 1; }
  [[nodiscard]] ListsView<T> view() const { return {starts, items}; }
  std::span<const T> operator[](std::size_t list) const { return view()[list]; }
};

/// A counting sort into `count` lists. `for_each(put)` calls `put(list, item)` for each item; it runs twice.
template <class T, class ForEach>
Lists<T> sort_into_lists(std::size_t count, ForEach for_each) {
  Lists<T> lists;
  lists.starts.assign(count + 2, 0);
  for_each([&](std::size_t list, const T&) { ++lists.starts[list + 2]; });
  for (std::size_t i = 2; i < lists.starts.size(); ++i) lists.starts[i] += lists.starts[i - 1];
  lists.items.resize(lists.starts.back());
  for_each([&](std::size_t list, const T& item) { lists.items[lists.starts[list + 1]++] = item; });
  lists.starts.pop_back();
  return lists;
}

}  // namespace taut::detail
