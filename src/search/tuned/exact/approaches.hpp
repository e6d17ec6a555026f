#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "search/plane_distance.hpp"
#include "search/tuned/exact/edges.hpp"

namespace taut::detail {

/// The last edges of the paths to the goals, found by a scan from each goal: the edge from every corner that
/// sees it, and the dead ends that lead into its pocket, which the forward search drops. Each wrap keeps its
/// shortest approach.
class Approaches {
 public:
  struct Approach {
    Edge edge;  // to `CornerIds::goal`, or to a wrap that has an approach too
    double remaining;
    CornerWrap from;
    std::uint32_t goal;
  };

  void clear();

  /// Adds the approaches to the problem's goal with this index, for paths of at most this length.
  void add(const Problem& problem, std::uint32_t goal, double length, EdgeFinder& finder, Horizon& horizon);

  [[nodiscard]] TAUT_INLINE const Approach* from(CornerWrap wrap) const {
    return wrap.index() < places_.size() && places_[wrap.index()] != 0 ? &all_[places_[wrap.index()] - 1]
                                                                       : nullptr;
  }

 private:
  void add_reversed(std::span<const Edge> edges, CornerWrap to, double remaining, std::uint32_t goal,
                    EdgeFinder& finder);

  std::vector<Approach> all_;
  std::vector<std::uint32_t> places_;  // by `CornerWrap::index`: in `all_`, counted from 1
  std::vector<Edge> near_;             // from a goal to the corners in whose pocket it may lie
};

}  // namespace taut::detail
