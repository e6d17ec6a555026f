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
  explicit PagedArray(std::size_t size) : size_(size), books_(size / (book_pages * page_size) + 1) {}

  [[nodiscard]] std::size_t size() const { return size_; }

  TAUT_INLINE T& operator[](std::size_t index) {
    const std::size_t page = index / page_size;
    std::uint32_t place = contents_[books_[page / book_pages]][page % book_pages];
    if (place == 0) [[unlikely]] {
      place = add_page(page);
    }
    return pages_[place - 1][index % page_size];
  }

  void commit() {}

 private:
  static constexpr std::size_t page_size = 16;
  static constexpr std::size_t book_pages = 128;

  TAUT_NOINLINE std::uint32_t add_page(std::size_t page) {
    std::uint32_t& book = books_[page / book_pages];
    if (book == 0) {
      contents_.emplace_back();
      book = static_cast<std::uint32_t>(contents_.size() - 1);
    }
    pages_.emplace_back();
    return contents_[book][page % book_pages] = static_cast<std::uint32_t>(pages_.size());
  }

  std::size_t size_ = 0;
  std::vector<std::uint32_t> books_;                                // places in contents_
  std::vector<std::array<std::uint32_t, book_pages>> contents_{1};  // the first stays empty
  std::vector<std::array<T, page_size>> pages_;
};

}  // namespace taut::detail
