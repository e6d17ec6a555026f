#include "taut/maps/costmap.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <random>
#include <string>
#include <vector>

#include "maps/costs_text.hpp"
#include "taut/geometry.hpp"
#include "taut/planner.hpp"

namespace taut {
namespace {

using testing::HasSubstr;

std::string text_of(const Result<FramedGrid>& made) {
  return made ? costs_text(made->grid) : made.error().message();
}

TEST(Costmap, HasItsFirstRowAtTheBottom) {
  const std::vector<std::uint8_t> data = {0, 126, 252, 253, 254, 255};
  const auto made = grid_from_costmap({3, 2, 0.5, {-1, 2}, data});
  EXPECT_EQ(text_of(made), "# # ?/1 2 3");
  EXPECT_EQ(made->grid.cost(made->frame.endpoint({-0.25, 2.25}).cell()), 2);
  EXPECT_EQ(
      text_of(grid_from_costmap({3, 2, 1, {}, data}, {.unknown_cost = 7, .lethal = 254, .cost_scale = 252})),
      "254 # ?7/1 127 253");
}

TEST(Costmap, AsAnOccupancyGridCostsWhatAMapFileDoes) {
  const std::vector<std::int8_t> data = {0, 50, 98, 99, 100, -1};
  EXPECT_EQ(text_of(grid_from_occupancy({3, 2, 1, {}, data})), "# # ?/1 51 99");
  EXPECT_EQ(text_of(grid_from_occupancy({3, 2, 1, {}, data}, {.lethal = 100})), "100 # ?/1 51 99");
  EXPECT_EQ(text_of(grid_from_occupancy({3, 2, 1, {}, data}, {.lethal = 65, .cost_scale = 0})),
            "# # ?/1 1 #");
}

TEST(Costmap, GetsBackTheResolutionThatAFloatRounded) {
  const std::vector<std::uint8_t> data = {0};
  EXPECT_EQ(grid_from_costmap({1, 1, 0.05F, {}, data})->frame.to_cells(0.15), 3);
  for (const double resolution : {1.0 / 1024, 0.0500000001, 1e-9})
    EXPECT_EQ(grid_from_costmap({1, 1, resolution, {}, data})->frame.resolution, resolution);
}

TEST(Costmap, ThatIsWrongChangesNothing) {
  const std::vector<std::int8_t> data = {100, 0};
  const std::vector<std::int8_t> high = {100, 101};
  const std::vector<std::int8_t> low = {100, -2};
  Grid grid(2, 1);
  const auto refusal = [&](const OccupancyGrid& message, const CostmapOptions& options = {}) {
    return assign_occupancy(grid, message, options).error().message();
  };
  EXPECT_THAT(refusal({2, 1, 1, {}, high}), HasSubstr("data[1] is 101"));
  EXPECT_THAT(refusal({2, 1, 1, {}, low}), HasSubstr("data[1] is -2"));
  EXPECT_THAT(refusal({1, 2, 1, {}, data}), HasSubstr("make a new grid"));
  EXPECT_THAT(refusal({3, 1, 1, {}, data}), HasSubstr("has 2 values"));
  EXPECT_THAT(refusal({1 << 20, 1 << 20, 1, {}, data}), HasSubstr("limits"));
  EXPECT_THAT(refusal({2, 1, 0, {}, data}), HasSubstr("resolution"));
  EXPECT_THAT(refusal({2, 1, 1, {NAN, 0}, data}), HasSubstr("origin"));
  EXPECT_THAT(refusal({2, 1, 1, {}, data}, {.unknown_cost = 0}), HasSubstr("unknown"));
  EXPECT_THAT(refusal({2, 1, 1, {}, data}, {.lethal = 101}), HasSubstr("1 to 100"));
  EXPECT_THAT(refusal({2, 1, 1, {}, data}, {.cost_scale = -1}), HasSubstr("scale"));
  EXPECT_EQ(grid.version(), 0);
}

TEST(Costmap, AssignedGivesWhatANewGridWouldHold) {
  std::mt19937 random(1);
  std::vector<std::uint8_t> data(std::size_t{70} * 9);
  Grid grid(70, 9);
  for (int round = 0; round < 30; ++round) {
    for (int edit = 0; edit < 100; ++edit)
      data[random() % data.size()] = std::array<std::uint8_t, 4>{0, 126, 254, 255}[random() % 4];
    const CostmapOptions options{.unknown_cost = std::array{blocked, 1.0F, 2.0F}[round / 10]};
    const Costmap message{70, 9, 1, {}, data};
    ASSERT_TRUE(assign_costmap(grid, message, options));
    ASSERT_EQ(costs_text(grid), text_of(grid_from_costmap(message, options)));
    const std::uint64_t version = grid.version();
    ASSERT_TRUE(assign_costmap(grid, message, options));
    ASSERT_EQ(grid.version(), version);
  }
}

TEST(Costmap, CarriesAPathAlongAsItsWindowRolls) {
  std::vector<std::uint8_t> data(std::size_t{8} * 6);
  auto [grid, frame] = *grid_from_costmap({8, 6, 0.05F, {0.1, 0.2}, data});
  const Path path = Planner(grid).find(frame.endpoint({0.275, 0.325}), frame.endpoint({0.475, 0.325}));

  data[1 * 8 + 3] = 254;  // At 0.375, 0.325 in the next window.
  const Frame next = *assign_costmap(grid, {8, 6, 0.05F, {0.2, 0.25}, data});
  ASSERT_EQ(next.offset_from(frame), (Cell{-2, 1}));
  EXPECT_EQ(next.to_world(shifted(path, {-2, 1})).points, frame.to_world(path).points);
  EXPECT_FALSE(is_clear(grid, shifted(path, {-2, 1})));
  EXPECT_FALSE((Frame{0.05, {0.12, 0.2}, 6}.offset_from(frame)));
  EXPECT_FALSE((Frame{0.05, {0.1, 0.2, 1}, 6}.offset_from(frame)));
}

TEST(Mask, OfSeveralValuesAndNoZeroIsRefused) {
  const std::vector<std::uint8_t> tiles = {255, 5, 255};
  EXPECT_THROW((void)Grid::from_mask(3, 1, tiles, true), std::invalid_argument);
}

}  // namespace
}  // namespace taut
