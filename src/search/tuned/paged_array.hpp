#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "grid/inlining.hpp"

namespace taut::detail {

/// An array as large as a map that starts as zeros and holds memory only for the parts that are used.
/// A reference to an element lasts until the next one is asked for.
template <class T>
class PagedArray {
 public:
  PagedArray() = default;
  explicit PagedArray(std::size_t size) : size_(size), directory_(size / (pages_per_table * page_size) + 1) {}

  [[nodiscard]] std::size_t size() const { return size_; }

  TAUT_INLINE T& operator[](std::size_t index) {
    const std::size_t page = index / page_size;
    std::uint32_t place = tables_[directory_[page / pages_per_table]][page % pages_per_table];
    if (place == 0) [[unlikely]] {
      place = add_page(page);
    }
    return pages_[place - 1][index % page_size];
  }

  void commit() {}

 private:
  // A page table of two levels.
  static constexpr std::size_t page_size = 16;
  static constexpr std::size_t pages_per_table = 128;

  TAUT_NOINLINE std::uint32_t add_page(std::size_t page) {
    std::uint32_t& table = directory_[page / pages_per_table];
    if (table == 0) {
      tables_.emplace_back();
      table = static_cast<std::uint32_t>(tables_.size() - 1);
    }
    pages_.emplace_back();
    return tables_[table][page % pages_per_table] = static_cast<std::uint32_t>(pages_.size());
  }

  std::size_t size_ = 0;
  std::vector<std::uint32_t> directory_;                               // places in tables_
  std::vector<std::array<std::uint32_t, pages_per_table>> tables_{1};  // the first stays empty
  std::vector<std::array<T, page_size>> pages_;
};

}  // namespace taut::detail
