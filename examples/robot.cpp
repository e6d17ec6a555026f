// A robot crosses a map that it does not know. It takes what it has not seen for open ground, notes what its
// sensor shows, and replans at every step.

#include <cstdint>
#include <iostream>
#include <string>
#include <taut/taut.hpp>
#include <vector>

namespace {

constexpr int sensor_range = 5;

/// Copies into the robot's own map the cells in range that are in sight, and the walls beside those.
void sense(const taut::Grid& world, taut::Cell robot, taut::Grid& known) {
  for (int y = robot.y - sensor_range; y <= robot.y + sensor_range; ++y) {
    for (int x = robot.x - sensor_range; x <= robot.x + sensor_range; ++x) {
      const int squared = (x - robot.x) * (x - robot.x) + (y - robot.y) * (y - robot.y);
      if (squared > sensor_range * sensor_range || !world.is_free({x, y})) continue;
      if (!taut::line_of_sight(world, {robot.x, robot.y}, {x, y})) continue;
      known.set_cost({x, y}, world.cost({x, y}));
      for (const taut::Cell offset : taut::Field::offsets) {
        const taut::Cell beside{x + offset.x, y + offset.y};
        if (world.contains(beside) && !world.is_free(beside)) known.set_blocked(beside);
      }
    }
  }
}

/// '#' is a wall that the robot saw, ':' one that it never did, and 'o' its track.
void draw(const taut::Grid& world, const taut::Grid& known, const std::vector<taut::Cell>& track) {
  std::vector<std::string> rows(world.height(), std::string(world.width(), ' '));
  for (int y = 0; y < world.height(); ++y) {
    for (int x = 0; x < world.width(); ++x) {
      if (!world.is_free({x, y})) rows[y][x] = known.is_free({x, y}) ? ':' : '#';
    }
  }
  for (const taut::Cell cell : track) rows[cell.y][cell.x] = 'o';
  rows[track.front().y][track.front().x] = 'S';
  rows[track.back().y][track.back().x] = 'G';
  for (const std::string& row : rows) std::cout << row << '\n';
}

}  // namespace

int main() {
  const auto [world, start, goal] = taut::generate(taut::MapKind::rooms, 78, 30, 3);
  taut::Grid known(world.width(), world.height());
  taut::Replanner replanner(known, {goal.x, goal.y}, {.wall_cost = 1, .wall_range = 2});

  std::vector<taut::Cell> track{start};
  std::uint64_t expansions = 0;
  taut::Path path;
  for (taut::Cell robot = start; robot != goal; track.push_back(robot)) {
    sense(world, robot, known);
    replanner.find({robot.x, robot.y}, path);  // It sees the edits by itself.
    if (!path) {
      std::cout << "gave up: " << taut::name(path.status) << '\n';
      return 1;
    }
    expansions += path.expansions;
    robot = taut::cells(known, path)[1];
    if (!world.is_free(robot)) {
      std::cout << "hit a wall\n";
      return 1;
    }
  }
  draw(world, known, track);
  std::cout << "arrived after " << track.size() - 1 << " steps and " << expansions << " expansions\n";
}
