#include <sstream>
#include <string>

#include "cli/command_test.hpp"

namespace {

using GenerateCommand = CommandTest;

TEST_F(GenerateCommand, WritesAMapThatDependsOnlyOnItsArguments) {
  run("taut generate maze --size 21x9 --seed 5 --out a.map");
  run("taut generate maze --size 21x9 --seed 5 --out b.map");
  run("taut generate maze --size 21x9 --seed 6 --out c.map");
  EXPECT_THAT(get("a.map"), testing::StartsWith("type octile\nheight 9\nwidth 21\nmap\n"));
  EXPECT_EQ(get("a.map"), get("b.map"));
  EXPECT_NE(get("a.map"), get("c.map"));
}

TEST_F(GenerateCommand, WritesAScenarioWithTheShortestLengths) {
  ASSERT_EQ(run("taut generate drunkard --size 50x30 --out a.txt --scenario a.scen --queries 40").status, 0);
  const std::vector<Json> answers =
      run("taut batch a.txt a.scen --algorithm dijkstra --textbook").json_lines();
  ASSERT_EQ(answers.size(), 40);
  std::istringstream lines(get("a.scen"));
  std::string line;
  std::getline(lines, line);
  for (const Json& answer : answers) {
    std::getline(lines, line);
    EXPECT_NEAR(std::stod(line.substr(line.rfind('\t'))), answer["length"], 1e-7);
  }
}

TEST_F(GenerateCommand, LeavesTheOldFileWholeWhenAWriteFails) {
  put("a.map", "old");
  expect_bad_input("ulimit -f 2; taut generate random --size 200x200 --out a.map",
                   "a.map: cannot be written: File too large");
  expect_bad_input("taut generate random --size 9x9 --out a.map --scenario none/a.scen", "cannot be written");
  EXPECT_EQ(get("a.map"), "old");
  EXPECT_THAT(listing(), testing::ElementsAre("a.map", "wall.txt"));
}

TEST_F(GenerateCommand, NamesTheCauseOfBadInput) {
  expect_bad_input("taut generate forest --size 9x9 --out a.map", "KIND: expected drunkard, maze");
  expect_bad_input("taut generate maze --size 9 --out a.map", "such as 80x40");
  expect_bad_input("taut generate maze --size 32768x32768 --out a.map", "at most 268435456 in all");
  expect_bad_input("taut generate maze --size 9x9 --out a.doc --scenario a.scen", "must end in .json");
  expect_bad_input("taut generate maze --size 9x9 --out a.map --scenario a.map", "named twice");
  expect_bad_input("taut generate maze --size 9x9 --out a.map --queries 5", "add --scenario");
  expect_bad_input("taut generate maze --size 1x1 --out a.map --scenario a.scen", "too small for a scenario");
  EXPECT_THAT(listing(), testing::ElementsAre("wall.txt"));
}

}  // namespace
