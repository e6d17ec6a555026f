#include <gmock/gmock.h>

#include <set>
#include <string>
#include <thread>

#include "index/kinds.hpp"
#include "support/map.hpp"
#include "taut/taut.hpp"

namespace taut::test {
namespace {

using testing::HasSubstr;
using IndexPreparation = KindTest;

TEST_P(IndexPreparation, GivesTheSameBytesOnAnyNumberOfThreads) {
  const Grid grid = generate(MapKind::random, 40, 30).grid;
  PrepareOptions options = GetParam();
  const Index alone = *Index::prepare(grid, options);
  options.threads = 3;
  EXPECT_TRUE(Index::prepare(grid, options)->bytes() == alone.bytes());
}

TEST_P(IndexPreparation, CanBeCanceledAtEveryStage) {
  const Grid grid = generate(MapKind::random, 20, 20).grid;
  PrepareOptions options = GetParam();
  options.threads = 2;
  std::set<std::string> stages;
  options.progress = [&, caller = std::this_thread::get_id()](std::string_view stage, double share) {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    EXPECT_TRUE(share >= 0 && share <= 1);
    stages.emplace(stage);
    return true;
  };
  ASSERT_TRUE(Index::prepare(grid, options));
  EXPECT_GE(stages.size(), 2U);
  for (const std::string& last : stages) {
    bool is_canceled = false;
    options.progress = [&](std::string_view stage, double) {
      EXPECT_FALSE(is_canceled);
      is_canceled = stage == last;
      return !is_canceled;
    };
    EXPECT_THAT(Index::prepare(grid, options).error().cause, HasSubstr("canceled")) << last;
  }
}

INSTANTIATE_TEST_SUITE_P(Each, IndexPreparation, testing::ValuesIn(all_kinds()), kind_label);

TEST(IndexBudget, IsKeptByEverSmallerFormsThatStayRight) {
  const auto [grid, start, goal] = generate(MapKind::rooms, 100, 80);
  for (const Moves moves : {Moves::eight, Moves::any}) {
    const double best = Planner(grid).find({start.x, start.y}, {goal.x, goal.y}, {.moves = moves}).cost;
    std::set<IndexForm> forms;
    for (std::uint64_t budget = 1024; budget < 1'000'000; budget += budget / 3) {
      const Index index = *Index::prepare(grid, {.moves = moves, .memory_budget = budget, .threads = 1});
      EXPECT_LE(index.bytes().size(), budget);
      EXPECT_NEAR(IndexPlanner(grid, index).find({start.x, start.y}, {goal.x, goal.y}).cost, best, 1e-9);
      forms.insert(index.form());
    }
    EXPECT_EQ(forms.size(), 3U);
  }
}

TEST(IndexBudget, ThatIsTooSmallIsForeseenBeforeTheMapIsLabeled) {
  const Grid grid = generate(MapKind::random, 300, 300).grid;
  std::set<std::string> stages;
  const auto note = [&](std::string_view stage, double) {
    stages.emplace(stage);
    return true;
  };
  EXPECT_EQ(Index::prepare(grid, {.memory_budget = 12'000'000, .progress = note})->form(), IndexForm::search);
  EXPECT_THAT(stages, testing::ElementsAre("linking corners"));
}

TEST(IndexBudget, ThatIsAmpleIsNotTakenForTooSmall) {
  const Grid grid = generate(MapKind::maze, 340, 340).grid;
  PrepareOptions options{.fastest_form = IndexForm::labels};
  options.memory_budget = Index::prepare(grid, options)->bytes().size() * 5 / 4;
  EXPECT_EQ(Index::prepare(grid, options)->form(), IndexForm::labels);
}

TEST(IndexRefusal, NamesItsCause) {
  const Grid open(4, 4);
  EXPECT_THAT(Index::prepare(open, {.moves = Moves::four}).error().cause, HasSubstr("moves 8 or any"));
  EXPECT_THAT(Index::prepare(open, {.memory_budget = 100}).error().cause, HasSubstr("at least 1024 bytes"));
}

TEST(IndexFingerprint, TellsMapsAndRulesApart) {
  const auto of = [](const Grid& grid, const PrepareOptions& options) {
    return Index::prepare(grid, options)->fingerprint();
  };
  const Grid grid = Map(".../.#.").to_grid();
  const std::set<std::uint64_t> all{of(grid, {}), of(grid, {.moves = Moves::any}),
                                    of(grid, {.vertices = Vertices::corners}),
                                    of(Map(".../..#").to_grid(), {}), of(Map("...#/.#.#").to_grid(), {})};
  EXPECT_EQ(all.size(), 5U);
  EXPECT_EQ(of(grid, {.fastest_form = IndexForm::search}), of(grid, {}));
}

}  // namespace
}  // namespace taut::test
