#include <string>
#include <vector>

#include "cli/command_test.hpp"

namespace {

/// `room.yaml` is 4×3 cells of 0.5 m from -1,-1 to 1,0.5. The bottom row has an unknown cell, under a wall.
class World : public CommandTest {
 protected:
  World() {
    put("room.pgm", "P2 4 3 255\n254 254 254 254\n254 0 254 254\n254 205 254 254\n");
    put("room.yaml",
        "image: room.pgm\nresolution: 0.5\norigin: [-1, -1, 0]\nnegate: 0\n"
        "occupied_thresh: 0.65\nfree_thresh: 0.196\n");
  }

  const std::string across = "taut path room.yaml --world --from -0.75,-0.75 --to 0.75,-0.75 ";
};

TEST_F(World, GivesThePathInMeters) {
  const Json answer = run(across + "--moves 4 --unknown 3 --json --cells").json();
  EXPECT_EQ(answer["path"], Json::parse("[[-0.75, -0.75], [0.75, -0.75]]"));
  EXPECT_EQ(answer["length"], 1.5);
  EXPECT_EQ(answer["cost"], 2.5);
  EXPECT_EQ(answer["cells"], Json::parse("[[0, 2], [1, 2], [2, 2], [3, 2]]"));
  EXPECT_THAT(run(across + "--moves 4").out, HasSubstr("Length 3.5000 m (optimal)"));
}

TEST_F(World, TakesDistancesAndAvoidedCellsInMeters) {
  const auto answer = [&](const std::string& options) {
    return run(across + "--json --unknown free " + options).json();
  };
  EXPECT_EQ(answer("--radius 0.25")["length"], 1.5);
  EXPECT_EQ(answer("--radius 0.26")["status"], "start_blocked");
  EXPECT_EQ(answer("--within 0.5")["length"], 1);
  EXPECT_EQ(answer("--avoid -0.3,-0.9 --moves 4")["length"], 3.5);
  EXPECT_THAT(run("taut path room.yaml --world --from -0.25,-0.25 --to 0.75,-0.75 --snap").out,
              HasSubstr("was moved to "));
}

TEST_F(World, GivesPosesAtASpacing) {
  const std::string up = "taut path room.yaml --world --from 0.75,-0.75 --to 0.75,0.25 --poses 0.6";
  EXPECT_EQ(run(up).out,
            "x,y,yaw\n0.75,-0.75,1.5707963267948966\n0.75,-0.25,1.5707963267948966\n"
            "0.75,0.25,1.5707963267948966\n");
  EXPECT_EQ(run(up + " --json").json()["poses"][1], Json::parse("[0.75, -0.25, 1.5707963267948966]"));
}

TEST_F(World, GivesAFieldInMeters) {
  run("taut field room.yaml --world --to -0.9,0.4 --limit 1 --out a.csv");
  EXPECT_EQ(get("a.csv"), "0,0.5,1,inf\n0.5,inf,inf,inf\n1,inf,inf,inf\n");
}

TEST_F(World, AnswersACsvOfQueriesWithACsv) {
  put("q.csv", "name;start_x;start_y;goal_x;goal_y\r\ndock;0,75;-0,75;0,75;0,25\r\nfar;0,75;0,25;9;9\r\n");
  EXPECT_THAT(
      run("taut batch room.yaml q.csv --world --csv --paths --snap --algorithm astar").out,
      testing::MatchesRegex(
          "id,start_x,[a-z_,]*,path,snapped\n"
          R"("dock",0.75,-0.75,0.75,0.25,found,astar,true,1,1,.*,"\[\[0.75, -0.75], \[0.75, 0.25]]",false)"
          "\n\"far\",0.75,0.25,9,9,out_of_bounds,.*\n"));
  EXPECT_EQ(run("taut batch room.yaml q.csv --world").json_lines().at(0)["length"], 1);
}

TEST_F(World, ReplansInMeters) {
  const Outcome outcome =
      run(R"(printf 'set -0.25,-0.75 1\nfrom -0.75,-0.75' | taut replan room.yaml --world --to 0.75,-0.75)");
  EXPECT_EQ(outcome.json()["length"], 1.5);
}

TEST_F(World, NeverWritesOverTheMapsImage) {
  const std::string image = get("room.pgm");
  expect_bad_input("taut convert room.yaml room.pgm", "room.pgm is named twice");
  expect_bad_input(across + "--trace room.pgm", "room.pgm is named twice");
  EXPECT_EQ(get("room.pgm"), image);
}

TEST_F(World, NamesTheCauseOfBadInput) {
  put("a.scen", "version 1\n0 a 4 3 0 0 3 0 3\n");
  expect_bad_input(across + "--to -1.01,0",
                   "the goal -1.01,0 is outside the map, which spans -1,-1 to 1,0.5 m");
  expect_bad_input(across + "--plane", "choose one of --plane and --world");
  expect_bad_input(across + "--poses 1e-12", "choose a wider one");
  expect_bad_input("taut path room.yaml --from -1,0 --to 1,0", "for meters add --world");
  expect_bad_input("taut path wall.txt --world --from 0,0 --to 1,1",
                   "--world needs a map that says where it lies");
  expect_bad_input("taut batch room.yaml a.scen --plane", "a scenario names cells");
  expect_bad_input("taut batch room.yaml a.scen --csv --cells", "leave out --csv");
}

}  // namespace
