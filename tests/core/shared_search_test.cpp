// Cost matrices, and batches whose queries share searches.

#include <gmock/gmock.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <vector>

#include "support/agent.hpp"
#include "support/reference.hpp"
#include "support/samples.hpp"
#include "taut/batch.hpp"
#include "taut/generate.hpp"
#include "taut/geometry.hpp"

namespace taut::test {
namespace {

using testing::HasSubstr;

std::vector<Endpoint> random_sites(World& world, int count, bool names_corners) {
  std::vector<Endpoint> sites;
  for (int i = 0; i < count; ++i) {
    const Cell cell = world.random_cell();
    sites.push_back({cell.x, cell.y, static_cast<Corner>(names_corners ? world.chance.between(0, 4) : 0)});
  }
  return sites;
}

double cost_or_none(const Path& path) {
  return path.status == Status::found ? path.cost : CostMatrix::no_path;
}

bool is_same_cost(double a, double b) {
  return a == b || (std::isfinite(a) && std::isfinite(b) && is_close(a, b));
}

/// Its solver counts its calls, and reports so many expansions that every search that may be shared is.
struct EagerBatch {
  EagerBatch(const Grid& grid, const Options& options, unsigned threads)
      : batch(grid, options, [&] { return make_solver(grid, options); }, {.threads = threads}) {}

  Batch::Solver make_solver(const Grid& grid, const Options& options) {
    return [this, planner = std::make_shared<Planner>(grid), options](const Query& query, Path& path) {
      planner->find(query.start, query.goal, options, path);
      path.expansions = 1'000'000;
      ++single_queries;
    };
  }

  std::atomic<std::size_t> single_queries = 0;
  Batch batch;
};

/// Random worlds with options that a matrix honors, and now and then an agent.
void for_random_options(int maps, const std::function<void(World&, FullQuery&)>& check) {
  for_random_queries(Algorithm::automatic, maps, [&](World& world, FullQuery& query) {
    query.options.textbook = false;
    if (world.chance.percent(40)) world.add_agent(query.options);
    if (world.find(query).status != Status::refused) check(world, query);
  });
}

bool allows_corners(const FullQuery& query) {
  return query.options.moves == Moves::four || query.options.moves == Moves::eight;
}

TEST(CostMatrices, HoldTheLeastCostsOfTheReferenceAcrossEdits) {
  std::size_t entries = 0;
  std::size_t single_queries = 0;
  for_random_queries(Algorithm::automatic, 12, [&](World& world, FullQuery& query) {
    query.options.textbook = false;
    if (query.options.moves == Moves::any || world.find(query).status == Status::refused) return;
    EagerBatch eager(world.grid, query.options, 2);
    for (int round = 0; round < 2; ++round, world.edit_at_random()) {
      const auto starts = random_sites(world, world.chance.between(1, 9), false);
      const auto goals = world.chance.percent(50) ? starts : random_sites(world, 7, false);
      const CostMatrix matrix = eager.batch.cost_matrix(starts, goals);
      ASSERT_TRUE(matrix);
      for (std::size_t i = 0; i < matrix.costs.size(); ++i, ++entries) {
        const FullQuery pair{starts[i / goals.size()], goals[i % goals.size()], query.options};
        const bool is_free = world.map.is_free(pair.start.cell()) && world.map.is_free(pair.goal.cell());
        const double least =
            is_free ? least_cost(world.map, pair.placed(pair.start), pair.placed(pair.goal), pair.moves())
                    : impassable;
        ASSERT_PRED2(is_same_cost, matrix.costs[i], least) << describe(pair);
      }
    }
    single_queries += eager.single_queries;
  });
  EXPECT_LT(single_queries, entries * 3 / 4);
}

TEST(CostMatrices, AgreeWithSingleQueriesForEveryAgent) {
  for_random_options(25, [&](World& world, FullQuery& query) {
    query.options.snap = world.chance.percent(15);
    const bool names_corners = allows_corners(query) && world.chance.percent(20);
    const auto starts = random_sites(world, world.chance.between(5, 10), names_corners);
    const auto goals = world.chance.percent(50) ? starts : random_sites(world, 7, names_corners);
    const CostMatrix matrix = EagerBatch(world.grid, query.options, 1).batch.cost_matrix(starts, goals);
    ASSERT_EQ(matrix.costs.size(), starts.size() * goals.size());
    for (std::size_t i = 0; i < matrix.costs.size(); ++i) {
      const FullQuery pair{starts[i / goals.size()], goals[i % goals.size()], query.options};
      const Path path = world.find(pair);
      if (path && !path.optimal) {
        ASSERT_TRUE(std::isfinite(matrix.costs[i])) << describe(pair);
      } else {
        ASSERT_PRED2(is_same_cost, matrix.costs[i], cost_or_none(path)) << describe(pair);
      }
    }
  });
}

TEST(SharedBatches, GiveRightPathsAtTheCostsOfSingleQueriesAcrossEdits) {
  std::size_t shared = 0;
  for_random_options(25, [&](World& world, FullQuery& query) {
    query.options.nearest = world.chance.percent(15);
    query.options.snap = world.chance.percent(15);
    EagerBatch eager(world.grid, query.options, 2);
    for (int round = 0; round < 2; ++round, world.edit_at_random()) {
      std::vector<Query> queries;
      for (const Endpoint& end : random_sites(world, 14, allows_corners(query) && world.chance.percent(30)))
        queries.push_back(queries.size() % 2 == 0 ? Query{query.start, end} : Query{end, query.goal});
      const std::vector<Answer> answers = eager.batch.solve(queries);
      ASSERT_EQ(answers.size(), queries.size());
      for (std::size_t i = 0; i < queries.size(); ++i) {
        const FullQuery pair{queries[i].start, queries[i].goal, query.options};
        const Path& path = answers[i].path;
        const Path alone = world.find(pair);
        ASSERT_EQ(path.status, alone.status) << describe(pair);
        ASSERT_PRED2(is_same_cost, path.cost, alone.cost) << describe(pair);
        if (path.algorithm != Algorithm::dijkstra) continue;
        ++shared;
        ASSERT_EQ(path.points.front(), alone.points.front()) << describe(pair);
        ASSERT_EQ(path.points.back(), alone.points.back()) << describe(pair);
        ASSERT_TRUE(path.optimal && is_clear(world.grid, path, pair.options)) << describe(pair);
        if (pair.options == Options{.moves = pair.options.moves, .vertices = pair.options.vertices}) {
          ASSERT_TRUE(is_right(world.map,
                               {pair.start,
                                pair.goal,
                                {.algorithm = Algorithm::dijkstra,
                                 .moves = pair.options.moves,
                                 .vertices = pair.options.vertices}},
                               path))
              << describe(pair);
        }
      }
    }
  });
  EXPECT_GT(shared, 300);
}

/// Rough ground, on which single queries are slow.
class RoughGround : public testing::Test {
 protected:
  static Grid make_grid() {
    Chance chance(5);
    std::vector<float> costs(std::size_t{120} * 90);
    for (float& cost : costs) cost = static_cast<float>(chance.between(1, 30));
    return Grid::from_costs(120, 90, costs);
  }

  RoughGround() {
    for (const auto& [start, goal] : random_trips(grid, 60)) {
      sites.emplace_back(start);
      to_one_goal.push_back({start, {60, 40}});
    }
  }

  static std::uint64_t expansions_of(const std::vector<Answer>& answers) {
    std::uint64_t sum = 0;
    for (const Answer& answer : answers) sum += answer.path.expansions;
    return sum;
  }

  Grid grid = make_grid();
  std::vector<Endpoint> sites;
  std::vector<Query> to_one_goal;
};

TEST_F(RoughGround, GivesTheSameMatrixOnAnyNumberOfThreads) {
  const CostMatrix matrix = Batch(grid, {}, {.threads = 1}).cost_matrix(sites);
  EXPECT_EQ(Batch(grid, {}, {.threads = 5}).cost_matrix(sites).costs, matrix.costs);
  EXPECT_EQ(matrix.cost(3, 40), matrix.cost(40, 3));
  EXPECT_EQ(matrix.cost(7, 7), 0);
}

TEST_F(RoughGround, GivesTheSameSharedPathsOnAnyNumberOfThreads) {
  const auto answers = Batch(grid, {}, {.threads = 1}).solve(to_one_goal);
  const auto others = Batch(grid, {}, {.threads = 5}).solve(to_one_goal);
  for (std::size_t i = 0; i < answers.size(); ++i) ASSERT_TRUE(is_same(answers[i].path, others[i].path)) << i;
}

TEST_F(RoughGround, MakesABatchShareASearchUnlessItIsToldNotTo) {
  const std::uint64_t alone = expansions_of(Batch(grid, {}, {.share_searches = false}).solve(to_one_goal));
  EXPECT_LT(expansions_of(Batch(grid).solve(to_one_goal)), alone / 4);
  for (const Answer& answer : Batch(grid, {.algorithm = Algorithm::astar}).solve(to_one_goal))
    ASSERT_EQ(answer.path.algorithm, Algorithm::astar);
}

TEST_F(RoughGround, OnceLeveledLeavesEachQueryItsOwnSearch) {
  grid.fill({0, 0, 120, 90}, 1);
  for (const Answer& answer : Batch(grid).solve(to_one_goal))
    ASSERT_EQ(answer.path.algorithm, Algorithm::jps);
}

TEST_F(RoughGround, HasAMatrixBetweenRealPositions) {
  for (Endpoint& site : sites) site = Endpoint::at({site.x + 0.2, site.y + 0.9});
  const CostMatrix matrix = Batch(grid).cost_matrix(sites);
  Planner planner(grid);
  for (std::size_t i = 0; i < sites.size(); ++i)
    ASSERT_NEAR(matrix.cost(0, i), planner.find(sites[0], sites[i]).cost, 30);
  EXPECT_NE(matrix.cost(0, 1), planner.find(sites[0].cell(), sites[1].cell()).cost);
}

TEST_F(RoughGround, HasAMatrixAtAnyAngleForPointsAndBodies) {
  grid.fill({40, 0, 2, 60}, blocked);
  sites.resize(12);
  sites.push_back(Endpoint::at({70.2, 30.9}));
  for (const Options& options : {Options{.moves = Moves::any},
                                 {.moves = Moves::any, .radius = 0.8},
                                 {.moves = Moves::any, .size = 2}}) {
    EagerBatch eager(grid, options, 2);
    const CostMatrix matrix = eager.batch.cost_matrix(sites);
    EXPECT_LT(eager.single_queries, 70);
    Planner planner(grid);
    for (std::size_t i = 0; i < matrix.costs.size(); i += 3) {
      const double alone = cost_or_none(planner.find(sites[i / 13], sites[i % 13], options));
      ASSERT_TRUE(matrix.costs[i] == alone ||
                  (matrix.costs[i] > 0.85 * alone && matrix.costs[i] < 1.08 * alone))
          << matrix.costs[i] << ' ' << alone;
    }
  }
}

TEST_F(RoughGround, KeepsCheapStepsBehindAVeryDearCell) {
  grid.fill({70, 0, 1, 90}, 1e20F);
  const CostMatrix matrix =
      EagerBatch(grid, {}, 1).batch.cost_matrix(std::span(sites).first(1), std::span(sites).first(9));
  for (std::size_t i = 0; i < 9; ++i)
    ASSERT_PRED2(is_same_cost, matrix.costs[i], Planner(grid).find(sites[0], sites[i]).cost);
}

TEST_F(RoughGround, CancelsAMatrixFromItsProgressOrItsOptions) {
  const CostMatrix matrix = Batch(grid, {}, {.threads = 1}).cost_matrix(sites, [](std::size_t done) {
    EXPECT_LE(done, 2 * 60);
    return false;
  });
  EXPECT_EQ(matrix.status, Status::budget_exhausted);
  EXPECT_TRUE(matrix.costs.empty());
  const Options canceled{.cancel = {[](void*) { return true; }}};
  EXPECT_EQ(Batch(grid, canceled).cost_matrix(sites).status, Status::budget_exhausted);
}

TEST_F(RoughGround, LeavesACanceledSharingBatchWithItsFirstAnswers) {
  std::vector<Query> queries;
  for (const Endpoint& site : sites) queries.insert(queries.end(), {{{1, 1}, site}, {{100, 80}, site}});
  const auto answers = EagerBatch(grid, {}, 1).batch.solve(queries, [](std::size_t) { return false; });
  ASSERT_EQ(answers.size(), 1);
  EXPECT_TRUE(answers[0].path);
}

TEST_F(RoughGround, SaysWhyThereIsNoMatrix) {
  EXPECT_THAT(Batch(grid, {.nearest = true}).cost_matrix(sites).refusal, HasSubstr("nearest"));
  EXPECT_THAT(Batch(grid, {.max_expansions = 9}).cost_matrix(sites).refusal, HasSubstr("budget"));
  EXPECT_THAT(Batch(grid, {.algorithm = Algorithm::jps}).cost_matrix(sites).refusal,
              HasSubstr("equal costs"));
  EXPECT_THAT(Batch(grid, {.radius = -1}).cost_matrix(sites).refusal, HasSubstr("radius"));
  EXPECT_TRUE(Batch(grid).cost_matrix({}));
  sites.push_back({120, 0});
  EXPECT_EQ(Batch(grid).cost_matrix(sites).status, Status::out_of_bounds);
}

}  // namespace
}  // namespace taut::test
