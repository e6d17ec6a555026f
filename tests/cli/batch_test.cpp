#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <string>
#include <vector>

#include "cli/command_test.hpp"

namespace {

using BatchCommand = CommandTest;
using BenchCommand = CommandTest;

const std::string make_rooms = "taut generate rooms --size 64x48 --out rooms.map --scenario rooms.scen";

TEST_F(BatchCommand, GivesEachQueryItsStatusOnItsLine) {
  put("a.scen", "version 1\n0 a 3 2 0 1 2 0 3\n0 a 3 2 1 0 2 0 0\n0 a 3 2 0 0 1 0 0\n0 a 3 2 0 0 3 0 0\n");
  const Outcome outcome = run("taut batch wall.txt a.scen");
  EXPECT_EQ(outcome.status, 0);
  std::vector<std::string> statuses;
  for (const Json& answer : outcome.json_lines()) {
    statuses.push_back(answer["status"]);
    EXPECT_FALSE(answer.contains("path"));
  }
  EXPECT_THAT(statuses, testing::ElementsAre("found", "start_blocked", "goal_blocked", "out_of_bounds"));
  EXPECT_THAT(outcome.err,
              testing::StartsWith("4 queries: 1 found, 1 start_blocked, 1 goal_blocked, 1 out_of_bounds\n"));
  EXPECT_THAT(outcome.err, HasSubstr("set-up"));
}

TEST_F(BatchCommand, GivesTheSameAnswersOnAnyNumberOfThreads) {
  run(make_rooms + " --queries 1200");
  const auto answers = [&](const std::string& threads) {
    std::vector<Json> lines =
        run("taut batch rooms.map rooms.scen --paths --threads " + threads).json_lines();
    for (Json& line : lines) line.erase("micros");
    return lines;
  };
  const std::vector<Json> alone = answers("1");
  ASSERT_EQ(alone.size(), 1200);
  EXPECT_GE(alone.back().at("path").size(), 2);
  EXPECT_TRUE(answers("2") == alone);
  EXPECT_TRUE(answers("5") == alone);
}

TEST_F(BatchCommand, KeepsEachRowOfALongCsvWithItsQuery) {
  std::string queries = "id,start_x,start_y,goal_x,goal_y\n";
  std::string expected;
  for (int id = 0; id < 2500; ++id) {
    queries += std::to_string(id) + ",0,1," + std::to_string(id % 3) + ",1\n";
    expected += '"' + std::to_string(id) + "\"," + std::to_string(id % 3) + '\n';
  }
  put("a.csv", queries);
  const Outcome outcome =
      run("taut batch wall.txt a.csv --csv --paths --threads 2 | tail -n +2 | cut -d, -f1,9");
  EXPECT_TRUE(outcome.out == expected);
  EXPECT_THAT(outcome.err, testing::StartsWith("2,500 queries: 2,500 found\n"));
}

TEST_F(BatchCommand, ShowsProgressOnlyOnATerminal) {
  run(make_rooms);
  const std::string batch = "taut batch rooms.map rooms.scen --threads 1";
  const int screen = posix_openpt(O_RDWR | O_NOCTTY);
  ASSERT_TRUE(screen >= 0 && grantpt(screen) == 0 && unlockpt(screen) == 0);
  run("TERM=xterm " + batch + " 2>" + ptsname(screen));
  std::string shown;
  for (char letter = 0; read(screen, &letter, 1) == 1;) shown += letter;
  close(screen);
  EXPECT_THAT(shown, HasSubstr("░ 1 of 100"));
  EXPECT_THAT(run(batch).err, testing::Not(HasSubstr("░")));
}

TEST_F(BatchCommand, NamesTheCauseOfBadInput) {
  run(make_rooms);
  expect_bad_input("taut batch wall.txt rooms.scen",
                   "rooms.scen: line 2: the query is for a 64×48 map, but this map is 3×2");
  expect_bad_input("taut batch rooms.map rooms.scen --moves 8-cut --vertices corners", "centers");
  expect_bad_input("taut batch rooms.map rooms.scen --threads 5000",
                   "--threads: expected a whole number from 0 to 1024");
}

TEST_F(BenchCommand, ShowsEachAlgorithmBesideAStar) {
  run(make_rooms);
  const Outcome outcome = run("taut bench rooms.map rooms.scen --queries 10");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, testing::StartsWith("rooms.map (64×48): means of 10 queries, 10 with a path"));
  EXPECT_THAT(outcome.out, testing::ContainsRegex("\nastar  [^\n]* 1.00× [^\n]* 1.00× [^\n]*\\+0.00%"));
  for (const std::string optimal : {"astar --textbook", "dijkstra", "jps"}) {
    EXPECT_THAT(outcome.out, testing::ContainsRegex("\n" + optimal + " [^\n]*\\+0.00%\n"));
  }
  for (const std::string shorter : {"astar-ps", "theta", "lazy-theta"}) {
    EXPECT_THAT(outcome.out, testing::ContainsRegex("\n" + shorter + " [^\n]* -[0-9.]+%\n"));
  }
}

TEST_F(BenchCommand, NeedsNoFiles) {
  const Outcome outcome = run("taut bench --algorithm jps --queries 2");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr("Generated: rooms"), HasSubstr("\njps "),
                                          testing::Not(HasSubstr("theta"))));
}

TEST_F(BenchCommand, SaysWhichAlgorithmsTheMapRulesOut) {
  put("costs.txt", ".9.\n...\n");
  EXPECT_THAT(run("taut bench costs.txt").out, testing::ContainsRegex("\njps +refused: "));
  expect_bad_input("taut bench costs.txt a.scen wall.txt", "give a scenario after each map");
}

}  // namespace
