// Replanning beside a search from scratch:  bench_replan
//
// A robot walks its path. Every so often a wall of 3 x 3 cells appears on it, five steps ahead, and both
// planners answer. Each has a grid of its own, so each pays for what an edit leaves to the next query.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <vector>

#include "costs_maps.hpp"
#include "stopwatch.hpp"
#include "taut/taut.hpp"

namespace taut::bench {
namespace {

struct ReplanTimes {
  double first_plan = 0;
  double first_search = 0;
  double replans = 0;
  double searches = 0;
  int changes = 0;
};

void walk_trip(Grid& grid, Grid& twin, Planner& planner, Trip trip, ReplanTimes& times) {
  constexpr std::size_t walls_a_trip = 8;
  constexpr std::size_t lookahead = 5;
  const Endpoint goal = trip.goal;
  Endpoint robot = trip.start;
  Path path;
  Path fresh;
  Replanner replanner(grid, goal);
  times.first_plan += micros_of([&] { replanner.find(robot, path); });
  times.first_search += micros_of([&] { planner.find(robot, goal, {}, fresh); });

  std::vector<Cell> ahead = cells(grid, path);
  const std::size_t stride = ahead.size() / (walls_a_trip + 1) + 1;
  for (std::size_t wall = 0; wall < walls_a_trip && ahead.size() > stride + 2 * lookahead; ++wall) {
    robot = ahead[stride];
    const Cell spot = ahead[stride + lookahead];
    const Rect area{std::clamp(spot.x - 1, 0, grid.width() - 3), std::clamp(spot.y - 1, 0, grid.height() - 3),
                    3, 3};
    grid.fill(area, blocked);
    twin.fill(area, blocked);
    times.replans += micros_of([&] { replanner.find(robot, path); });
    times.searches += micros_of([&] { planner.find(robot, goal, {}, fresh); });
    ++times.changes;
    if (path.status != fresh.status || std::abs(path.cost - fresh.cost) > 1e-9 * fresh.cost)
      throw std::runtime_error(fmt::format("the replanner's path costs {}, not {}", path.cost, fresh.cost));
    ahead = cells(grid, path);
  }
}

void compare_replanning(std::string_view kind, int side) {
  Grid grid = Grid::from_costs(side, side, make_costs(kind, side));
  Grid twin = grid;
  Planner planner(twin);
  planner.warm_up();
  Planner(grid).warm_up({.algorithm = Algorithm::astar});
  const std::vector<Trip> trips = random_trips(grid, side > 1000 ? 3 : 20);
  ReplanTimes times;
  for (const Trip trip : trips) walk_trip(grid, twin, planner, trip, times);
  const auto count = static_cast<double>(trips.size());
  fmt::print("{:<8}{:>6}{:>12.1f}{:>12.1f}{:>9.1f}x{:>14.0f}{:>14.0f}\n", kind, side,
             times.replans / times.changes, times.searches / times.changes, times.searches / times.replans,
             times.first_plan / count, times.first_search / count);
}

}  // namespace
}  // namespace taut::bench

int main() try {
  using namespace taut::bench;
  fmt::print("Mean microseconds\n{:<8}{:>6}{:>12}{:>12}{:>10}{:>14}{:>14}\n", "map", "side", "replan",
             "search", "ratio", "first plan", "first search");
  for (const int side : cost_sides) {
    for (const std::string_view kind : cost_kinds) compare_replanning(kind, side);
    compare_replanning("uniform", side);
  }
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "bench_replan: {}\n", error.what());
  return 1;
}
