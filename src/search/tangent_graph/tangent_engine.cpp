// The shortest path of a disc or a square: A* on the tangent graph, with each edge tested only when its end
// is about to be expanded (Cohen, Phillips and Likhachev, 2014).

#include <algorithm>
#include <array>

#include "geometry/arcs.hpp"
#include "search/engine.hpp"
#include "search/general/strict_open_list.hpp"
#include "search/tangent_graph/tangent_space.hpp"
#include "taut/detail/best_first.hpp"

namespace taut::detail {
namespace {

struct LazyEdges {
  static bool set_vertex(auto& search, NodeId s) {
    TangentSpace& space = search.space();
    if (space.is_dominated(search.state(s), search.g(s)) || !space.is_clear(search.state(s))) return false;
    space.record_arrival(search.state(s), search.g(s));
    return true;
  }

  void update_vertex(auto& search, NodeId s, NodeId successor, double cost) const {
    TangentSpace& space = search.space();
    const double g = search.g(s) + cost;
    if (!search.is_improved_by(successor, g * (1 + 1e-13)) || space.is_dominated(search.state(successor), g))
      return;
    if (!tests_at_once || space.is_clear(search.state(successor))) search.open(successor, s, g);
  }

  /// For an observer, who should see no edge through a wall. The same states are expanded.
  bool tests_at_once = false;
};

class TangentEngine final : public Engine {
 public:
  explicit TangentEngine(bool keeps_graphs)
      : graphs_(keeps_graphs ? most_graphs : 1), keeps_graphs_(keeps_graphs) {}

  void warm_up(const Surface& /*surface*/, const Problem& /*problem*/) override {}

  void begin(const Surface& surface, const Problem& problem) override {
    problem_ = &problem;
    search_.clear();
    search_.open_list().clear();
    search_.space().begin(problem, graph_for(surface, problem.body));
    search_.heuristic().space = &search_.space();
    search_.listener().reporter = Reporter<true>(problem, 1.0 / problem.costs.least);
    search_.add_start(TangentSpace::start());
  }

  bool advance(const Surface& surface, std::uint64_t& budget) override {
    surface_ = &surface;
    search_.space().bind(surface);
    return search_.run(LazyEdges{problem_->observer != nullptr}, budget);
  }

  void trace_back(Route& route) override {
    const std::optional<NodeId> goal = search_.goal();
    if (!goal) return;
    const TangentSpace& space = search_.space();
    Point departure;
    search_.trace_back(*goal, [&](NodeId node) {
      const Pivot pivot = space.end_of(search_.state(node));
      const Point arrival = space.edge(search_.state(node)).tangent.heading;
      if (pivot.side == 0) {
        route.add(pivot.center);
      } else {
        add_arc(*surface_, problem_->body, pivot, departure, arrival, route);
      }
      departure = arrival;
    });
  }

 private:
  /// So many kinds of agent can take turns, with 64 MB of edges among them.
  static constexpr std::size_t most_graphs = 16;
  static constexpr std::size_t most_edges = (std::size_t{64} << 20U) / sizeof(TangentGraph::Edge);

  struct Guide {
    double operator()(TangentSpace::State state) const { return space->estimate(state); }

    const TangentSpace* space = nullptr;
  };

  struct Listener {
    void operator()(EventKind kind, const auto& search, NodeId node) const {
      if (!reporter.is_on()) return;
      const auto point_of = [&](NodeId id) { return search.space().point(search.state(id)); };
      reporter.node(kind, point_of(node), point_of(search.parent(node)), search.g(node), search.h(node));
    }

    Reporter<true> reporter;
  };

  /// Moves the graph to the front; the one that was used longest ago makes way for a new one.
  TangentGraph& graph_for(const Surface& surface, Body body) {
    const auto found = std::find_if(graphs_.begin(), graphs_.end() - 1, [&](const auto& graph) {
      return !graph || graph->serves(surface, body);
    });
    std::rotate(graphs_.begin(), found, found + 1);
    if (!graphs_.front()) graphs_.front() = std::make_unique<TangentGraph>();
    TangentGraph& graph = *graphs_.front();
    graph.follow(surface, body, !keeps_graphs_ || graph.edge_count() > most_edges);
    std::size_t edges = 0;
    for (auto& kept : graphs_) {
      edges += kept ? kept->edge_count() : 0;
      if (edges > most_edges) kept.reset();
    }
    return graph;
  }

  const Surface* surface_ = nullptr;
  const Problem* problem_ = nullptr;
  std::vector<std::unique_ptr<TangentGraph>> graphs_;
  bool keeps_graphs_;
  BestFirstSearch<TangentSpace, Guide, StrictOpenList<OpenNode<double>>, Listener> search_;
};

}  // namespace

std::unique_ptr<Engine> make_tangent_search(bool keeps_graphs) {
  return std::make_unique<TangentEngine>(keeps_graphs);
}

}  // namespace taut::detail
