#include <gmock/gmock.h>

#include <string>

#include "io/loading.hpp"

namespace taut {
namespace {

using testing::HasSubstr;
using Loading = LoadingTest;

std::string ros_yaml(const std::string& image = sample("raw.pgm")) {
  return replaced(read_file(sample("ros.yaml")), "raw.pgm", image);
}

TEST_F(Loading, ARosMapGivesTheSameGridFromEveryKindOfImage) {
  for (const char* image :
       {"raw.pgm",        "raw16.pgm",      "plain.pgm",   "rgb.ppm",           "gray.png",  "gray4.png",
        "gray16.png",     "gray-alpha.png", "palette.png", "palette-alpha.png", "rgb.png",   "rgba.png",
        "interlaced.png", "gamma.png",      "rgb.bmp",     "palette.bmp",       "runs8.bmp", "runs4.bmp",
        "gray.tif",       "gray16.tif",     "rgb.tif"}) {
    EXPECT_EQ(loaded_from("map.yaml", ros_yaml(sample(image))), sample_unknown) << image;
  }
  for (const char* image : {"raw.pbm", "plain.pbm", "bits.tif", "gray.jpg", "progressive.jpg"})
    EXPECT_EQ(loaded_from("map.yaml", ros_yaml(sample(image))), sample_walls) << image;
  EXPECT_EQ(load_map(sample("ros.yaml")).frame, (Frame{0.05, {-1.5, 2, 0.5}, 3}));
}

TEST_F(Loading, ARosMapReadsTheSameHoweverItWasTyped) {
  std::filesystem::create_directory(folder / "plans d'été");
  put("plans d'été/A.PGM", read_file(sample("raw.pgm")));
  put("map.YML",
      "\xEF\xBB\xBF# Ground floor\r\nImage: plans d'été\\A.PGM \r\n\r\n"
      "MODE: \"Trinary\"\r\nresolution:\t0,05\r\n"
      "origin:\r\n- -1.5\r\n- 2\r\n- 5e-1\r\nnegate: False\r\noccupied_thresh: .65\r\n"
      "free_thresh: 0.196\r\nfloor: {a: 1}");
  EXPECT_EQ(loaded(folder / "map.YML"), sample_unknown);
  EXPECT_EQ(load_map(folder / "map.YML").frame, load_map(sample("ros.yaml")).frame);
}

TEST_F(Loading, ARosMapReadsAsOtherProgramsLeftIt) {
  for (const char* name :
       {"ros-edited.yaml", "edited.pgm", "ros-colors.yaml", "ros-nan-yaw.yaml", "ros-opencv.yaml"})
    EXPECT_EQ(loaded(sample(name)), sample_unknown) << name;
  EXPECT_EQ(load_map(sample("ros-nan-yaw.yaml")).frame, (Frame{0.05, {-1.5, 2, 0}, 3}));
  EXPECT_THAT(loaded(sample("refused-origin.yaml")), HasSubstr("line 4: 'origin' must be"));
}

TEST_F(Loading, ARosMapFallsBackOnTheImageBesideItAndSaysSo) {
  put("floor.pgm", read_file(sample("raw.pgm")));
  for (const char* image : {"sub/floor.pgm", "/home/robot/floor.pgm", "C:\\maps\\floor.pgm"}) {
    EXPECT_EQ(loaded_from("map.yaml", ros_yaml(image)), sample_unknown) << image;
    EXPECT_THAT(load_map(folder / "map.yaml").notes, testing::ElementsAre(HasSubstr("beside the YAML")));
  }
  std::filesystem::create_directory(folder / "sub");
  put("sub/floor.pgm", "P2 1 1 255 0");
  EXPECT_EQ(loaded_from("map.yaml", ros_yaml("sub/floor.pgm")), "#");
  EXPECT_THAT(load_map(folder / "map.yaml").notes, testing::IsEmpty());
}

TEST_F(Loading, ATransparentColorLiesOnWhiteAtAnyDepth) {
  for (const char* name : {"keyed2.png", "keyed16.png", "keyed-rgb16.png"})
    EXPECT_EQ(loaded(sample(name)), sample_walls) << name;
}

TEST_F(Loading, AnAsciiGridBringsItsFrame) {
  EXPECT_EQ(loaded(sample("raster.asc")), sample_costs);
  EXPECT_EQ(load_map(sample("raster.asc")).frame, (Frame{30, {500000, -40.5, 0}, 3}));
}

TEST_F(Loading, ARosMapNamesTheSettingThatIsWrong) {
  const auto with = [&](const std::string& old, const std::string& text) {
    return loaded_from("map.yaml", replaced(ros_yaml(), old, text));
  };
  EXPECT_THAT(with("negate: 0\n", ""), HasSubstr("needs 'negate'"));
  EXPECT_THAT(with("0.05", "-1"), HasSubstr("line 3: 'resolution' must be a positive number"));
  EXPECT_THAT(with("2.0", "2,0"), HasSubstr("line 4: 'origin' must be three numbers"));
  EXPECT_THAT(with("trinary", "binary"), HasSubstr("must be trinary, scale or raw"));
  EXPECT_THAT(with("negate: 0", "negate: 0\nnegate: 1"), HasSubstr("given twice"));
  EXPECT_THAT(with("0.5]", "0.5"), HasSubstr("the YAML is broken"));
  EXPECT_THAT(with("raw.pgm", "none.pgm"), HasSubstr("there is no file"));
  EXPECT_THAT(with("raw.pgm", "table.csv"), HasSubstr("not an image that can be read"));
}

TEST_F(Loading, ATableGivesTheSameGridFromEveryTypeAndOrder) {
  for (const char* name :
       {"f8.npy", "f2.npy", "table.csv", "semicolons.csv", "table.txt", "comments.csv", "drawing.txt"})
    EXPECT_EQ(loaded(sample(name)), sample_costs) << name;
  for (const char* name : {"u1.npy", "i4-big-fortran.npy"})
    EXPECT_EQ(loaded(sample(name), {.table = {{0}}}), sample_costs) << name;
  EXPECT_EQ(loaded(sample("bool.npy"), {.table = {{1}}}), sample_walls);
  EXPECT_THAT(loaded(sample("bool.npy")), HasSubstr("{.blocked = {1}}"));
}

TEST_F(Loading, ALargeArrayInColumnOrderIsTheTransposeOfOneInRowOrder) {
  Grid grid(70, 37);
  for (int y = 0; y < 37; ++y) {
    for (int x = 0; x < 70; ++x) grid.set_cost({x, y}, static_cast<float>(1 + x + 100 * y));
  }
  save(grid, folder / "a.npy");
  put("b.npy", replaced(read_file(folder / "a.npy"), "False, 'shape': (37, 70)", "True,  'shape': (70, 37)"));
  const Grid turned = load(folder / "b.npy");
  for (int y = 0; y < 37; ++y) {
    for (int x = 0; x < 70; ++x) ASSERT_EQ(turned.cost({y, x}), grid.cost({x, y}));
  }
}

TEST_F(Loading, AnArrayThatIsNoTableIsRefused) {
  const std::string array = read_file(sample("u1.npy"));
  EXPECT_THAT(loaded_from("a.npy", replaced(array, "(3, 5)", "(15,) ")), HasSubstr("needs rows and columns"));
  EXPECT_THAT(loaded_from("a.npy", replaced(array, "|u1", "<c8")), HasSubstr("type is '<c8'"));
}

TEST_F(Loading, TellsTheFormatFromTheContentsWhenTheNameDoesNot) {
  for (const char* name : {"gray.png", "plain.pgm", "rgb.bmp", "gray.jpg", "gray.tif", "raster.asc", "f8.npy",
                           "table.csv", "csv.tmx", "array.tmj", "movingai.map"})
    EXPECT_EQ(loaded_from("map", read_file(sample(name))), loaded(sample(name))) << name;
  EXPECT_EQ(loaded_from("map", ros_yaml()), sample_unknown);
  EXPECT_THAT(loaded_from("a.png", "GIF89a"), HasSubstr("is a GIF"));
}

TEST_F(Loading, NeverMakesUpTheEndOfAFileThatIsCutShort) {
  for (const char* name :
       {"gray.png", "raw16.pgm", "rgb.bmp", "palette.bmp", "runs4.bmp", "runs8.bmp", "raw.pbm", "gray.jpg",
        "progressive.jpg", "gray.tif", "rgb.tif", "world.json", "u1.npy", "zlib.tmx", "array.tmj"}) {
    const std::string bytes = read_file(sample(name));
    for (std::size_t size = 0; size < bytes.size(); ++size) {
      const std::string outcome = loaded_from(name, bytes.substr(0, size));
      ASSERT_TRUE(outcome.starts_with(folder.string()) || outcome == loaded(sample(name)))
          << name << ' ' << size;
    }
  }
}

TEST_F(Loading, RefusesAnOptionThatIsForAnotherFormat) {
  EXPECT_THAT(loaded(sample("ros.yaml"), {.image = {.threshold = 9}}), HasSubstr("and this is a ROS map"));
  EXPECT_THAT(loaded(sample("gray.png"), {.table = {{0}}}), HasSubstr("are for a table"));
  EXPECT_THAT(loaded(sample("table.csv"), {.tiled = {.collision = true}}), HasSubstr("for a Tiled map"));
  EXPECT_THAT(loaded(sample("f8.npy"), {.unknown_cost = 1}), HasSubstr("--unknown is for a ROS map"));
}

TEST_F(Loading, SaysWhenAScenarioIsGivenForAMap) {
  EXPECT_THAT(loaded(sample("../queries/trips.scen")), HasSubstr("is a scenario"));
}

}  // namespace
}  // namespace taut
