// Whatever keeps a search between calls: slices, the replanner and batches.

#include "support/world/samples.hpp"
#include "taut/batch.hpp"
#include "taut/replanner.hpp"
#include "taut/search.hpp"

namespace taut::test::world {
namespace {

TEST(WorldSearch, GivesThePlannersPathWhateverWasAskedOrEditedBefore) {
  for_random_worlds(240, [](Sample& sample) {
    for (int round = 0; round < 3; ++round, sample.edit()) {
      WorldQuery query = sample.random_query(Motion::either);
      query.options.nearest = sample.chance.percent(30);
      query.options.snap = sample.chance.percent(30);
      const Grid fresh = sample.map.to_grid();
      Search search(fresh, query.start, query.goals, query.options);
      while (!search.resume(sample.chance.between(1, sample.map.width))) continue;
      ASSERT_TRUE(is_same(search.path(), sample.find(query))) << describe(query);
    }
  });
}

TEST(WorldSearch, FinishesWithAClearPathThoughEditsComeBetweenSlices) {
  for_random_worlds(480, [](Sample& sample) {
    const WorldQuery query = sample.random_query(Motion::either);
    Search search(sample.grid, query.start, query.goals, query.options);
    for (int edits = sample.chance.among({1, 3, 30}); !search.resume(sample.map.width / 2); --edits) {
      if (edits > 0) sample.edit();
    }
    const Path& path = search.path();
    if (!path || path.optimal) {
      ASSERT_TRUE(is_right(sample.map, query, path));
      return;
    }
    SCOPED_TRACE(describe(query) + '\n' + describe(path));
    ASSERT_NE(refusal_of(sample.map, query.options, query.goals), Refusal::always);
    const Mover mover(sample.map, query.options, query.start.cell());
    EXPECT_EQ(fault_of(mover, path), "");
    EXPECT_EQ(path.first_cell, query.start.cell());
    EXPECT_TRUE(meets_goal(mover, path.last_cell, query.goals.at(path.goal)));
  });
}

/// The cell of one of the path's points.
Cell cell_on(const Path& path, Sample& sample) {
  const int point = sample.chance.between(0, static_cast<int>(path.points.size()) - 1);
  const Cell cell = sample.map.cell_at(path.points[point], path.floors.empty() ? 0 : path.floors[point]);
  return sample.map.contains(cell) ? cell : path.first_cell;
}

TEST(WorldReplanner, StaysRightAsTheAgentMovesAndTheWorldChanges) {
  for_random_worlds(160, [](Sample& sample) {
    Chance& chance = sample.chance;
    WorldQuery query = sample.random_query(Motion::either);
    query.options.nearest = chance.percent(20);
    query.options.snap = chance.percent(20);
    if (query.options.moves != Moves::any && chance.percent(50)) query.options.algorithm = Algorithm::astar;
    Replanner replanner(sample.grid, query.goals, query.options);
    for (int round = 0; round < 7; ++round) {
      const Path path = replanner.find(query.start);
      ASSERT_TRUE(is_right(sample.map, query, path)) << "round " << round;
      if (chance.percent(40))
        query.start = path && chance.percent(70) ? cell_on(path, sample) : sample.random_cell();
      if (path) sample.edit_near(cell_on(path, sample));
      if (chance.percent(50)) sample.edit();
      if (chance.percent(10)) {
        query.goals.push_back({sample.random_cell()});
        replanner.set_goals(query.goals);
      }
      if (!query.options.avoid.empty() && chance.percent(40)) {
        query.options.avoid.back() = sample.random_cell();
        replanner.set_avoid(query.options.avoid);
      }
    }
  });
}

TEST(WorldBatch, AnswersQueriesWithCommonEndsAsSingleOnes) {
  for_random_worlds(40, [](Sample& sample) {
    const Options options = sample.random_options(Motion::either);
    Batch batch(sample.grid, options, {.threads = 2});
    for (int round = 0; round < 2; ++round, sample.edit()) {
      const Cell common = sample.random_cell();
      const bool shares_start = sample.chance.percent(50);
      std::vector<Query> queries(40);
      for (Query& query : queries)
        query = shares_start ? Query{common, sample.random_cell()} : Query{sample.random_cell(), common};
      const std::vector<Answer> answers = batch.solve(queries);
      for (std::size_t i = 0; i<queries.size(); i += sample.map.width> 40 ? 19 : 3)
        ASSERT_TRUE(is_right(sample.map, {queries[i].start, {{queries[i].goal}}, options}, answers[i].path));
    }
  });
}

TEST(WorldBatch, SharesOneSearchAmongManyQueriesWithACommonEnd) {
  Grid grid(60, 60, 2);
  for (int i = 0; i < 3600; i += 7) grid.set_cost({i % 60, i / 60, i % 2}, 3);
  grid.add_link({{30, 30}, {30, 30, 1}, 2, true});
  std::vector<Query> queries;
  for (int i = 0; i < 120; ++i)
    queries.insert(queries.end(), {{Cell{1, 1}, Cell{i / 2, 50, 1}}, {Cell{i / 2, 9}, Cell{1, 1, 1}}});
  const std::vector<Answer> answers = Batch(grid).solve(queries);
  Planner planner(grid);
  for (std::size_t i = 0; i < queries.size(); ++i) {
    EXPECT_PRED2(is_equal, answers[i].path.cost, planner.find(queries[i].start, queries[i].goal).cost);
    EXPECT_EQ(answers[i].path.first_cell, queries[i].start.cell());
  }
  EXPECT_EQ(answers[238].path.algorithm, Algorithm::dijkstra);
  EXPECT_EQ(answers[239].path.algorithm, Algorithm::dijkstra);
}

TEST(WorldReplanner, RepairsAPlanWithFewerExpansionsThanItTookToMake) {
  Grid grid(120, 120, 2);
  Chance chance(3);
  for (int i = 0; i < 28800; ++i)
    grid.set_cost({i % 120, i / 120 % 120, i / 14400}, chance.among({1.0F, 2.0F, 5.0F}));
  grid.add_link({{100, 20}, {100, 20, 1}});
  Replanner replanner(grid, Cell{5, 110, 1});
  const Path first = replanner.find({5, 110});
  grid.set_side({6, 109}, Compass::e, Passage::wall);
  const Path second = replanner.find({6, 109});
  EXPECT_PRED2(is_equal, second.cost, Planner(grid).find({6, 109}, Cell{5, 110, 1}).cost);
  EXPECT_LT(second.expansions, first.expansions / 10);
}

TEST(WorldBatch, GivesAMatrixWithTheCostOfEachDirection) {
  for_random_worlds(120, [](Sample& sample) {
    const Options options = sample.random_options(Motion::either);
    SCOPED_TRACE(describe(options));
    std::vector<Endpoint> sites(sample.map.width > 40 ? 3 : sample.chance.among({2, 9}));
    for (Endpoint& site : sites) site = sample.random_cell();
    const CostMatrix matrix = Batch(sample.grid, options, {.threads = 1}).cost_matrix(sites);
    ASSERT_TRUE(matrix) << matrix.refusal;
    for (std::size_t row = 0; row < sites.size(); ++row) {
      const Mover mover(sample.map, options, sites[row].cell());
      const std::vector<Label> labels = flood_from(mover, sites[row].cell());
      for (std::size_t column = 0; column < sites.size(); ++column) {
        const double best = labels[sample.map.index(sites[column].cell())].cost;
        const double cost = matrix.cost(row, column);
        ASSERT_TRUE(options.moves == Moves::any && best != impassable ? is_at_most(cost, best)
                                                                      : is_equal(cost, best))
            << "from " << text_of(sites[row].cell()) << " to " << text_of(sites[column].cell()) << " it has "
            << cost << ", and single steps cost " << best;
      }
    }
  });
}

}  // namespace
}  // namespace taut::test::world
