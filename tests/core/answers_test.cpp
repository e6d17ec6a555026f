#include <atomic>
#include <string>
#include <thread>
#include <vector>

#include "support/samples.hpp"
#include "taut/generate.hpp"
#include "taut/search.hpp"

namespace taut::test {
namespace {

using Answers = AlgorithmTest;
INSTANTIATE_TEST_SUITE_P(Each, Answers, testing::ValuesIn(all_algorithms), algorithm_label);

void expect_same_optimum(const Path& a, const Path& b) {
  EXPECT_EQ(static_cast<bool>(a), static_cast<bool>(b));
  if (a.optimal && b.optimal) {
    EXPECT_PRED2(is_close, a.cost, b.cost);
  }
}

TEST_P(Answers, MatchTheReference) {
  for_random_queries(GetParam(), 300, [](World& world, FullQuery& query) {
    EXPECT_TRUE(is_right(world.map, query, world.find(query)));
  });
}

TEST_P(Answers, MatchTheReferenceAmongPinchesAndCosts) {
  Chance chance(3);
  for (int i = 0; i < 200; ++i) {
    std::string drawing = "..../..../..../....";
    for (char& mark : drawing)
      mark = mark == '/' ? mark : chance.among({'#', '#', '#', '.', '.', 'r', 'r', '2', '9'});
    World world(Map(drawing), chance);
    for (int j = 0; j < 15; ++j) {
      const FullQuery query = world.random_query(GetParam());
      ASSERT_TRUE(is_right(world.map, query, world.find(query))) << drawing << ' ' << describe(query);
    }
  }
}

TEST_P(Answers, KeepTheirBoundUnderEveryHeuristicAndWeight) {
  for_random_queries(GetParam(), 150, [](World& world, FullQuery& query) {
    query.options.heuristic = static_cast<Heuristic>(world.chance.between(0, 5));
    query.options.weight = world.chance.among({1.0, 1.0, 1.0, 0.5, 1.05, 1.5, 4.0, 100.0});
    EXPECT_TRUE(is_right(world.map, query, world.find(query)));
  });
}

TEST_P(Answers, CostTheSameReversedAndTransposed) {
  for_random_queries(GetParam(), 100, [](World& world, FullQuery& query) {
    const Path path = world.find(query);
    expect_same_optimum(path, world.find({query.goal, query.start, query.options}));
    World flipped(world.map.transposed(), world.chance);
    expect_same_optimum(path, flipped.find({transposed(query.start), transposed(query.goal), query.options}));
  });
}

TEST_P(Answers, AfterEditsAreThoseOfAFreshGrid) {
  for_random_queries(GetParam(), 160, [](World& world, FullQuery& query) {
    (void)world.find(query);  // Whatever this derives or caches must follow the edits.
    for (int edits = world.chance.among({1, 1, 2, 6}); edits > 0; --edits) world.edit_at_random();
    const Path path = world.find(query);
    EXPECT_TRUE(is_right(world.map, query, path));
    EXPECT_TRUE(is_same(path, World(world.map, world.chance).find(query)));
  });
}

TEST_P(Answers, DoNotDependOnWhatThePlannerDidBefore) {
  Path reused;
  for_random_queries(GetParam(), 110, [&](World& world, FullQuery& query) {
    const int other = world.chance.between(0, static_cast<int>(all_algorithms.size()) - 1);
    FullQuery earlier = world.random_query(all_algorithms.at(other));
    earlier.options.max_expansions = world.chance.among({std::uint64_t{3}, unlimited});
    world.planner.find(earlier.start, earlier.goal, earlier.options, reused);
    if (world.chance.percent(20)) world.planner.warm_up(query.options);
    world.planner.find(query.start, query.goal, query.options, reused);
    EXPECT_TRUE(is_same(reused, World(world.map, world.chance).find(query)));
  });
}

TEST_P(Answers, AreTheSameWhenSliced) {
  for_random_queries(GetParam(), 120, [](World& world, FullQuery& query) {
    const Path whole = world.find(query);
    Search search(world.grid, query.start, query.goal, query.options);
    for (int slices = 0; !search.is_done(); ++slices) {
      ASSERT_LT(slices, 100000);
      ASSERT_EQ(search.path().status, Status::budget_exhausted);
      const std::uint64_t before = search.path().expansions;
      const std::uint64_t budget = world.chance.among({0, 1, 1, 2, 7, 50});
      const bool done = search.resume(budget);
      ASSERT_EQ(done, search.is_done());
      ASSERT_LE(search.path().expansions, before + budget);
    }
    EXPECT_TRUE(search.resume());
    EXPECT_TRUE(is_same(search.path(), whole));
    EXPECT_EQ(search.path().expansions, whole.expansions);
  });
}

TEST_P(Answers, StopAtTheLimitOfExpansions) {
  for_random_queries(GetParam(), 60, [](World& world, FullQuery& query) {
    const Path whole = world.find(query);
    if (!whole || whole.expansions == 0) return;
    query.options.max_expansions = whole.expansions;
    EXPECT_TRUE(is_same(world.find(query), whole));
    query.options.max_expansions = world.chance.between(0, static_cast<int>(whole.expansions) - 1);
    const Path cut = world.find(query);
    EXPECT_EQ(cut.status, Status::budget_exhausted);
    EXPECT_EQ(cut.expansions, query.options.max_expansions);
    Search search(world.grid, query.start, query.goal, query.options);
    EXPECT_TRUE(search.resume());
    EXPECT_TRUE(is_same(search.path(), cut));
  });
}

TEST(Threads, ShareAColdOrFreshlyEditedGrid) {
  Chance chance(1);
  World shared(Map(generate(MapKind::drunkard, 150, 90).grid), chance);
  for (int round = 0; round < 3; ++round) {
    World alone(shared.map, chance);
    std::vector<FullQuery> queries;
    std::vector<Path> expected;
    for (std::size_t i = 0; i < 5 * all_algorithms.size(); ++i) {
      queries.push_back(alone.random_query(all_algorithms.at(i % all_algorithms.size())));
      expected.push_back(alone.find(queries.back()));
    }
    std::vector<std::thread> threads(4);
    std::atomic<std::size_t> waiting = threads.size();
    for (std::thread& thread : threads) {
      thread = std::thread([&] {
        Planner planner(shared.grid);
        for (--waiting; waiting > 0;) std::this_thread::yield();
        for (std::size_t i = 0; i < queries.size(); ++i) {
          EXPECT_TRUE(
              is_same(planner.find(queries[i].start, queries[i].goal, queries[i].options), expected[i]));
        }
      });
    }
    for (std::thread& thread : threads) thread.join();
    for (int edit = 0; edit < 5; ++edit) shared.edit_at_random();
  }
}

}  // namespace
}  // namespace taut::test
