#include <cstring>
#include <string>

#include "cli/command_test.hpp"

namespace {

using MatrixCommand = CommandTest;

TEST_F(MatrixCommand, PrintsARowForEachSiteUnderItsLabel) {
  put("s.csv", "Name;X;Y\n=gate;0;0\n\"a \"\"b\"\"\";2;0\nwall;1;0\n");
  const Outcome outcome = run("taut matrix wall.txt s.csv");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, R"(from,"'=gate","a ""b""","wall"
"'=gate",0,4,inf
"a ""b""",4,0,inf
"wall",inf,inf,inf
)");
  EXPECT_THAT(outcome.err, HasSubstr("5 without a path"));
}

TEST_F(MatrixCommand, TakesOtherGoalsAndWritesFiles) {
  put("s.csv", "x,y\n0,0\n");
  put("g.csv", "y,x\n1,0\n0,2\n");
  EXPECT_EQ(run("taut matrix wall.txt s.csv --goals g.csv --out m.csv").out, "");
  EXPECT_EQ(get("m.csv"), "from,0,1\n0,1,4\n");
  run("taut matrix wall.txt s.csv --goals g.csv --out m.npy --cost '#=2' --moves 4");
  const std::string array = get("m.npy");
  ASSERT_EQ(array.size(), 128 + 2 * sizeof(double));
  EXPECT_THAT(array, HasSubstr("'shape': (1, 2)"));
  double last = 0;
  std::memcpy(&last, &array[128 + sizeof(double)], sizeof(double));
  EXPECT_EQ(last, 3);
}

TEST_F(MatrixCommand, MeasuresInMetersAndAsksAnIndex) {
  put("m.csv", "x,y\n0.25,0.25\n1.25,0.25\n");
  run("taut convert wall.txt wall.yaml --resolution 0.5");
  EXPECT_EQ(run("taut matrix wall.yaml m.csv --world").out, "from,0,1\n0,0,1\n1,1,0\n");
  put("s.csv", "x,y\n0,0\n2,0\n");
  EXPECT_EQ(run("taut matrix wall.txt s.csv --prepare").out, "from,0,1\n0,0,4\n1,4,0\n");
}

TEST_F(MatrixCommand, NamesTheCauseOfBadInput) {
  const auto expect_refused = [&](const std::string& sites, const std::string& options,
                                  const std::string& cause) {
    put("s.csv", sites);
    expect_bad_input("taut matrix wall.txt s.csv " + options, cause);
    EXPECT_THAT(listing(), testing::UnorderedElementsAre("s.csv", "wall.txt"));
  };
  expect_refused("0,0\n", "", "s.csv: a list of sites needs a header");
  expect_refused("x,y\n", "", "no site");
  expect_refused("x,y\n0,a\n", "", "line 2, column 2");
  expect_refused("x,y\n3,0\n", "", "s.csv: the site 3,0 is outside the map");
  expect_refused("x,y\n0,0\n", "--out m.png", ".npy or .csv");
  expect_refused("x,y\n0,0\n", "--out s.csv", "named twice");
  expect_refused("x,y\n0,0\n", "--nearest", "--nearest");
  expect_refused("x,y\n0,0\n", "--algorithm dijkstra --weight 2 --out m.csv", "dijkstra has no heuristic");
}

TEST_F(MatrixCommand, HasABatchThatSharesTheSameSearchesOnAnyNumberOfThreads) {
  std::string map;
  std::string queries = "start_x,start_y,goal_x,goal_y\n";
  for (int i = 0; i < 40 * 40; ++i) {
    map += static_cast<char>('2' + i * i / 7 % 3) + std::string(i % 40 == 39 ? "\n" : "");
    queries += std::to_string(i % 40) + "," + std::to_string(i / 40) + ",20,9\n";
  }
  put("rough.txt", map);
  put("q.csv", queries);
  const auto answers = [&](const std::string& options) {
    std::vector<Json> lines = run("taut batch rough.txt q.csv --paths " + options).json_lines();
    for (Json& line : lines) line.erase("micros");
    return lines;
  };
  const std::vector<Json> shared = answers("--threads 1");
  const std::vector<Json> alone = answers("--no-share");
  ASSERT_EQ(shared.size(), 1600);
  EXPECT_TRUE(answers("--threads 3") == shared);
  EXPECT_EQ(shared.back()["algorithm"], "dijkstra");
  EXPECT_NE(alone.back()["algorithm"], "dijkstra");
  for (std::size_t i = 0; i < shared.size(); ++i) ASSERT_NEAR(shared[i]["cost"], alone[i]["cost"], 1e-9) << i;
}

}  // namespace
