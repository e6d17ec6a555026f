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

/// For a heuristic that is not consistent, or an open list that is not strictly ordered: a closed vertex is
/// opened again if its g falls.
struct ReopeningAStar : AStar {
  static void update_vertex(auto& search, NodeId s, NodeId successor, const auto& cost) {
    if (search.is_improved_by(successor, search.g(s) + cost)) search.open(successor, s, search.g(s) + cost);
  }
};

}  // namespace taut::detail
