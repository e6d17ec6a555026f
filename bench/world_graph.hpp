#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <vector>

#include "boost_search.hpp"
#include "explicit_graph.hpp"
#include "taut/field.hpp"
#include "world_plans.hpp"

namespace taut::bench {

/// A world as a graph for Boost, with the fewest vertices that it needs and the tightest simple estimate.
///
/// Under a turn cost a cell has a vertex for each heading, joined by turns on the spot, and one more from
/// which a trip starts. Under moves 4 no cheapest path reverses, so opposite headings share a vertex.
class WorldGraph {
 public:
  explicit WorldGraph(const WorldPlan& plan)
      : plan_(plan),
        moves_(plan.options.moves),
        headings_(plan.options.turn_cost == 0 ? 1
                  : moves_ == Moves::four     ? 2
                                              : 8),
        per_cell_(headings_ == 1 ? 1 : headings_ + 1),
        search_(build()) {}

  double cost(Trip trip) {
    const auto estimate = [&](Vertex at) {
      return least_cost(plan_.cell(static_cast<int>(at / per_cell_)), trip.goal);
    };
    return search_.astar(vertex(trip.start, per_cell_ - 1), vertex(trip.goal, 0), estimate, headings_);
  }

  const std::vector<double>& flee(Cell threat) {
    values_.assign(plan_.size(), std::numeric_limits<double>::infinity());
    values_[plan_.index(threat)] = 0;
    search_.flood(values_);
    for (double& value : values_) value *= plan_.flee_scale;
    search_.flood(values_);
    return values_;
  }

 private:
  using Vertex = BoostSearch::Vertex;

  [[nodiscard]] Vertex vertex(Cell at, Vertex heading) const { return plan_.index(at) * per_cell_ + heading; }

  [[nodiscard]] double least_cost(Cell from, Cell to) const {
    const int dx = to.x - from.x;
    const int dy = to.y - from.y;
    if (moves_ == Moves::four) return std::abs(dx) + std::abs(dy);
    if (moves_ != Moves::six)
      return octile(from, to) + WorldPlan::stairs_cost * std::abs(to.floor - from.floor);
    const int dq = dx - to.y / 2 + from.y / 2;
    return std::max({std::abs(dq), std::abs(dy), std::abs(dq + dy)});
  }

  [[nodiscard]] bool can_go_straight(Cell from, Cell to) const {
    if (!plan_.is_free(to)) return false;
    const Cell first{std::min(from.x, to.x), std::min(from.y, to.y), from.floor};
    return !plan_.has(first, from.y == to.y ? WorldPlan::east_wall : WorldPlan::south_wall);
  }

  [[nodiscard]] bool can_step(Cell from, Cell to) const {
    if (from.x == to.x || from.y == to.y) return can_go_straight(from, to);
    if (moves_ == Moves::four || !plan_.is_free(to)) return false;
    if (moves_ == Moves::six) return (to.x > from.x) == (from.y % 2 == 1);
    const auto by_way_of = [&](Cell middle) {
      return can_go_straight(from, middle) && can_go_straight(middle, to);
    };
    return moves_ == Moves::eight_squeeze ||
           (by_way_of({from.x, to.y, from.floor}) && by_way_of({to.x, from.y, from.floor}));
  }

  void add_steps(BoostSearch::Edges& edges, Cell from, Vertex heading) const {
    for (Vertex way = 0; way < 8; ++way) {
      const Cell to{from.x + Field::offsets[way].x, from.y + Field::offsets[way].y, from.floor};
      if ((headings_ == 2 ? way / 2 : way) % headings_ != heading || !can_step(from, to)) continue;
      const double length = way % 2 == 1 && moves_ != Moves::six ? std::numbers::sqrt2 : 1;
      edges.add(vertex(from, heading), vertex(to, heading), length * plan_.costs[plan_.index(to)]);
    }
  }

  void add_turns(BoostSearch::Edges& edges, Cell at, Vertex heading) const {
    const auto add = [&](Vertex next, double right_angles) {
      edges.add(vertex(at, heading), vertex(at, next % headings_), right_angles * plan_.options.turn_cost);
    };
    if (headings_ == 2) add(heading + 1, 1);
    if (headings_ != 8) return;
    add(heading + 1, 0.5);
    add(heading + 7, 0.5);
  }

  void add_stairs(BoostSearch::Edges& edges, Cell at) const {
    const auto add = [&](int floor) {
      edges.add(vertex(at, 0), vertex({at.x, at.y, floor}, 0), WorldPlan::stairs_cost);
    };
    if (plan_.has(at, WorldPlan::stairs_up)) add(at.floor + 1);
    if (at.floor > 0 && plan_.has({at.x, at.y, at.floor - 1}, WorldPlan::stairs_up)) add(at.floor - 1);
  }

  [[nodiscard]] BoostSearch build() const {
    BoostSearch::Edges edges;
    for (int i = 0; i < plan_.size(); ++i) {
      const Cell at = plan_.cell(i);
      if (!plan_.is_free(at)) continue;
      add_stairs(edges, at);
      for (Vertex heading = 0; heading < headings_; ++heading) {
        add_steps(edges, at, heading);
        add_turns(edges, at, heading);
      }
      for (Vertex heading = 0; headings_ > 1 && heading < headings_; ++heading)
        edges.add(vertex(at, headings_), vertex(at, heading), 0);
    }
    return {edges, plan_.size() * per_cell_};
  }

  const WorldPlan& plan_;
  Moves moves_;
  Vertex headings_;
  Vertex per_cell_;
  BoostSearch search_;
  std::vector<double> values_;
};

}  // namespace taut::bench
