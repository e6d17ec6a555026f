#include <new>
#include <thread>

#include "fixture.hpp"

using testing::Each;

TEST_F(CApi, RefusesANullHandle) {
  taut_flag flag = 0;
  size_t count = 0;
  taut_grid* made = nullptr;
  const std::vector statuses{taut_grid_copy(nullptr, &made),
                             taut_grid_get_info(nullptr, nullptr),
                             taut_grid_get_cell(nullptr, {}, nullptr),
                             taut_grid_get_costs(nullptr, nullptr, nullptr, 0),
                             taut_grid_get_terrain(nullptr, nullptr, 0),
                             taut_grid_set_blocked(nullptr, {}, 1),
                             taut_grid_set_cost(nullptr, {}, 1),
                             taut_grid_fill(nullptr, {}, 1, 0),
                             taut_grid_assign(nullptr, nullptr, 0),
                             taut_grid_format(nullptr, 0, nullptr, 0, &count),
                             taut_random_trips(nullptr, 1, nullptr, 0),
                             taut_path_get_info(nullptr, nullptr),
                             taut_line_of_sight(nullptr, {}, {}, nullptr, &flag),
                             taut_path_is_clear(grid, nullptr, nullptr, &flag),
                             taut_path_smooth(grid, nullptr, nullptr),
                             taut_path_cells(nullptr, path, nullptr, nullptr, 0, &count),
                             taut_planner_find(nullptr, {}, {}, nullptr, path),
                             taut_planner_find(planner, {}, {}, nullptr, nullptr),
                             taut_planner_find_cheapest(nullptr, {}, &far_corner, 1, nullptr, path),
                             taut_planner_warm_up(nullptr, nullptr),
                             taut_search_create(nullptr, {}, &far_corner, 1, nullptr, &search),
                             taut_search_resume(nullptr, 1, path),
                             taut_replanner_create(nullptr, &far_corner, 1, nullptr, &replanner),
                             taut_replanner_find(nullptr, {}, path),
                             taut_replanner_set_goals(nullptr, &far_corner, 1),
                             taut_replanner_set_avoid(nullptr, nullptr, 0),
                             taut_field_compute(nullptr, grid, &far_corner, 1, nullptr, 1),
                             taut_field_get_info(nullptr, nullptr),
                             taut_field_get_cell(nullptr, {}, nullptr),
                             taut_field_path(nullptr, {}, path),
                             taut_index_prepare(nullptr, nullptr, &index),
                             taut_index_get_info(nullptr, nullptr),
                             taut_index_matches(nullptr, grid, &flag),
                             taut_index_planner_create(grid, nullptr, &index_planner),
                             taut_index_planner_find(nullptr, {}, {}, nullptr, path),
                             taut_index_planner_distances(nullptr, nullptr, 0, nullptr, 0, nullptr),
                             taut_batch_create(nullptr, nullptr, nullptr, &batch),
                             taut_batch_solve(nullptr, nullptr, 0, nullptr),
                             taut_batch_get_answer(nullptr, 0, path, nullptr)};
  EXPECT_THAT(statuses, Each(TAUT_INVALID_ARGUMENT));
  EXPECT_STREQ(taut_last_error(), "batch is null");
}

TEST_F(CApi, RefusesANullArrayOrPlaceForAResult) {
  taut_grid* made = nullptr;
  options.avoid_count = 1;
  const std::vector statuses{taut_grid_create(1, 1, nullptr),
                             taut_path_create(nullptr),
                             taut_grid_from_costs(1, 1, nullptr, 1, &made),
                             taut_grid_parse(nullptr, 1, &made),
                             taut_grid_parse(".", SIZE_MAX, &made),
                             taut_grid_get_info(grid, nullptr),
                             taut_grid_get_costs(grid, nullptr, nullptr, 15),
                             taut_grid_get_terrain(grid, nullptr, 15),
                             taut_grid_format(grid, TAUT_TEXT_DRAWING, nullptr, 0, nullptr),
                             taut_planner_find_cheapest(planner, {}, nullptr, 1, nullptr, path),
                             taut_index_from_bytes(nullptr, 1, &index),
                             find()};
  EXPECT_THAT(statuses, Each(TAUT_INVALID_ARGUMENT));
}

TEST_F(CApi, RefusesNumbersOutOfRangeAndChangesNothing) {
  const std::vector<float> before = costs();
  std::vector<float> too_few(14, 1);
  taut_grid* made = nullptr;
  taut_terrain_cost cell{};
  const taut_batch_options crowd{.threads = UINT32_MAX};
  const std::vector statuses{taut_grid_create(0, 1, &made),
                             taut_grid_create(INT32_MAX, INT32_MAX, &made),
                             taut_grid_from_costs(5, 3, too_few.data(), 14, &made),
                             taut_generate(5, 9, 9, 1, nullptr, &made),
                             taut_generate(TAUT_MAP_MAZE, -9, 9, 1, nullptr, &made),
                             taut_grid_get_cell(grid, {5, 0}, &cell),
                             taut_grid_get_costs(grid, nullptr, too_few.data(), 14),
                             taut_grid_assign(grid, too_few.data(), 14),
                             taut_grid_set_blocked(grid, {-1, 0}, 1),
                             taut_grid_set_cost(grid, {0, 0}, NAN),
                             taut_grid_fill(grid, {1, 1, INT32_MAX, 1}, 2, 0),
                             taut_grid_fill(grid, {0, 0, 1, 1}, 2, 256),
                             taut_batch_create(grid, nullptr, &crowd, &batch),
                             find(at(0, 0, 6)),
                             find(at(NAN, 0)),
                             find(at(0.5, 0))};
  EXPECT_THAT(statuses, Each(TAUT_INVALID_ARGUMENT));
  EXPECT_THAT(taut_last_error(), HasSubstr("TAUT_POSITION"));
  EXPECT_EQ(costs(), before);
  EXPECT_STREQ(taut_status_name(-99), "unknown");
}

TEST_F(CApi, RefusesAnUnknownConstantAndLeavesNoOldPathBehind) {
  for (int32_t* constant : {&options.algorithm, &options.moves, &options.vertices, &options.heuristic}) {
    for (const int32_t unknown : {-1, 8, 256}) {
      options = taut_default_options();
      ASSERT_EQ(find(), TAUT_OK);
      *constant = unknown;
      EXPECT_EQ(find(), TAUT_INVALID_ARGUMENT);
      EXPECT_EQ(info().point_count, 0);
    }
  }
}

TEST_F(CApi, RefusesOptionsThatWereOnlyZeroed) {
  options = {};
  EXPECT_EQ(find(), TAUT_INVALID_ARGUMENT);
  EXPECT_THAT(taut_last_error(), HasSubstr("taut_default_"));
}

TEST_F(CApi, LetsNoExceptionOut) {
  options.on_event = [](const taut_event*, void*) { throw std::bad_alloc(); };
  EXPECT_EQ(find(), TAUT_OUT_OF_MEMORY);
  options.on_event = nullptr;
  EXPECT_EQ(find(), TAUT_OK);
}

TEST_F(CApi, KeepsALastErrorForEachThread) {
  EXPECT_EQ(find(at(2, 0)), TAUT_START_BLOCKED);
  std::thread([] { EXPECT_EQ(taut_path_create(nullptr), TAUT_INVALID_ARGUMENT); }).join();
  EXPECT_STREQ(taut_last_error(), "start_blocked");
}
