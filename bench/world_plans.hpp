#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <random>
#include <string_view>
#include <vector>

#include "costs_maps.hpp"
#include "taut/generate.hpp"
#include "taut/planner.hpp"

namespace taut::bench {

///     floors    three floors of rooms, joined by stairs
///     walls     halls of 16 × 16 cells between thin walls with doors, and some furniture
///     hexes     hexes in odd rows, with blots of wall
///     turns-4   squares with the same blots and a turn cost, under moves 4
///     turns-8   the same under moves 8
///     flee      a flee map in a cave, under moves 8-squeeze as python-tcod has them
inline constexpr auto world_kinds =
    std::to_array<std::string_view>({"floors", "walls", "hexes", "turns-4", "turns-8", "flee"});

/// Every free cell costs 1, or there are patches of 1, 2, 5 and 10.
inline constexpr auto world_grounds = std::to_array<std::string_view>({"equal", "patchy"});

/// A square world in plain arrays, from which Taut and each peer set up their own.
struct WorldPlan {
  static constexpr std::uint8_t east_wall = 1;
  static constexpr std::uint8_t south_wall = 2;
  static constexpr std::uint8_t stairs_up = 4;
  static constexpr double stairs_cost = 3;

  [[nodiscard]] int size() const { return side * side * floors; }
  [[nodiscard]] int index(Cell at) const { return (at.floor * side + at.y) * side + at.x; }
  [[nodiscard]] Cell cell(int index) const {
    return {index % side, index / side % side, index / side / side};
  }
  [[nodiscard]] bool has(Cell at, std::uint8_t feature) const { return (features[index(at)] & feature) != 0; }
  [[nodiscard]] bool is_free(Cell at) const {
    return at.x >= 0 && at.y >= 0 && at.x < side && at.y < side && costs[index(at)] != blocked;
  }

  [[nodiscard]] Grid to_grid() const {
    const std::size_t area = costs.size() / floors;
    std::vector<Grid> levels;
    levels.reserve(floors);
    for (int floor = 0; floor < floors; ++floor)
      levels.push_back(Grid::from_costs(side, side, std::span(costs).subspan(floor * area, area)));
    Grid grid = floors == 1 ? std::move(levels[0]) : Grid::from_floors(levels);
    if (options.moves == Moves::six) grid.set_hex(HexLayout::odd_r);
    for (int i = 0; i < size(); ++i) {
      if (features[i] == 0) continue;
      const Cell at = cell(i);
      if (has(at, east_wall)) grid.set_side(at, Compass::e, Passage::wall);
      if (has(at, south_wall)) grid.set_side(at, Compass::s, Passage::wall);
      if (has(at, stairs_up)) grid.add_link({at, {at.x, at.y, at.floor + 1}, stairs_cost});
    }
    return grid;
  }

  int side = 0;
  int floors = 1;
  std::vector<float> costs;
  std::vector<std::uint8_t> features;
  Options options;

  /// If not 0, a query asks for the field around its start, and then for the one from its costs times this.
  double flee_scale = 0;
};

inline void add_generated_floors(WorldPlan& plan, MapKind kind) {
  for (int floor = 0; floor < plan.floors; ++floor) {
    const Grid grid = generate(kind, plan.side, plan.side, 1 + floor).grid;
    for (int i = 0; i < plan.side * plan.side; ++i) plan.costs.push_back(grid.cost(plan.cell(i)));
  }
}

inline void add_stairs(WorldPlan& plan, std::mt19937& random) {
  const int area = plan.side * plan.side;
  for (int floor = 0; floor + 1 < plan.floors; ++floor) {
    for (int left = plan.side / 32 + 1; left > 0;) {
      const int at = floor * area + static_cast<int>(random() % area);
      if (plan.costs[at] == blocked || plan.costs[at + area] == blocked) continue;
      plan.features[at] = WorldPlan::stairs_up;
      --left;
    }
  }
}

/// Three walls in four have a door of two cells.
inline void add_halls(WorldPlan& plan, std::mt19937& random) {
  constexpr int hall = 16;
  for (int line = hall - 1; line + 1 < plan.side; line += hall) {
    for (int first = 0; first < plan.side; first += hall) {
      for (const std::uint8_t wall : {WorldPlan::east_wall, WorldPlan::south_wall}) {
        const int door = random() % 4 == 0 ? -2 : first + static_cast<int>(random() % (hall - 1));
        for (int along = first; along < std::min(first + hall, plan.side); ++along) {
          const Cell at = wall == WorldPlan::east_wall ? Cell{line, along} : Cell{along, line};
          if (along != door && along != door + 1) plan.features[plan.index(at)] |= wall;
        }
      }
    }
  }
  for (int i = 0; i < plan.size(); ++i) plan.costs.push_back(random() % 32 == 0 ? blocked : 1);
}

/// A step then pays for the cell that it enters, as the grids of the peers have it.
inline void add_patches(WorldPlan& plan) {
  const std::vector<float> patches = make_costs("patchy", plan.side);
  for (std::size_t i = 0; i < plan.costs.size(); ++i)
    plan.costs[i] *= std::min(patches[i % patches.size()], 10.0F);
  plan.options.pay = Pay::enter;
}

inline WorldPlan make_plan(std::string_view kind, std::string_view ground, int side) {
  std::mt19937 random(side);
  WorldPlan plan{.side = side, .floors = kind == "floors" ? 3 : 1};
  plan.features.resize(plan.size());
  if (kind == "floors") {
    add_generated_floors(plan, MapKind::rooms);
    add_stairs(plan, random);
  } else if (kind == "walls") {
    add_halls(plan, random);
  } else if (kind == "flee") {
    add_generated_floors(plan, MapKind::drunkard);
    plan.options.moves = Moves::eight_squeeze;
    plan.flee_scale = -1.2;
  } else {
    plan.costs = make_costs("uniform", side);
    plan.options.moves = kind == "hexes" ? Moves::six : kind == "turns-4" ? Moves::four : Moves::eight;
    plan.options.turn_cost = kind == "hexes" ? 0 : 2;
  }
  if (ground == "patchy") add_patches(plan);
  return plan;
}

/// Random trips that have a path, since a peer would flood the map for any other.
inline std::vector<Trip> make_trips(const WorldPlan& plan, std::size_t count) {
  std::mt19937 random(1);
  const Grid grid = plan.to_grid();
  Planner planner(grid);
  const auto any_cell = [&] { return plan.cell(static_cast<int>(random() % plan.size())); };
  std::vector<Trip> trips;
  while (trips.size() < count) {
    const Trip trip{any_cell(), any_cell()};
    if (trip.start != trip.goal && planner.find(trip.start, trip.goal, {.moves = plan.options.moves}))
      trips.push_back(trip);
  }
  return trips;
}

}  // namespace taut::bench
