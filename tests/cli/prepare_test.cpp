#include <string>

#include "cli/command_test.hpp"

namespace {

using PrepareCommand = CommandTest;

const std::string indexed_path = "taut path wall.txt --from 0,0 --to 2,0 --json --index a.index";

TEST_F(PrepareCommand, WritesAnIndexThatBringsItsOwnRule) {
  EXPECT_THAT(run("taut prepare wall.txt --moves any --vertices corners --out a.index").err,
              HasSubstr("form blocks"));
  const Json answer = run(indexed_path).json();
  EXPECT_EQ(answer["algorithm"], "index");
  EXPECT_EQ(answer["optimal"], true);
  EXPECT_EQ(answer["path"], Json::parse("[[0, 0], [1, 1], [2, 1], [2, 0]]"));
}

TEST_F(PrepareCommand, GivesABatchTheLengthsOfASearch) {
  run("taut generate rooms --size 64x48 --out a.map --scenario a.scen && taut prepare a.map --out a.index");
  const auto searched = run("taut batch a.map a.scen").json_lines();
  for (const std::string way : {"--index a.index", "--prepare", "--prepare --memory 64K"}) {
    const auto answers = run("taut batch a.map a.scen " + way).json_lines();
    ASSERT_EQ(answers.size(), 100) << way;
    for (std::size_t i = 0; i < answers.size(); ++i) {
      EXPECT_EQ(answers[i]["algorithm"], "index");
      EXPECT_NEAR(answers[i]["length"], searched[i]["length"], 1e-9);
    }
  }
}

TEST_F(PrepareCommand, WritesLandmarksThatServeAnyOptionsOnUnequalCosts) {
  run("taut generate rooms --size 200x150 --out a.map --scenario a.scen");
  EXPECT_THAT(run("taut prepare a.map --moves 4 --wall-cost 3 --out a.index").err,
              HasSubstr("form landmarks"));
  const auto searched = run("taut batch a.map a.scen --wall-cost 3 --snap --moves 4").json_lines();
  for (const std::string way : {"--index a.index", "--prepare --moves 4"}) {
    const auto answers = run("taut batch a.map a.scen --wall-cost 3 --snap " + way).json_lines();
    ASSERT_EQ(answers.size(), 100) << way;
    int saved_expansions = 0;
    for (std::size_t i = 0; i < answers.size(); ++i) {
      EXPECT_NEAR(answers[i]["cost"], searched[i]["cost"], 1e-6);
      saved_expansions += searched[i]["expansions"].get<int>() - answers[i]["expansions"].get<int>();
    }
    EXPECT_GT(saved_expansions, 0) << way;
  }
}

TEST_F(PrepareCommand, RefusesAnIndexThatCannotAnswer) {
  run("taut prepare wall.txt --out a.index");
  expect_bad_input(indexed_path + " --moves any", "is for moves 8 between centers, not any between centers");
  expect_bad_input(indexed_path + " --algorithm astar", "no search option but --moves and --vertices");
  expect_bad_input(indexed_path + " --within 1", "leave out --within");
  expect_bad_input(indexed_path + " --plane", "no search option but");
  expect_bad_input(indexed_path + " --to 0,1", "for one goal");
  expect_bad_input(indexed_path + " --trace a.trace.json", "leave out --index");
  put("wall.txt", "...\n.#.\n");
  expect_bad_input(indexed_path, "prepared for another map");
  put("a.index", get("a.index").substr(0, 100));
  expect_bad_input(indexed_path, "a.index: the index is truncated");
}

TEST_F(PrepareCommand, KeepsTheOldFileWhenItFails) {
  put("a.index", "old");
  expect_bad_input("taut prepare wall.txt --moves 4 --out a.index", "moves 8 or any");
  expect_bad_input("taut prepare wall.txt --memory lots --out a.index", "such as 500K");
  EXPECT_EQ(get("a.index"), "old");
}

}  // namespace
