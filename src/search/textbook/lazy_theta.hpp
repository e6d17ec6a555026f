#pragma once

// Lazy Theta* (Nash, Koenig and Tovey, 2010): Theta* with one test of line of sight for each expansion, not
// one for each successor. It assumes that a successor sees the parent of s, and tests that when the
// successor's own turn comes.

#include <cmath>
#include <limits>

#include "search/step_costs.hpp"
#include "taut/detail/best_first.hpp"

namespace taut::detail {

struct LazyTheta {
  /// Keeps the assumed parent if the line to it is clear, and otherwise takes the best closed neighbor.
  static bool set_vertex(auto& search, NodeId s) {
    const auto& space = search.space();
    NodeId parent = search.parent(s);
    if (parent == s) return true;

    double g = std::numeric_limits<double>::infinity();
    if (space.has_line_of_sight(search.state(parent), search.state(s)))
      g = search.g(parent) + space.segment_cost(search.state(parent), search.state(s));
    if (g * beyond_rounding <= search.g(s)) return true;

    // On unequal costs a clear line can be dearer than assumed, and then it too competes with the neighbors.
    space.for_each_predecessor(search.state(s), [&](auto state, double step_cost) {
      const NodeId neighbor = search.node_of(state);
      if (search.is_closed(neighbor) && search.g(neighbor) + step_cost < g * beyond_rounding) {
        parent = neighbor;
        g = search.g(neighbor) + step_cost;
      }
    });
    if (std::isinf(g)) return false;  // an edit has cut it off
    search.set_parent(s, parent, g);
    search.report(EventKind::repair, s);

    // Unlike the paper, s waits if it no longer has the least f. So no path is dearer than one of single
    // steps.
    if (search.open_list().empty() || g + search.h(s) <= search.open_list().least_f()) return true;
    search.push(s);
    return false;
  }

  /// Path 2 of Theta*, untested. It costs path 1 less the length that it saves, at the least cost of a cell.
  static void update_vertex(auto& search, NodeId s, NodeId successor, double step_cost) {
    if (search.is_closed(successor)) return;
    const auto least_cost = [&](NodeId from, NodeId to) {
      return search.space().least_segment_cost(search.state(from), search.state(to));
    };
    const NodeId parent = search.parent(s);
    const double saving = least_cost(parent, s) + least_cost(s, successor) - least_cost(parent, successor);
    const double g = search.g(s) + step_cost - saving;
    if (search.is_improved_by(successor, g / beyond_rounding)) search.open(successor, parent, g);
  }
};

}  // namespace taut::detail
