#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <vector>

#include "grid/inlining.hpp"
#include "grid/layout.hpp"
#include "search/open_list.hpp"

namespace taut::detail {

/// A vertex that was reached by a single step.
struct StepEntry {
  double g;
  PackedVertex at;
  Direction arrival;

  /// The entry that a further step leads to. It may be off the map, if it is then never used.
  [[nodiscard]] TAUT_INLINE StepEntry after(Direction direction, double cost) const {
    StepEntry next{g + cost, at, direction};
    next.at.bits += packed_steps[direction];
    return next;
  }

 private:
  static constexpr std::array<std::uint32_t, direction_count> packed_steps = [] {
    std::array<std::uint32_t, direction_count> steps{};
    for (Direction d = 0; d < direction_count; ++d)
      steps[d] = static_cast<std::uint32_t>(step_y[d] * 65536 + step_x[d]);
    return steps;
  }();
};

/// An open list for uneven costs, on which no predictor can guess which steps are improvements or which
/// entries are out of date, and wrong guesses would take most of the time.
///
/// A bucket is taken a wave at a time, in three passes: drop what is out of date, let the search offer
/// successors, open them. The first two write every entry and count only those that are kept, with no branch.
/// Under a strict order a wave is one entry, and the strict `OpenList` that every call takes does the
/// sorting.
class Waves {
 public:
  using Heap = OpenList<StepEntry>;

  void reset(double first_f, Ordering ordering) {
    while (find_bucket()) empty_bucket();
    far_.clear();
    next_ = end_ = offered_ = 0;
    current_ = 0;
    first_f_ = first_f;
    width_ = ordering.bucket_width;
    if (width_ == 0) return;
    per_width_ = 1 / width_;
    mask_ = word_bits - 1;
    while (mask_ + 1 < most_buckets && static_cast<double>(mask_) < ordering.reach * per_width_ + 1)
      mask_ = 2 * mask_ + 1;
    buckets_.resize(std::max(buckets_.size(), mask_ + 1));
    occupied_.resize(mask_ / word_bits + 1);
  }

  TAUT_INLINE void push(Heap& heap, double f, const StepEntry& entry) {
    if (width_ == 0) [[unlikely]] {
      heap.push(f, entry);
    } else if (is_in_ring(f)) [[likely]] {
      put_in_ring(f, entry);
    } else {
      put_far(f, entry);
    }
  }

  /// Room for the successors of one vertex. Those before the place that is given to `offer` are offered.
  TAUT_INLINE StepEntry* room() { return offers_.data() + offered_; }
  TAUT_INLINE void offer(const StepEntry* end) { offered_ = static_cast<std::size_t>(end - offers_.data()); }

  /// Takes the next entry of which `is_current` held when its wave began, unless none is left that could beat
  /// the heap's bound. Between waves it gives each offer to `open`, which may push it.
  template <class Open, class IsCurrent>
  TAUT_INLINE bool pop(Heap& heap, StepEntry& entry, Open open, IsCurrent is_current) {
    while (next_ == end_) {
      if (!take_wave(heap, open, is_current)) return false;
    }
    entry = wave_[next_++];
    return true;
  }

 private:
  /// Short enough for a wave's cells to stay in the nearest cache from one pass to the next.
  static constexpr std::size_t longest_wave = 64;

  static constexpr std::size_t most_buckets = 1024;

  struct Far {
    double f;
    StepEntry entry;

    /// A total order, so that every library's heap gives the same.
    friend bool operator<(const Far& a, const Far& b) {
      return std::tie(b.f, b.entry.at.bits, b.entry.g) < std::tie(a.f, a.entry.at.bits, a.entry.g);
    }
  };

  [[nodiscard]] TAUT_INLINE double bucket_of(double f) const { return (f - first_f_) * per_width_; }
  [[nodiscard]] TAUT_INLINE bool is_in_ring(double f) const {
    return bucket_of(f) < static_cast<double>(current_ + static_cast<std::int64_t>(mask_));
  }

  /// Rounding can put an entry behind the current bucket.
  TAUT_INLINE void put_in_ring(double f, const StepEntry& entry) {
    const std::size_t place =
        place_of(std::max(current_, static_cast<std::int64_t>(std::max(bucket_of(f), 0.0))));
    if (buckets_[place].empty()) {
      occupied_[place / word_bits] |= Word{1} << (place % word_bits);
      buckets_[place].reserve(longest_wave / 2);  // or a first search spends a third of its time growing them
    }
    buckets_[place].push_back(entry);
  }

  TAUT_NOINLINE void put_far(double f, StepEntry entry) {
    far_.push_back({f, entry});
    std::push_heap(far_.begin(), far_.end());
  }

  /// Moves on to the first bucket that has an entry, if one has, and fills the end of the ring from beyond
  /// it.
  bool advance() {
    if (!find_bucket()) {
      if (far_.empty()) return false;
      first_f_ = far_.front().f;
      current_ = 0;
    }
    for (; !far_.empty() && is_in_ring(far_.front().f); far_.pop_back()) {
      std::pop_heap(far_.begin(), far_.end());
      put_in_ring(far_.back().f, far_.back().entry);
    }
    return true;
  }

  template <class Open, class IsCurrent>
  TAUT_NOINLINE bool take_wave(Heap& heap, Open open, IsCurrent is_current) {
    for (const StepEntry *offered = offers_.data(), *end = room(); offered != end; ++offered) open(*offered);
    next_ = end_ = offered_ = 0;
    StepEntry* kept = wave_.data();
    const auto keep_if_current = [&](const StepEntry& entry) {
      *kept = entry;
      kept += is_current(entry) ? 1 : 0;
    };
    if (width_ == 0) {
      if (!heap.pop(*kept)) return false;
      keep_if_current(*kept);
    } else {
      // A path that is better only by rounding is not worth a bucket.
      if (!advance() || first_f_ + static_cast<double>(current_) * width_ >= heap.bound() * (1 - 1e-13))
        return false;
      std::vector<StepEntry>& bucket = buckets_[place_of(current_)];
      if (current_ == 0) {  // newest first, so that a path with nothing in its way is simply walked
        keep_if_current(bucket.back());
        bucket.pop_back();
      } else {
        const StepEntry* const first = bucket.data() + taken_;
        taken_ = std::min(bucket.size(), taken_ + longest_wave);
        std::for_each<const StepEntry*>(first, bucket.data() + taken_, keep_if_current);
      }
      if (taken_ == bucket.size()) empty_bucket();
    }
    end_ = static_cast<std::size_t>(kept - wave_.data());
    return true;
  }

  [[nodiscard]] std::size_t place_of(std::int64_t bucket) const {
    return static_cast<std::size_t>(bucket) & mask_;
  }

  bool find_bucket() {
    for (std::size_t word = 0; word <= occupied_.size() && !occupied_.empty(); ++word) {
      const Word ahead = occupied_[place_of(current_) / word_bits] >> (place_of(current_) % word_bits);
      current_ = ahead != 0 ? current_ + std::countr_zero(ahead) : (current_ | (word_bits - 1)) + 1;
      if (ahead != 0) return true;
    }
    return false;
  }

  void empty_bucket() {
    const std::size_t place = place_of(current_);
    buckets_[place].clear();
    occupied_[place / word_bits] ^= Word{1} << (place % word_bits);
    taken_ = 0;
  }

  double first_f_ = 0;
  double width_ = 0;  // of a bucket; 0 under a strict order
  double per_width_ = 0;
  std::vector<std::vector<StepEntry>> buckets_;  // a ring
  std::vector<Word> occupied_;
  std::vector<Far> far_;  // a heap of what is beyond the ring
  std::size_t mask_ = 0;
  std::int64_t current_ = 0;
  std::size_t taken_ = 0;  // from the front of the current bucket

  std::size_t next_ = 0;
  std::size_t end_ = 0;
  std::size_t offered_ = 0;
  std::array<StepEntry, longest_wave> wave_{};
  std::array<StepEntry, longest_wave * direction_count> offers_{};
};

}  // namespace taut::detail
