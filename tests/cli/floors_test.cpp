// Floors, sides, links, hexes and wrap in every command.

#include <string>
#include <vector>

#include "cli/command_test.hpp"

namespace {

class Floors : public CommandTest {
 protected:
  Floors() {
    put("house.json", R"({"taut": 1, "floors": [{"rows": ["...", "..."]}, {"rows": ["...", ".#."]}],
        "walls": [{"at": [0, 0], "side": "e"}], "one_way": [{"at": [1, 0, 1], "side": "w"}],
        "links": [{"from": [2, 0, 1], "to": [2, 1, 0], "cost": 5}]})");
  }

  const std::string upstairs = "taut path house.json --from 0,0 --to 0,0,1 --moves 4 ";
};

TEST_F(Floors, AnAnswerHasThemAndItsLinks) {
  const Json answer = run(upstairs + "--json --cells --poses 0").json();
  EXPECT_EQ(answer["length"], 5);
  EXPECT_EQ(answer["cost"], 10);
  EXPECT_EQ(answer["path"], Json::parse("[[0.5,0.5,0], [0.5,1.5,0], [2.5,1.5,0], [2.5,0.5,1], [0.5,0.5,1]]"));
  EXPECT_EQ(answer["links"], Json::parse(R"([{"segment": 2, "link": 0}])"));
  EXPECT_EQ(answer["cells"], Json::parse("[[0,0,0], [0,1,0], [1,1,0], [2,1,0], [2,0,1], [1,0,1], [0,0,1]]"));
  EXPECT_EQ(answer["poses"][2], Json::parse("[2.5, 1.5, 0, 0]"));
  EXPECT_THAT(run(upstairs + "--poses 0").out, testing::StartsWith("x,y,yaw,floor\n0.5,0.5,1.57"));
  EXPECT_EQ(run("taut path house.json --from 0,0,1 --to 0,0").status, 1);
  EXPECT_EQ(
      run("taut path house.json --plane --from 2.5,0.25,1 --to 0.5,0.25,1 --moves any --json").json()["path"],
      Json::parse("[[2.5, 0.25, 1], [0.5, 0.25, 1]]"));
}

TEST_F(Floors, EachThatAPathVisitsIsSketched) {
  EXPECT_THAT(run(upstairs).out,
              testing::StartsWith("\n S|· ·\n\n ● ● @\n\n3×2 map, floor 0\n\n"
                                  "\n G<● @\n\n · █ ·\n\n3×2 map, floor 1\n\n"
                                  "Takes link 0 from cell 2,1,0 to cell 2,0,1\nLength 5.0000, cost 10.0000"));
}

TEST_F(Floors, OneThatTheMapLacksIsBadInput) {
  expect_bad_input("taut path house.json --from 0,0 --to 0,0,2", "whose floors run from 0 to 1");
  expect_bad_input("taut path wall.txt --from 0,0,-1 --to 0,0", "which has only floor 0");
  expect_bad_input("taut path house.json --from 0,0,0.5 --to 0,0", "--from: expected");
  expect_bad_input("taut path house.json --from 0,0,0,0 --to 0,0", "--from: expected");
  expect_bad_input(upstairs + "--avoid-map wall.txt", "is 3×2, but the map is 3×2 on 2 floors");
}

TEST_F(Floors, TablesOfQueriesAndSitesNameThem) {
  put("q.csv", "start_x,start_y,goal_x,goal_y,start_floor,Goal Floor\n2,1,2,0,0,1\n0,0,0,0,0,7\n");
  const std::string table = run("taut batch house.json q.csv --csv --paths").out;
  EXPECT_THAT(table, HasSubstr("start_x,start_y,start_floor,goal_x,goal_y,goal_floor,status"));
  EXPECT_THAT(table, HasSubstr(",path,links\n2,1,0,2,0,1,found,"));
  EXPECT_THAT(table, HasSubstr(R"("[[2.5, 1.5, 0], [2.5, 0.5, 1]]","[{""segment"": 0, ""link"": 0}]")"));
  EXPECT_THAT(table, HasSubstr("0,0,0,0,0,7,out_of_bounds"));
  put("q.csv", "start_x,start_y,goal_x,goal_y,start_floor\n2,1,2,0,1\n");
  expect_bad_input("taut batch house.json q.csv", "line 1: the header needs both start_floor and goal_floor");
  put("sites.csv", "x,y,floor\n0,0,0\n0,0,1\n");
  EXPECT_EQ(run("taut matrix house.json sites.csv --moves 4").out, "from,0,1\n0,0,10\n1,inf,0\n");
  put("sites.csv", "x,y,floor\n0,0,0.5\n");
  expect_bad_input("taut matrix house.json sites.csv",
                   "line 2, column 3: '0.5' is not the number of a floor");
}

TEST_F(Floors, AFieldCoversThemAllInEitherDirection) {
  ASSERT_EQ(
      run("taut field house.json --to 0,0 --moves 4 --out to.csv --out to.npy --steps steps.csv").status, 0);
  EXPECT_EQ(get("to.csv"), "0,3,4\n1,2,3\ninf,9,8\ninf,inf,9\n");
  EXPECT_THAT(get("to.npy"), HasSubstr("'shape': (2, 2, 3)"));
  EXPECT_THAT(get("steps.csv"), HasSubstr("\n255,0,9\n"));
  const Json way = run("taut field house.json --from 0,0 --moves 4 --out from.csv --path 0,0,1").json();
  EXPECT_EQ(get("from.csv"), "0,3,4\n1,2,3\n10,9,8\n11,inf,9\n");
  EXPECT_EQ(way["path"], run(upstairs + "--json").json()["path"]);
}

TEST_F(Floors, ReplanEditsSidesLinksAndHeights) {
  put("input",
      "from 0,0\nside 0,0 e open\nfrom 1,0\nlink 0 off\nfrom 0,0\nlink 0,0 0,1,1 2 one-way\nfrom 0,0\n"
      "height 0,0,1 4\nfrom 0,0\nset 0,1,1 blocked\nfrom 0,0\nunblock 0,1,1\nto 0,1,1\nfrom 1,0\n");
  for (const std::string mode : {"", " --field"}) {
    std::vector<Json> costs;
    for (const Json& answer :
         run("taut replan house.json --to 0,0,1 --moves 4 --climb-cost 1 <input" + mode).json_lines())
      costs.push_back(answer["cost"]);
    EXPECT_EQ(Json(costs), Json::parse("[10, 9, null, 3, 7, null, 3]")) << mode;
  }
  const std::string replan = " | taut replan house.json --to 0,0";
  expect_bad_input("echo side 0,0 ne wall" + replan, "line 1: expected the side e, s, w or n, not 'ne'");
  expect_bad_input("echo link 1 off" + replan, "a link's number from 0 to 0");
  expect_bad_input("echo set 0,0 1,1,1 2" + replan, "must be on one floor");
}

TEST_F(Floors, OnlyAWorldFileTakesThem) {
  expect_bad_input("taut convert house.json house.txt", "2 floors and thin walls or one-way sides and links");
  expect_bad_input("taut prepare house.json --out house.index", "an index");
  ASSERT_EQ(run(upstairs + "--turn-cost 1 --stop 2,0 --save again.json").status, 0);
  EXPECT_EQ(run("taut path again.json --json").json()["cost"], 11);
}

TEST_F(Floors, AnyMapCanBeReadAsHexesOrWrap) {
  const Json around = run("taut path wall.txt --wrap x --from 0,0 --to 2,0 --json").json();
  EXPECT_EQ(around["length"], 1);
  EXPECT_EQ(around["wraps"], Json::parse("[0]"));
  const Outcome hexes = run("taut path wall.txt --hex odd-r --from 0,0 --to 2,0");
  EXPECT_THAT(hexes.out, testing::StartsWith("S █ G\n ● ● ·\n3×2 map of odd-r hexes\n\nLength 3.0000"));
  EXPECT_THAT(hexes.out, HasSubstr("6 moves"));
  expect_bad_input("taut path wall.txt --hex odd-q --wrap x --from 0,0 --to 2,0", "even number of columns");
  expect_bad_input("taut convert wall.txt --hex odd-q wall.csv", "the map has hexes");
}

}  // namespace
