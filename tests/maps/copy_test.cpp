#include <gtest/gtest.h>

#include <cstdint>
#include <stdexcept>
#include <vector>

#include "taut/agent_view.hpp"
#include "taut/maps.hpp"

namespace taut {
namespace {

/// The widths end before, on and after the end of a word of cells.
std::vector<Grid> grids_to_copy() {
  std::vector<Grid> grids;
  for (const int width : {1, 63, 64, 65, 130}) {
    Grid grid(width, 9);
    for (int x = 0; x < width; x += 7) grid.set_blocked({x, x % 9}, true);
    grids.push_back(grid);
    grid.fill({width / 2, 3, width - width / 2, 4}, 2.5F, 'S');
    grids.push_back(grid);
  }
  return grids;
}

template <class ValueAt>
auto cell_by_cell(const Grid& grid, ValueAt value_at) {
  std::vector<decltype(value_at(Cell()))> values;
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) values.push_back(value_at(Cell{x, y}));
  }
  return values;
}

TEST(CopyingCells, GivesTheCostAndTerrainOfEach) {
  for (const Grid& grid : grids_to_copy()) {
    std::vector<float> costs(std::size_t{9} * grid.width(), -1);
    std::vector<std::uint8_t> terrain(costs.size(), 255);
    copy_costs(grid, costs);
    copy_terrain(grid, terrain);
    EXPECT_EQ(costs, cell_by_cell(grid, [&](Cell cell) { return grid.cost(cell); }));
    EXPECT_EQ(terrain, cell_by_cell(grid, [&](Cell cell) { return grid.terrain(cell); }));
  }
}

TEST(CopyingCells, GivesTheCostsThatAnAgentFinds) {
  const std::vector<Options> agents{
      {.radius = 1.2}, {.size = 2}, {.wall_cost = 2}, {.costs = {{'S', blocked}}}, {.avoid = {{0, 4}}}};
  for (const Grid& grid : grids_to_copy()) {
    for (const Options& agent : agents) {
      std::vector<float> costs(std::size_t{9} * grid.width(), -1);
      copy_costs(grid, costs, agent);
      const AgentView view(grid, agent);
      EXPECT_EQ(costs, cell_by_cell(grid, [&](Cell cell) { return view.cost(cell); }));
    }
  }
}

TEST(CopyingCells, RefusesASpanOfAnotherSizeOrNoAgent) {
  std::vector<float> costs(6);
  std::vector<std::uint8_t> terrain(6);
  EXPECT_THROW(copy_costs(Grid(3, 3), costs), std::invalid_argument);
  EXPECT_THROW(copy_terrain(Grid(2, 2), terrain), std::invalid_argument);
  EXPECT_THROW(copy_costs(Grid(3, 2), costs, {.radius = -1}), std::invalid_argument);
}

}  // namespace
}  // namespace taut
