#include "search/tangent_graph/tangent_space.hpp"

#include <algorithm>
#include <cmath>

#include "geometry/arcs.hpp"
#include "geometry/collision.hpp"

namespace taut::detail {

TangentGraph& TangentSpace::graph_for(const Surface& surface, const Problem& problem) {
  // So many kinds of agent can take turns on a planner, with `most_edges` among them.
  constexpr std::size_t most_graphs = 16;
  constexpr std::size_t most_edges = TangentGraph::most_edges;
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

void TangentSpace::warm_up(const Surface& surface, const Problem& problem) {
  if (!problem.has_dense_storage) return;
  TangentGraph& graph = graph_for(surface, problem);
  graph.bind(surface);
  graph.fill();
}

void TangentSpace::begin(const Surface& surface, const Problem& problem) {
  graph_ = &graph_for(surface, problem);
  distance_.measure_to(problem);
  near_goals_ = {};
  for (const Terminal& goal : problem.goals.all()) {
    const Point at = goal.point(problem.vertices);
    near_goals_ = enclosing(
        near_goals_, grown({static_cast<int>(at.x), static_cast<int>(at.y), 1, 1}, graph_->pocket_reach()));
  }
  for (const Arrival& arrival : arrivals_) {
    if (arrival.edge.to != no_pivot) best_arrivals_[arrival.edge.to] = {};
  }
  arrivals_.assign(1, {.point = problem.start.point(problem.vertices)});
}

void TangentSpace::bind(const Surface& surface, const Problem& problem) {
  problem_ = &problem;
  surface_ = &surface;
  graph_->bind(surface);
}

bool TangentSpace::is_worth_expanding(State state) {
  if (state == start()) return true;
  Arrival& arrival = arrivals_[state];
  if (arrival.is_at_goal) return is_clear(arrival.edge, arrival.point);
  return best_arrivals_[arrival.edge.to].state == state || !is_dominated(arrival.edge, arrival.g);
}

void TangentSpace::add_successors(State state) {
  const Arrival from = arrivals_[state];
  const auto is_taut = [&](const Edge& onward) {
    return onward.departure >= from.edge.arrival - angle_tolerance;
  };
  uncached_edges_.clear();
  const bool sees_nearest_goal = add_arrivals_at_goals(from);
  if (state != start()) {
    for (Edge& onward : graph_->edges_from(from.edge.to)) {
      if (!is_taut(onward)) break;
      add_arrival(from, onward);
    }
    graph_->find_dead_ends(from.edge.to, near_goals_, uncached_edges_);
  } else if (!sees_nearest_goal) {
    graph_->find_edges_from(from.point, near_goals_, uncached_edges_);
  }
  for (Edge& onward : uncached_edges_) {
    if (is_taut(onward)) add_arrival(from, onward);
  }
}

/// For the start, it says whether the nearest goal is in sight, so that no corner matters.
bool TangentSpace::add_arrivals_at_goals(const Arrival& from) {
  const Pivot around = pivot(from.edge.to);
  const Point arriving = from.edge.tangent.heading;
  for (const Terminal& goal : problem_->goals.all()) {
    const Point end = goal.point(problem_->vertices);
    const std::optional<Tangent> tangent = tangent_between(around, Pivot(end));
    if (!tangent ||
        around.side * (arriving.x * tangent->heading.y - arriving.y * tangent->heading.x) < -angle_tolerance)
      continue;
    Edge edge{*tangent, around.angle_at(tangent->heading), 0, from.edge.to, no_pivot};
    // There may be hundreds, so each is tested only once it leaves the open list. An observer should see no
    // edge through a wall, though. The same states are expanded either way.
    if (is_arc_clear(from, edge) && (problem_->observer == nullptr || is_clear(edge, end)))
      arrivals_.push_back({edge, end, g_after(from, edge), true});
  }
  if (from.edge.to != no_pivot || problem_->is_textbook) return false;
  double nearest = endless;
  for (const Terminal& goal : problem_->goals.all())
    nearest = std::min(nearest, distance(from.point, goal.point(problem_->vertices)));
  return std::any_of(arrivals_.begin() + 1, arrivals_.end(), [&](Arrival& arrival) {
    return arrival.g <= nearest && is_clear(arrival.edge, arrival.point);
  });
}

void TangentSpace::add_arrival(const Arrival& from, Edge& onward) {
  const double g = g_after(from, onward);
  if (onward.verdict == TangentGraph::Verdict::blocked || is_dominated(onward, g) ||
      !is_arc_clear(from, onward))
    return;
  const Point end = pivot(onward.to).touching_point(onward.tangent.heading);
  if (!is_clear(onward, end)) return;
  if (best_arrivals_.size() < graph_->pivot_count()) best_arrivals_.resize(graph_->pivot_count());
  const auto state = static_cast<State>(arrivals_.size());
  arrivals_.push_back({onward, end, g});
  if (g < best_arrivals_[onward.to].g) best_arrivals_[onward.to] = {g, onward.arrival, state};
}

double TangentSpace::g_after(const Arrival& from, const Edge& onward) const {
  return from.g + problem_->body.radius * std::max(0.0, onward.departure - from.edge.arrival) +
         onward.tangent.length;
}

bool TangentSpace::is_arc_clear(const Arrival& from, const Edge& onward) {
  return from.edge.to == no_pivot || graph_->is_arc_clear(from.edge.to, from.edge.arrival, onward.departure);
}

bool TangentSpace::is_clear(Edge& edge, Point end) const {
  if (edge.verdict == TangentGraph::Verdict::untested) {
    const bool fits =
        keeps_clear(*surface_, pivot(edge.from).touching_point(edge.tangent.heading), end, problem_->body);
    edge.verdict = fits ? TangentGraph::Verdict::clear : TangentGraph::Verdict::blocked;
  }
  return edge.verdict == TangentGraph::Verdict::clear;
}

/// Whether the best arrival at the edge's pivot, and the arc from there, cost no more than `g`.
bool TangentSpace::is_dominated(const Edge& edge, double g) {
  if (edge.to >= best_arrivals_.size()) return false;
  const BestArrival& best = best_arrivals_[edge.to];
  return best.g + problem_->body.radius * std::abs(best.angle - edge.arrival) <= g * (1 + 1e-13) &&
         graph_->is_arc_clear(edge.to, best.angle, edge.arrival);
}

void TangentSpace::add_to_route(State state, Point departure, Route& route) const {
  const Edge& edge = arrivals_[state].edge;
  if (edge.to == no_pivot) return route.add(point(state));
  add_arc(*surface_, problem_->body, pivot(edge.to), departure, edge.tangent.heading, route);
}

}  // namespace taut::detail
