// Times what a map or an agent can add to a short query, beside the same query without it.

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <vector>

#include "stopwatch.hpp"
#include "taut/taut.hpp"

namespace {

using taut::Options;
using taut::bench::micros_of;

constexpr int side = 512;

/// Blocks of 4 × 4 cells, 16 apart. The trips go around the one at (248, 248).
taut::Grid blocks() {
  taut::Grid grid(side, side);
  for (int y = 8; y < side; y += 16) {
    for (int x = 8; x < side; x += 16) grid.fill({x, y, 4, 4}, taut::blocked);
  }
  return grid;
}

constexpr taut::Cell start{242, 249};
constexpr taut::Cell goal{257, 250};

/// The median time of `task(0)`, `task(1)` and so on.
template <class Task>
double median_micros(int count, Task task) {
  std::vector<double> times;
  times.reserve(static_cast<std::size_t>(count));
  for (int i = 0; i < count; ++i) times.push_back(micros_of([&] { task(i); }));
  std::sort(times.begin(), times.end());
  return times[times.size() / 2];
}

void print(std::string_view what, double micros) { fmt::print("{:66}{:10.1f} µs\n", what, micros); }

Options kind_of_agent(int kind, taut::Moves moves) {
  return {.moves = moves,
          .radius = 0.6,
          .costs = {{static_cast<std::uint8_t>(1 + kind % 255), 2.0F + static_cast<float>(kind)}}};
}

void time_kinds() {
  for (const taut::Moves moves : {taut::Moves::eight, taut::Moves::any}) {
    for (const int kinds : {1, 32, 33, 1000}) {
      const taut::Grid grid = blocks();
      taut::Planner planner(grid);
      print(fmt::format("{} kinds of agent in rotation, moves {}", kinds, name(moves)),
            median_micros(3000, [&](int i) {
              static_cast<void>(planner.find(start, goal, kind_of_agent(i % kinds, moves)));
            }));
    }
  }
}

void time_dear_goal() {
  taut::Grid grid = blocks();
  grid.set_cost(goal, 1e6);
  taut::Planner planner(grid);
  print("a 15-cell trip beside a cell of cost 1e6", median_micros(99, [&](int) {
          static_cast<void>(planner.find(start, {goal.x, goal.y - 1}));
        }));
  print("the same onto it", median_micros(99, [&](int) { static_cast<void>(planner.find(start, goal)); }));
}

/// Cells of the left part of the map, where the trips do not go.
std::vector<taut::Cell> far_cells(int count, int seed) {
  std::vector<taut::Cell> cells;
  cells.reserve(static_cast<std::size_t>(count));
  for (int i = 0; i < count; ++i) cells.push_back({(i * 37 + seed * 11) % 199, (i * 101 + seed * 7) % side});
  return cells;
}

void time_avoided_cells() {
  taut::Grid grid = blocks();
  taut::Planner planner(grid);
  const std::vector<Options> lists{{.avoid = far_cells(21000, 0)}, {.avoid = far_cells(1, 0)}};
  print("a trip of 250 cells, avoiding 21,000 cells and one in turn", median_micros(20, [&](int i) {
          static_cast<void>(planner.find(start, {500, 500}, lists[static_cast<std::size_t>(i % 2)]));
        }));

  std::vector<std::vector<float>> costs(2, std::vector<float>(std::size_t{side} * side));
  for (std::size_t i = 0; i < 2; ++i) copy_costs(grid, costs[i], lists[i]);
  taut::Grid assigned = blocks();
  taut::Planner other(assigned);
  print("the same by assign", median_micros(20, [&](int i) {
          assigned.assign(costs[static_cast<std::size_t>(i % 2)]);
          static_cast<void>(other.find(start, {500, 500}));
        }));

  Options shy{.wall_cost = 2, .wall_range = 40};
  print("a 3-cell trip with 1,000 new avoided cells, wall range 40", median_micros(20, [&](int i) {
          shy.avoid = far_cells(1000, i);
          shy.avoid.push_back({start.x - 3, start.y + i % 2});
          static_cast<void>(planner.find(start, {start.x + 3, start.y}, shy));
        }));
}

void time_first_slices() {
  const taut::Grid grid = blocks();
  int kind = 0;
  for (const taut::Cell to : {goal, taut::Cell{500, 500}}) {
    print(fmt::format("a new kind's Search to {},{}, and resume(1)", to.x, to.y), median_micros(30, [&](int) {
            taut::Search(grid, start, to, kind_of_agent(++kind, taut::Moves::eight)).resume(1);
          }));
  }
  taut::Search search(grid, start, {500, 500}, kind_of_agent(++kind, taut::Moves::eight));
  double slowest = 0;
  int slices = 0;
  for (; !search.is_done(); ++slices) slowest = std::max(slowest, micros_of([&] { search.resume(500); }));
  print(fmt::format("the slowest of its {} slices of 500", slices), slowest);
}

}  // namespace

int main() {
  time_kinds();
  time_dear_goal();
  time_avoided_cells();
  time_first_slices();
}
