#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <stdexcept>
#include <string>

#include "support/option_trials.hpp"
#include "taut/taut.hpp"

namespace taut::test {
namespace {

class OptionTable : public testing::Test {
 protected:
  OptionTable() { grid.set_height(trial_hill, 1); }

  using Check = std::function<void(const OptionFacts&, const std::vector<OptionTrial>&)>;

  static void check_each_option(const Check& check) {
    for_each_option([&](const auto& option) {
      SCOPED_TRACE(std::string(option.name));
      check(option, trials_of(option));
    });
  }

  Path planned(const OptionTrial& trial) { return planner.find(trial.start, trial.goal, trial.options); }

  bool changes_answer(const OptionTrial& trial) {
    const Path before = planner.find(trial.start, trial.goal, trial.before);
    const Path after = planned(trial);
    return after.status != Status::refused &&
           (after.status != before.status || after.cost != before.cost ||
            after.expansions != before.expansions || after.points != before.points);
  }

  Grid grid = *parse_map(trial_map);
  Planner planner{grid};
};

TEST_F(OptionTable, EveryOptionChangesAnAnswerOfThePlanner) {
  check_each_option([&](const OptionFacts&, const auto& trials) {
    EXPECT_TRUE(
        std::any_of(trials.begin(), trials.end(), [&](const auto& trial) { return changes_answer(trial); }));
  });
}

TEST_F(OptionTable, ASlicedSearchAndAnIndexAnswerAsThePlannerDoes) {
  const Index index = *Index::prepare(grid);
  IndexPlanner indexed(grid, index);
  check_each_option([&](const OptionFacts&, const auto& trials) {
    for (const OptionTrial& trial : trials) {
      const Path expected = planned(trial);
      Search search(grid, trial.start, trial.goal, trial.options);
      while (!search.resume(7)) continue;
      for (const Path& path : {search.path(), indexed.find(trial.start, trial.goal, trial.options)}) {
        EXPECT_EQ(path.status, expected.status);
        EXPECT_EQ(path.points, expected.points);
        EXPECT_EQ(path.expansions, expected.expansions);
      }
    }
  });
}

TEST_F(OptionTable, AFieldHonorsWhatTheTableSaysAndRefusesTheRest) {
  check_each_option([&](const OptionFacts& option, const auto& trials) {
    bool is_honored = false;
    for (const OptionTrial& trial : trials) {
      const Field field(grid, trial.goal, trial.options);
      if (field.status() == Status::refused) continue;
      const Path expected = planned(trial);
      ASSERT_EQ(field.reaches(trial.start), expected.status == Status::found);
      // On unequal costs, neither a field nor Theta* is sure to find the cheapest any-angle path.
      EXPECT_NEAR(field.path(trial.start).cost, expected.cost,
                  expected.optimal ? 1e-5 : 0.08 * expected.cost);
      const bool names_what_it_does =
          trial.options.algorithm == Algorithm::dijkstra || trial.options.heuristic == Heuristic::zero;
      is_honored |= !names_what_it_does;
    }
    EXPECT_EQ(is_honored, option.field.refusal.empty());
  });
}

TEST_F(OptionTable, TheReplannerHonorsWhatTheTableSaysAndRefusesTheRest) {
  check_each_option([&](const OptionFacts& option, const auto& trials) {
    bool is_honored = false;
    for (const OptionTrial& trial : trials) {
      const Path path = Replanner(grid, trial.goal, trial.options).find(trial.start);
      if (path.status == Status::refused) continue;
      const Path expected = planned(trial);
      EXPECT_EQ(path.status, expected.status);
      EXPECT_EQ(path.moves, expected.moves);
      // With any angle it smooths one of the best grid paths.
      EXPECT_NEAR(path.cost, expected.cost, path.moves == Moves::any ? 0.1 * expected.cost : 1e-5);
      is_honored |= changes_answer(trial);
    }
    EXPECT_EQ(is_honored, option.replanner.refusal.empty());
  });
}

TEST_F(OptionTable, ANumberOutOfItsRangeIsRefusedEverywhere) {
  for_each_option([&]<class Value>(const Option<Value>& option) {
    if constexpr (std::is_same_v<Value, double>) {
      for (const double value : {option.range.least - 1, 2 * option.range.most, std::nan("")}) {
        Options options;
        option.set(options, value);
        EXPECT_EQ(planner.find({0, 0}, {3, 3}, options).refusal, option.range.refusal);
        Search search(grid, {0, 0}, {3, 3}, options);
        search.resume();
        EXPECT_EQ(search.path().refusal, option.range.refusal);
        EXPECT_EQ(Field(grid, {3, 3}, options).status(), Status::refused);
        EXPECT_EQ(Replanner(grid, {3, 3}, options).find({0, 0}).status, Status::refused);
      }
    }
  });
  Options flat;
  size_option.set(flat, {2, 0});
  EXPECT_EQ(planner.find({0, 0}, {3, 3}, flat).refusal, size_option.range.refusal);
}

TEST(Mask, ListsItsMarkedCellsRowByRow) {
  std::vector<std::uint8_t> mask(std::size_t{19} * 3);
  const std::vector<Cell> cells{{0, 0}, {18, 0}, {7, 1}, {8, 1}, {16, 2}, {18, 2}};
  for (const Cell cell : cells) mask[cell.y * 19 + cell.x] = 200;
  EXPECT_EQ(cells_in_mask(19, mask), cells);
  EXPECT_THROW(static_cast<void>(cells_in_mask(20, mask)), std::invalid_argument);
}

TEST(CoveredCells, GoUnderTheWallsOfAnotherGrid) {
  Grid grid = *parse_map(".5#\n");
  grid.fill({0, 0, 2, 1}, blocked, 'D');
  Grid other(3, 1);
  other.fill({0, 0, 3, 1}, blocked, 'D');
  for (const CoveredCell& covered : covered_cells(grid)) restore_covered(other, covered);
  EXPECT_EQ(other.cost({1, 0}), blocked);
  EXPECT_EQ(other.terrain({1, 0}), 'D');
  other.unblock({0, 0, 3, 1});
  EXPECT_EQ(other.cost({1, 0}), 5);
  EXPECT_EQ(other.terrain({1, 0}), '5');
  EXPECT_EQ(other.cost({2, 0}), 1);
}

}  // namespace
}  // namespace taut::test
