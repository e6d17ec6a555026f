// Five hundred units of two sizes, in eight groups, cross a map with roads and swamps to the opposite side,
// while buildings go up and down. With a folder as its argument, it writes a picture there every 50 ticks.

#include <algorithm>
#include <array>
#include <ctime>
#include <deque>
#include <fstream>
#include <iostream>
#include <random>
#include <string>
#include <taut/taut.hpp>
#include <vector>

namespace {

constexpr int side = 512;
constexpr int unit_count = 500;
constexpr int budget = 3000;  // expansions a tick
constexpr float road = 1;
constexpr float grass = 2;
constexpr float swamp = 8;

/// Each group is sent to the camp that is four further on.
constexpr std::array<taut::Cell, 8> camps{
    {{40, 40}, {256, 30}, {470, 40}, {480, 256}, {470, 470}, {256, 480}, {40, 470}, {30, 256}}};

int below(std::mt19937& random, int count) { return static_cast<int>(random() % count); }

taut::Grid make_land(std::mt19937& random) {
  taut::Grid land(side, side);
  land.fill({0, 0, side, side}, grass);
  for (int patch = 0; patch < 160; ++patch) {
    const int radius = 5 + below(random, 18);
    const taut::Cell middle{radius + below(random, side - 2 * radius),
                            radius + below(random, side - 2 * radius)};
    for (int dy = -radius; dy <= radius; ++dy) {
      int dx = radius;
      while (dx * dx + dy * dy > radius * radius) --dx;
      land.fill({middle.x - dx, middle.y + dy, 2 * dx + 1, 1}, patch % 2 == 0 ? swamp : taut::blocked);
    }
  }
  for (const taut::Cell camp : camps) land.fill({camp.x - 16, camp.y - 16, 32, 32}, grass);
  for (const int line : {100, 254, 408}) {
    land.fill({0, line, side, 4}, road);
    land.fill({line, 0, 4, side}, road);
  }
  return land;
}

/// Builds on a random site unless a unit stands there, and pulls down the oldest of 30 buildings.
void build(taut::Grid& land, const taut::Crowd& crowd, std::deque<taut::Rect>& buildings,
           std::mt19937& random) {
  const taut::Rect site{64 + below(random, side - 140), 64 + below(random, side - 140), 4 + below(random, 9),
                        4 + below(random, 9)};
  for (int i = 0; i < site.width * site.height; ++i) {
    const taut::Cell cell{site.x + i % site.width, site.y + i / site.width};
    if (!land.is_free(cell) || crowd.agent_at(cell)) return;
  }
  land.fill(buildings.emplace_back(site), taut::blocked);
  if (buildings.size() <= 30) return;
  land.unblock(buildings.front());
  buildings.pop_front();
}

/// The group of the unit on each cell, or -1. It is empty if a unit overlaps another or a wall.
std::vector<int> survey(const taut::Grid& land, const std::vector<taut::CrowdAgent>& units) {
  std::vector<int> groups(std::size_t{side} * side, -1);
  for (std::size_t id = 0; id < units.size(); ++id) {
    const taut::CrowdAgent& unit = units[id];
    for (int i = 0; i < unit.size * unit.size; ++i) {
      const taut::Cell cell{unit.at.x + i % unit.size, unit.at.y + i / unit.size};
      if (!land.is_free(cell) || groups[cell.y * side + cell.x] != -1) return {};
      groups[cell.y * side + cell.x] = static_cast<int>(id % camps.size());
    }
  }
  return groups;
}

void draw(const taut::Grid& land, const std::vector<int>& groups, const std::string& file) {
  constexpr std::array colors{0xe6194b, 0x0040ff, 0xff7f00, 0x911eb4, 0x008b8b, 0xf032e6, 0x7a3b00, 0x000000};
  std::ofstream picture(file, std::ios::binary);
  picture << "P6 " << side << ' ' << side << " 255\n";
  for (int i = 0; i < side * side; ++i) {
    const float cost = land.cost({i % side, i / side});
    const int ground = cost == road    ? 0xfffbe8
                       : cost == grass ? 0xdcebc8
                       : cost == swamp ? 0xa9c7b5
                                       : 0x8a8f98;
    const int color = groups[i] == -1 ? ground : colors[groups[i]];
    for (const int shift : {16, 8, 0}) picture.put(static_cast<char>(color >> shift));
  }
}

}  // namespace

int main(int argc, char** argv) {
  std::mt19937 random(1);
  taut::Grid land = make_land(random);
  taut::Crowd crowd(land);

  std::vector<taut::CrowdAgent> units;  // by id
  while (units.size() < unit_count) {
    const std::size_t group = units.size() % camps.size();
    const taut::CrowdAgent unit{
        .at = {camps[group].x - 10 + below(random, 20), camps[group].y - 10 + below(random, 20)},
        .goal = camps[(group + 4) % camps.size()],
        .size = units.size() % 5 == 0 ? 2 : 1};
    if (crowd.add(unit)) units.push_back(unit);  // It refuses a place that is taken.
  }

  std::deque<taut::Rect> buildings;
  std::vector<int> first_steps(units.size());
  std::vector<double> micros;
  int tick = 0;
  while (crowd.under_way() != 0 && ++tick < 3000) {
    if (tick % 4 == 0) build(land, crowd, buildings, random);

    const std::clock_t start = std::clock();
    const std::span<const taut::Cell> cells = crowd.tick(budget);  // It sees the edits by itself.
    micros.push_back(1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);

    for (std::size_t id = 0; id < units.size(); ++id) {
      if (first_steps[id] == 0 && cells[id] != units[id].at) first_steps[id] = tick;
      units[id].at = cells[id];
    }
    const std::vector<int> groups = survey(land, units);
    if (groups.empty()) {
      std::cout << "units overlap in tick " << tick << '\n';
      return 1;
    }
    if (argc > 1 && (tick % 50 == 1 || crowd.under_way() == 0))
      draw(land, groups, std::string(argv[1]) + "/armies-" + std::to_string(tick) + ".ppm");
  }

  int farthest = 0;
  for (const taut::CrowdAgent& unit : units) {
    const taut::Cell goal = unit.goal.value_or(unit.at);
    farthest = std::max({farthest, std::abs(unit.at.x - goal.x), std::abs(unit.at.y - goal.y)});
  }
  const auto arrived = std::count(crowd.states().begin(), crowd.states().end(), taut::AgentState::arrived);
  std::sort(micros.begin(), micros.end());
  std::cout << "all were moving by tick " << *std::max_element(first_steps.begin(), first_steps.end()) << '\n'
            << arrived << " arrived after " << tick << " ticks, within " << farthest
            << " cells of their goals, and none overlapped\n"
            << "a tick took " << static_cast<int>(micros[micros.size() / 2]) << " us at the median and "
            << static_cast<int>(micros.back()) << " us at worst\n";
}
