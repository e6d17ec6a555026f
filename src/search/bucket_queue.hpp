#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <type_traits>

#include "search/buckets.hpp"
#include "search/general/strict_open_list.hpp"

namespace taut::detail {

/// How an open list sorts by f.
struct Bucketing {
  /// The range of f that shares a bucket; 0 for a strict order.
  double width = 0;

  /// How far above the least f most others are. Those beyond take longer to sort.
  double reach = 0;
};

/// An open list as a ring of buckets (Dial, 1969), with no order inside a bucket. A heap holds what is beyond
/// the ring, and everything if the order is strict.
///
/// A search on it stays optimal if it reopens what it improves, and goes on until no bucket is left that
/// could beat its best path. Entries may be out of date; the search checks when it pops.
template <class Entry, class Buckets>
class BucketQueue {
 public:
  using Cost = decltype(Entry::g);

  void reset(Cost first_f, Bucketing bucketing) {
    is_strict_ = bucketing.width == 0;
    first_f_ = first_f;
    bound_ = std::numeric_limits<Cost>::max();
    end_ = std::numeric_limits<std::int64_t>::max();
    overflow_.clear();
    per_width_ = is_strict_ ? 0 : 1 / bucketing.width;
    shift_ = 0;
    while (std::is_integral_v<Cost> && static_cast<double>(std::int64_t{2} << shift_) <= bucketing.width)
      ++shift_;
    std::uint32_t ring_size = word_bits;
    while (ring_size < largest_ring && ring_size < bucketing.reach * per_width_ + 2) ring_size *= 2;
    buckets_.reset(ring_size);
    span_ = is_strict_ ? 0 : ring_size;
  }

  /// From now on it gives no bucket whose f is at least `cost`. Says whether there may be others.
  bool prune_at(Cost cost) {
    bound_ = cost;
    // Sums of fractions are inexact, and a path that is better only by rounding is not worth a bucket.
    const Cost worth_finding =
        cost - (std::is_integral_v<Cost> ? 1 : static_cast<Cost>(static_cast<double>(cost) * 1e-13));
    const bool may_improve = worth_finding >= first_f_;
    end_ = may_improve ? std::max(bucket_of(worth_finding), buckets_.current()) + 1
                       : std::numeric_limits<std::int64_t>::min();
    return may_improve;
  }

  /// The f at which the current bucket starts, less the first f. For whole costs in buckets.
  [[nodiscard]] Cost progress() const { return buckets_.current() << shift_; }
  [[nodiscard]] Cost first_f() const { return first_f_; }

  /// Whether an entry with this f would have to wait for others.
  [[nodiscard]] bool is_ahead(Cost f) const {
    return is_strict_ ? !overflow_.empty() && overflow_.least_f() < f : bucket_of(f) > buckets_.current();
  }

 protected:
  static constexpr std::uint32_t largest_ring = 4096;

  /// Counted from the first f.
  [[nodiscard]] TAUT_INLINE std::int64_t bucket_of(Cost f) const {
    if constexpr (std::is_integral_v<Cost>) {
      return (f - first_f_) >> shift_;
    } else {
      return static_cast<std::int64_t>(std::clamp((f - first_f_) * per_width_, -0x1p61, 0x1p61));
    }
  }

  [[nodiscard]] Cost f_of(double bucket) const { return first_f_ + static_cast<Cost>(bucket / per_width_); }

  /// Pushes an entry so many buckets after the current one, if that is on the ring.
  TAUT_INLINE bool try_push(std::int64_t ahead, const Entry& entry) {
    if (static_cast<std::uint64_t>(ahead) >= span_) [[unlikely]] {
      return false;
    }
    buckets_.push(buckets_.current() + ahead, entry);
    return true;
  }

  TAUT_NOINLINE void push_to_overflow(Cost f, Entry entry) { overflow_.push(f, entry); }

  /// Makes the first bucket that has an entry the current one, unless none is left that could beat the bound.
  TAUT_INLINE bool advance() {
    return (overflow_.empty() ? buckets_.advance() : advance_with_overflow()) && buckets_.current() < end_;
  }

  /// The first bucket goes newest first, so that a path with nothing in its way is simply walked.
  [[nodiscard]] TAUT_INLINE bool is_first_bucket() const { return buckets_.current() == 0; }

  [[nodiscard]] TAUT_INLINE Buckets& buckets() { return buckets_; }

 private:
  /// Moves all that fits from the heap to the ring first. A strict order moves one entry.
  TAUT_NOINLINE bool advance_with_overflow() {
    const auto move_to = [&](std::int64_t bucket) {
      Entry entry{};
      overflow_.pop(entry);
      buckets_.push(bucket, entry);
    };
    if (is_strict_) {
      if (buckets_.is_current_occupied()) return true;
      if (overflow_.least_f() >= bound_) return false;
      move_to(0);
      return true;
    }
    for (;;) {
      while (!overflow_.empty() && bucket_of(overflow_.least_f()) < buckets_.current() + buckets_.size())
        move_to(std::max(bucket_of(overflow_.least_f()), buckets_.current()));
      if (buckets_.advance()) return true;
      // Counting buckets from here keeps them apart however far f has risen.
      first_f_ = overflow_.least_f();
      buckets_.reset(buckets_.size());
      if (bound_ != std::numeric_limits<Cost>::max()) prune_at(bound_);
    }
  }

  bool is_strict_ = true;
  unsigned shift_ = 0;
  double per_width_ = 1;
  Cost first_f_ = 0;
  Cost bound_ = 0;
  std::uint64_t span_ = 0;  // how many buckets, from the current one on, take entries
  std::int64_t end_ = 0;    // the first bucket that cannot beat the bound
  Buckets buckets_;
  StrictOpenList<Entry> overflow_;
};

/// Gives one entry at a time. It is an open list for the general search too.
template <class Entry>
class SerialQueue : public BucketQueue<Entry, BucketStacks<Entry>> {
 public:
  /// An entry whose f is below the current bucket goes into that.
  TAUT_INLINE void push(typename SerialQueue::Cost f, const Entry& entry) {
    if (!this->try_push(std::max<std::int64_t>(this->bucket_of(f) - this->buckets().current(), 0), entry))
      this->push_to_overflow(f, entry);
  }

  TAUT_INLINE bool pop(Entry& entry) {
    if (!this->buckets().has_lifted()) {
      if (!this->advance()) return false;
      this->buckets().lift(this->is_first_bucket());
    }
    this->buckets().take_lifted(entry);
    return true;
  }

  [[nodiscard]] bool empty() { return !this->buckets().has_lifted() && !this->advance(); }
};

}  // namespace taut::detail
