#include "taut/maps/table.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <string>
#include <vector>

#include "maps/costs_text.hpp"

namespace taut {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

std::string table(std::string_view text, const std::vector<double>& walls = {}) {
  return costs_text(parse_table(text, {walls}));
}

TEST(Table, HoldsCostsWithZeroAndInfinityBlocked) {
  EXPECT_EQ(table("1,0\n0.25,inf\n"), "1 #/0.25 #");
  EXPECT_EQ(table("1,1\n"), "1 1");
  EXPECT_EQ(table("5\ninf\n"), "5/#");
}

TEST(Table, OfZerosAndOneOtherValueNeedsItsReadingNamed) {
  EXPECT_THAT(table("0,255\n"), AllOf(HasSubstr("--blocked 0 "), HasSubstr("--blocked 255 ")));
  EXPECT_THAT(table("0,0\n"), HasSubstr("only zeros"));
  EXPECT_THAT(table("0,255\n", {1}), HasSubstr("--blocked 255 "));
  EXPECT_EQ(table("0,255\n", {0}), "# 1");
  EXPECT_EQ(table("0,255\n", {255}), "1 #");
  EXPECT_EQ(table("0,0\n", {1}), "1 1");
  EXPECT_EQ(table("0,-1,100,nan,7\n", {-1, 100, std::nan("")}), "1 # # # 7");
}

TEST(Table, ReadsTheSameHoweverItWasSaved) {
  for (const char* text :
       {"\uFEFF1,2.5\r\n0,3\r\n", "1,2.5\r0,3", "1;2,5\n;\n0;3\n;\n", "1\t2,5\t\n0\t3\t\n",
        " 1.0e+00  2.5\n\n 0 3 \n", "Level 1\n1 , 2.5 \nINF, +3\n", "sep=;\na;b\n1;2.5\n0;3\n",
        "\"1\",\"2,5\"\n\"0\",\"3\"\n", "Costs, by cell, 2031\n\n1,2.5,\n0,3,\n"}) {
    EXPECT_EQ(table(text), "1 2.5/# 3") << text;
  }
}

TEST(Table, GivesThePlaceOfWhatIsWrong) {
  EXPECT_EQ(table("1,2\n\n3\n"), "line 3: the row has 1 values, but the first row has 2");
  EXPECT_EQ(table("x,2\n3,4\n"), "line 1, column 1: 'x' is not a number");
  EXPECT_EQ(table("1,2,3\n3,,4\n"), "line 2, column 2: the value is missing");
  EXPECT_THAT(table("Title\n1,2\n3,-4\n"), StartsWith("line 3: cell 1,1 holds -4"));
  EXPECT_THAT(table("NaN,nan\n1,2\n"), StartsWith("line 1: cell 0,0 holds nan"));
  EXPECT_THAT(table("1,1e300\n"), HasSubstr("out of the range"));
  EXPECT_THAT(table("1,1e-300\n"), HasSubstr("out of the range"));
  EXPECT_THAT(table("1,\"1,250\"\n"), HasSubstr("between thousands"));
  EXPECT_THAT(table("2,5;1.250\n"), HasSubstr("mix points and commas"));
  EXPECT_THAT(table("\n"), HasSubstr("no row of numbers"));
}

TEST(Table, DoesNotTakeADataFramesNumberingForCosts) {
  for (const char* text : {",0,1\n0,5,5\n", "0,1,2\n0,0,1\n", "0,1,2,3,4\n5,5,5,5,5\n"})
    EXPECT_THAT(table(text), HasSubstr("seems to number the columns"));
  EXPECT_EQ(table("0,1,2\n3,3,3\n"), "# 1 2/3 3 3");
}

TEST(Table, MayBeAsWideAsAGridAndNoWider) {
  std::string row;
  for (int x = 0; x < Grid::max_side; ++x) row += "1,";
  EXPECT_EQ(parse_table(row)->width(), Grid::max_side);
  EXPECT_THAT(table(row + "1"), HasSubstr("the limits are"));
  EXPECT_THAT(table(row + ",,1"), HasSubstr("the limits are"));
}

TEST(Table, ComesFromMemoryRowByRow) {
  const std::vector<double> values = {1, 2, 0, 4, 5, 6};
  EXPECT_EQ(costs_text(grid_from_table(3, 2, values)), "1 2 #/4 5 6");
  EXPECT_FALSE(grid_from_table(3, 3, values));
}

}  // namespace
}  // namespace taut
