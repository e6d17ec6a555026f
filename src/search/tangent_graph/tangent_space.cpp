#include "search/tangent_graph/tangent_space.hpp"

#include <algorithm>
#include <cmath>

#include "geometry/arcs.hpp"
#include "geometry/collision.hpp"

namespace taut::detail {

TangentGraph& TangentSpace::graph_for(const Surface& surface, const Problem& problem) {
  // So many kinds of agent can take turns on a planner, with 64 MB of edges among them.
  constexpr std::size_t most_graphs = 16;
  constexpr std::size_t most_edges = (std::size_t{64} << 20U) / sizeof(Edge);
  graphs_.resize(problem.has_dense_storage ? most_graphs : 1);
  const auto found = std::find_if(graphs_.begin(), graphs_.end() - 1, [&](const auto& graph) {
    return !graph || graph->serves(surface, problem.body);
  });
  std::rotate(graphs_.begin(), found, found + 1);
  if (!graphs_.front()) graphs_.front() = std::make_unique<TangentGraph>();
  TangentGraph& graph = *graphs_.front();
  // A sliced search may have left edges that were found between edits.
  graph.follow(surface, problem.body, !problem.has_dense_storage || graph.edge_count() > most_edges);
  std::size_t edges = 0;
  for (auto& kept : graphs_) {
    edges += kept ? kept->edge_count() : 0;
    if (edges > most_edges) kept.reset();
  }
  return graph;
}

void TangentSpace::begin(const Surface& surface, const Problem& problem) {
  graph_ = &graph_for(surface, problem);
  distance_.measure_to(problem);
  from_start_.clear();
  to_goals_.clear();
  for (const PivotId id : reached_) first_arrivals_[id] = {};
  reached_.clear();
}

void TangentSpace::add_to_route(State state, Point departure, Route& route) const {
  const Pivot pivot = end_of(state);
  if (pivot.side == 0) return route.add(pivot.center);
  add_arc(*surface_, problem_->body, pivot, departure, edge(state).tangent.heading, route);
}

void TangentSpace::bind(const Surface& surface, const Problem& problem) {
  problem_ = &problem;
  surface_ = &surface;
  graph_->bind(surface);
}

std::span<TangentSpace::Edge> TangentSpace::edges_of(PivotId list) const {
  if (list > goal_list) return graph_->edges_from(list);
  return list == start_list ? to_start_ : list == first_edges_list ? from_start_ : to_goals_;
}

Pivot TangentSpace::end_of(State state) const {
  if (state == start()) return Pivot(problem_->start.point(problem_->vertices));
  const PivotId to = edge(state).to;
  return is_goal(state) ? Pivot(problem_->goals.all()[to].point(problem_->vertices)) : graph_->pivot(to);
}

bool TangentSpace::is_near_goal(PivotId id) const {
  return distance_.straight(graph_->pivot(id).center) <= graph_->pocket_reach();
}

/// Gives the index of the first new edge.
std::uint32_t TangentSpace::add_edges_to_goals(const Pivot& from, const Edge& arrival) {
  const auto first = static_cast<std::uint32_t>(to_goals_.size());
  const auto goals = problem_->goals.all();
  for (std::uint32_t goal = 0; goal < goals.size(); ++goal) {
    const std::optional<Tangent> tangent =
        tangent_between(from, Pivot(goals[goal].point(problem_->vertices)));
    if (!tangent) continue;
    const double departure = from.angle_at(tangent->heading);
    if (departure >= arrival.arrival - angle_tolerance)
      to_goals_.push_back({*tangent, departure, 0, arrival.to, goal});
  }
  return first;
}

/// For when `to_goals_` holds the edges from the start alone.
bool TangentSpace::sees_nearest_goal() {
  const auto nearest = std::min_element(to_goals_.begin(), to_goals_.end(), [](const Edge& a, const Edge& b) {
    return a.tangent.length < b.tangent.length;
  });
  return !problem_->is_textbook &&
         is_clear({goal_list, static_cast<std::uint32_t>(nearest - to_goals_.begin())});
}

bool TangentSpace::is_clear(State state) {
  if (state == start()) return true;
  Edge& taken = edges_of(state.list)[state.index];
  if (taken.verdict == TangentGraph::Verdict::untested) {
    const Pivot from = taken.from == start_list ? end_of(start()) : graph_->pivot(taken.from);
    const bool fits =
        keeps_clear(*surface_, from.touching_point(taken.tangent.heading), point(state), problem_->body);
    taken.verdict = fits ? TangentGraph::Verdict::clear : TangentGraph::Verdict::blocked;
  }
  return taken.verdict == TangentGraph::Verdict::clear;
}

bool TangentSpace::is_dominated(State state, double g) {
  const Edge& arrival = edge(state);
  if (state == start() || is_goal(state) || arrival.to >= first_arrivals_.size()) return false;
  const Arrival& first = first_arrivals_[arrival.to];
  return first.g + problem_->body.radius * std::abs(first.angle - arrival.arrival) <= g * (1 + 1e-13) &&
         graph_->is_arc_clear(arrival.to, first.angle, arrival.arrival);
}

void TangentSpace::record_arrival(State state, double g) {
  if (state == start() || is_goal(state)) return;
  const Edge& arrival = edge(state);
  if (first_arrivals_.size() < graph_->pivot_count()) first_arrivals_.resize(graph_->pivot_count());
  if (g >= first_arrivals_[arrival.to].g) return;
  reached_.push_back(arrival.to);
  first_arrivals_[arrival.to] = {g, arrival.arrival};
}

}  // namespace taut::detail
