#pragma once

#include <algorithm>
#include <boost/range/iterator_range.hpp>
#include <cmath>
#include <numbers>

#include "boost_search.hpp"
#include "taut/generate.hpp"
#include "taut/graph.hpp"

namespace taut::bench {

inline double octile(Cell a, Cell b) {
  const int dx = std::abs(a.x - b.x);
  const int dy = std::abs(a.y - b.y);
  return std::max(dx, dy) + (std::numbers::sqrt2 - 1) * std::min(dx, dy);
}

/// A grid as an explicit graph, under moves 4, 8 or 8-squeeze.
class ExplicitGraph {
 public:
  explicit ExplicitGraph(const Grid& grid, Moves moves = Moves::eight)
      : width_(grid.width()), moves_(moves), search_(build(grid)) {}

  double cost_by_boost(Trip trip) {
    return search_.astar(vertex(trip.start), vertex(trip.goal),
                         [&](Vertex at) { return least_cost_to(trip.goal, at); });
  }

  [[nodiscard]] double cost_by_generic_astar(Trip trip) const {
    const BoostSearch::Graph& edges = search_.graph();
    const auto neighbors = [&](Vertex at, auto add) {
      for (const auto edge : boost::make_iterator_range(out_edges(at, edges))) {
        add(target(edge, edges), edges[edge].cost);
      }
    };
    const auto estimate = [&](Vertex at) { return least_cost_to(trip.goal, at); };
    return graph::astar(vertex(trip.start), vertex(trip.goal), neighbors, estimate).cost;
  }

 private:
  using Vertex = BoostSearch::Vertex;

  [[nodiscard]] Vertex vertex(Cell at) const { return at.y * width_ + at.x; }
  [[nodiscard]] Cell cell(Vertex at) const {
    return {static_cast<int>(at) % width_, static_cast<int>(at) / width_};
  }

  [[nodiscard]] double least_cost_to(Cell goal, Vertex at) const {
    const Cell from = cell(at);
    return least_cost_ * (moves_ == Moves::four ? std::abs(goal.x - from.x) + std::abs(goal.y - from.y)
                                                : octile(from, goal));
  }

  [[nodiscard]] bool is_legal(const Grid& grid, Cell from, Cell to) const {
    if (to == from || !grid.is_free(to)) return false;
    if (to.x == from.x || to.y == from.y || moves_ == Moves::eight_squeeze) return true;
    return moves_ == Moves::eight && grid.is_free({from.x, to.y}) && grid.is_free({to.x, from.y});
  }

  [[nodiscard]] BoostSearch build(const Grid& grid) {
    BoostSearch::Edges edges;
    const Vertex count = grid.width() * grid.height();
    for (Vertex at = 0; at < count; ++at) {
      const Cell from = cell(at);
      least_cost_ = std::min<double>(least_cost_, grid.cost(from));
      for (int i = 0; i < 9 && grid.is_free(from); ++i) {
        const Cell to{from.x + i % 3 - 1, from.y + i / 3 - 1};
        if (!is_legal(grid, from, to)) continue;
        edges.add(at, vertex(to), octile(from, to) * (double{grid.cost(from)} + grid.cost(to)) / 2);
      }
    }
    return {edges, count};
  }

  int width_;
  Moves moves_;
  double least_cost_ = graph::infinity;
  BoostSearch search_;
};

}  // namespace taut::bench
