#pragma once

#include <vector>

#include "geometry/corner_ids.hpp"
#include "search/plane_distance.hpp"

namespace taut::detail {

/// The best known way to each corner.
class CornerTree {
 public:
  void clear() {
    for (const CornerId id : touched_) to_beat_[id] = endless;
    touched_.clear();
  }

  void fit_to(const CornerIds& ids) {
    if (to_beat_.size() >= ids.size()) return;
    to_beat_.resize(ids.size(), endless);
    parents_.resize(ids.size(), CornerIds::start);
  }

  /// A little under a corner's g, or `endless` if it has none.
  [[nodiscard]] TAUT_INLINE double to_beat(CornerId id) const { return to_beat_[id]; }
  [[nodiscard]] TAUT_INLINE bool has(CornerId id, double g) const { return g * better == to_beat_[id]; }
  [[nodiscard]] CornerId parent(CornerId id) const { return parents_[id]; }

  TAUT_INLINE void adopt(CornerId id, CornerId parent, double g) {
    to_beat_[id] = g * better;
    parents_[id] = parent;
    touched_.push_back(id);
  }

 private:
  /// A g must fall to this share of itself to count as better: the rest is rounding.
  static constexpr double better = 1 - 1e-14;

  std::vector<double> to_beat_;
  std::vector<CornerId> parents_;
  std::vector<CornerId> touched_;
};

}  // namespace taut::detail
