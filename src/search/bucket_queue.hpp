#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "grid/bits.hpp"
#include "grid/inlining.hpp"

namespace taut::detail {

/// A priority queue on small whole numbers: a ring of stacks, with a bit for each that is not empty.
///
/// A number that is behind the current bucket, or beyond the ring, goes in the nearest bucket there is.
template <class Entry>
class BucketQueue {
 public:
  /// Empties the queue. The ring's size is a power of two, 64 or more.
  void reset(std::uint32_t ring_size) {
    drop_all();
    if (tops_.size() < ring_size) {
      tops_.resize(ring_size);
      occupied_.resize(ring_size / word_bits);
    }
    mask_ = ring_size - 1;
    current_ = 0;
    end_ = std::numeric_limits<std::int64_t>::max();
    slots_.resize(1);
    free_ = wave_ = none;
  }

  [[nodiscard]] std::int64_t current() const { return current_; }

  TAUT_INLINE void push(std::int64_t bucket, const Entry& entry) {
    const auto place =
        static_cast<std::uint32_t>(current_ + std::clamp<std::int64_t>(bucket - current_, 0, mask_)) & mask_;
    if (free_ == none) [[unlikely]] {
      add_slots();
    }
    const std::uint32_t slot = free_;
    free_ = slots_[slot].below;
    slots_[slot].entry = entry;
    slots_[slot].below = tops_[place];
    tops_[place] = slot;
    occupied_[place / word_bits] |= Word{1} << (place % word_bits);
  }

  /// Takes an entry of the lowest bucket, if there is one before the end.
  TAUT_INLINE bool pop(Entry& entry) {
    if (wave_ == none && !take_wave()) return false;
    const std::uint32_t slot = wave_;
    entry = slots_[slot].entry;
    wave_ = slots_[slot].below;
    slots_[slot].below = free_;
    free_ = slot;
    return true;
  }

  /// Nothing more is taken from this bucket or a later one.
  void end_at(std::int64_t bucket) {
    end_ = bucket;
    if (current_ >= end_) wave_ = none;
  }

 private:
  static constexpr std::uint32_t none = 0;

  struct Slot {
    Entry entry;
    std::uint32_t below;  // the next in the same stack, or the next free slot
  };

  TAUT_NOINLINE void add_slots() {
    constexpr std::uint32_t batch = 32;
    free_ = static_cast<std::uint32_t>(slots_.size());
    slots_.resize(free_ + batch);
    for (std::uint32_t slot = free_; slot + 1 < free_ + batch; ++slot) slots_[slot].below = slot + 1;
  }

  TAUT_INLINE bool take_wave() {
    std::uint32_t place = static_cast<std::uint32_t>(current_) & mask_;
    Word ahead = occupied_[place / word_bits] >> (place % word_bits);
    if (ahead == 0) [[unlikely]] {
      ahead = skip_empty_words();
      if (ahead == 0) return false;
    }
    current_ += std::countr_zero(ahead);
    if (current_ >= end_) return false;
    place = static_cast<std::uint32_t>(current_) & mask_;
    wave_ = tops_[place];
    tops_[place] = current_ == 0 ? std::exchange(slots_[wave_].below, none) : none;
    occupied_[place / word_bits] ^= Word{tops_[place] == none} << (place % word_bits);
    return true;
  }

  /// Moves to the start of the next word of buckets that has an entry, and gives its bits.
  Word skip_empty_words() {
    for (std::uint32_t words_left = mask_ / word_bits + 1; words_left != 0; --words_left) {
      current_ = (current_ | (word_bits - 1)) + 1;
      const Word word = occupied_[(static_cast<std::uint32_t>(current_) & mask_) / word_bits];
      if (word != 0) return word;
    }
    return 0;
  }

  void drop_all() {
    for (std::size_t word = 0; word < occupied_.size() && word <= mask_ / word_bits; ++word) {
      for (Word& bits = occupied_[word]; bits != 0; bits &= bits - 1) {
        tops_[word * word_bits + static_cast<std::size_t>(std::countr_zero(bits))] = none;
      }
    }
  }

  std::vector<Slot> slots_;
  std::vector<std::uint32_t> tops_;
  std::vector<Word> occupied_;
  std::int64_t current_ = 0;
  std::int64_t end_ = 0;
  std::uint32_t mask_ = 0;
  std::uint32_t free_ = none;
  std::uint32_t wave_ = none;
};

}  // namespace taut::detail
