#pragma once

#include <span>
#include <vector>

#include "search/tuned/exact/corner_tree.hpp"
#include "search/tuned/exact/edges.hpp"
#include "search/tuned/exact/ends.hpp"

namespace taut::detail {

/// Finds the edges of a wrap, except those that a path around the other side of the obstacle makes useless.
/// Behind a speck that leaves few.
///
/// Say that the wrap W sees a corner C with g(C) < g(W) + |WC|. The tree's paths to W and C and the edge WC
/// form a loop, and no shortest path goes through W and then meets that loop. An edge that bends more sharply
/// than WC starts on the same side of the loop as W's wall. So if the goals are on the other side, all such
/// edges can be left out.
class Shadow {
 public:
  /// All three must outlive it.
  Shadow(EdgeFinder& finder, CornerTree& tree, const Ends& ends)
      : finder_(&finder), tree_(&tree), ends_(&ends) {}

  /// The edges, dead ends included, of a wrap that the tree reaches with this tilt. They last until the next
  /// call.
  std::span<const Edge> edges(CornerWrap wrap, Tilt arrival, Horizon& horizon);

 private:
  [[nodiscard]] Point point(CornerId id) const {
    return id == CornerIds::start ? ends_->start() : corner_point(finder_->ids().place(id));
  }

  /// Whether the loop through a wrap and the next corner lies between the wrap's wall and every goal.
  [[nodiscard]] bool shuts_off_wall(CornerWrap wrap, CornerId next) const;

  EdgeFinder* finder_;
  CornerTree* tree_;
  const Ends* ends_;
  std::vector<Edge> edges_;
};

}  // namespace taut::detail
