#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <tuple>
#include <type_traits>
#include <vector>

#include "search/bucket_queue.hpp"

namespace taut::detail {

/// How closely an open list follows f.
struct Ordering {
  /// The range of f that shares a bucket; 0 for a strict order.
  double bucket_width = 0;

  /// How far above the least f another may be. Those beyond come out early, which costs only time.
  double reach = 0;
};

inline constexpr std::uint32_t largest_ring = 4096;

/// Buckets of this width if a ring of them can span `reach`; for costs that differ more, a strict order.
constexpr Ordering ordering_for(double bucket_width, double reach) {
  return reach < bucket_width * (largest_ring - 2) ? Ordering{bucket_width, reach} : Ordering{};
}

/// The vertices that wait to be expanded, by f. Entries may be out of date; the search checks when it pops.
///
/// Strictly ordered, it is a heap whose ties go to the greater g, then the newer entry. Otherwise it is
/// buckets with no order inside, and the search stays optimal by reopening what it improves and by going on
/// until no bucket is left that could beat the best path.
template <class Entry>
class OpenList {
 public:
  using Cost = decltype(Entry::g);

  void reset(Cost first_f, Ordering ordering) {
    is_strict_ = ordering.bucket_width == 0;
    first_f_ = first_f;
    bound_ = std::numeric_limits<Cost>::max();
    heap_.clear();
    if (is_strict_) return;
    per_width_ = 1 / ordering.bucket_width;
    for (shift_ = 0;
         std::is_integral_v<Cost> && static_cast<double>(std::int64_t{2} << shift_) <= ordering.bucket_width;)
      ++shift_;
    std::uint32_t ring_size = word_bits;
    while (ring_size < largest_ring && ring_size < ordering.reach * per_width_ + 2) ring_size *= 2;
    buckets_.reset(ring_size);
  }

  TAUT_INLINE void push(Cost f, const Entry& entry) {
    if (is_strict_) [[unlikely]] {
      push_on_heap(f, entry);
    } else {
      buckets_.push(bucket_of(f), entry);
    }
  }

  /// Takes the next entry, unless none is left that could beat the bound.
  TAUT_INLINE bool pop(Entry& entry) {
    if (is_strict_) [[unlikely]] {
      if (heap_.empty() || heap_.front().f >= bound_) return false;
      entry = pop_from_heap();
      return true;
    }
    return buckets_.pop(entry);
  }

  /// The cost of the best path so far.
  [[nodiscard]] Cost bound() const { return bound_; }
  [[nodiscard]] bool has_bound() const { return bound_ != std::numeric_limits<Cost>::max(); }

  void lower_bound_to(Cost cost) {
    bound_ = cost;
    if (is_strict_) return;
    // Sums of fractions are inexact, and a path that is better only by rounding is not worth a bucket.
    buckets_.end_at(
        bucket_of(cost -
                  (std::is_integral_v<Cost> ? 1 : static_cast<Cost>(static_cast<double>(cost) * 1e-13))) +
        1);
    if (cost <= first_f_ + static_cast<Cost>(static_cast<double>(cost) * 1e-13)) buckets_.end_at(0);
  }

  /// How far the current bucket starts above the first f. For whole costs in buckets.
  [[nodiscard]] Cost progress() const { return buckets_.current() << shift_; }
  [[nodiscard]] Cost first_f() const { return first_f_; }

  /// Whether an entry with this f would have to wait for others.
  [[nodiscard]] bool is_ahead(Cost f) const {
    return is_strict_ ? !heap_.empty() && heap_.front().f < f : bucket_of(f) > buckets_.current();
  }

 private:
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
      return static_cast<std::int64_t>(std::min((f - first_f_) * per_width_, 0x1p62));
    }
  }

  TAUT_NOINLINE void push_on_heap(Cost f, Entry entry) {
    heap_.push_back({f, ++pushes_, entry});
    std::push_heap(heap_.begin(), heap_.end());
  }

  TAUT_NOINLINE Entry pop_from_heap() {
    std::pop_heap(heap_.begin(), heap_.end());
    const Entry entry = heap_.back().entry;
    heap_.pop_back();
    return entry;
  }

  bool is_strict_ = true;
  unsigned shift_ = 0;
  double per_width_ = 1;
  Cost first_f_ = 0;
  Cost bound_ = 0;
  BucketQueue<Entry> buckets_;
  std::vector<Ranked> heap_;
  std::uint64_t pushes_ = 0;
};

}  // namespace taut::detail
