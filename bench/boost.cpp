// Boost.Graph's A* beside Taut, on the same queries in one run:  bench_boost [MAP SCEN]...
//
// Boost gets its best case: a compressed graph that is built beforehand, and only the vertices that a query
// touched are reset for the next. Every length is checked against Boost's.

#include <fmt/core.h>

#include <algorithm>
#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/range/iterator_range.hpp>
#include <cmath>
#include <numbers>
#include <stdexcept>
#include <vector>

#include "stopwatch.hpp"
#include "taut/generate.hpp"
#include "taut/graph.hpp"
#include "taut/io.hpp"
#include "taut/planner.hpp"

namespace taut::bench {
namespace {

constexpr std::size_t queries_a_map = 60;

double octile(Cell a, Cell b) {
  const int dx = std::abs(a.x - b.x);
  const int dy = std::abs(a.y - b.y);
  return std::max(dx, dy) + (std::numbers::sqrt2 - 1) * std::min(dx, dy);
}

/// The grid as an explicit graph of 8 neighbors, with no corner cut.
class ExplicitGraph {
 public:
  explicit ExplicitGraph(const Grid& grid)
      : width_(grid.width()),
        graph_(build(grid)),
        parents_(num_vertices(graph_)),
        g_(parents_.size(), graph::infinity),
        f_(parents_.size()),
        colors_(parents_.size(), boost::white_color) {}

  double length_by_boost(Trip trip) {
    const Vertex start = vertex(trip.start);
    const Vertex goal = vertex(trip.goal);
    const auto estimate = [&](Vertex at) { return octile(cell(at), trip.goal); };
    g_[start] = 0;
    f_[start] = estimate(start);
    path_.clear();
    try {
      boost::astar_search_no_init(graph_, start, estimate, Visitor{{}, goal, &touched_}, parents_.data(),
                                  f_.data(), g_.data(), get(&Edge::length, graph_), colors_.data(),
                                  get(boost::vertex_index, graph_), std::less<>(), std::plus<>(),
                                  graph::infinity, 0.0);
    } catch (const Arrival&) {
      for (Vertex at = goal; at != start; at = parents_[at]) path_.push_back(at);
    }
    const double length = g_[goal];
    for (const Vertex at : touched_) {
      g_[at] = graph::infinity;
      colors_[at] = boost::white_color;
    }
    touched_.clear();
    return length;
  }

  [[nodiscard]] double length_by_generic_astar(Trip trip) const {
    const auto neighbors = [&](Vertex at, auto add) {
      for (const auto edge : boost::make_iterator_range(out_edges(at, graph_))) {
        add(target(edge, graph_), graph_[edge].length);
      }
    };
    const auto estimate = [&](Vertex at) { return octile(cell(at), trip.goal); };
    return graph::astar(vertex(trip.start), vertex(trip.goal), neighbors, estimate).cost;
  }

 private:
  struct Edge {
    double length;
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

  [[nodiscard]] Graph build(const Grid& grid) const {
    std::vector<std::pair<Vertex, Vertex>> ends;
    std::vector<Edge> edges;
    const Vertex count = grid.width() * grid.height();
    for (Vertex at = 0; at < count; ++at) {
      const Cell from = cell(at);
      for (int i = 0; i < 9 && grid.is_free(from); ++i) {
        const Cell to{from.x + i % 3 - 1, from.y + i / 3 - 1};
        if (to == from || !grid.is_free(to) || !grid.is_free({from.x, to.y}) || !grid.is_free({to.x, from.y}))
          continue;
        ends.emplace_back(at, vertex(to));
        edges.push_back({octile(from, to)});
      }
    }
    return {boost::edges_are_sorted, ends.begin(), ends.end(), edges.begin(), count};
  }

  int width_;
  Graph graph_;
  std::vector<Vertex> parents_;
  std::vector<double> g_;
  std::vector<double> f_;
  std::vector<boost::default_color_type> colors_;
  std::vector<Vertex> touched_;
  std::vector<Vertex> path_;
};

struct Timing {
  double micros = graph::infinity;  // For a query, in the better of two passes.
  std::vector<double> lengths;
};

template <class Solve>
Timing time_queries(const std::vector<Trip>& trips, Solve solve) {
  Timing timing{.lengths = std::vector<double>(trips.size())};
  for (int pass = 0; pass < 2; ++pass) {
    const double total =
        micros_of([&] { std::transform(trips.begin(), trips.end(), timing.lengths.begin(), solve); });
    timing.micros = std::min(timing.micros, total / static_cast<double>(trips.size()));
  }
  return timing;
}

void compare(std::string_view title, const Grid& grid, const std::vector<Trip>& trips) {
  if (trips.empty() || !grid.is_uniform())
    throw std::runtime_error("it takes equal costs and at least one query");
  ExplicitGraph explicit_graph(grid);
  Planner planner(grid);
  Path path;
  const auto by_planner = [&](Algorithm algorithm) {
    return time_queries(trips, [&](Trip trip) {
      planner.find(center_of(trip.start), center_of(trip.goal), {.algorithm = algorithm}, path);
      return path ? path.length : graph::infinity;
    });
  };
  const Timing peer = time_queries(trips, [&](Trip trip) { return explicit_graph.length_by_boost(trip); });
  const Timing generic =
      time_queries(trips, [&](Trip trip) { return explicit_graph.length_by_generic_astar(trip); });

  fmt::print("{:<20.20}{:>10.1f}", title, peer.micros);
  for (const Timing& ours : {generic, by_planner(Algorithm::astar), by_planner(Algorithm::jps)}) {
    for (std::size_t i = 0; i < trips.size(); ++i) {
      if (std::abs(ours.lengths[i] - peer.lengths[i]) <= 1e-6 * ours.lengths[i] &&
          std::isfinite(ours.lengths[i]))
        continue;
      if (ours.lengths[i] == peer.lengths[i]) continue;
      throw std::runtime_error(
          fmt::format("query {}: {} against Boost's {}", i, ours.lengths[i], peer.lengths[i]));
    }
    fmt::print("{:>11.1f}{:>8.1f}x", ours.micros, peer.micros / ours.micros);
  }
  fmt::print("\n");
}

void compare_on_files(const std::filesystem::path& map_file, const std::filesystem::path& scenario_file) {
  const Grid grid = load(map_file);
  const auto queries = load_scenario(scenario_file, grid);
  std::vector<Trip> trips;
  for (std::size_t i = 0; i < queries.size(); i += 1 + queries.size() / queries_a_map) {
    if (grid.is_free(queries[i].start) && grid.is_free(queries[i].goal)) {
      trips.push_back({queries[i].start, queries[i].goal});
    }
  }
  compare(map_file.stem().string(), grid, trips);
}

}  // namespace
}  // namespace taut::bench

int main(int argc, char** argv) try {
  using namespace taut;
  if (argc % 2 == 0) throw std::runtime_error("usage: bench_boost [MAP SCEN]...");
  fmt::print("Mean microseconds a query, and times faster than Boost.Graph's A*\n");
  fmt::print("{:<20}{:>10}{:>20}{:>20}{:>20}\n", "map", "Boost", "taut::graph::astar", "astar", "jps");
  for (int i = 1; i < argc; i += 2) bench::compare_on_files(argv[i], argv[i + 1]);
  if (argc > 1) return 0;
  for (const MapKind kind : {MapKind::drunkard, MapKind::maze, MapKind::rooms, MapKind::random}) {
    const Grid grid = generate(kind, 512, 512).grid;
    bench::compare(fmt::format("{} 512x512", name(kind)), grid, random_trips(grid, bench::queries_a_map));
  }
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "\nbench_boost: {}\n", error.what());
  return 1;
}
