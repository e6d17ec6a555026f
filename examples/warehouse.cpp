// Robots carry goods from shelves to packing stations without end. Each gets its next task in the tick in
// which it finishes one. Aisles are one cell wide, and now and then a robot breaks down in one.

#include <algorithm>
#include <iostream>
#include <random>
#include <string>
#include <taut/taut.hpp>
#include <utility>
#include <vector>

namespace {

constexpr int width = 76;
constexpr int height = 22;
constexpr taut::AgentId robot_count = 100;
constexpr int shift_ticks = 1000;

struct Warehouse {
  Warehouse() {
    for (int y = 2; y < height - 3; y += 3) {
      for (int x = 6; x < width - 12; x += 11) {
        grid.fill({x, y, 10, 2}, taut::blocked);
        for (int dx = 0; dx < 10; ++dx) shelves.insert(shelves.end(), {{x + dx, y - 1}, {x + dx, y + 2}});
      }
      stations.insert(stations.end(), {{0, y}, {width - 1, y}});
    }
  }

  taut::Grid grid{width, height};
  std::vector<taut::Cell> shelves;  // the cells in front of them
  std::vector<taut::Cell> stations;
};

/// 'o' is an empty robot, '@' a loaded one, 'X' one that has broken down, and '=' a station.
void draw(const Warehouse& house, const taut::Crowd& crowd, const std::vector<bool>& is_loaded) {
  for (int y = 0; y < height; ++y) {
    std::string row(width, ' ');
    for (int x = 0; x < width; ++x) {
      if (!house.grid.is_free({x, y})) row[x] = '#';
      if (std::count(house.stations.begin(), house.stations.end(), taut::Cell{x, y}) != 0) row[x] = '=';
      if (const auto id = crowd.agent_at({x, y}))
        row[x] = crowd.states()[*id] == taut::AgentState::pinned ? 'X' : is_loaded[*id] ? '@' : 'o';
    }
    std::cout << row << '\n';
  }
}

void set_pinned(taut::Crowd& crowd, taut::AgentId id, bool is_pinned) {
  taut::CrowdAgent robot = crowd.agent(id).value_or(taut::CrowdAgent());
  robot.is_pinned = is_pinned;
  crowd.update(id, robot);
}

}  // namespace

int main() {
  const Warehouse house;
  std::mt19937 random(1);
  const auto any_of = [&](const std::vector<taut::Cell>& cells) { return cells[random() % cells.size()]; };
  taut::Crowd crowd(house.grid, {.moves = taut::Moves::four});
  while (crowd.cells().size() < robot_count)
    crowd.add({.at = any_of(house.shelves), .goal = any_of(house.shelves)});

  std::vector<bool> is_loaded(robot_count);
  std::vector<int> deliveries(robot_count);
  taut::AgentId broken = 0;
  for (int shift = 1, total = 0; shift <= 3; ++shift) {
    for (int tick = 0; tick < shift_ticks; ++tick) {
      if (tick % 50 == 0) {
        set_pinned(crowd, broken, false);
        broken = (broken + 1) % robot_count;
        set_pinned(crowd, broken, true);
      }
      crowd.tick();
      for (taut::AgentId id = 0; id < robot_count; ++id) {
        // Robots that wait around a busy station count as arrived too, and move up when it is free.
        const taut::CrowdAgent robot = crowd.agent(id).value_or(taut::CrowdAgent());
        if (robot.at != robot.goal) continue;
        deliveries[id] += is_loaded[id] ? 1 : 0;
        total += is_loaded[id] ? 1 : 0;
        is_loaded[id] = !is_loaded[id];
        crowd.send(id, any_of(is_loaded[id] ? house.stations : house.shelves));
      }
    }
    std::cout << "shift " << shift << ": " << std::exchange(total, 0) << " deliveries\n";
  }
  draw(house, crowd, is_loaded);
  const auto [least, most] = std::minmax_element(deliveries.begin(), deliveries.end());
  std::cout << "each robot made from " << *least << " to " << *most << " deliveries\n";
}
