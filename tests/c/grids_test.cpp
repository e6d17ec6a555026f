#include <string>

#include "fixture.hpp"

TEST_F(CApi, MakesGridsFromCostsMasksTerrainsAndTables) {
  taut_grid* made = nullptr;
  const float given[] = {1, INFINITY, 0.5F};
  ASSERT_EQ(taut_grid_from_costs(3, 1, given, 3, &made), TAUT_OK);
  adopt(made);
  EXPECT_THAT(costs(), ElementsAre(1, INFINITY, 0.5));

  const uint8_t mask[] = {0, 9};
  ASSERT_EQ(taut_grid_from_mask(2, 1, mask, 2, 1, &made), TAUT_OK);
  adopt(made);
  EXPECT_THAT(costs(), ElementsAre(1, INFINITY));

  const uint8_t terrain[] = {7, 200};
  const taut_terrain_cost legend[] = {{200, INFINITY}, {7, 3}};
  ASSERT_EQ(taut_grid_from_terrain(1, 2, terrain, 2, legend, 2, &made), TAUT_OK);
  adopt(made);
  EXPECT_THAT(costs(), ElementsAre(3, INFINITY));
  uint8_t copied[2] = {};
  EXPECT_EQ(taut_grid_get_terrain(grid, copied, 1), TAUT_INVALID_ARGUMENT);
  EXPECT_EQ(taut_grid_get_terrain(grid, copied, 2), TAUT_OK);
  EXPECT_THAT(copied, ElementsAre(7, 200));
  EXPECT_EQ(taut_grid_from_terrain(1, 2, terrain, 2, legend, 1, &made), TAUT_INVALID_ARGUMENT);

  const double wall = 1;
  EXPECT_EQ(taut_grid_parse_table("0,1", 3, nullptr, 0, &made), TAUT_BAD_DATA);
  ASSERT_EQ(taut_grid_parse_table("0,1", 3, &wall, 1, &made), TAUT_OK);
  adopt(made);
  EXPECT_THAT(costs(), ElementsAre(1, INFINITY));
}

TEST_F(CApi, EditsAGridAndNotItsCopy) {
  taut_grid* other = nullptr;
  ASSERT_EQ(taut_grid_create(4, 1, &other), TAUT_OK);
  adopt(other);
  ASSERT_EQ(taut_grid_copy(grid, &other), TAUT_OK);
  EXPECT_EQ(taut_grid_set_blocked(grid, {0, 0}, 1), TAUT_OK);
  EXPECT_EQ(taut_grid_set_cost(grid, {1, 0}, 2), TAUT_OK);
  EXPECT_EQ(taut_grid_fill(grid, {2, 0, 2, 1}, 5, 'W'), TAUT_OK);
  EXPECT_THAT(costs(), ElementsAre(INFINITY, 2, 5, 5));

  taut_terrain_cost cell{};
  EXPECT_EQ(taut_grid_get_cell(grid, {3, 0}, &cell), TAUT_OK);
  EXPECT_THAT(cell, testing::FieldsAre('W', 5));
  taut_grid_info about{};
  EXPECT_EQ(taut_grid_get_info(grid, &about), TAUT_OK);
  EXPECT_THAT(about, testing::FieldsAre(4, 1, testing::Gt(0), 0, 1, TAUT_HEX_NONE, TAUT_WRAP_NONE, 0, 1));

  const float all[] = {4, 3, 2, 1};
  EXPECT_EQ(taut_grid_assign(grid, all, 4), TAUT_OK);
  EXPECT_THAT(costs(), ElementsAre(4, 3, 2, 1));
  adopt(other);
  EXPECT_THAT(costs(), ElementsAre(1, 1, 1, 1));
}

TEST_F(CApi, SaysHowMuchRoomAMapsTextNeeds) {
  load(".#\n3.\n");
  size_t size = 0;
  EXPECT_EQ(taut_grid_format(grid, TAUT_TEXT_DRAWING, nullptr, 0, &size), TAUT_BUFFER_TOO_SMALL);
  std::vector<char> text(size, 'x');
  EXPECT_EQ(taut_grid_format(grid, TAUT_TEXT_DRAWING, text.data(), size - 1, &size), TAUT_BUFFER_TOO_SMALL);
  ASSERT_EQ(taut_grid_format(grid, TAUT_TEXT_DRAWING, text.data(), size, &size), TAUT_OK);
  EXPECT_STREQ(text.data(), ".#\n3.\n");
  EXPECT_EQ(taut_grid_format(grid, TAUT_TEXT_MOVINGAI, text.data(), size, &size), TAUT_BAD_DATA);
}

TEST_F(CApi, NamesThePlaceOfAFaultInAMap) {
  taut_grid* made = grid;
  EXPECT_EQ(taut_grid_parse("..\n.x\n", 6, &made), TAUT_BAD_DATA);
  EXPECT_THAT(taut_last_error(), HasSubstr("line 2"));
  EXPECT_EQ(made, nullptr);
}

TEST_F(CApi, GeneratesAMapWithATripAcrossIt) {
  taut_grid* maze = nullptr;
  taut_query trip{};
  ASSERT_EQ(taut_generate(TAUT_MAP_MAZE, 21, 15, 3, &trip, &maze), TAUT_OK);
  adopt(maze);
  EXPECT_EQ(find(trip.start, trip.goal), TAUT_OK);
  EXPECT_GT(info().length, 15);

  load(".#.\n");
  EXPECT_EQ(taut_random_trips(grid, 1, &trip, 1), TAUT_UNREACHABLE);
}

TEST_F(CApi, ReadsTheQueriesOfAScenario) {
  const std::string_view text = "version 1\n0\troom.map\t5\t3\t0\t0\t4\t0\t6.83\n";
  taut_query query{};
  size_t count = 0;
  ASSERT_EQ(taut_parse_queries(text.data(), text.size(), grid, &query, 1, &count), TAUT_OK);
  EXPECT_EQ(find(query.start, query.goal), TAUT_OK);
  EXPECT_DOUBLE_EQ(info().length, through_the_door);
}

TEST_F(CApi, OffersEachReadingOfAZeroAsOneOption) {
  const std::vector<double> values{0, 100, 50};
  const auto read = [&](const taut_table_options& reading) {
    taut_grid* made = nullptr;
    if (taut_grid_from_table(1, 3, values.data(), 3, &reading, &made) != TAUT_OK) return std::vector<float>();
    adopt(made);
    return costs();
  };
  std::vector<taut_table_options> readings(5, taut_default_table_options());
  EXPECT_THAT(read(readings[0]), ElementsAre());
  for (const char* advice :
       {".blocked = {0}", ".zero_cost = 1", ".free = {0}", ".costmap = TAUT_COSTMAP_OCCUPANCY"})
    EXPECT_THAT(taut_last_error(), HasSubstr(std::string("taut_table_options") + advice));
  readings[1].blocked = readings[2].free = values.data();
  readings[1].blocked_count = readings[2].free_count = 1;
  readings[3].zero_cost = 1;
  readings[4].costmap = TAUT_COSTMAP_OCCUPANCY;
  EXPECT_THAT(read(readings[1]), ElementsAre(INFINITY, 100, 50));
  EXPECT_THAT(read(readings[2]), ElementsAre(1, INFINITY, INFINITY));
  EXPECT_THAT(read(readings[3]), ElementsAre(1, 100, 50));
  EXPECT_THAT(read(readings[4]), ElementsAre(51, INFINITY, 1));
}
