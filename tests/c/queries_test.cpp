#include <utility>

#include "fixture.hpp"

TEST_F(CApi, FindsAPathWithNullOptions) {
  ASSERT_EQ(taut_planner_warm_up(planner, nullptr), TAUT_OK);
  ASSERT_EQ(taut_planner_find(planner, at(0, 0), at(4, 0), nullptr, path), TAUT_OK);
  EXPECT_NEAR(info().length, through_the_door, 1e-9);
  EXPECT_EQ(info().moves, TAUT_MOVES_8);
  EXPECT_TRUE(info().optimal);
  EXPECT_THAT(info().last_cell, testing::FieldsAre(4, 0, 0));
}

TEST_F(CApi, EndsAPathAtACornerOrAtAnyPosition) {
  options.moves = TAUT_MOVES_ANY;
  ASSERT_EQ(find(at(0.25, 0.5, TAUT_POSITION), at(4.5, 0.75, TAUT_POSITION)), TAUT_OK);
  EXPECT_THAT(coordinates(), ElementsAre(0.25, 0.5, 2, 2, 3, 2, 4.5, 0.75));
  EXPECT_STREQ(taut_algorithm_name(info().algorithm), "exact");
  ASSERT_EQ(find(at(0, 0, TAUT_CORNER_NE), at(0, 2, TAUT_CORNER_SW)), TAUT_OK);
  EXPECT_THAT(coordinates(), ElementsAre(1, 0, 0, 3));
  EXPECT_EQ(info().vertices, TAUT_VERTICES_CORNERS);
}

TEST_F(CApi, GivesEachOutcomeItsStatus) {
  EXPECT_EQ(find(at(2, 0)), TAUT_START_BLOCKED);
  EXPECT_EQ(find(at(0, 0), at(2, 0)), TAUT_GOAL_BLOCKED);
  EXPECT_STREQ(taut_last_error(), "goal_blocked");
  for (const double outside : {-1.0, 5.0, 1e300, HUGE_VAL})
    EXPECT_EQ(find(at(outside, 0)), TAUT_OUT_OF_BOUNDS);

  options.algorithm = TAUT_ALGORITHM_ASTAR;
  options.max_expansions = 1;
  EXPECT_EQ(find(), TAUT_BUDGET_EXHAUSTED);
  options.moves = TAUT_MOVES_ANY;
  EXPECT_EQ(find(), TAUT_REFUSED);
  EXPECT_THAT(taut_last_error(), HasSubstr("theta"));
}

TEST_F(CApi, PassesOnTheOptionsOfASearch) {
  options.nearest = 1;
  EXPECT_EQ(find(at(0, 0), at(2, 0)), TAUT_PARTIAL);
  options.snap = 1;
  EXPECT_EQ(find(at(2, 0)), TAUT_OK);
  EXPECT_TRUE(info().snapped);

  options = taut_default_options();
  options.algorithm = TAUT_ALGORITHM_ASTAR;
  options.heuristic = TAUT_HEURISTIC_MANHATTAN;
  EXPECT_EQ(find(), TAUT_OK);
  EXPECT_FALSE(info().optimal);
  options.heuristic = TAUT_HEURISTIC_AUTO;
  options.weight = 2;
  options.textbook = 1;  // a tuned search drops a weight that would save it no time
  EXPECT_EQ(find(), TAUT_OK);
  EXPECT_FALSE(info().optimal);

  ASSERT_EQ(taut_grid_set_blocked(grid, {2, 2}, 1), TAUT_OK);
  options.textbook = 1;
  EXPECT_EQ(find(), TAUT_UNREACHABLE);
  EXPECT_EQ(info().expansions, 6);
}

TEST_F(CApi, PassesOnTheAgentAndForgetsItAfterTheQuery) {
  const taut_cell door{2, 2};
  options.avoid = &door;
  options.avoid_count = 1;
  EXPECT_EQ(find(), TAUT_UNREACHABLE);
  options = taut_default_options();
  EXPECT_EQ(find(), TAUT_OK);
  options.size = 2;
  EXPECT_EQ(find(at(0, 0), at(3, 0)), TAUT_UNREACHABLE);
  options.size = 1;
  options.radius = 0.6;
  EXPECT_EQ(find(), TAUT_START_BLOCKED);

  load(".#\n");
  const taut_terrain_cost ghost{'#', 3};
  options = taut_default_options();
  options.costs = &ghost;
  options.cost_count = 1;
  EXPECT_THAT(costs(&options), ElementsAre(1, 3));
  options.wall_cost = 2;
  options.wall_range = 1;
  EXPECT_THAT(costs(&options), ElementsAre(2, 6));
}

TEST_F(CApi, SaysWhichOfSeveralGoalsIsCheapest) {
  const taut_goal goals[] = {far_corner, {at(4, 2), 3}};
  ASSERT_EQ(taut_planner_find_cheapest(planner, at(0, 2), goals, 2, nullptr, path), TAUT_OK);
  EXPECT_EQ(info().goal, 1);
  EXPECT_EQ(info().cost, 1);
}

TEST_F(CApi, TellsACallbackOfEachExpansionOfASlicedSearch) {
  uint64_t expansions = 0;
  options.algorithm = TAUT_ALGORITHM_DIJKSTRA;
  options.user = &expansions;
  options.on_event = [](const taut_event* event, void* count) {
    *static_cast<uint64_t*>(count) += event->kind == TAUT_EVENT_EXPAND;
  };
  ASSERT_EQ(taut_search_create(grid, at(0, 0), &far_corner, 1, &options, &search), TAUT_OK);
  options = {};
  EXPECT_EQ(taut_search_resume(search, 2, path), TAUT_IN_PROGRESS);
  EXPECT_EQ(expansions, 2);
  EXPECT_EQ(taut_search_resume(search, UINT64_MAX, path), TAUT_OK);
  EXPECT_NEAR(info().length, through_the_door, 1e-9);
  EXPECT_EQ(expansions, info().expansions);
}

TEST_F(CApi, StopsALongSearchThatIsCanceled) {
  taut_grid* open = nullptr;
  ASSERT_EQ(taut_grid_create(200, 200, &open), TAUT_OK);
  adopt(open);
  taut_flag cancels = 1;
  options.algorithm = TAUT_ALGORITHM_DIJKSTRA;
  options.user = &cancels;
  options.is_canceled = [](void* flag) { return *static_cast<taut_flag*>(flag); };
  EXPECT_EQ(find(at(0, 0), at(199, 199)), TAUT_BUDGET_EXHAUSTED);
  cancels = 0;
  EXPECT_EQ(find(at(0, 0), at(199, 199)), TAUT_OK);
}

TEST_F(CApi, ReplansAfterEditsNewGoalsAndAvoidedCells) {
  ASSERT_EQ(taut_replanner_create(grid, &far_corner, 1, nullptr, &replanner), TAUT_OK);
  ASSERT_EQ(taut_replanner_find(replanner, at(0, 0), path), TAUT_OK);
  EXPECT_NEAR(info().length, through_the_door, 1e-9);

  const taut_cell door{2, 2};
  ASSERT_EQ(taut_replanner_set_avoid(replanner, &door, 1), TAUT_OK);
  EXPECT_EQ(taut_replanner_find(replanner, at(0, 0), path), TAUT_UNREACHABLE);
  ASSERT_EQ(taut_grid_set_blocked(grid, {2, 0}, 0), TAUT_OK);
  const taut_goal nearer{at(3, 0), 0};
  ASSERT_EQ(taut_replanner_set_goals(replanner, &nearer, 1), TAUT_OK);
  ASSERT_EQ(taut_replanner_find(replanner, at(0, 0), path), TAUT_OK);
  EXPECT_EQ(info().length, 3);
}

TEST_F(CApi, ReadsAFieldByCellAsArraysAndAsAPath) {
  ASSERT_EQ(taut_field_create(&field), TAUT_OK);
  ASSERT_EQ(taut_field_compute(field, grid, &far_corner, 1, nullptr, INFINITY), TAUT_OK);
  ASSERT_EQ(taut_field_path(field, {0, 0}, path), TAUT_OK);
  EXPECT_NEAR(info().cost, through_the_door, 1e-6);

  ASSERT_EQ(taut_field_compute(field, grid, &far_corner, 1, nullptr, 1), TAUT_OK);
  taut_field_info arrays{};
  ASSERT_EQ(taut_field_get_info(field, &arrays), TAUT_OK);
  EXPECT_THAT(arrays.area, testing::FieldsAre(3, 0, 2, 2));
  EXPECT_THAT(std::vector(arrays.costs, arrays.costs + 4), ElementsAre(1, 0, INFINITY, 1));
  EXPECT_THAT(std::vector(arrays.steps, arrays.steps + 4),
              ElementsAre(0, TAUT_STEP_AT_SOURCE, TAUT_STEP_NONE, 6));
  EXPECT_THAT(std::vector(arrays.sources, arrays.sources + 4), ElementsAre(0, 0, -1, 0));

  taut_field_cell cell{};
  ASSERT_EQ(taut_field_get_cell(field, {4, 1}, &cell), TAUT_OK);
  EXPECT_THAT(cell, testing::FieldsAre(1, testing::FieldsAre(4, 0, 0), 0));
  EXPECT_EQ(taut_field_get_cell(field, {INT32_MIN, INT32_MAX}, &cell), TAUT_UNREACHABLE);
  EXPECT_EQ(taut_field_compute(field, nullptr, &far_corner, 1, nullptr, 1), TAUT_INVALID_ARGUMENT);
  EXPECT_EQ(taut_field_get_cell(field, {4, 1}, &cell), TAUT_UNREACHABLE);
}

TEST_F(CApi, ChecksSmoothsAndFillsInAPath) {
  taut_flag is_clear = 1;
  EXPECT_EQ(taut_line_of_sight(grid, at(0, 0), at(4, 0), nullptr, &is_clear), TAUT_OK);
  EXPECT_FALSE(is_clear);

  ASSERT_EQ(find(at(0, 0), at(1, 2)), TAUT_OK);
  size_t count = 0;
  taut_cell cells[3];
  EXPECT_EQ(taut_path_cells(grid, path, nullptr, cells, 2, &count), TAUT_BUFFER_TOO_SMALL);
  EXPECT_EQ(count, 3);
  ASSERT_EQ(taut_path_cells(grid, path, nullptr, cells, 3, &count), TAUT_OK);
  EXPECT_THAT(cells[2], testing::FieldsAre(1, 2, 0));

  ASSERT_EQ(taut_path_smooth(grid, path, nullptr), TAUT_OK);
  EXPECT_THAT(coordinates(), ElementsAre(0.5, 0.5, 1.5, 2.5));
  EXPECT_EQ(taut_path_is_clear(grid, path, nullptr, &is_clear), TAUT_OK);
  EXPECT_TRUE(is_clear);

  load(".\n");
  EXPECT_EQ(taut_path_is_clear(grid, path, nullptr, &is_clear), TAUT_OK);
  EXPECT_FALSE(is_clear);
  EXPECT_EQ(taut_path_cells(grid, path, nullptr, nullptr, 0, &count), TAUT_OK);
  EXPECT_EQ(count, 0);
}

TEST_F(CApi, AnswersFromASavedIndexUntilTheGridIsEdited) {
  taut_index_options preparing = taut_default_index_options();
  preparing.moves = TAUT_MOVES_ANY;
  taut_index* prepared = nullptr;
  ASSERT_EQ(taut_index_prepare(grid, &preparing, &prepared), TAUT_OK);
  taut_index_info file{};
  ASSERT_EQ(taut_index_get_info(prepared, &file), TAUT_OK);
  EXPECT_EQ(taut_index_from_bytes(file.bytes, file.size - 1, &index), TAUT_BAD_DATA);
  ASSERT_EQ(taut_index_from_bytes(file.bytes, file.size, &index), TAUT_OK);
  taut_index_destroy(prepared);

  ASSERT_EQ(taut_index_planner_create(grid, index, &index_planner), TAUT_OK);
  ASSERT_EQ(taut_index_planner_find(index_planner, at(0, 0), at(4, 0), nullptr, path), TAUT_OK);
  EXPECT_TRUE(info().indexed);
  EXPECT_THAT(coordinates(), ElementsAre(0.5, 0.5, 2, 2, 3, 2, 4.5, 0.5));
  const taut_endpoint ends[] = {at(0, 0), at(0, 2), at(2, 0)};
  double distances[3];
  ASSERT_EQ(taut_index_planner_distances(index_planner, ends, 1, ends, 3, distances), TAUT_OK);
  EXPECT_THAT(distances, ElementsAre(0, testing::DoubleNear(2, 1e-6), INFINITY));

  ASSERT_EQ(taut_grid_set_blocked(grid, {2, 0}, 0), TAUT_OK);
  taut_flag matches = 1;
  EXPECT_EQ(taut_index_matches(index, grid, &matches), TAUT_OK);
  EXPECT_FALSE(matches);
  ASSERT_EQ(taut_index_planner_find(index_planner, at(0, 0), at(4, 0), nullptr, path), TAUT_OK);
  EXPECT_FALSE(info().indexed);
  EXPECT_EQ(info().length, 4);
}

TEST_F(CApi, TellsACanceledPreparationFromARefusedOne) {
  taut_index_options preparing = taut_default_index_options();
  preparing.on_progress = [](const char*, double, void*) -> taut_flag { return 0; };
  EXPECT_EQ(taut_index_prepare(grid, &preparing, &index), TAUT_CANCELED);
  preparing.moves = TAUT_MOVES_4;
  EXPECT_EQ(taut_index_prepare(grid, &preparing, &index), TAUT_REFUSED);
  EXPECT_EQ(index, nullptr);
}

TEST_F(CApi, PreparesLandmarksForAnAgentWhoseCostsDiffer) {
  taut_grid* rooms = nullptr;
  taut_query trip{};
  ASSERT_EQ(taut_generate(TAUT_MAP_ROOMS, 120, 90, 1, &trip, &rooms), TAUT_OK);
  adopt(rooms);
  options.wall_cost = 2;
  taut_index_options preparing = taut_default_index_options();
  preparing.agent = &options;
  ASSERT_EQ(taut_index_prepare(grid, &preparing, &index), TAUT_OK);
  taut_index_info facts{};
  ASSERT_EQ(taut_index_get_info(index, &facts), TAUT_OK);
  EXPECT_EQ(facts.form, TAUT_INDEX_LANDMARKS);

  ASSERT_EQ(taut_index_planner_create(grid, index, &index_planner), TAUT_OK);
  ASSERT_EQ(taut_grid_set_cost(grid, {60, 40}, 7), TAUT_OK);
  ASSERT_EQ(find(trip.start, trip.goal), TAUT_OK);
  const double least = info().cost;
  ASSERT_EQ(taut_index_planner_find(index_planner, trip.start, trip.goal, &options, path), TAUT_OK);
  EXPECT_TRUE(info().indexed);
  EXPECT_NEAR(info().cost, least, 1e-6);
}

TEST_F(CApi, KeepsEachAnswerOfABatch) {
  ASSERT_EQ(taut_index_prepare(grid, nullptr, &index), TAUT_OK);
  taut_batch_options sharing = taut_default_batch_options();
  sharing.threads = 2;
  sharing.index = index;
  ASSERT_EQ(taut_batch_create(grid, nullptr, &sharing, &batch), TAUT_OK);
  const taut_query queries[] = {{at(0, 0), at(4, 0)}, {at(0, 0), at(2, 0)}};
  ASSERT_EQ(taut_batch_solve(batch, queries, 2, nullptr), TAUT_OK);

  double micros = -1;
  EXPECT_EQ(taut_batch_get_answer(batch, 0, path, &micros), TAUT_OK);
  EXPECT_NEAR(info().length, through_the_door, 1e-9);
  EXPECT_TRUE(info().indexed);
  EXPECT_GE(micros, 0);
  EXPECT_EQ(taut_batch_get_answer(batch, 1, path, nullptr), TAUT_GOAL_BLOCKED);
  EXPECT_EQ(taut_batch_get_answer(batch, 2, path, nullptr), TAUT_INVALID_ARGUMENT);
}

TEST_F(CApi, KeepsTheFirstAnswersOfACanceledBatch) {
  taut_batch_options sharing = taut_default_batch_options();
  sharing.threads = 1;
  sharing.on_progress = [](size_t, void*) -> taut_flag { return 0; };
  ASSERT_EQ(taut_batch_create(grid, nullptr, &sharing, &batch), TAUT_OK);
  const std::vector<taut_query> queries(100, {at(0, 0), at(4, 0)});
  size_t answered = 0;
  EXPECT_EQ(taut_batch_solve(batch, queries.data(), queries.size(), &answered), TAUT_CANCELED);
  EXPECT_EQ(taut_batch_get_answer(batch, answered - 1, path, nullptr), TAUT_OK);
  EXPECT_EQ(taut_batch_get_answer(batch, answered, path, nullptr), TAUT_INVALID_ARGUMENT);
}

TEST_F(CApi, KeepsAGridAliveForTheHandlesMadeFromIt) {
  ASSERT_EQ(taut_search_create(grid, at(0, 0), &far_corner, 1, nullptr, &search), TAUT_OK);
  taut_grid_destroy(std::exchange(grid, nullptr));
  EXPECT_EQ(find(), TAUT_OK);
  taut_planner_destroy(std::exchange(planner, nullptr));
  EXPECT_EQ(taut_search_resume(search, UINT64_MAX, path), TAUT_OK);
}
