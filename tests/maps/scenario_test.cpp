#include <gmock/gmock.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "taut/maps.hpp"

namespace taut {
namespace {

const std::vector<ScenarioQuery> two_queries = {{{1, 2}, {3, 4}, 2.75}, {{0, 0}, {7, 0}, 7}};

TEST(Scenario, ReadsTheSameHoweverItWasSaved) {
  const Grid grid(8, 5);
  for (const std::string_view text : {
           "version 1\n0\ta.map\t8\t5\t1\t2\t3\t4\t2.75\n1\ta.map\t8\t5\t0\t0\t7\t0\t7\n",
           "version 1.0\r\n0 old/path/b.map 8 5 1 2 3 4 2.75\r\n1 old/path/b.map 8 5 0 0 7 0 7.00",
           "0 a.map 1 2 3 4 2.75\n1 a.map 0 0 7 0 7\n",
           "0 a.map 8 5 1 2 3 4 2.75\n1 a.map 8 5 0 0 7 0 7\n",
           "\xEF\xBB\xBFMy queries\n\nVERSION 1 \n\n0 a 8 5 1 2 3 4 2.75  \n\n1 a 8 5 0 0 7 0 7\n\n",
           "version 1\n0\tmy 2 maps, caf\xC3\xA9.map\t8\t5\t1\t2\t3\t4\t2,75\n1\t42\t8\t5\t0\t0\t7\t0\t7\n",
           "version 1;;;;;;;;\n0;a.map;8;5;1;2;3;4;2,75\n;;;;;;;;\n1;\"a.map\";8;5;0;0;7;0;7\n",
           "version 1,,,,,,,,\n0,a.map,8,5,1,2,3,4,275e-2\n1,a.map,8,5,0,0,7,0,0.7E+01\n",
           "version 1\n0 a 8 5 1 2 3 4 2.75\nversion 1\n1 a 8 5 0 0 7 0 7\n",
       }) {
    const auto queries = parse_scenario(text, grid);
    ASSERT_TRUE(queries) << queries.error().message();
    EXPECT_EQ(*queries, two_queries) << text;
  }
}

TEST(Scenario, ThatIsBrokenGetsItsLineAndCause) {
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"\n", "the scenario is empty"},
      {"version 1\n0 a 5 8 1 2 3 4 2\n", "line 2: the query is for a 5×8 map, but this map is 8×5"},
      {"version 1\n0 a 8 5 1 2 3 4\n", "line 2: expected bucket, map, width, height, start x"},
      {"version 1\n0 a 8 5 1 2 3\n", "line 2: expected bucket"},
      {"version 1\n0 a 8 5 1 2 3 4 2 9\n", "line 2: expected bucket"},
      {"version 1\n0 a 8 5 1 x 3 4 2\n", "line 2: expected bucket"},
      {"0 a 8 5 1 2 3 4 2\n0 a 8 5 1 2 3\n", "line 2: expected bucket, map, width"},
      {"0 a 1 2 3 4 2\nversion 1\n0 a 1 2 3\n", "line 3: expected bucket, map, start x"},
      {"version 1\n0 a 8 5 1.5 2 3 4 2\n", "line 2: '1.5' is not a whole number"},
      {"version 1\n0 a 8 5 4294967297 2 3 4 2\n", "line 2: '4294967297' is not a whole number"},
      {"type octile\nheight 5\n", "line 1: expected bucket"},
  };
  for (const auto& [text, message] : cases) {
    EXPECT_THAT(parse_scenario(text, Grid(8, 5)).error().message(),
                testing::StartsWith(std::string(message)));
  }
}

TEST(Scenario, MayHaveAVersionAndNoQueries) {
  const auto queries = parse_scenario("version 1\n", Grid(8, 5));
  ASSERT_TRUE(queries);
  EXPECT_TRUE(queries->empty());
}

TEST(Scenario, IsWrittenWithTabsAndANameInOnePiece) {
  const Grid grid(8, 5);
  const std::string text = format_scenario(two_queries, grid, "my map\n2");
  EXPECT_EQ(
      text,
      "version 1\n0\tmy_map_2\t8\t5\t1\t2\t3\t4\t2.75000000\n1\tmy_map_2\t8\t5\t0\t0\t7\t0\t7.00000000\n");
  EXPECT_EQ(*parse_scenario(text, grid), two_queries);
}

}  // namespace
}  // namespace taut
