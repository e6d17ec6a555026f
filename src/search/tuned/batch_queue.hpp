#pragma once

#include <span>
#include <utility>

#include "search/bucket_queue.hpp"

namespace taut::detail {

/// A `BucketQueue` that gives several entries of a bucket at once.
///
/// Under a heuristic that overestimates, f falls along a path. A *greedy* queue then turns its ring back to
/// the lower buckets.
template <class Entry>
class BatchQueue : public BucketQueue<Entry, BucketArrays<Entry>> {
  using Base = BucketQueue<Entry, BucketArrays<Entry>>;

 public:
  using Cost = typename Base::Cost;

  void reset(Cost first_f, Bucketing bucketing, bool is_greedy = false) {
    is_greedy_ = is_greedy && bucketing.width != 0;
    has_fallen_ = false;
    least_ahead_ = is_greedy_ ? -1 : 0;
    Base::reset(first_f,
                {bucketing.width, is_greedy_ ? Base::largest_ring * bucketing.width : bucketing.reach});
  }

  /// A greedy search is content with its first path.
  bool prune_at(Cost cost) { return !is_greedy_ && Base::prune_at(cost); }

  TAUT_INLINE void push(Cost f, const Entry& entry) {
    if (!this->try_push(std::max(this->bucket_of(f) - this->buckets().current(), least_ahead_), entry))
      push_off_ring(f, entry);
  }

  /// The entries last until the next push.
  TAUT_INLINE std::span<const Entry> pop_batch(std::size_t most) {
    if (!this->advance()) return {};
    // While f falls, nothing is in the way, and the newest entry alone is the best guess.
    if (is_greedy_) return this->buckets().take_newest(std::exchange(has_fallen_, false) ? 1 : most);
    return this->is_first_bucket() ? this->buckets().take_newest(1) : this->buckets().take_oldest(most);
  }

 private:
  static constexpr std::int64_t longest_fall = 256;  // in buckets; far more than one step can lower f by

  TAUT_NOINLINE void push_off_ring(Cost f, Entry entry) {
    BucketArrays<Entry>& ring = this->buckets();
    if (!is_greedy_ || this->bucket_of(f) >= ring.current()) return this->push_to_overflow(f, entry);
    has_fallen_ = true;
    for (const std::int64_t target = std::max(this->bucket_of(f), ring.current() - longest_fall);
         ring.current() > target;) {
      // What was in the ring's last bucket no longer fits on it.
      for (ring.step_back(); ring.is_current_occupied();) {
        const auto last = static_cast<double>(ring.current() + ring.size());
        const double middle = last + (last < 0 ? -0.5 : 0.5);  // `bucket_of` rounds toward 0
        this->push_to_overflow(this->f_of(middle), ring.take_newest(1).front());
      }
    }
    ring.push(ring.current(), entry);
  }

  bool is_greedy_ = false;
  bool has_fallen_ = false;
  std::int64_t least_ahead_ = 0;  // 0 puts an entry with a lower f in the current bucket, and -1 off the ring
};

}  // namespace taut::detail
