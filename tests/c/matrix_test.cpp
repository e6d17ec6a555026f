#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "fixture.hpp"

TEST_F(CApi, FillsACostMatrixRowByRow) {
  options.moves = TAUT_MOVES_4;
  ASSERT_EQ(taut_batch_create(grid, &options, nullptr, &batch), TAUT_OK);
  const taut_endpoint sites[] = {at(0, 0), at(4, 0), at(2, 0)};
  std::array<double, 6> table{};
  ASSERT_EQ(taut_batch_cost_matrix(batch, sites, 2, sites, 3, table.data()), TAUT_OK);
  EXPECT_THAT(table, ElementsAre(0, 8, INFINITY, 8, 0, INFINITY));
}

TEST_F(CApi, LeavesAMatrixAloneIfItHasNoCosts) {
  const taut_endpoint sites[] = {at(0, 0), at(5, 0)};
  std::array<double, 2> table{7, 7};
  taut_batch_options canceling = taut_default_batch_options();
  canceling.threads = 1;
  canceling.on_progress = [](size_t, void*) -> taut_flag { return 0; };
  ASSERT_EQ(taut_batch_create(grid, nullptr, &canceling, &batch), TAUT_OK);
  EXPECT_EQ(taut_batch_cost_matrix(batch, sites, 1, sites, 1, table.data()), TAUT_CANCELED);
  EXPECT_EQ(taut_batch_cost_matrix(batch, sites, 1, sites, 2, table.data()), TAUT_OUT_OF_BOUNDS);
  EXPECT_EQ(taut_batch_cost_matrix(batch, sites, 1, sites, 1, nullptr), TAUT_INVALID_ARGUMENT);
  EXPECT_EQ(taut_batch_cost_matrix(batch, sites, SIZE_MAX / 2 + 1, sites, 2, table.data()),
            TAUT_INVALID_ARGUMENT);
  taut_batch_destroy(batch);
  options.nearest = 1;
  ASSERT_EQ(taut_batch_create(grid, &options, nullptr, &batch), TAUT_OK);
  EXPECT_EQ(taut_batch_cost_matrix(batch, sites, 1, sites, 1, table.data()), TAUT_REFUSED);
  EXPECT_THAT(taut_last_error(), HasSubstr("nearest"));
  EXPECT_THAT(table, ElementsAre(7, 7));
}

TEST_F(CApi, SharesSearchesInABatchUnlessItIsToldNotTo) {
  std::string rows;
  for (int i = 0; i < 200 * 200; ++i)
    rows += static_cast<char>('2' + i * i / 7 % 8) + std::string(i % 200 == 199 ? "\n" : "");
  load(rows);
  const std::vector<taut_query> queries(200, {at(0, 0), at(199, 130)});
  for (const taut_flag shares : {1, 0}) {
    taut_batch_options settings = taut_default_batch_options();
    settings.share_searches = shares;
    taut_batch_destroy(batch);
    ASSERT_EQ(taut_batch_create(grid, nullptr, &settings, &batch), TAUT_OK);
    ASSERT_EQ(taut_batch_solve(batch, queries.data(), queries.size(), nullptr), TAUT_OK);
    ASSERT_EQ(taut_batch_get_answer(batch, 199, path, nullptr), TAUT_OK);
    EXPECT_EQ(info().algorithm == TAUT_ALGORITHM_DIJKSTRA, shares != 0);
  }
}
