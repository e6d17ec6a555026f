#pragma once

#include <algorithm>
#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/range/iterator_range.hpp>
#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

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
      : width_(grid.width()),
        moves_(moves),
        graph_(build(grid)),
        parents_(num_vertices(graph_)),
        g_(parents_.size(), graph::infinity),
        f_(parents_.size()),
        colors_(parents_.size(), boost::white_color) {}

  double cost_by_boost(Trip trip) {
    const Vertex start = vertex(trip.start);
    const Vertex goal = vertex(trip.goal);
    const auto estimate = [&](Vertex at) { return least_cost_to(trip.goal, at); };
    g_[start] = 0;
    f_[start] = estimate(start);
    path_.clear();
    try {
      boost::astar_search_no_init(graph_, start, estimate, Visitor{{}, goal, &touched_}, parents_.data(),
                                  f_.data(), g_.data(), get(&Edge::cost, graph_), colors_.data(),
                                  get(boost::vertex_index, graph_), std::less<>(), std::plus<>(),
                                  graph::infinity, 0.0);
    } catch (const Arrival&) {
      for (Vertex at = goal; at != start; at = parents_[at]) path_.push_back(at);
    }
    const double cost = g_[goal];
    for (const Vertex at : touched_) {
      g_[at] = graph::infinity;
      colors_[at] = boost::white_color;
    }
    touched_.clear();
    return cost;
  }

  [[nodiscard]] double cost_by_generic_astar(Trip trip) const {
    const auto neighbors = [&](Vertex at, auto add) {
      for (const auto edge : boost::make_iterator_range(out_edges(at, graph_))) {
        add(target(edge, graph_), graph_[edge].cost);
      }
    };
    const auto estimate = [&](Vertex at) { return least_cost_to(trip.goal, at); };
    return graph::astar(vertex(trip.start), vertex(trip.goal), neighbors, estimate).cost;
  }

 private:
  struct Edge {
    double cost;
  };
  using Vertex = unsigned;
  using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge,
                                                   boost::no_property, Vertex, unsigned>;

  /// An exception is Boost's documented way to stop at the goal.
  struct Arrival {};

  struct Visitor : boost::default_astar_visitor {
    Vertex goal;
    std::vector<Vertex>* touched;

    void discover_vertex(Vertex at, const Graph& /*graph*/) const { touched->push_back(at); }
    void examine_vertex(Vertex at, const Graph& /*graph*/) const {
      if (at == goal) throw Arrival{};
    }
  };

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

  [[nodiscard]] Graph build(const Grid& grid) {
    std::vector<std::pair<Vertex, Vertex>> ends;
    std::vector<Edge> edges;
    const Vertex count = grid.width() * grid.height();
    for (Vertex at = 0; at < count; ++at) {
      const Cell from = cell(at);
      least_cost_ = std::min<double>(least_cost_, grid.cost(from));
      for (int i = 0; i < 9 && grid.is_free(from); ++i) {
        const Cell to{from.x + i % 3 - 1, from.y + i / 3 - 1};
        if (!is_legal(grid, from, to)) continue;
        ends.emplace_back(at, vertex(to));
        edges.push_back({octile(from, to) * (double{grid.cost(from)} + grid.cost(to)) / 2});
      }
    }
    return {boost::edges_are_sorted, ends.begin(), ends.end(), edges.begin(), count};
  }

  int width_;
  Moves moves_;
  double least_cost_ = graph::infinity;
  Graph graph_;
  std::vector<Vertex> parents_;
  std::vector<double> g_;
  std::vector<double> f_;
  std::vector<boost::default_color_type> colors_;
  std::vector<Vertex> touched_;
  std::vector<Vertex> path_;
};

}  // namespace taut::bench
