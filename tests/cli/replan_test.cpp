#include <string>
#include <vector>

#include "cli/command_test.hpp"

namespace {

class ReplanCommand : public CommandTest {
 protected:
  ReplanCommand() { put("open.txt", ".....\n.....\n.....\n"); }

  std::vector<Json> field_of_each(const std::string& key, const std::string& input,
                                  const std::string& options = "") const {
    put("input", input);
    std::vector<Json> values;
    for (const Json& answer : run("taut replan open.txt --to 4,0 --moves 4 <input " + options).json_lines())
      values.push_back(answer.at(key));
    return values;
  }
};

TEST_F(ReplanCommand, FollowsEditsGoalsAndAvoidedCells) {
  EXPECT_THAT(
      field_of_each(
          "cost",
          "from 0,0\nset 2,1 2,0 blocked\nfrom 1,0\navoid 2,2\nfrom 1,0\navoid\nset 2,0 1.5\nfrom 1,0\n"
          "to 0,2 4,2\nfrom 1,1\n"),
      testing::ElementsAre(4, 7, nullptr, 3.5, 2));
}

TEST_F(ReplanCommand, ReadsLinesAsPeopleSaveThem) {
  EXPECT_THAT(field_of_each("cost", "\xEF\xBB\xBF# a drive\r\n\r\n  FROM\t0,0  # at first\r\nfrom 1,0"),
              testing::ElementsAre(4, 3));
}

TEST_F(ReplanCommand, GoesOnWhereItsBudgetRanOut) {
  std::string frames;
  for (int i = 0; i < 15; ++i) frames += "from 0,0\n";
  const std::vector<Json> statuses = field_of_each("status", frames, "--max-expansions 2");
  ASSERT_EQ(statuses.size(), 15);
  EXPECT_EQ(statuses.front(), "budget_exhausted");
  EXPECT_EQ(statuses.back(), "found");
}

TEST_F(ReplanCommand, AnswersBeforeItsInputEnds) {
  const Outcome outcome =
      run("mkfifo back; exec 3>&1; { echo from 0,0; head -n 1 <&4 >&3; } 4<back | "
          "timeout 60 taut replan open.txt --to 4,0 >back");
  EXPECT_EQ(outcome.json()["cost"], 4);
}

TEST_F(ReplanCommand, NamesTheLineOfBadInput) {
  const std::string replan = " | taut replan open.txt --to 4,0";
  expect_bad_input(R"(printf '\nwalk 1,1')" + replan, "line 2: expected `from X,Y`");
  expect_bad_input("echo set 5,0 blocked" + replan, "line 1: the cell 5,0 is outside the map");
  expect_bad_input("echo set 1,0 -2" + replan, "line 1: expected a cost above 0");
  expect_bad_input("echo from 0,0" + replan + " --algorithm jps", "astar");
}

}  // namespace
