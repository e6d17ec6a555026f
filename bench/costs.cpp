// The C++ half of bench/python/costs.py:  bench_costs KIND SIDE MOVES QUERIES FOLDER
//
// It times Taut's A* and field and Boost.Graph's A* on one map, prints the times and answers as JSON, and
// leaves the map (map.f32) and the field (field.f64) in the folder for the Python peers.

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

#include "costs_maps.hpp"
#include "explicit_graph.hpp"
#include "raw_file.hpp"
#include "stopwatch.hpp"
#include "taut/field.hpp"
#include "taut/io.hpp"
#include "taut/planner.hpp"

namespace taut::bench {
namespace {

/// The best of five passes, or of two if they are slow. The script times its peers alike.
template <class Task>
double best_micros_of(Task task) {
  double best = micros_of(task);
  for (int passes = best < 100'000 ? 4 : 1; passes > 0; --passes) best = std::min(best, micros_of(task));
  return best;
}

std::string to_json(const Path& path) {
  std::vector<std::string> cells;
  cells.reserve(path.points.size());
  for (const Point point : path.points)
    cells.push_back(fmt::format("[{}, {}]", static_cast<int>(point.y), static_cast<int>(point.x)));
  return fmt::format(R"({{"cost": {}, "turns": [{}]}})", path.cost, fmt::join(cells, ", "));
}

void time_paths(const Grid& grid, Moves moves, const std::vector<Trip>& trips) {
  Planner planner(grid);
  std::vector<Path> paths(trips.size());
  const double ours = best_micros_of([&] {
    for (std::size_t i = 0; i < trips.size(); ++i) {
      planner.find(trips[i].start, trips[i].goal, {.algorithm = Algorithm::astar, .moves = moves}, paths[i]);
    }
  });
  ExplicitGraph explicit_graph(grid, moves);
  const double boost = best_micros_of([&] {
    for (std::size_t i = 0; i < trips.size(); ++i) {
      if (std::abs(explicit_graph.cost_by_boost(trips[i]) - paths[i].cost) > 1e-9 * paths[i].cost)
        throw std::runtime_error(fmt::format("query {} costs Boost another amount", i));
    }
  });
  std::vector<std::string> answers(paths.size());
  std::transform(paths.begin(), paths.end(), answers.begin(), to_json);
  fmt::print(R"("astar_micros": {}, "boost_micros": {}, "paths": [{}])", ours, boost,
             fmt::join(answers, ", "));
}

/// Each pass makes a new field, memory and all, as the peers do.
void time_field(const Grid& grid, Moves moves, Cell source, const std::filesystem::path& folder) {
  Field field;
  const double micros = best_micros_of([&] { field = Field(grid, source, {.moves = moves}); });
  save_raw(folder / "field.f64", field.costs());
  fmt::print(R"("field_micros": {}, "source": [{}, {}])", micros, source.y, source.x);
}

}  // namespace
}  // namespace taut::bench

int main(int argc, char** argv) try {
  using namespace taut;
  if (argc != 6) throw std::runtime_error("usage: bench_costs KIND SIDE MOVES QUERIES FOLDER");
  const int side = std::stoi(argv[2]);
  const Moves moves = from_name<Moves>(argv[3]).value_or(Moves::any);
  if (moves == Moves::any || moves == Moves::eight_cut)
    throw std::runtime_error("moves are 4, 8 or 8-squeeze");
  const std::filesystem::path folder = argv[5];
  const std::vector<float> costs = bench::make_costs(argv[1], side);
  const Grid grid = Grid::from_costs(side, side, costs);
  const std::vector<Trip> trips = random_trips(grid, std::stoul(argv[4]));
  bench::save_raw<float>(folder / "map.f32", costs);
  fmt::print("{{");
  bench::time_field(grid, moves, trips.at(0).start, folder);
  fmt::print(", ");
  bench::time_paths(grid, moves, trips);
  fmt::print("}}\n");
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "\nbench_costs: {}\n", error.what());
  return 1;
}
