#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "grid/inlining.hpp"
#include "grid/layout.hpp"

namespace taut::detail {

/// The open list of D* Lite, whose keys jump about too much for buckets: a heap with four children a node, of
/// which it picks the least without a branch.
class ReplanQueue {
 public:
  static constexpr std::uint64_t no_key = std::numeric_limits<std::uint64_t>::max();

  struct Entry {
    std::uint64_t key = no_key;
    PackedVertex at;
  };

  [[nodiscard]] std::span<const Entry> entries() const { return {heap_.data(), size_}; }

  /// `no_key` if it is empty.
  [[nodiscard]] std::uint64_t least_key() const { return heap_.front().key; }

  void clear() {
    heap_.assign(arity, {});
    size_ = 0;
  }

  TAUT_INLINE void push(Entry entry) {
    if (heap_.size() < size_ + 1 + arity) heap_.emplace_back();
    sift_up(size_++, entry);
  }

  TAUT_INLINE Entry pop() {
    Entry* const heap = heap_.data();
    const Entry least = heap[0];
    const std::size_t size = --size_;
    const Entry last = heap[size];
    heap[size] = {};
    std::size_t hole = 0;
    for (std::size_t first = 1; first < size; first = arity * hole + 1) {
      const Entry* const children = heap + first;
      const std::size_t left = children[1].key < children[0].key ? 1 : 0;
      const std::size_t right = children[3].key < children[2].key ? 3 : 2;
      const std::size_t is_right = children[right].key < children[left].key ? 1 : 0;
      const std::size_t child = first + left + (right - left) * is_right;
      heap[hole] = heap[child];
      hole = child;
    }
    if (size != 0) sift_up(hole, last);
    return least;
  }

 private:
  static constexpr std::size_t arity = 4;

  TAUT_INLINE void sift_up(std::size_t hole, Entry entry) {
    Entry* const heap = heap_.data();
    for (; hole != 0 && entry.key < heap[(hole - 1) / arity].key; hole = (hole - 1) / arity)
      heap[hole] = heap[(hole - 1) / arity];
    heap[hole] = entry;
  }

  std::vector<Entry> heap_ = std::vector<Entry>(arity);  // `arity` empty entries at least follow the last
  std::size_t size_ = 0;
};

}  // namespace taut::detail
