#include <cmath>
#include <cstring>
#include <string>

#include "cli/command_test.hpp"

namespace {

using FieldCommand = CommandTest;

TEST_F(FieldCommand, WritesCostsStepsAndGoalsAsTables) {
  put("a.txt", "....3\n.#.#.\n");
  const Outcome outcome = run("taut field a.txt --to 0,1 --to 4,1 --out c.csv --steps s.CSV --goals g.csv");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, testing::ContainsRegex("Reached 8 cells in .*, at costs from 0 to 4.0000"));
  EXPECT_EQ(get("c.csv"), "1,2,3,4,2\n0,inf,4,inf,0\n");
  EXPECT_THAT(get("s.CSV"), testing::MatchesRegex("2,4,4,[04],2\n8,255,6,255,8\n"));
  EXPECT_THAT(get("g.csv"), testing::MatchesRegex("0,0,0,[01],1\n0,-1,0,-1,1\n"));
}

TEST_F(FieldCommand, WritesArraysAsNumPyDoes) {
  run("taut field wall.txt --to 0,0 --out c.npy --steps s.npy");
  const std::string costs = get("c.npy");
  ASSERT_EQ(costs.size(), 128 + 6 * sizeof(double));
  EXPECT_THAT(costs, testing::StartsWith(std::string("\x93NUMPY\1\0v\0", 10) +
                                         "{'descr': '<f8', 'fortran_order': False, 'shape': (2, 3), }"));
  double top_right = 0;
  std::memcpy(&top_right, &costs[128 + 2 * sizeof(double)], sizeof(double));
  EXPECT_EQ(top_right, 4);
  EXPECT_THAT(get("s.npy"), testing::EndsWith(" \n\x08\xff\x02\x06\x04\x04"));
}

TEST_F(FieldCommand, CoversTheWholeMapUnderALimit) {
  run("taut field wall.txt --to 2,0 --limit 1 --out c.csv");
  EXPECT_EQ(get("c.csv"), "inf,inf,0\ninf,inf,1\n");
}

TEST_F(FieldCommand, HonorsTheAgentAndThePlaces) {
  const auto costs = [&](const std::string& options) {
    return run("taut field wall.txt --out c.csv " + options + " && cat c.csv").out;
  };
  EXPECT_EQ(costs("--to 0,0 --cost '#=2' --moves 4"), "0,1.5,3\n1,2,3\n");
  EXPECT_EQ(costs("--to 0,0 --avoid 1,1"), "0,inf,inf\n1,inf,inf\n");
  EXPECT_EQ(costs("--to 1,0 --within 1"), "0,inf,0\n1,0,1\n");
  EXPECT_EQ(costs("--to 0.9,0.1 --plane"), "0,inf,4\n1,2,3\n");
}

TEST_F(FieldCommand, WritesDirectionsAndPrintsAPathAtAnyAngle) {
  run("taut field wall.txt --to 0,0 --out c.csv --directions d.csv");
  EXPECT_EQ(get("d.csv"), "nan,nan,1.5707964\n-1.5707964,3.1415927,3.1415927\n");
  const Outcome outcome = run("taut field wall.txt --to 0,0 --moves any --out a.svg --path 2,0");
  EXPECT_NEAR(outcome.json()["cost"], 1 + std::sqrt(2.0), 1e-9);
  EXPECT_THAT(get("a.svg"), HasSubstr(R"(class="path")"));
  EXPECT_EQ(run("taut field wall.txt --to 0,0 --out c.csv --path 1,0").status, 1);
}

TEST_F(FieldCommand, IsKeptUpToDateByReplan) {
  put("log", "from 2,0\nunblock 1,0\nfrom 2,0\navoid 1,0\nto 0,1\nwrite c.csv\n");
  const auto answers = run("taut replan wall.txt --field --to 0,0 --moves 4 < log").json_lines();
  ASSERT_EQ(answers.size(), 2);
  EXPECT_EQ(answers[0]["cost"], 4);
  EXPECT_EQ(answers[1]["cost"], 2);
  EXPECT_EQ(get("c.csv"), "1,inf,3\n0,1,2\n");

  run("taut generate rooms --size 64x64 --out rooms.txt");
  const auto slices = run("yes 'from 1,1' | head -400 | taut replan rooms.txt --field --to 9,9 --within 5 "
                          "--max-expansions 200")
                          .json_lines();
  ASSERT_EQ(slices.size(), 400);
  EXPECT_EQ(slices.front()["status"], "budget_exhausted");
  EXPECT_NE(slices.back()["status"], "budget_exhausted");
  EXPECT_EQ(slices.back()["expansions"], 0);

  expect_bad_input("echo write a.csv | taut replan wall.txt --to 0,0", "add --field");
  expect_bad_input("echo write c.csv | taut replan c.csv --zero-cost 1 --field --to 0,0", "named twice");
  expect_bad_input("echo from 2,0 | taut replan wall.txt --field --to 0,0 --snap", "no start to snap");
}

TEST_F(FieldCommand, DrawsHeatMaps) {
  EXPECT_EQ(run("taut field wall.txt --to 0,0 --out a.png --out a.svg").status, 0);
  EXPECT_THAT(get("a.png"), testing::StartsWith("\x89PNG"));
  EXPECT_THAT(get("a.svg"), HasSubstr(R"(class="steps")"));
}

TEST_F(FieldCommand, SaysWhichGoalsAreBlocked) {
  EXPECT_EQ(run("taut field wall.txt --to 1,0 --out a.csv").status, 1);
  EXPECT_THAT(listing(), testing::ElementsAre("wall.txt"));
  EXPECT_THAT(run("taut field wall.txt --to 0,0 --to 1,0 --out a.csv").err,
              HasSubstr("The goal 1,0 is blocked"));
}

TEST_F(FieldCommand, NamesTheCauseOfBadInput) {
  const std::string field = "taut field wall.txt --to 0,0 --out a.csv ";
  expect_bad_input(field + "--out a.gif", "must end in .npy, .csv, .tif, .png or .svg");
  expect_bad_input(field + "--steps a.png", "must end in .npy, .csv or .tif");
  expect_bad_input(field + "--steps a.csv", "named twice");
  expect_bad_input(field + "--to 3,0", "the goal 3,0 is outside the map");
  expect_bad_input(field + "--to 0,1:ne", "without a corner");
  expect_bad_input(field + "--path 0,2", "the path's start 0,2 is outside the map");
  expect_bad_input(field + "--snap", "--snap");
  EXPECT_THAT(listing(), testing::ElementsAre("wall.txt"));
}

}  // namespace
