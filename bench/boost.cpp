// Boost.Graph's A* beside Taut, on the same queries in one run:  bench_boost [MAP SCEN]...
//
// Boost gets its best case: a compressed graph that is built beforehand, and only the vertices that a query
// touched are reset for the next. Every length is checked against Boost's.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <vector>

#include "explicit_graph.hpp"
#include "stopwatch.hpp"
#include "taut/generate.hpp"
#include "taut/graph.hpp"
#include "taut/io.hpp"
#include "taut/planner.hpp"

namespace taut::bench {
namespace {

constexpr std::size_t queries_a_map = 60;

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
      planner.find(trip.start, trip.goal, {.algorithm = algorithm}, path);
      return path ? path.cost : graph::infinity;
    });
  };
  const Timing peer = time_queries(trips, [&](Trip trip) { return explicit_graph.cost_by_boost(trip); });
  const Timing generic =
      time_queries(trips, [&](Trip trip) { return explicit_graph.cost_by_generic_astar(trip); });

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
