#pragma once

#include <memory>
#include <vector>

#include "geometry/route.hpp"
#include "search/plane_distance.hpp"
#include "search/tangent_graph/tangent_graph.hpp"

namespace taut::detail {

/// The state space of a body's shortest paths. A state is an *arrival*: the end of a tangent. The angle at
/// which a path arrives at a pivot decides where it can leave, and how long the arc between the two is.
class TangentSpace {
 public:
  using Cost = double;

  /// Arrivals are numbered as they are generated.
  using State = std::uint32_t;

  void warm_up(const Surface& surface, const Problem& problem);
  void begin(const Surface& surface, const Problem& problem);
  void bind(const Surface& surface, const Problem& problem);

  static State start() { return 0; }
  [[nodiscard]] bool is_goal(State state) const { return arrivals_[state].is_at_goal; }
  [[nodiscard]] Point point(State state) const { return arrivals_[state].point; }
  [[nodiscard]] Point heading(State state) const { return arrivals_[state].edge.tangent.heading; }
  [[nodiscard]] double heuristic(State state) const {
    return is_goal(state) ? 0 : distance_.estimate(point(state));
  }
  [[nodiscard]] double cost_unit() const { return 1.0 / problem_->costs.least; }

  /// Whether a state that has left the open list is to be expanded.
  bool is_worth_expanding(State state);

  /// It leaves out the arrivals that an earlier one at the same pivot dominates.
  void for_each_successor(State state, auto visit) {
    const double g = arrivals_[state].g;
    auto next = static_cast<State>(arrivals_.size());
    for (add_successors(state); next < arrivals_.size(); ++next) visit(next, arrivals_[next].g - g);
  }

  /// Adds to a route, backward, the arc from an arrival to where the path leaves its pivot.
  void add_to_route(State state, Point departure, Route& route) const;

 private:
  using Edge = TangentGraph::Edge;
  using PivotId = TangentGraph::PivotId;

  /// Stands for the start in an `Edge`.
  static constexpr PivotId no_pivot = 0;

  struct Arrival {
    Edge edge;
    Point point;
    double g = 0;
    bool is_at_goal = false;
  };

  struct BestArrival {
    double g = endless;
    double angle = 0;
    State state = 0;
  };

  TangentGraph& graph_for(const Surface& surface, const Problem& problem);
  [[nodiscard]] Pivot pivot(PivotId id) const {
    return id == no_pivot ? Pivot(point(start())) : graph_->pivot(id);
  }
  void add_successors(State state);
  bool add_arrivals_at_goals(const Arrival& from);
  void add_arrival(const Arrival& from, Edge& onward);
  [[nodiscard]] double g_after(const Arrival& from, const Edge& onward) const;
  bool is_arc_clear(const Arrival& from, const Edge& onward);
  bool is_clear(Edge& edge, Point end) const;
  bool is_dominated(const Edge& edge, double g);

  const Surface* surface_ = nullptr;
  const Problem* problem_ = nullptr;
  std::vector<std::unique_ptr<TangentGraph>> graphs_;  // the one that was used last comes first
  TangentGraph* graph_ = nullptr;
  PlaneDistance distance_;
  Rect near_goals_;  // holds every corner in whose pocket a goal may be
  std::vector<Arrival> arrivals_;
  std::vector<BestArrival> best_arrivals_;  // by pivot
  std::vector<Edge> uncached_edges_;
};

}  // namespace taut::detail
