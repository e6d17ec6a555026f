#include <string>

#include "cli/command_test.hpp"

namespace {

class ConvertCommand : public CommandTest {
 protected:
  std::string as_table(const std::string& arguments) const {
    return run("taut convert " + arguments + " out.csv && cat out.csv").out;
  }
};

TEST_F(ConvertCommand, WritesEachFormatSoThatItReadsBack) {
  for (const std::string file : {"a.map", "a.txt", "a.csv", "a.npy", "a.png", "a.pgm", "b.yaml"}) {
    EXPECT_THAT(run("taut convert wall.txt " + file).err,
                HasSubstr("3×2 cells, 5 free, 1 blocked, 0 unknown"));
    EXPECT_EQ(as_table(file), "1,inf,1\n1,1,1\n") << file;
  }
}

TEST_F(ConvertCommand, KeepsCostsOrRefuses) {
  put("costs.txt", ".9#\n");
  expect_bad_input("taut convert costs.txt a.png", "--gray-costs");
  run("taut convert costs.txt a.png --gray-costs");
  EXPECT_EQ(as_table("a.png --gray-costs"), "1,9,inf\n");
}

TEST_F(ConvertCommand, PlacesARosMapInTheWorld) {
  run("taut convert wall.txt a.yaml --resolution 0.05 --origin -1,2");
  EXPECT_EQ(run("taut path a.yaml --world --from -0.975,2.025 --to -0.875,2.025 --json").json()["length"],
            0.1);
  EXPECT_THAT(run("taut convert a.yaml a.txt").err,
              HasSubstr("Note: the frame (0.05 m a cell, origin -1, 2"));
  expect_bad_input("taut convert wall.txt a.csv --resolution 0.05", "write a .yaml or .json file");
  expect_bad_input("taut convert wall.txt a.yaml --origin 1", "such as -10,-10");
}

TEST_F(ConvertCommand, PassesOnTheOptionsForImagesAndTables) {
  put("a.pgm", "P2 3 1 255 100 200 255");
  put("b.pgm", "P2 3 1 255 0 205 254");
  put("a.csv", "0,100,0\n");
  EXPECT_EQ(as_table("a.pgm --threshold 201"), "inf,inf,1\n");
  EXPECT_EQ(as_table("b.pgm --unknown 2.5"), "inf,2.5,1\n");
  EXPECT_EQ(as_table("a.csv --blocked 100"), "1,inf,1\n");
  expect_bad_input("taut convert a.csv b.csv", "--blocked 0");
}

TEST_F(ConvertCommand, OffersEachReadingOfAZeroAsOneOption) {
  put("a.csv", "0,0,0\n0,100,50\n");
  for (const auto& [option, costs] : {std::pair{"--blocked 0", "inf,inf,inf\ninf,100,50\n"},
                                      {"--zero-cost 1", "1,1,1\n1,100,50\n"},
                                      {"--free 0", "1,1,1\n1,inf,inf\n"},
                                      {"--costmap nav2", "1,1.7936507,1.3968254\n1,1,1\n"},
                                      {"--costmap occupancy", "1,inf,51\n1,1,1\n"}}) {
    expect_bad_input("taut convert a.csv b.csv", option);
    EXPECT_EQ(as_table(std::string("a.csv ") + option), costs);
  }
  put("a.csv", "-1,0\n");
  EXPECT_EQ(as_table("a.csv --costmap occupancy --unknown 3"), "3,1\n");
}

TEST_F(ConvertCommand, ReadsASpeedMaskAsTime) {
  put("a.pgm", "P2 4 1 255 254 191 127 0");
  put("a.yaml",
      "image: a.pgm\nmode: scale\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: "
      "1\nfree_thresh: 0\n");
  EXPECT_EQ(as_table("a.yaml --speed-mask 100,-1"), "1,1.3333334,2,inf\n");
  EXPECT_EQ(as_table("a.yaml --speed-mask 0,1"), "1,4,2,inf\n");
  expect_bad_input("taut convert a.yaml b.csv --speed-mask 100", "base and multiplier");
  expect_bad_input("taut convert a.yaml b.csv --speed-mask nan,1", "must be finite");
  expect_bad_input("taut convert a.pgm b.csv --speed-mask 0,1", "is for a ROS map");
}

TEST_F(ConvertCommand, PassesOnTheOptionsForTiled) {
  put("a.tmx", R"(<map orientation="orthogonal" width="4" height="1" tilewidth="8" tileheight="8">
    <tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="4">
      <tile id="0"><properties><property name="kind" value="rock"/></properties></tile>
      <tile id="1"><properties><property name="toll" type="int" value="4"/></properties></tile>
      <tile id="2"><objectgroup><object x="0" y="0" width="8" height="8"/></objectgroup></tile>
    </tileset>
    <layer name="Ground" width="4" height="1"><data encoding="csv">1,2,3,4</data></layer>
    <layer name="Roofs" width="4" height="1"><data encoding="csv">0,0,0,4</data></layer></map>)");
  EXPECT_EQ(as_table("a.tmx --layer Roofs"), "1,1,1,inf\n");
  EXPECT_EQ(as_table("a.tmx --tiles 1,3-4"), "inf,1,inf,inf\n");
  EXPECT_EQ(as_table("a.tmx --property kind=rock --cost-property toll"), "inf,4,1,1\n");
  EXPECT_EQ(as_table("a.tmx --collision"), "1,1,inf,1\n");
  expect_bad_input("taut convert a.tmx a.txt --tiles 4-3", "such as 3,7,10-14");
}

TEST_F(ConvertCommand, SharesTheMapOptionsWithEveryCommand) {
  for (const std::string command :
       {"path wall.txt --from 0,0 --to 2,0", "batch wall.txt a.scen", "bench wall.txt",
        "field wall.txt --to 0,0 --out a.csv", "replan wall.txt --to 0,0", "tui wall.txt"}) {
    expect_bad_input("taut " + command + " --blocked 1", "are for a table, and this is a text map");
  }
  expect_bad_input("taut bench --unknown free", "name a map");
}

}  // namespace
