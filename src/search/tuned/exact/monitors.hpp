#pragma once

#include <cstddef>

#include "search/tuned/exact/cache.hpp"

// Statistics by which the exact search changes its method. They do not depend on the cache, so neither do its
// steps.

namespace taut::detail {

/// Tells when a weight has stopped helping. A greedy search that comes no nearer to its goal expands as much
/// as a plain one, on a slower open list, and reopens much of it.
class StallDetector {
 public:
  StallDetector() = default;
  explicit StallDetector(double straight) : most_(64 + straight / 2), nearest_(straight) {}

  /// Counts an expansion this far from the goal, and says whether to keep the weight.
  bool is_progressing(double straight) {
    if (straight >= nearest_) return ++stalled_ < most_;
    nearest_ = straight;
    stalled_ = 0;
    return true;
  }

 private:
  double most_ = 0;
  double nearest_ = 0;
  double stalled_ = 0;
};

/// The mean number of edges that an expansion follows, from a sample. It is *excessive* where the cache is of
/// little help, because the edges would not fit or a horizon keeps scans from being cached. The search then
/// uses `Shadow`.
class DegreeEstimate {
 public:
  DegreeEstimate() = default;
  explicit DegreeEstimate(std::size_t corner_count) : corner_count_(static_cast<double>(corner_count)) {}

  /// Counts an expansion, and says whether it is one to sample.
  TAUT_INLINE bool is_due() { return ++expansions_ % 32 == 0; }

  void sample(std::size_t edge_count, bool is_bounded) {
    mean_ += (static_cast<double>(edge_count) - mean_) / 8;
    // A corner has two wraps, and an expansion follows half of a wrap's edges.
    const bool would_fit = 4 * mean_ * corner_count_ <= EdgeCache::most_edges;
    is_excessive_ = mean_ > least_mean && (is_bounded || !would_fit);
  }

  [[nodiscard]] bool is_excessive() const { return is_excessive_; }

 private:
  /// With fewer edges than this, there is little to leave out.
  static constexpr double least_mean = 16;

  double corner_count_ = 0;
  unsigned expansions_ = 0;
  double mean_ = 0;
  bool is_excessive_ = false;
};

}  // namespace taut::detail
