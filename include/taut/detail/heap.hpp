#pragma once

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace taut::detail {

struct NoTracker {
  void operator()(const auto& /*entry*/, std::size_t /*place*/) const {}
};

/// A priority queue: a heap with four children a node, of which it picks the first without a branch.
///
/// `Entry` has `precedes(other)`, and a default value that every entry in the heap precedes.
/// `tracker(entry, place)` hears where each entry moves to, which `decrease_key` needs.
template <class Entry, class Tracker = NoTracker>
class Heap {
 public:
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] std::span<const Entry> entries() const { return {entries_.data(), size_}; }

  /// The default entry if it is empty.
  [[nodiscard]] const Entry& top() const { return entries_.front(); }

  [[nodiscard]] Tracker& tracker() { return tracker_; }

  void clear() {
    entries_.assign(arity, {});
    size_ = 0;
  }

  void push(const Entry& entry) {
    if (entries_.size() < size_ + 1 + arity) entries_.emplace_back();
    sift_up(size_++, entry);
  }

  /// Replaces the entry at a place by one that precedes it.
  void decrease_key(std::size_t place, const Entry& entry) { sift_up(place, entry); }

  Entry pop() {
    Entry* const heap = entries_.data();
    const Entry first = heap[0];
    const std::size_t size = --size_;
    const Entry last = std::exchange(heap[size], {});
    // The hole sinks to a leaf before the last entry rises from there, since that one seldom rises far.
    std::size_t hole = 0;
    for (std::size_t child = 1; child < size; child = arity * hole + 1) {
      const std::size_t left = child + static_cast<std::size_t>(heap[child + 1].precedes(heap[child]));
      const std::size_t right =
          child + 2 + static_cast<std::size_t>(heap[child + 3].precedes(heap[child + 2]));
      const std::size_t best =
          left + (right - left) * static_cast<std::size_t>(heap[right].precedes(heap[left]));
      put(std::exchange(hole, best), heap[best]);
    }
    if (size != 0) sift_up(hole, last);
    return first;
  }

 private:
  static constexpr std::size_t arity = 4;

  void put(std::size_t place, const Entry& entry) {
    entries_[place] = entry;
    tracker_(entry, place);
  }

  void sift_up(std::size_t hole, const Entry& entry) {
    Entry* const heap = entries_.data();
    for (; hole != 0 && entry.precedes(heap[(hole - 1) / arity]); hole = (hole - 1) / arity)
      put(hole, heap[(hole - 1) / arity]);
    put(hole, entry);
  }

  std::vector<Entry> entries_ =
      std::vector<Entry>(arity);  // `arity` default entries at least follow the last
  std::size_t size_ = 0;
  Tracker tracker_;
};

}  // namespace taut::detail
