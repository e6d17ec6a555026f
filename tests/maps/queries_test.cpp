#include "taut/maps/queries.hpp"

#include <gmock/gmock.h>

#include <string>

namespace taut {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string query_header = "start_x,start_y,goal_x,goal_y\n";

Result<QueryList> queries_in(const std::string& text, Units units = Units::cells) {
  return parse_queries(text, Grid(5, 3), units, Frame{0.5, {}, 3});
}

TEST(QueryFile, ReadsTheSameHoweverItWasSaved) {
  for (const std::string& text :
       {query_header + "1,2,4,0\n", query_header + "1.0,2.0,4.0,0.0",
        std::string(
            "\xEF\xBB\xBFTrips, March\r\n\r\nGoal X;Goal Y;Note;Start X;Start Y\r\n4;0;a,b;1;2\r\n;;;;\r\n"),
        std::string("SX\tSY\tGX\tGY\n1\t2\t4\t0\n"), std::string("x1 y1 x2 y2\n1 2  4 0\n"),
        std::string("version 1\n0\ta.map\t5\t3\t1\t2\t4\t0\t3.8\n")}) {
    const Result<QueryList> list = queries_in(text);
    ASSERT_TRUE(list) << list.error().message();
    ASSERT_EQ(list->queries.size(), 1) << text;
    EXPECT_EQ(list->queries[0].start, (Endpoint{1, 2})) << text;
    EXPECT_EQ(list->queries[0].goal, (Endpoint{4, 0})) << text;
  }
}

TEST(QueryFile, MayHoldRealPositionsOrMeters) {
  const std::string text = "start_x;start_y;goal_x;goal_y\n0,25;0,25;1;1\n";
  EXPECT_EQ(queries_in(text, Units::plane)->queries[0].start, Endpoint::at({0.25, 0.25}));
  EXPECT_EQ(queries_in(text, Units::world)->queries[0].start, Endpoint::at({0.5, 2.5}));
  EXPECT_THAT(queries_in(text).error().message(),
              HasSubstr("line 2, column 1: '0,25' is not a whole number"));
  EXPECT_THAT(parse_queries(text, Grid(5, 3), Units::world).error().cause, HasSubstr("need a ROS map"));
}

TEST(QueryFile, GivesTheNearestDoubleToEveryNumber) {
  const auto list =
      queries_in(query_header + "2.7182818284590451,1.234567890123456789e-05,0.1,12e-1\n", Units::plane);
  EXPECT_THAT(list->given[0],
              ElementsAre(Point{2.7182818284590451, 1.234567890123456789e-05}, Point{0.1, 1.2}));
}

TEST(QueryFile, KeepsItsLabels) {
  EXPECT_THAT(queries_in("Name," + query_header + "\"a, \"\"b\"\"\nc\",0,0,1,1\n,0,0,1,1\n")->labels,
              ElementsAre("a, \"b\"\nc", ""));
}

TEST(QueryFile, NamesWhatIsWrong) {
  const auto error = [](const std::string& text) { return queries_in(text).error().message(); };
  EXPECT_EQ(error("start_x,start_y,goal_x\n"), "line 1: the header has no column for goal_y");
  EXPECT_THAT(error("sx," + query_header), HasSubstr("more than one column for start_x"));
  EXPECT_EQ(error(query_header + "1,2,3\n"), "line 2, column 4: the value is missing");
  EXPECT_EQ(error(query_header + "1,5,2,3,4\n"), "line 2: the row has 5 values, but the header has 4");
  EXPECT_THAT(error(query_header + "1,2,3,nan\n"), HasSubstr("'nan' is not a number"));
  EXPECT_THAT(error("id," + query_header + "Total,1,2,3,4\n"), HasSubstr("seems to hold totals"));
  EXPECT_THAT(error("1,2,3,4\n"), HasSubstr("needs the header start_x,start_y,goal_x,goal_y"));
}

TEST(SiteFile, IsReadAsAQueryFileIs) {
  const auto list = parse_sites("Depots\nY (m);Name;X (m)\n0,25;a;0,75\n", Units::world, Frame{0.5, {}, 3});
  ASSERT_TRUE(list) << list.error().message();
  EXPECT_THAT(list->sites, ElementsAre(Endpoint::at({1.5, 2.5})));
  EXPECT_THAT(list->given, ElementsAre(Point{0.75, 0.25}));
  EXPECT_THAT(list->labels, ElementsAre("a"));
  EXPECT_THAT(parse_sites("row,col\n1,2\n")->sites, ElementsAre(Endpoint{2, 1}));
  EXPECT_THAT(parse_sites("x,y,col\n1,2,3\n").error().cause, HasSubstr("more than one column for x"));
}

}  // namespace
}  // namespace taut
