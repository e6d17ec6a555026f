#pragma once

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

namespace taut::bench {

/// Boost.Graph at its fastest: a compressed graph, and arrays that a query resets only where it wrote.
class BoostSearch {
 public:
  using Vertex = unsigned;

  struct Edge {
    double cost;
  };

  /// Edges come in the order of the vertices that they leave.
  struct Edges {
    void add(Vertex from, Vertex to, double cost) {
      ends.emplace_back(from, to);
      costs.push_back({cost});
    }

    std::vector<std::pair<Vertex, Vertex>> ends;
    std::vector<Edge> costs;
  };

  using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge,
                                                   boost::no_property, Vertex, unsigned>;

  BoostSearch(const Edges& edges, Vertex count)
      : graph_(boost::edges_are_sorted, edges.ends.begin(), edges.ends.end(), edges.costs.begin(), count),
        parents_(count),
        g_(count, infinity),
        f_(count),
        colors_(count, boost::white_color) {}

  [[nodiscard]] const Graph& graph() const { return graph_; }

  /// Traces the cheapest path to any of `goals` vertices from `goal` on, and gives its cost.
  template <class Estimate>
  double astar(Vertex start, Vertex goal, Estimate estimate, Vertex goals = 1) {
    g_[start] = 0;
    f_[start] = estimate(start);
    path_.clear();
    double cost = infinity;
    try {
      boost::astar_search_no_init(graph_, start, estimate, Visitor{{}, goal, goals, &touched_},
                                  parents_.data(), f_.data(), g_.data(), get(&Edge::cost, graph_),
                                  colors_.data(), get(boost::vertex_index, graph_), std::less<>(),
                                  std::plus<>(), infinity, 0.0);
    } catch (const Arrival& arrival) {
      for (Vertex at = arrival.at; at != start; at = parents_[at]) path_.push_back(at);
      cost = g_[arrival.at];
    }
    for (const Vertex at : touched_) {
      g_[at] = infinity;
      colors_[at] = boost::white_color;
    }
    touched_.clear();
    return cost;
  }

  /// Turns a starting value for each vertex into the least cost of each. One that is not finite is none.
  void flood(std::vector<double>& values) {
    for (Vertex at = 0; at < values.size(); ++at) {
      if (std::isfinite(values[at])) {
        touched_.push_back(at);
      } else {
        values[at] = infinity;
      }
    }
    const auto index = get(boost::vertex_index, graph_);
    boost::dijkstra_shortest_paths_no_init(graph_, touched_.begin(), touched_.end(), parents_.data(),
                                           boost::make_iterator_property_map(values.data(), index),
                                           get(&Edge::cost, graph_), index, std::less<>(), std::plus<>(), 0.0,
                                           boost::default_dijkstra_visitor());
    touched_.clear();
  }

 private:
  static constexpr double infinity = std::numeric_limits<double>::infinity();

  /// An exception is Boost's documented way to stop at the goal.
  struct Arrival {
    Vertex at;
  };

  struct Visitor : boost::default_astar_visitor {
    Vertex goal;
    Vertex goals;
    std::vector<Vertex>* touched;

    void discover_vertex(Vertex at, const Graph& /*graph*/) const { touched->push_back(at); }
    void examine_vertex(Vertex at, const Graph& /*graph*/) const {
      if (at - goal < goals) throw Arrival{at};
    }
  };

  Graph graph_;
  std::vector<Vertex> parents_;
  std::vector<double> g_;
  std::vector<double> f_;
  std::vector<boost::default_color_type> colors_;
  std::vector<Vertex> touched_;
  std::vector<Vertex> path_;
};

}  // namespace taut::bench
