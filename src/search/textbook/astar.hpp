#pragma once

// A* (Hart, Nilsson and Raphael, 1968): expand the open vertex with the least f = g + h, and give each
// successor the way through it if that is cheaper. With a consistent h, a vertex's g is final once it is
// closed.

#include "taut/detail/best_first.hpp"

namespace taut::detail {

struct AStar {
  static bool set_vertex(auto& /*search*/, NodeId /*s*/) { return true; }

  static void update_vertex(auto& search, NodeId s, NodeId successor, const auto& cost) {
    const auto g = search.g(s) + cost;
    if (!search.is_closed(successor) && search.is_improved_by(successor, g)) search.open(successor, s, g);
  }
};

}  // namespace taut::detail
