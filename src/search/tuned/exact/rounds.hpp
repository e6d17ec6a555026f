#pragma once

#include <algorithm>
#include <vector>

#include "search/bucket_queue.hpp"
#include "search/tuned/exact/horizon.hpp"

namespace taut::detail {

/// Feeds an open list one range of f at a time.
///
/// A path may be 0.01 longer than the straight line among specks, and 10,000 longer in a maze, so no one
/// bucket width suits all maps. Each *round* divides its own range of f into buckets, and holds back the
/// entries above that range. Before the first round, the open list takes every entry.
template <class Entry>
class Rounds {
 public:
  /// The most that a range may span, so that its buckets fit in a ring.
  static constexpr double longest_range = 4000;

  void clear() {
    waiting_.clear();
    ceiling_ = endless;
  }

  [[nodiscard]] bool has_waiting() const { return !waiting_.empty(); }

  /// Starts a round on an open list that has run out.
  void start(SerialQueue<Entry>& open, double floor, double ceiling) {
    const double width = std::min((ceiling - floor) / 64, 2.0);
    ceiling_ = ceiling;
    open.reset(floor, {width, ceiling - floor});
    std::erase_if(waiting_, [&](const Waiting& next) {
      if (next.f <= ceiling) open.push(next.f, next.entry);
      return next.f <= ceiling;
    });
  }

  /// Keeps an entry for the next round.
  void hold(double f, const Entry& entry) { waiting_.push_back({f, entry}); }

  TAUT_INLINE void push(SerialQueue<Entry>& open, double f, const Entry& entry) {
    if (f <= ceiling_) {
      open.push(f, entry);
    } else {
      hold(f, entry);
    }
  }

 private:
  struct Waiting {
    double f;
    Entry entry;
  };

  std::vector<Waiting> waiting_;
  double ceiling_ = endless;
};

}  // namespace taut::detail
