#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "search/buckets.hpp"

namespace taut::detail {

/// How closely an open list follows f.
struct Ordering {
  /// The range of f that shares a bucket; 0 for a strict order.
  double bucket_width = 0;

  /// How far above the least f most others are. Those beyond take longer to sort.
  double reach = 0;

  /// Whether f falls along a path, as it does under an estimate that is too high. The search then turns back
  /// to the lower buckets, and is content with the first path that it finds.
  bool is_greedy = false;
};

/// The vertices that wait to be expanded, by f. Entries may be out of date; the search checks when it pops.
///
/// Strictly ordered, it is a heap whose ties go to the greater g, then the newer entry. Otherwise it is a
/// ring of buckets with no order inside, and the heap holds only what is beyond the ring. The search then
/// stays optimal by reopening what it improves and by going on until no bucket is left that could beat the
/// best path.
///
/// On `BucketStacks` it gives one entry at a time, and on `BucketArrays` a wave.
template <class Entry, class Buckets = BucketStacks<Entry>>
class OpenList {
 public:
  using Cost = decltype(Entry::g);
  static constexpr bool gives_waves = std::is_same_v<Buckets, BucketArrays<Entry>>;

  void reset(Cost first_f, Ordering ordering) {
    is_strict_ = ordering.bucket_width == 0;
    is_greedy_ = ordering.is_greedy;
    has_fallen_ = false;
    first_f_ = first_f;
    bound_ = std::numeric_limits<Cost>::max();
    end_ = std::numeric_limits<std::int64_t>::max();
    heap_.clear();
    per_width_ = is_strict_ ? 0 : 1 / ordering.bucket_width;
    shift_ = 0;
    while (std::is_integral_v<Cost> &&
           static_cast<double>(std::int64_t{2} << shift_) <= ordering.bucket_width)
      ++shift_;
    const double wanted = is_greedy_ ? largest_ring : ordering.reach * per_width_ + 2;
    std::uint32_t ring_size = word_bits;
    while (ring_size < largest_ring && ring_size < wanted) ring_size *= 2;
    buckets_.reset(ring_size);
    span_ = is_strict_ ? 0 : ring_size;
    least_ahead_ = is_greedy_ ? -1 : 0;
  }

  TAUT_INLINE void push(Cost f, const Entry& entry) {
    const std::int64_t ahead = std::max(bucket_of(f) - buckets_.current(), least_ahead_);
    if (static_cast<std::uint64_t>(ahead) < span_) [[likely]] {
      buckets_.push(buckets_.current() + ahead, entry);
    } else {
      push_off_ring(f, entry);
    }
  }

  /// Takes the next entry, unless none is left that could beat the bound.
  TAUT_INLINE bool pop(Entry& entry) {
    if (!buckets_.has_lifted()) {
      if (!advance()) return false;
      buckets_.lift(is_first_bucket());
    }
    buckets_.take_lifted(entry);
    return true;
  }

  /// The same for some entries of one bucket. They last until the next push.
  TAUT_INLINE std::span<const Entry> pop_wave(std::size_t most) {
    if (!advance()) return {};
    // While f falls, the way ahead is clear, and one try at a time is enough.
    if (is_greedy_) return buckets_.take_newest(std::exchange(has_fallen_, false) ? 1 : most);
    return is_first_bucket() ? buckets_.take_newest(1) : buckets_.take_oldest(most);
  }

  /// The cost of the best path so far.
  [[nodiscard]] Cost bound() const { return bound_; }
  [[nodiscard]] bool has_bound() const { return bound_ != std::numeric_limits<Cost>::max(); }

  void lower_bound_to(Cost cost) {
    bound_ = cost;
    // Sums of fractions are inexact, and a path that is better only by rounding is not worth a bucket.
    const Cost worth_finding =
        cost - (std::is_integral_v<Cost> ? 1 : static_cast<Cost>(static_cast<double>(cost) * 1e-13));
    const bool is_over = is_greedy_ || worth_finding < first_f_;
    end_ = is_over ? std::numeric_limits<std::int64_t>::min()
                   : std::max(bucket_of(worth_finding), buckets_.current()) + 1;
    if constexpr (!gives_waves) {
      if (is_over) buckets_.drop_lifted();
    }
  }

  /// How far the current bucket starts above the first f. For whole costs in buckets.
  [[nodiscard]] Cost progress() const { return buckets_.current() << shift_; }
  [[nodiscard]] Cost first_f() const { return first_f_; }

  /// Whether an entry with this f would have to wait for others.
  [[nodiscard]] bool is_ahead(Cost f) const {
    return is_strict_ ? !heap_.empty() && heap_.front().f < f : bucket_of(f) > buckets_.current();
  }

 private:
  static constexpr std::uint32_t largest_ring = 4096;
  static constexpr std::int64_t longest_fall = 256;  // in buckets; far more than a step of A* can make it

  struct Ranked {
    Cost f;
    std::uint64_t age;
    Entry entry;

    friend bool operator<(const Ranked& a, const Ranked& b) {
      return std::tie(b.f, a.entry.g, a.age) < std::tie(a.f, b.entry.g, b.age);
    }
  };

  [[nodiscard]] TAUT_INLINE std::int64_t bucket_of(Cost f) const {
    if constexpr (std::is_integral_v<Cost>) {
      return (f - first_f_) >> shift_;
    } else {
      return static_cast<std::int64_t>(std::clamp((f - first_f_) * per_width_, -0x1p61, 0x1p61));
    }
  }

  /// The first bucket goes newest first, so that a path with nothing in its way is simply walked.
  [[nodiscard]] TAUT_INLINE bool is_first_bucket() const { return buckets_.current() == 0; }

  TAUT_INLINE bool advance() {
    return (heap_.empty() ? buckets_.advance() : advance_past_heap()) && buckets_.current() < end_;
  }

  TAUT_NOINLINE void push_off_ring(Cost f, Entry entry) {
    if constexpr (gives_waves) {
      if (is_greedy_ && bucket_of(f) < buckets_.current()) {
        fall_to(std::max(bucket_of(f), buckets_.current() - longest_fall));
        return buckets_.push(buckets_.current(), entry);
      }
    }
    push_on_heap(f, entry);
  }

  /// Turns the ring back. What drops off its far end goes to the heap.
  void fall_to(std::int64_t bucket) {
    has_fallen_ = true;
    while (buckets_.current() > bucket) {
      for (buckets_.step_back(); buckets_.is_current_occupied();) {
        const auto last = static_cast<double>(buckets_.current() + buckets_.size());
        const double middle = last + (last < 0 ? -0.5 : 0.5);  // `bucket_of` rounds toward 0
        push_on_heap(first_f_ + static_cast<Cost>(middle / per_width_), buckets_.take_newest(1).front());
      }
    }
  }

  void push_on_heap(Cost f, const Entry& entry) {
    heap_.push_back({f, ++pushes_, entry});
    std::push_heap(heap_.begin(), heap_.end());
  }

  /// Advances the ring, after it has taken from the heap all that fits. A strict order lets one entry
  /// through.
  TAUT_NOINLINE bool advance_past_heap() {
    const auto draw = [&](std::int64_t bucket) {
      std::pop_heap(heap_.begin(), heap_.end());
      buckets_.push(bucket, heap_.back().entry);
      heap_.pop_back();
    };
    if (is_strict_) {
      if (heap_.front().f >= bound_) return false;
      draw(0);
      return true;
    }
    for (;;) {
      while (!heap_.empty() && bucket_of(heap_.front().f) < buckets_.current() + buckets_.size())
        draw(std::max(bucket_of(heap_.front().f), buckets_.current()));
      if (buckets_.advance()) return true;
      // Counting buckets from here keeps them apart however far f has risen.
      first_f_ = heap_.front().f;
      buckets_.reset(buckets_.size());
      if (has_bound()) lower_bound_to(bound_);
    }
  }

  bool is_strict_ = true;
  bool is_greedy_ = false;
  bool has_fallen_ = false;
  unsigned shift_ = 0;
  double per_width_ = 1;
  Cost first_f_ = 0;
  Cost bound_ = 0;
  std::uint64_t span_ = 0;        // how many buckets, from the current one on, take entries
  std::int64_t least_ahead_ = 0;  // 0 puts a late entry in the current bucket, and -1 off the ring
  std::int64_t end_ = 0;          // the first bucket that cannot beat the bound
  Buckets buckets_;
  std::vector<Ranked> heap_;
  std::uint64_t pushes_ = 0;
};

}  // namespace taut::detail
