#include <set>
#include <string>

#include "cli/command_test.hpp"

namespace {

using PathCommand = CommandTest;

const std::string around_the_wall = "taut path wall.txt --from 0,1 --to 2,0";

TEST_F(PathCommand, PrintsOneJsonObject) {
  const Outcome outcome = run(around_the_wall + " --algorithm jps --json --cells");
  EXPECT_EQ(outcome.status, 0);
  Json answer = outcome.json();
  EXPECT_GT(answer["micros"], 0);
  EXPECT_GT(answer["expansions"], 0);
  EXPECT_TRUE(answer["length"].is_number_float());
  EXPECT_TRUE(answer["cells"][0][0].is_number_integer());
  answer.erase("micros");
  answer.erase("expansions");
  EXPECT_EQ(answer,
            Json::parse(R"({"status": "found", "algorithm": "jps", "optimal": true, "length": 3, "cost": 3,
      "path": [[0.5, 1.5], [2.5, 1.5], [2.5, 0.5]], "cells": [[0, 1], [1, 1], [2, 1], [2, 0]]})"));
}

TEST_F(PathCommand, DrawsThePathForAPerson) {
  const std::string text = run(around_the_wall + " --algorithm astar").out;
  EXPECT_THAT(text, testing::StartsWith(
                        "·█G\nS●●\n3×2 map\n\nLength 3.0000 (optimal)\nastar, 8 moves between centers: "));
  EXPECT_THAT(text, testing::ContainsRegex("[0-9]+ expansions in [0-9.]+ .*s\n$"));
}

TEST_F(PathCommand, FitsALargeMapToTheScreen) {
  std::string field;
  for (int y = 0; y < 300; ++y) field += std::string(400, '.') + '\n';
  put("field.txt", field);
  const std::string far = run("taut path field.txt --from 0,0 --to 399,299").out;
  EXPECT_THAT(
      far, testing::AllOf(testing::StartsWith("S"), HasSubstr("G\n400×300 map, 6×12 cells a character\n")));
  const std::string near = run("taut path field.txt --from 200,100 --to 203,100").out;
  EXPECT_THAT(near, testing::AllOf(HasSubstr("·S●●G·"), HasSubstr("400×300 map, from 163,86 to 240,115\n")));
}

TEST_F(PathCommand, PassesOnEachSearchOption) {
  const auto answer = [&](const std::string& options) {
    return run(around_the_wall + " --json " + options).json();
  };
  EXPECT_NEAR(answer("--moves 8-cut")["length"], 2.414214, 1e-6);
  EXPECT_EQ(answer("--vertices corners")["path"][0], Json::parse("[0, 1]"));
  EXPECT_EQ(answer("--algorithm Lazy-Theta")["algorithm"], "lazy-theta");
  EXPECT_EQ(answer("--algorithm astar --heuristic manhattan")["optimal"], false);
  EXPECT_EQ(answer("--algorithm astar --weight 1.5 --textbook")["optimal"], false);
  EXPECT_EQ(answer("--algorithm astar --max-expansions 1")["status"], "budget_exhausted");
  put("split.txt", "..#.\n");
  EXPECT_EQ(
      run("taut path split.txt --from 0,0 --to 3,0 --algorithm astar --textbook --json").json()["expansions"],
      2);
}

TEST_F(PathCommand, SearchesBetweenCornersWhenOneIsNamed) {
  EXPECT_EQ(run("taut path wall.txt --from 0,0:SE --to '2, 1' --json").json()["path"],
            Json::parse("[[1, 1], [2, 1]]"));
}

TEST_F(PathCommand, ExitsWithOneWithoutAPath) {
  put("split.txt", ".#.\n");
  const Outcome outcome = run("taut path split.txt --from 0,0 --to 2,0 --json");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.json()["status"], "unreachable");
  EXPECT_TRUE(outcome.json()["length"].is_null());
  EXPECT_EQ(outcome.json()["path"], Json::array());
  EXPECT_THAT(run("taut path split.txt --from 1,0 --to 2,0").out, HasSubstr("No path: the start is blocked"));
  EXPECT_THAT(run("taut path split.txt --from 0,0 --to 1,0").out, HasSubstr("No path: the goal is blocked"));
}

TEST_F(PathCommand, TakesAnEndpointOutsideTheMapAsBadInput) {
  expect_bad_input("taut path wall.txt --from -1,0 --to 2,0", "the start -1,0 is outside the map");
  const Outcome outcome = run("taut path wall.txt --from 0,0 --to 0,2 --json");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.json()["status"], "out_of_bounds");
}

TEST_F(PathCommand, NamesTheCauseOfBadInput) {
  put("costs.txt", ".9.\n...\n");
  put("broken.map", "type octile\nheight 2\nwidth 3\nmap\n...\n.?.\n");
  expect_bad_input("taut path broken.map --from 0,0 --to 1,0",
                   "broken.map: line 6, column 2: '?' is not a terrain");
  expect_bad_input("taut path none.map --from 0,0 --to 1,0", "none.map: cannot be read");
  expect_bad_input("taut path costs.txt --from 0,0 --to 2,0 --algorithm jps", "astar");
  expect_bad_input("taut path wall.txt --from 0,0", "--to is required");
  expect_bad_input("taut path wall.txt --from 0 --to 1,1", "--from: expected a cell's column and row");
  expect_bad_input("taut path wall.txt --from 0.5,0 --to 1,1", "not '0.5,0'");
  expect_bad_input("taut path wall.txt --from 0,0:up --to 1,1",
                   "expected the corner nw, ne, sw or se, not 'up'");
  expect_bad_input("taut path wall.txt --from 0,0:ne --to 1,1 --vertices centers", "names a corner");
  expect_bad_input(around_the_wall + " --algorithm bfs", "--algorithm: expected auto, dijkstra");
  expect_bad_input(around_the_wall + " --algorithm theta --moves 8", "theta finds any-angle paths");
  expect_bad_input(around_the_wall + " --weight nan", "--weight: expected a number");
  expect_bad_input(around_the_wall + " --max-expansions -1", "expected a whole number from 0 up");
  expect_bad_input(around_the_wall + " --tree", "add --out");
  expect_bad_input(around_the_wall + " --out a.gif", "must end in .svg or .png");
}

TEST_F(PathCommand, ReadsAMapFromAPipe) {
  EXPECT_EQ(run("cat wall.txt | taut path /dev/stdin --from 0,1 --to 2,0 --json").json()["length"], 3);
}

TEST_F(PathCommand, WritesPicturesWithTheTreeOnRequest) {
  EXPECT_EQ(run(around_the_wall + " --out a.PNG").status, 0);
  EXPECT_THAT(get("a.PNG"), testing::StartsWith("\x89PNG"));
  run(around_the_wall + " --out a.svg");
  EXPECT_THAT(get("a.svg"),
              testing::AllOf(HasSubstr("M0.5 1.5L2.5 1.5L2.5 0.5"), testing::Not(HasSubstr("expanded"))));
  run(around_the_wall + " --out a.svg --tree");
  EXPECT_THAT(get("a.svg"), HasSubstr(R"(class="expanded")"));
}

TEST_F(PathCommand, WritesAPosthocTraceOfTheSameSearch) {
  const Json answer =
      run(around_the_wall + " --algorithm theta --textbook --json --trace a.trace.json").json();
  const Json trace = Json::parse(get("a.trace.json"));
  EXPECT_EQ(trace["version"], "1.4.0");
  EXPECT_FALSE(trace["views"]["main"].empty());
  EXPECT_EQ(trace["events"][0], Json::parse(R"({"type": "source", "id": "0.5,1.5", "x": 0.5, "y": 1.5})"));
  EXPECT_EQ(trace["events"].back()["type"], "solution");
  std::set<std::string> seen;
  int expansions = 0;
  for (const Json& event : trace["events"]) {
    EXPECT_TRUE(!event.contains("pId") || seen.contains(event["pId"])) << event;
    seen.insert(event["id"].get<std::string>());
    expansions += static_cast<int>(event["type"] == "close");
  }
  EXPECT_EQ(answer["expansions"], expansions);
}

TEST_F(PathCommand, NeverWritesOverItsMap) {
  expect_bad_input(around_the_wall + " --trace ./wall.txt", "is named twice");
  EXPECT_EQ(get("wall.txt"), ".#.\n...\n");
}

#ifdef __linux__
TEST_F(PathCommand, LeavesNoDraftWhenItIsKilled) {
  // The program is killed once it holds its trace open, long before that can be complete.
  run("taut generate random --size 1500x1500 --out a.map");
  put("a.trace.json", "old");
  const Outcome outcome = run(
      R"(taut path a.map --from 0,0 --to 1499,1499 --snap --nearest --algorithm dijkstra --trace a.trace.json &
      while ! ls -l /proc/$!/fd | grep -q -e deleted -e tmp$; do kill -0 $! || exit; done; kill -9 $!; wait $!)");
  EXPECT_EQ(outcome.status, 128 + 9);
  EXPECT_EQ(get("a.trace.json"), "old");
  EXPECT_THAT(listing(), testing::ElementsAre("a.map", "a.trace.json", "wall.txt"));
}
#endif

TEST_F(PathCommand, FailsWhenItsOutputIsLost) {
  expect_bad_input(around_the_wall + " >/dev/full", "standard output cannot be written: No space left");
}

}  // namespace
