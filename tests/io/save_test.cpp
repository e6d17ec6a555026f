#include <gmock/gmock.h>

#include <string>

#include "io/loading.hpp"

namespace taut {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;
using Saving = LoadingTest;

TEST_F(Saving, WallsSurviveEveryFormat) {
  for (const char* name : {"a.map", "a.txt", "a.csv", "a.npy", "a.png", "a.pgm", "é: #1.YAML"}) {
    save(load(sample("movingai.map")), folder / name);
    EXPECT_EQ(loaded(folder / name), sample_walls) << name;
  }
}

TEST_F(Saving, CostsSurviveOrAreRefused) {
  Grid grid = load(sample("drawing.txt"));
  save(grid, folder / "a.yaml");
  EXPECT_EQ(loaded(folder / "a.yaml"), sample_costs);
  save(grid, folder / "a.png", {.image_as_costs = true});
  EXPECT_EQ(loaded(folder / "a.png", {.image = {.as_costs = true}}), sample_costs);

  grid.set_cost({4, 0}, 1.0F / 3);
  for (const char* name : {"a.csv", "a.npy"}) {
    save(grid, folder / name);
    EXPECT_EQ(load(folder / name).cost({4, 0}), 1.0F / 3) << name;
  }
  for (const char* name : {"b.map", "b.txt", "b.png", "b.yaml"})
    EXPECT_THAT([&] { save(grid, folder / name); }, ThrowsMessage<FileError>(HasSubstr("would be lost")));
  EXPECT_THAT(listing(), ElementsAre("a.csv", "a.npy", "a.pgm", "a.png", "a.yaml"));
}

TEST_F(Saving, WritesWhatOtherProgramsExpect) {
  save(load(sample("drawing.txt")), folder / "a.csv");
  EXPECT_EQ(get("a.csv"), "1,inf,7,1,1\n1,1,inf,inf,1\ninf,1,1,1,inf\n");
  EXPECT_THAT(save_map(load_map(sample("ros.yaml")), folder / "raw.yaml"), IsEmpty());
  EXPECT_EQ(get("raw.yaml"), read_file(sample("ros.yaml")));
  EXPECT_EQ(get("raw.pgm"), read_file(sample("raw.pgm")));
}

TEST_F(Saving, SaysWhatTheFormatLeavesOut) {
  const LoadedMap map = load_map(sample("ros.yaml"));
  EXPECT_THAT(save_map(map, folder / "a.map"),
              ElementsAre(HasSubstr("0.05 m a cell"), HasSubstr("1 unknown cells")));
  EXPECT_THAT(save_map(map, folder / "a.png"), ElementsAre(HasSubstr("the frame")));
  EXPECT_EQ(loaded(folder / "a.png"), sample_unknown);
  EXPECT_THAT(save_map(load_map(sample("infinite.tmj")), folder / "a.yaml"),
              ElementsAre(HasSubstr("has no frame"), HasSubstr("tile -2,-3")));
  EXPECT_THAT(save_map({*parse_map("height 1\nwidth 4\nmap\n.@TS\n")}, folder / "a.txt"),
              ElementsAre(HasSubstr("the terrains S T become plain")));
  EXPECT_THAT([&] { save(map.grid, folder / "b.map"); }, ThrowsMessage<FileError>(HasSubstr("unknown")));
}

TEST_F(Saving, ARosMapReplacesItsOwnImageAndNoOther) {
  put("a.pgm", "someone else's");
  save(Grid(1, 1), folder / "a.yaml");
  save(Grid(2, 1), folder / "a.yaml");
  EXPECT_THAT(listing(), ElementsAre("a-2.pgm", "a.pgm", "a.yaml"));
  EXPECT_EQ(get("a.pgm"), "someone else's");
  EXPECT_EQ(loaded(folder / "a.yaml"), "1 1");
}

TEST(ResultsCsv, KeepsLabelsAsTextAndLeavesNoLengthWithoutAPath) {
  const QueryList list =
      *parse_queries("id,sx,sy,gx,gy\n\"=A1&\"\"x\"\"\",0,0,2,0\n-7,0,0,9,9\n", Grid(3, 1));
  const Path path{.status = Status::found,
                  .algorithm = Algorithm::jps,
                  .optimal = true,
                  .length = 2,
                  .cost = 2.5,
                  .expansions = 1,
                  .points = {{0.5, 0.5}, {2.5, 0.5}}};
  std::string text = results_csv_header(list, {.path = true});
  append_result_csv(text, list, 0, {path, 0.25}, {.path = true});
  append_result_csv(text, list, 1, {}, {.path = true});
  EXPECT_EQ(text,
            "id,start_x,start_y,goal_x,goal_y,status,algorithm,optimal,length,cost,expansions,micros,path\n"
            "\"'=A1&\"\"x\"\"\",0,0,2,0,found,jps,true,2,2.5,1,0.25,\"[[0.5, 0.5], [2.5, 0.5]]\"\n"
            "\"-7\",0,0,9,9,unreachable,auto,false,,,0,0,\"[]\"\n");
  EXPECT_EQ(poses_csv(*poses_along(path.points)), "x,y,yaw\n0.5,0.5,0\n2.5,0.5,0\n");
}

}  // namespace
}  // namespace taut
