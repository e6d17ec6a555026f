// path_hashes FILE [--update]: checks the hashes in one of the text files here, or rewrites them.
// It needs only taut::core and no exceptions, so that any kind of build can run it.

#include <algorithm>
#include <array>
#include <cstdio>
#include <fstream>
#include <sstream>
#include <string>

#include "cases.hpp"
#include "taut/taut.hpp"
#include "world_cases.hpp"

namespace {

using determinism::Case;
using determinism::WorldCase;

void vary_costs(taut::Grid& grid) {
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      if (grid.is_free({x, y})) grid.set_cost({x, y}, determinism::varied_cost(x, y));
    }
  }
}

taut::Endpoint endpoint(const Case& c, taut::Cell cell) {
  if (c.ends != "plane") return {cell.x, cell.y};
  return taut::Endpoint::at({cell.x + determinism::plane_x, cell.y + determinism::plane_y});
}

void add_points(const taut::Path& path, determinism::Hash& hash) {
  for (const taut::Point point : path.points) {
    hash.add(point.x);
    hash.add(point.y);
  }
}

std::uint32_t hash_of_field(const Case& c, const taut::Grid& grid) {
  const auto trips = random_trips(grid, determinism::trip_count, c.seed);
  const std::array sources{taut::Goal{trips[0].goal}, taut::Goal{trips[1].goal}};
  taut::LiveField live(grid, sources,
                       {.moves = taut::from_name<taut::Moves>(c.moves).value(), .radius = c.radius});
  live.update();
  const taut::Field& field = live.field();
  determinism::Hash hash;
  for (const double cost : field.costs()) hash.add(cost);
  for (const std::uint8_t step : field.steps()) hash.add(step);
  for (const std::int32_t source : field.sources()) hash.add(source);
  for (const taut::Heading direction : field.directions()) hash.add(direction.x + 2.0 * direction.y);
  for (const taut::Trip& trip : trips) add_points(field.path(trip.start), hash);
  return hash.value;
}

std::uint32_t hash_of_fleet(const Case& c, const taut::Grid& grid) {
  std::vector<taut::Trip> trips;
  for (const taut::Trip& trip : random_trips(grid, determinism::fleet_draws, c.seed)) {
    const auto shares_an_end = [&](taut::Trip other) {
      return other.start == trip.start || other.goal == trip.goal;
    };
    if (std::none_of(trips.begin(), trips.end(), shares_an_end)) trips.push_back(trip);
  }
  const taut::FleetOptions options{.movement{.moves = taut::from_name<taut::Moves>(c.moves).value()},
                                   .effort = 5};
  determinism::Hash hash;
  for (const taut::Timetable& path : plan_fleet(grid, trips, options).paths) {
    for (const taut::Cell cell : path) hash.add(cell.y * c.width + cell.x);
  }
  return hash.value;
}

std::uint32_t hash_of_crowd(const Case& c, taut::Grid& grid) {
  const auto trips = random_trips(grid, determinism::fleet_draws, c.seed);
  taut::Crowd crowd(grid, {.moves = taut::from_name<taut::Moves>(c.moves).value()});
  for (int i = 0; i < std::ssize(trips); ++i) {
    crowd.add({.at = trips[i].start,
               .goal = trips[i % 21].goal,
               .size = i % 4 == 0 ? 2 : 1,
               .priority = i % 2,
               .ticks_per_step = i % 3 == 0 ? 2 : 1});
  }
  determinism::Hash hash;
  for (std::size_t tick = 0; tick < trips.size(); ++tick) {
    crowd.send(static_cast<taut::AgentId>(tick % 30), trips[tick].goal);
    if (tick % 5 == 0) grid.set_cost(trips[tick].goal, std::array{0.7F, 3.0F, taut::blocked}[tick % 3]);
    for (const taut::Cell cell : crowd.tick(1500)) hash.add(cell.y * c.width + cell.x);
  }
  return hash.value;
}

std::uint32_t hash_of_vehicle(const Case& c, const taut::Grid& grid) {
  const taut::Vehicle vehicle{taut::rectangle_footprint(1.5, 0.75), c.radius, c.moves == "both" ? 2.0 : 0.0};
  const taut::Options options{.snap = true, .wall_cost = c.costs == "varied" ? 1.0 : 0.0};
  taut::VehiclePlanner planner(grid);
  determinism::Hash hash;
  double yaw = 0;
  for (const auto [start, goal] : random_trips(grid, determinism::trip_count, c.seed)) {
    const taut::VehiclePath path = planner.find({start.x + 0.5, start.y + 0.5, yaw},
                                                {goal.x + 0.5, goal.y + 0.5, -yaw}, vehicle, options);
    for (const auto& [from, length, turn, is_reverse] : path.motions) {
      for (const double number : {from.x, from.y, from.yaw, is_reverse ? -length : length, turn})
        hash.add(number);
    }
    yaw += 1;
  }
  return hash.value;
}

std::uint32_t hash_of(const Case& c) {
  taut::Grid grid = generate(taut::from_name<taut::MapKind>(c.map).value(), c.width, c.height, c.seed).grid;
  if (c.costs == "varied") vary_costs(grid);
  if (c.algorithm == "field") return hash_of_field(c, grid);
  if (c.algorithm == "fleet") return hash_of_fleet(c, grid);
  if (c.algorithm == "crowd") return hash_of_crowd(c, grid);
  if (c.algorithm == "vehicle") return hash_of_vehicle(c, grid);
  const taut::Options options{
      .algorithm = taut::from_name<taut::Algorithm>(c.algorithm).value(),
      .moves = taut::from_name<taut::Moves>(c.moves).value(),
      .vertices = c.ends == "corners" ? taut::Vertices::corners : taut::Vertices::centers,
      .radius = c.radius};

  taut::Planner planner(grid);
  determinism::Hash hash;
  for (const taut::Trip& trip : random_trips(grid, determinism::trip_count, c.seed))
    add_points(planner.find(endpoint(c, trip.start), endpoint(c, trip.goal), options), hash);
  return hash.value;
}

std::uint32_t hash_of(const WorldCase& c) {
  const taut::Grid grid = grid_of(c);
  const bool is_field = c.algorithm == "field";
  const taut::Field field = is_field ? field_of(c, grid) : taut::Field();
  taut::Planner planner(grid);
  determinism::Hash hash;
  for (const double cost : field.costs()) hash.add(cost);
  for (const std::uint8_t step : field.steps()) hash.add(step);
  for (int i = 0; i < determinism::trip_count; ++i) {
    const auto [start, goal] = c.trip(i);
    const taut::Path path = is_field ? field.path(start) : planner.find(start, goal, options_of(c));
    if (!path) continue;
    add_points(path, hash);
    for (const int floor : path.floors) hash.add(floor);
    hash.add(path.cost);
  }
  return hash.value;
}

/// That of nothing if the line is unreadable.
std::uint32_t hash_of_line(const std::string& line) {
  if (Case c; std::istringstream(line) >> c) return hash_of(c);
  if (WorldCase c; std::istringstream(line) >> c) return hash_of(c);
  return determinism::Hash().value;
}

std::string with_hash(const std::string& line, std::uint32_t hash) {
  std::array<char, 9> digits{};
  std::snprintf(digits.data(), digits.size(), "%08x", static_cast<unsigned>(hash));
  return line.substr(0, line.rfind(' ') + 1) + digits.data();
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 2) return 2;
  const bool updates = argc > 2 && std::string(argv[2]) == "--update";
  std::string updated;
  int cases = 0;
  int wrong = 0;
  std::ifstream file(argv[1]);
  for (std::string line; std::getline(file, line); updated += line + '\n') {
    if (determinism::is_comment(line)) continue;
    const std::uint32_t hash = hash_of_line(line);
    if (hash == determinism::Hash().value) {
      std::printf("Unreadable, or without any path: %s\n", line.c_str());
      return 2;
    }
    ++cases;
    if (line == with_hash(line, hash)) continue;
    ++wrong;
    line = with_hash(line, hash);
    std::printf("Now: %s\n", line.c_str());
  }
  if (cases == 0) return 2;
  std::printf("%d of %d hashes differ\n", wrong, cases);
  if (updates) return std::ofstream(argv[1]) << updated << std::flush ? 0 : 2;
  return wrong == 0 ? 0 : 1;
}
