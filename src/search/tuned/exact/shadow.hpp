#pragma once

#include <span>
#include <vector>

#include "search/tuned/exact/corner_tree.hpp"
#include "search/tuned/exact/edges.hpp"
#include "search/tuned/exact/ends.hpp"

namespace taut::detail {

/// Finds the edges of a wrap only as far into the shadow of its wall as no other way is shorter. Behind a
/// speck they are a small part of all the taut ones.
///
/// Say that a wrap sees a corner which has a shorter way already. The two ways there make a loop, and a path
/// from the wrap to any point of that loop is beaten by one of them. Every sharper wrap sets out on the same
/// side of the loop as the wall. So if the goals are on the other side, none of those wraps is of use.
class Shadow {
 public:
  /// Keeps all three.
  Shadow(EdgeFinder& finder, CornerTree& tree, const Ends& ends)
      : finder_(&finder), tree_(&tree), ends_(&ends) {}

  /// The edges, dead ends included, of a wrap that the tree reaches with this tilt. They last until the next
  /// call.
  std::span<const Edge> edges(Wrap wrap, Tilt arrival, Horizon& horizon);

 private:
  [[nodiscard]] Point point(CornerId id) const {
    return id == CornerIds::start ? ends_->start() : corner_point(finder_->ids().place(id));
  }

  /// Whether the loop through a wrap and the next corner lies between the turn's wall and every goal.
  [[nodiscard]] bool shuts_off_wall(Wrap wrap, CornerId next) const;

  EdgeFinder* finder_;
  CornerTree* tree_;
  const Ends* ends_;
  std::vector<Edge> edges_;
};

}  // namespace taut::detail
