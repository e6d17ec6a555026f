#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "grid/bits.hpp"
#include "grid/inlining.hpp"

namespace taut::detail {

/// A window on a row of numbered buckets, from the current one on, with a bit for each that is not empty.
class BucketRing {
 public:
  [[nodiscard]] std::int64_t current() const { return current_; }
  [[nodiscard]] std::uint32_t size() const { return mask_ + 1; }

  /// Moves on to the first bucket that has an entry, and says whether there is one.
  TAUT_INLINE bool advance() {
    Word ahead = bits_ahead();
    if (ahead == 0) [[unlikely]] {
      ahead = skip_empty_words();
      if (ahead == 0) return false;
    }
    current_ += std::countr_zero(ahead);
    return true;
  }

  /// The new current bucket holds the entries of what was the ring's last.
  void step_back() { --current_; }

  [[nodiscard]] bool is_current_occupied() const { return (bits_ahead() & 1U) != 0; }

 protected:
  /// Calls `empty(place)` for each bucket that has an entry. The size is a power of two, 64 or more.
  template <class Empty>
  void reset(std::uint32_t size, Empty empty) {
    for (std::size_t word = 0; word < occupied_.size(); ++word) {
      for (Word& bits = occupied_[word]; bits != 0; bits &= bits - 1)
        empty(word * word_bits + static_cast<std::size_t>(std::countr_zero(bits)));
    }
    occupied_.resize(size / word_bits);
    mask_ = size - 1;
    current_ = 0;
  }

  [[nodiscard]] TAUT_INLINE std::uint32_t place_of(std::int64_t bucket) const {
    return static_cast<std::uint32_t>(bucket) & mask_;
  }

  TAUT_INLINE void occupy(std::uint32_t place) {
    occupied_[place / word_bits] |= Word{1} << (place % word_bits);
  }
  TAUT_INLINE void vacate_if(bool is_empty, std::uint32_t place) {
    occupied_[place / word_bits] ^= Word{is_empty} << (place % word_bits);
  }

 private:
  [[nodiscard]] TAUT_INLINE Word bits_ahead() const {
    return occupied_[place_of(current_) / word_bits] >> (place_of(current_) % word_bits);
  }

  /// Moves to the start of the next word of buckets that has an entry, and gives its bits.
  Word skip_empty_words() {
    for (std::size_t words_left = occupied_.size(); words_left != 0; --words_left) {
      current_ = (current_ | (word_bits - 1)) + 1;
      if (bits_ahead() != 0) return bits_ahead();
    }
    return 0;
  }

  std::vector<Word> occupied_;
  std::int64_t current_ = 0;
  std::uint32_t mask_ = 0;
};

/// Buckets that are linked stacks in one pool, for entries that are few and far apart.
template <class Entry>
class BucketStacks : public BucketRing {
 public:
  void reset(std::uint32_t size) {
    BucketRing::reset(size, [this](std::size_t place) { tops_[place] = none; });
    if (tops_.size() < size) tops_.resize(size);
    slots_.resize(1);
    free_ = lifted_ = none;
  }

  TAUT_INLINE void push(std::int64_t bucket, const Entry& entry) {
    const std::uint32_t place = place_of(bucket);
    if (free_ == none) [[unlikely]] {
      add_slots();
    }
    const std::uint32_t slot = free_;
    free_ = slots_[slot].below;
    slots_[slot].entry = entry;
    slots_[slot].below = tops_[place];
    tops_[place] = slot;
    occupy(place);
  }

  /// Takes the current bucket's stack aside, or only its newest entry. Entries that are pushed meanwhile come
  /// after all of those, so the processor can overlap one expansion with the next.
  TAUT_INLINE void lift(bool is_newest_only) {
    const std::uint32_t place = place_of(current());
    lifted_ = tops_[place];
    tops_[place] = is_newest_only ? std::exchange(slots_[lifted_].below, none) : none;
    vacate_if(tops_[place] == none, place);
  }

  [[nodiscard]] bool has_lifted() const { return lifted_ != none; }

  TAUT_INLINE void take_lifted(Entry& entry) {
    const std::uint32_t slot = lifted_;
    entry = slots_[slot].entry;
    lifted_ = slots_[slot].below;
    slots_[slot].below = free_;
    free_ = slot;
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

  std::vector<Slot> slots_;
  std::vector<std::uint32_t> tops_;
  std::uint32_t free_ = none;
  std::uint32_t lifted_ = none;
};

/// Buckets that are arrays, for many entries of about the same f. The entries that are taken last until the
/// next push.
template <class Entry>
class BucketArrays : public BucketRing {
 public:
  void reset(std::uint32_t size) {
    BucketRing::reset(size,
                      [this](std::size_t place) { buckets_[place].end = buckets_[place].storage.data(); });
    if (buckets_.size() < size) buckets_.resize(size);
    taken_ = 0;
  }

  TAUT_INLINE void push(std::int64_t number, const Entry& entry) {
    const std::uint32_t place = place_of(number);
    Bucket& bucket = buckets_[place];
    if (bucket.end == bucket.storage.data() + bucket.storage.size()) [[unlikely]] {
      grow(bucket);
    }
    *bucket.end++ = entry;
    occupy(place);
  }

  /// Takes the oldest entries of the current bucket.
  TAUT_INLINE std::span<const Entry> take_oldest(std::size_t most) {
    const std::uint32_t place = place_of(current());
    Bucket& bucket = buckets_[place];
    const Entry* const first = bucket.storage.data() + taken_;
    const auto left = static_cast<std::size_t>(bucket.end - first);
    if (left > most) {
      taken_ += most;
      return {first, most};
    }
    taken_ = 0;
    bucket.end = bucket.storage.data();
    vacate_if(true, place);
    return {first, left};
  }

  /// Takes the newest entries of the current bucket, from which no old ones may have been taken.
  TAUT_INLINE std::span<const Entry> take_newest(std::size_t most) {
    const std::uint32_t place = place_of(current());
    Bucket& bucket = buckets_[place];
    const std::size_t count = std::min(most, static_cast<std::size_t>(bucket.end - bucket.storage.data()));
    bucket.end -= count;
    vacate_if(bucket.end == bucket.storage.data(), place);
    return {bucket.end, count};
  }

 private:
  struct Bucket {
    std::vector<Entry> storage;
    Entry* end = nullptr;
  };

  TAUT_NOINLINE static void grow(Bucket& bucket) {
    const std::size_t count = bucket.storage.size();
    bucket.storage.resize(std::max<std::size_t>(2 * count, 32));
    bucket.end = bucket.storage.data() + count;
  }

  std::vector<Bucket> buckets_;
  std::size_t taken_ = 0;  // from the front of the current bucket
};

}  // namespace taut::detail
