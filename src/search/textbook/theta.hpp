#pragma once

// Basic Theta* (Daniel, Nash, Koenig and Felner, 2010): A* in which a parent need not be a neighbor. A
// successor that has line of sight to the parent of s may take that parent as its own, which cuts the corner
// at s.

#include "search/step_costs.hpp"
#include "taut/detail/best_first.hpp"

namespace taut::detail {

struct Theta {
  static bool set_vertex(auto& /*search*/, NodeId /*s*/) { return true; }

  static void update_vertex(auto& search, NodeId s, NodeId successor, double step_cost) {
    if (search.is_closed(successor)) return;
    const auto& space = search.space();

    // Path 1: the step from s, as in A*.
    NodeId parent = s;
    double g = search.g(s) + step_cost;

    // Path 2: straight from the parent of s. On equal costs it is never dearer than path 1.
    const NodeId grandparent = search.parent(s);
    if (grandparent != s && space.has_line_of_sight(search.state(grandparent), search.state(successor))) {
      const double straight =
          search.g(grandparent) + space.segment_cost(search.state(grandparent), search.state(successor));
      if (straight * beyond_rounding <= g) {
        parent = grandparent;
        g = straight;
      }
    }

    if (search.is_improved_by(successor, g / beyond_rounding)) search.open(successor, parent, g);
  }
};

}  // namespace taut::detail
