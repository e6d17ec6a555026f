// Times what a little structure adds to queries on a large map:  bench_world_cliffs [MAP [CHANGE [MOVES]]]
//
// A map is a file or a name from odd_maps.hpp, and `all` stands for the usual ones. Each row asks the same
// trips once, on a new grid and on a new copy that has one of these changes:
//
//     walls      8 thin walls of 8 cells each
//     one-way    the same as one-way sides
//     links      4 teleporters
//     floor      a second floor like the first, with 4 stairs; the trips start and end on the first
//     upstairs   the same, but the trips end on the second
//     undone     a thin wall and a link that are gone again
//
// Set-up is the time to warm up and answer one more trip. `cost` compares the paths of the two grids.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "odd_maps.hpp"
#include "stopwatch.hpp"
#include "taut/planner.hpp"

namespace taut::bench {
namespace {

constexpr std::size_t most_trips = 300;
constexpr double most_micros_a_row = 1.5e6;

void close_sides(Grid& grid, std::span<const Trip> sites, Passage passage) {
  for (const auto [across, down] : sites) {
    for (int i = 0; i < 8; ++i) {
      if (across.x + i < grid.width()) grid.set_side({across.x + i, across.y}, Compass::s, passage);
      if (down.y + i < grid.height()) grid.set_side({down.x, down.y + i}, Compass::e, passage);
    }
  }
}

Grid changed(const Grid& map, std::string_view change) {
  const std::vector<Trip> sites = random_trips(map, 4, 2);
  Grid grid = map;
  if (change == "walls" || change == "one-way") {
    close_sides(grid, sites, change == "walls" ? Passage::wall : Passage::out);
  } else if (change == "links") {
    for (const auto [from, to] : sites) grid.add_link({from, to});
  } else if (change == "floor" || change == "upstairs") {
    grid = Grid::from_floors(std::array{map, map});
    for (const auto [from, to] : sites) grid.add_link({from, {from.x, from.y, 1}});
  } else if (change == "undone") {
    close_sides(grid, sites, Passage::wall);
    close_sides(grid, sites, Passage::open);
    grid.remove_link(grid.add_link({sites[0].start, sites[0].goal}));
  } else {
    throw std::runtime_error("the changes are walls, one-way, links, floor, upstairs and undone");
  }
  return grid;
}

struct Run {
  double setup_micros = 0;
  double total_micros = 0;
  std::vector<double> micros;
  std::vector<Path> paths;
};

/// The first trip is part of the set-up. A slow run leaves out the last ones.
Run run(const Grid& grid, std::span<const Trip> trips, Moves moves, int goal_floor) {
  Run run;
  Planner planner(grid);
  Path path;
  const Options options{.moves = moves};
  const auto find = [&](Trip trip) {
    planner.find(trip.start, Cell{trip.goal.x, trip.goal.y, goal_floor}, options, path);
  };
  run.setup_micros = micros_of([&] {
    planner.warm_up(options);
    find(trips[0]);
  });
  for (const Trip trip : trips.subspan(1)) {
    run.total_micros += run.micros.emplace_back(micros_of([&] { find(trip); }));
    run.paths.push_back(path);
    if (run.total_micros > most_micros_a_row) break;
  }
  return run;
}

void compare(const Grid& map, std::string_view change, Moves moves) {
  const std::vector<Trip> trips = random_trips(map, most_trips + 1);
  if (trips.empty() || !map.is_flat()) throw std::runtime_error("it needs a flat map with a path");
  const Run with = run(changed(map, change), trips, moves, change == "upstairs" ? 1 : 0);
  const Run plain = run(Grid(map), std::span(trips).first(with.paths.size() + 1), moves, 0);
  std::vector<double> ratios;
  double micros = 0;
  double cost = 0;
  double plain_cost = 0;
  for (std::size_t i = 0; i < plain.paths.size(); ++i) {
    if (with.paths[i].status == Status::refused) throw std::runtime_error(std::string(with.paths[i].refusal));
    ratios.push_back(with.micros[i] / plain.micros[i]);
    micros += with.micros[i];
    cost += with.paths[i] ? with.paths[i].cost : 0;
    plain_cost += with.paths[i] ? plain.paths[i].cost : 0;
  }
  std::sort(ratios.begin(), ratios.end());
  const auto count = static_cast<double>(ratios.size());
  fmt::print("  {:9}{:6}{:6}{:11.1f}{:11.1f}{:8.1f}x{:8.1f}x{:10.0f}{:8.3f}{:9.1f}{:9.1f}  {}, {}\n", change,
             name(moves), ratios.size(), plain.total_micros / count, micros / count,
             micros / plain.total_micros, ratios[ratios.size() / 2],
             *std::max_element(with.micros.begin(), with.micros.end()), cost / plain_cost,
             plain.setup_micros / 1000, with.setup_micros / 1000, name(plain.paths[0].algorithm),
             name(with.paths[0].algorithm));
  std::fflush(stdout);
}

}  // namespace
}  // namespace taut::bench

int main(int argc, char** argv) try {
  using namespace taut;
  const auto chosen = [&](int i, const std::vector<std::string>& usual) {
    return i >= argc || std::string_view(argv[i]) == "all" ? usual : std::vector<std::string>{argv[i]};
  };
  fmt::print("  {:9}{:6}{:>6}{:>11}{:>11}{:>9}{:>9}{:>10}{:>8}{:>18}  {}\n", "change", "moves", "trips",
             "plain µs", "changed µs", "slower", "median", "worst µs", "cost", "set-ups, ms", "algorithms");
  for (const std::string& map_name : chosen(1, {"empty:1024x1024", "specks:1024x1024", "rooms:1024x1024"})) {
    const Grid map = bench::make_map(map_name);
    fmt::print("{}\n", map_name);
    for (const std::string& moves_name : chosen(3, {"8", "any"})) {
      const auto moves = from_name<Moves>(moves_name);
      if (!moves) throw std::runtime_error("there are no moves called " + moves_name);
      for (const std::string& change :
           chosen(2, {"walls", "one-way", "links", "floor", "upstairs", "undone"}))
        bench::compare(map, change, *moves);
    }
  }
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "bench_world_cliffs: {}\n", error.what());
  return 1;
}
