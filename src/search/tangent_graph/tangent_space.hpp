#pragma once

#include <memory>
#include <vector>

#include "geometry/route.hpp"
#include "search/plane_distance.hpp"
#include "search/tangent_graph/tangent_graph.hpp"

namespace taut::detail {

/// The state space of a body's shortest paths. A state is the end of a tangent, since the angle at which a
/// path comes to a pivot decides where it can leave, and how long the arc between the two is.
class TangentSpace {
 public:
  using Cost = double;
  using Edge = TangentGraph::Edge;
  using PivotId = TangentGraph::PivotId;

  /// The edge at this place in the list of a pivot, or in one of the search's own lists.
  struct State {
    PivotId list = start_list;
    std::uint32_t index = 0;

    friend bool operator==(State, State) = default;
  };

  void begin(const Surface& surface, const Problem& problem);
  void bind(const Surface& surface, const Problem& problem);

  [[nodiscard]] double cost_unit() const { return 1.0 / problem_->costs.least; }
  static State start() { return {}; }
  static bool is_goal(State state) { return state.list == goal_list; }

  template <class Visit>
  void for_each_successor(State state, Visit visit) {
    const Edge arrival = edge(state);
    const Pivot pivot = end_of(state);
    const auto follow = [&](State next, const Edge& onward) {
      if (onward.verdict == TangentGraph::Verdict::blocked) return;
      if (state != start() && !graph_->is_arc_clear(arrival.to, arrival.arrival, onward.departure)) return;
      if (!is_goal(next) && graph_->is_dead_end(onward.to, onward.arrival) && !is_near_goal(onward.to))
        return;
      visit(next, pivot.radius * std::max(0.0, onward.departure - arrival.arrival) + onward.tangent.length);
    };
    for (std::uint32_t index = add_edges_to_goals(pivot, arrival); index < to_goals_.size(); ++index)
      follow({goal_list, index}, to_goals_[index]);
    if (state == start() && !sees_nearest_goal()) graph_->find_edges_from(pivot.center, from_start_);
    const PivotId list = state == start() ? first_edges_list : arrival.to;
    const std::span<const Edge> edges = edges_of(list);
    for (std::uint32_t index = 0;
         index < edges.size() && edges[index].departure >= arrival.arrival - angle_tolerance; ++index)
      follow({list, index}, edges[index]);
  }

  /// Whether the body can go along the tangent that ends in this state.
  bool is_clear(State state);

  /// Whether an earlier arrival at the same pivot, and the arc from there, cost no more than `g`.
  bool is_dominated(State state, double g);
  void record_arrival(State state, double g);

  [[nodiscard]] const Edge& edge(State state) const { return edges_of(state.list)[state.index]; }
  [[nodiscard]] Pivot end_of(State state) const;
  [[nodiscard]] Point point(State state) const {
    return end_of(state).touching_point(edge(state).tangent.heading);
  }

  /// Adds the arc from the end of a tangent to where the path leaves its pivot, backward.
  void add_to_route(State state, Point departure, Route& route) const;

  [[nodiscard]] double heuristic(State state) const {
    return is_goal(state) ? 0 : distance_.estimate(point(state));
  }

 private:
  // No pivot has these numbers.
  static constexpr PivotId start_list = 0;        // holds one edge of no length
  static constexpr PivotId first_edges_list = 1;  // from the start
  static constexpr PivotId goal_list = 2;         // whose `to` is the index of a goal

  struct Arrival {
    double g = endless;
    double angle = 0;
  };

  [[nodiscard]] std::span<Edge> edges_of(PivotId list) const;
  [[nodiscard]] bool is_near_goal(PivotId id) const;
  bool sees_nearest_goal();
  TangentGraph& graph_for(const Surface& surface, const Problem& problem);
  std::uint32_t add_edges_to_goals(const Pivot& from, const Edge& arrival);

  const Surface* surface_ = nullptr;
  const Problem* problem_ = nullptr;
  std::vector<std::unique_ptr<TangentGraph>> graphs_;  // the one that was used last comes first
  TangentGraph* graph_ = nullptr;
  PlaneDistance distance_;
  mutable std::vector<Edge> to_start_{1};
  mutable std::vector<Edge> from_start_;
  mutable std::vector<Edge> to_goals_;
  std::vector<Arrival> first_arrivals_;  // by pivot
  std::vector<PivotId> reached_;
};

}  // namespace taut::detail
