#include <gmock/gmock.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "maps/costs_text.hpp"
#include "taut/maps.hpp"

namespace taut {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

const std::string clean_map = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";
const std::string clean_drawing = ".#2\n19.\n";

/// The text as Taut writes it back, or the error.
std::string reread(std::string_view text, Result<std::string> (*format)(const Grid&)) {
  const Result<Grid> grid = parse_map(text);
  return grid ? *format(*grid) : grid.error().message();
}

std::string map_error(std::string_view text) {
  const Result<Grid> grid = parse_map(text);
  return grid ? "no error" : grid.error().message();
}

TEST(Terrain, TakesEachCostFromTheLegendHoweverManyShareIt) {
  const std::vector<std::uint8_t> terrain = {0, 1, 2, 3, 200, 201, 255};
  Legend legend{};
  for (std::size_t kind = 0; kind < legend.size(); ++kind) legend[kind] = kind % 2 == 0 ? 1 : blocked;
  EXPECT_EQ(costs_text(Grid::from_terrain(7, 1, terrain, legend)), "1 # 1 # 1 # #");
  EXPECT_EQ(costs_text(Grid::from_terrain(4, 1, std::span(terrain).first(4), legend)), "1 # 1 #");
  legend.fill(blocked);
  EXPECT_EQ(costs_text(Grid::from_terrain(2, 1, std::span(terrain).first(2), legend)), "# #");
}

TEST(MovingAiMap, HasThreeFreeLettersAndFourBlockedOnes) {
  const Grid grid = *parse_map(clean_map);
  ASSERT_EQ(grid.width(), 4);
  ASSERT_EQ(grid.height(), 2);
  for (const Cell cell : {Cell{0, 0}, {1, 0}, {2, 0}, {3, 1}}) EXPECT_EQ(grid.cost(cell), 1);
  for (const Cell cell : {Cell{3, 0}, {0, 1}, {1, 1}, {2, 1}}) EXPECT_FALSE(grid.is_free(cell));
}

TEST(MovingAiMap, KeepsItsLettersWhenWrittenBack) {
  EXPECT_EQ(reread(clean_map, format_movingai), clean_map);
}

TEST(MovingAiMap, ReadsTheSameHoweverItWasSaved) {
  for (const std::string_view text : {
           "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GS@\r\nOTW.\r\n",
           "type octile\rheight 2\rwidth 4\rmap\r.GS@\rOTW.\r",
           "\xEF\xBB\xBFtype octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.",
           "TYPE Octile\nHeight 2\nWIDTH 4\nMap\n.GS@\nOTW.\n",
           "type\toctile \nwidth \t4\t\nheight  2\nmap \n.GS@  \n  OTW.\t\n",
           "\n\ntype octile\n\nheight 2\nwidth 4\nmap\n\n.GS@\n \nOTW.\n\n\n",
           "Level 3, the caf\xC3\xA9\nMap\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n",
       }) {
    EXPECT_EQ(reread(text, format_movingai), clean_map) << text;
  }
}

TEST(MovingAiMap, ThatIsBrokenGetsItsPlaceAndCause) {
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"height 1\nwidth 3\nmap\n.x.\n", "line 4, column 2: 'x' is not a terrain"},
      {"height 2\nwidth 3\nmap\n...\n\n..\n",
       "line 6: the row has 2 cells, but the header gives a width of 3"},
      {"height 3\nwidth 2\nmap\n..\n..\n", "line 5: the file ends after 2 of the 3 rows"},
      {"height 1\nwidth 2\nmap\n..\n..\n", "line 5: there are more rows than the 1"},
      {"height 1\nmap\n..\n", "line 2: the header gives no width"},
      {"width 2\nmap\n..\n", "line 2: the header gives no height"},
      {"height 1\nwidth 2\n..\n", "line 3: expected 'width N', 'height N' or 'map', but found '..'"},
      {"height 1\nheight 2\n", "line 2: 'height 2' gives that side a second time"},
      {"height -1\n", "line 1: 'height -1' needs a whole number"},
      {"width 2.5\n", "line 1: 'width 2.5' needs a whole number"},
      {"width 99999999999999999999\n", "line 1: 'width 99999999999999999999' needs a whole number"},
      {"type hex\n", "line 1: the map's type is 'hex'"},
      {"type octile\nheight 1\n", "line 2: the file ends inside the header"},
  };
  for (const auto& [text, message] : cases) EXPECT_THAT(map_error(text), StartsWith(std::string(message)));
}

TEST(MovingAiMap, PastTheLimitsIsRefusedAtItsHeader) {
  EXPECT_THAT(map_error("height 1\nwidth 32769\nmap\n"),
              StartsWith("line 3: the map is 32769×1, and the limits"));
  EXPECT_THAT(map_error("height 16385\nwidth 16384\nmap\n"), HasSubstr("the limits"));
  EXPECT_THAT(map_error("height 4294967296\nwidth 4294967296\nmap\n"), HasSubstr("the limits"));
  EXPECT_EQ(parse_map("height 1\nwidth 32768\nmap\n" + std::string(32768, '.'))->width(), 32768);
}

TEST(Drawing, GivesDigitsAsCosts) {
  const Grid grid = *parse_map(clean_drawing);
  EXPECT_EQ(grid.cost({0, 0}), 1);
  EXPECT_EQ(grid.cost({1, 0}), blocked);
  EXPECT_EQ(grid.cost({2, 0}), 2);
  EXPECT_EQ(grid.cost({0, 1}), 1);
  EXPECT_EQ(grid.cost({1, 1}), 9);
}

TEST(Drawing, ReadsTheSameHoweverItWasSaved) {
  for (const std::string_view text : {".#2\n19.", "\xEF\xBB\xBF.#2\r\n19.\r\n", ".#2\r19.\r",
                                      "\n.#2 \n\n19.\t\n\n", "    .#2\n    19.\n"}) {
    EXPECT_EQ(reread(text, format_drawing), clean_drawing) << text;
  }
}

TEST(Drawing, ThatIsBrokenGetsItsPlaceAndCause) {
  using namespace std::string_view_literals;
  const std::pair<std::string_view, std::string_view> cases[] = {
      {" \n\n", "the map is empty"},
      {"...\n..\n", "line 2: the row has 2 cells, but the first row has 3"},
      {"...\n.0.\n", "line 2, column 2: '0' is not a terrain"},
      {"# #\n###\n", "line 1, column 2: ' ' is not a terrain"},
      {"##  \n  ##\n", "line 2: the row is indented differently"},
      {".\x1b[2J\n", "line 1, column 2: '\\x1B' is not a terrain"},
      {"\xFF\xFE.\0#\0"sv, "the file is binary or UTF-16"},
  };
  for (const auto& [text, message] : cases) EXPECT_THAT(map_error(text), StartsWith(std::string(message)));
}

TEST(Drawing, PastTheLimitsIsRefused) {
  EXPECT_THAT(map_error(std::string(32769, '.')), StartsWith("line 1: the map reaches 32769×1"));
  std::string column;
  for (int y = 0; y < 40000; ++y) column += ".\n";
  EXPECT_THAT(map_error(column), StartsWith("line 32769: the map reaches 1×32769"));
}

TEST(WritingAMap, TranslatesBetweenTheFormats) {
  EXPECT_EQ(reread(clean_map, format_drawing), "...#\n###.\n");
  EXPECT_EQ(reread("1#\n", format_movingai), "type octile\nheight 1\nwidth 2\nmap\n.@\n");
}

TEST(WritingAMap, FollowsEditsRatherThanOldLetters) {
  Grid grid = *parse_map("height 1\nwidth 3\nmap\nTSW\n");
  grid.set_blocked({0, 0}, false);
  grid.set_blocked({1, 0});
  EXPECT_THAT(*format_movingai(grid), testing::EndsWith("map\n.@W\n"));
}

TEST(WritingAMap, RefusesToLoseACost) {
  Grid grid(3, 2);
  grid.set_cost({2, 1}, 3);
  EXPECT_THAT(format_movingai(grid).error().cause, StartsWith("the cost of cell 2,1 would be lost"));
  EXPECT_EQ(*format_drawing(grid), "...\n..3\n");
  for (const float cost : {0.5F, 2.5F, 10.0F}) {
    grid.set_cost({2, 1}, cost);
    EXPECT_FALSE(format_drawing(grid)) << cost;
  }
}

}  // namespace
}  // namespace taut
