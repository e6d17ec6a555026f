#include <numbers>
#include <string>

#include "cli/command_test.hpp"

namespace {

/// A yard of 20 by 9 cells, with a wall down its middle whose door is 2 cells wide.
class VehicleCommand : public CommandTest {
 protected:
  VehicleCommand() {
    std::string rows;
    for (int y = 0; y < 9; ++y)
      rows += y == 5 || y == 6 ? "....................\n" : "..........#.........\n";
    put("yard.txt", rows);
  }

  const std::string cart = " --footprint 2.5x1.5 --turning-radius 2 --reverse 2";
  const std::string trip = "taut path yard.txt --from 2,2@0 --to 17,2@-90deg";
};

TEST_F(VehicleCommand, DrivesFromPoseToPose) {
  const Json answer = run(trip + cart + " --json --poses 0.5 --out drive.svg").json();
  EXPECT_EQ(answer["status"], "found");
  EXPECT_EQ(answer["motions"][0]["from"], Json({2.5, 2.5, 0}));
  EXPECT_EQ(answer["poses"].back(), Json({17.5, 2.5, -std::numbers::pi / 2}));
  EXPECT_EQ(answer["poses"].size(), answer["reverse"].size());
  EXPECT_THAT(get("drive.svg"), HasSubstr("</svg>"));
  const std::string polygon = "'[[1.25,0.75],[1.25,-0.75],[-1.25,-0.75],[-1.25,0.75]]'";
  EXPECT_EQ(run(trip + " --turning-radius 2 --reverse 2 --json --footprint " + polygon).json()["motions"],
            answer["motions"]);
}

TEST_F(VehicleCommand, SaysHowItDrives) {
  const std::string back = "taut path yard.txt --from 6,2@0 --to 2,2@0" + cart;
  EXPECT_THAT(run(back).out, HasSubstr("Reverse 4.0000 to 2.5,2.5@0deg\nLength 4.0000, cost 8.0000"));
  EXPECT_EQ(run(back + " --poses 2").out, "x,y,yaw,reverse\n6.5,2.5,0,1\n4.5,2.5,0,1\n2.5,2.5,0,1\n");
}

TEST_F(VehicleCommand, TakesMetersWithYUp) {
  run("taut convert yard.txt yard.yaml --resolution 0.5");
  const Json answer =
      run("taut path yard.yaml --world --from 1,1@0 --to 2,2 --footprint 0.5x0.5 --turning-radius 1 --json")
          .json();
  EXPECT_NEAR(answer["length"].get<double>(), std::numbers::pi / 2, 1e-6);
  EXPECT_NEAR(answer["end"][2].get<double>(), std::numbers::pi / 2, 1e-6);
}

TEST_F(VehicleCommand, SaysWhyThereIsNoPath) {
  const Outcome outcome = run(trip + " --footprint 2.5x2.1");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("no way to the goal is wide enough"));
  const std::string at_wall = "taut path yard.txt --from 2,2@0 --to 9,2@0" + cart;
  EXPECT_THAT(run(at_wall).out, HasSubstr("does not fit at the goal; --snap moves it"));
  EXPECT_THAT(run(at_wall + " --snap").out, HasSubstr("The goal is blocked, and was moved"));
}

TEST_F(VehicleCommand, AnswersABatch) {
  put("trips.csv",
      "id,start_x,start_y,start_yaw,goal_x,goal_y,goal_yaw "
      "(deg)\na,2,2,0,17,2,-90\nb,2,2,0,6,2,\nc,2,2,0,10,2,0\n");
  const std::vector<Json> answers = run("taut batch yard.txt trips.csv --paths" + cart).json_lines();
  ASSERT_EQ(answers.size(), 3U);
  EXPECT_EQ(answers[0]["motions"], run(trip + cart + " --json").json()["motions"]);
  EXPECT_EQ(answers[1]["length"], 4);
  EXPECT_EQ(answers[2]["status"], "goal_blocked");
  EXPECT_THAT(run("taut batch yard.txt trips.csv --csv" + cart).out,
              HasSubstr("\"b\",2,2,0,6,2,,found,4,4,0,"));
  EXPECT_THAT(run("taut batch yard.txt trips.csv").err, HasSubstr("The yaws are not used"));
}

TEST_F(VehicleCommand, RefusesBadInput) {
  expect_bad_input("taut path yard.txt --from 2,2 --to 6,2" + cart, "needs --from with a heading");
  expect_bad_input("taut path yard.txt --from 2,2@north --to 6,2", "90deg");
  expect_bad_input(trip + " --footprint 2x", "0.9x0.6");
  expect_bad_input(trip + " --footprint '[[1,1],[-1,-1],[1,-1],[-1,1]]'", "cross");
  expect_bad_input(trip + " --reverse 0.5", "from 1 up");
  expect_bad_input(trip + " --nearest", "a vehicle honors only");
  expect_bad_input(trip + " --cells", "a vehicle has no");
  expect_bad_input("taut field yard.txt --to 2,2@0 --out costs.csv", "heading");
  put("trips.csv", "start_x,start_y,start_yaw,goal_x,goal_y\n2,2,,6,2\n");
  expect_bad_input("taut batch yard.txt trips.csv" + cart, "start needs a yaw");
}

}  // namespace
