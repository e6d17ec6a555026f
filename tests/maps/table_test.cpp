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

std::string table_with(std::string_view text, const TableOptions& options) {
  return costs_text(parse_table(text, options));
}

TEST(Table, HoldsCostsWithInfinityBlocked) {
  EXPECT_EQ(table("1,inf\n0.25,inf\n"), "1 #/0.25 #");
  EXPECT_EQ(table("1,1\n"), "1 1");
  EXPECT_EQ(table("5\ninf\n"), "5/#");
}

TEST(Table, OfZerosAndOneOtherValueNeedsItsReadingNamed) {
  EXPECT_THAT(table("0,255\n"), AllOf(HasSubstr("{.blocked = {0}}"), HasSubstr("{.blocked = {255}}")));
  EXPECT_THAT(table("0,4294967295\n"), HasSubstr("{4294967295}"));
  EXPECT_THAT(table("0,0\n"), HasSubstr("only zeros"));
  EXPECT_THAT(table("0,255\n", {1}), HasSubstr("say what 0 costs"));
  EXPECT_EQ(table("0,255\n", {0}), "# 1");
  EXPECT_EQ(table("0,255\n", {255}), "1 #");
  EXPECT_EQ(table("0,0\n", {1}), "1 1");
  EXPECT_EQ(table("0,-1,100,nan\n", {-1, 100, std::nan("")}), "1 # # #");
}

TEST(Table, WithAZeroAmongItsCostsOffersEachReadingAsOneOption) {
  const char* const text = "0,0,0\n0,100,50\n";
  EXPECT_THAT(table(text),
              AllOf(HasSubstr("{.blocked = {0}}"), HasSubstr("{.zero_cost = 1}"), HasSubstr("{.free = {0}}"),
                    HasSubstr("{.costmap = CostmapKind::occupancy}")));
  EXPECT_EQ(table_with(text, {.blocked = {0}}), "# # #/# 100 50");
  EXPECT_EQ(table_with(text, {.zero_cost = 1}), "1 1 1/1 100 50");
  EXPECT_EQ(table_with(text, {.free = {0}}), "1 1 1/1 # #");
  EXPECT_EQ(table_with(text, {.costmap = CostmapKind::occupancy}), "1 # 51/1 1 1");
  EXPECT_THAT(table("2,3\n4,5\n6,0\n"), HasSubstr("say what 0 costs"));
}

TEST(Table, AsksWhatZeroCostsWhenAnotherValueMarksTheWalls) {
  const char* const lane = "0.2,0.2\n0,0\n0.2,0.2\n";
  EXPECT_THAT(table(lane, {-9999}), HasSubstr("{.zero_cost = 1}"));
  EXPECT_THAT(table("0.2,-9999\n0,0\n", {-9999}), HasSubstr("say what 0 costs"));
  EXPECT_EQ(table_with(lane, {.blocked = {-9999}, .zero_cost = 0.01F}), "0.2 0.2/0.01 0.01/0.2 0.2");
}

TEST(Table, KeepsItsOneCostUnlessItIsAMask) {
  EXPECT_THAT(table("0,5\n"), HasSubstr("{.zero_cost = 1}"));
  EXPECT_EQ(table("0,0.2\n", {0}), "# 0.2");
  EXPECT_EQ(table("0,5\n", {-9999, 0}), "# 5");
  EXPECT_EQ(table_with("0,5\n", {.zero_cost = blocked}), "# 5");
}

TEST(Table, MayNameAnEmptyTileAsItsOnlyFreeValue) {
  EXPECT_THAT(table("-1,5,0\n"), HasSubstr("{.free = {-1}}"));
  EXPECT_EQ(table_with("-1,5,0\n", {.free = {-1}}), "1 # #");
}

TEST(Table, RefusesOptionsThatContradictEachOtherOrItsValues) {
  EXPECT_THAT(table_with("0,2\n", {.blocked = {0}, .zero_cost = 1}), HasSubstr("cannot both"));
  EXPECT_THAT(table_with("0,2\n", {.blocked = {2}, .free = {0}}), HasSubstr("alone"));
  EXPECT_THAT(table_with("0,2\n", {.zero_cost = 1, .costmap = CostmapKind::nav2}), HasSubstr("alone"));
  EXPECT_THAT(table_with("0,2\n", {.zero_cost = 0}), HasSubstr("positive"));
  for (const char* text : {"0,-1\n", "0,256\n", "0,0.5\n", "0,nan\n"})
    EXPECT_THAT(table_with(text, {.costmap = CostmapKind::nav2}), HasSubstr("from 0 to 255"));
}

TEST(Table, HasItsAdviceRespelledForOtherInterfaces) {
  const auto spell = [](const std::string& option, const std::string& value) { return option + '=' + value; };
  EXPECT_EQ(
      respell_options("{.blocked = {-1}}, {.zero_cost = 1}; {.costmap = CostmapKind::nav2} {.free = ", spell),
      "blocked=-1, zero_cost=1; costmap=nav2 {.free = ");
}

TEST(Table, ReadsTheSameHoweverItWasSaved) {
  for (const char* text :
       {"\uFEFF1,2.5\r\n0,3\r\n", "1,2.5\r0,3", ";\n1;2,5\n\n0;3\n;\n", "1\t2,5\t\n0\t3\t\n",
        " 1.0e+00  2.5\n\n 0 3 \n", "Level 1\n1 , 2.5 \nINF, +3\n", "sep=;\na;b\n1;2.5\n0;3\n",
        "\"1\",\"2,5\"\n\"0\",\"3\"\n", "Costs, by cell, 2031\n\n1,2.5,\n0,3,\n"}) {
    EXPECT_EQ(table(text, {0}), "1 2.5/# 3") << text;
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

TEST(Table, ReadsLaterRowsAsCarefullyAsTheFirst) {
  EXPECT_EQ(table("1,2\n3, 4.5\ninf,1e1,\r\n\"7\",8\n"), "1 2/3 4.5/# 10/7 8");
  EXPECT_EQ(table("1,2\n3,4,5\n6,7\n"), "line 2: the row has 3 values, but the first row has 2");
  EXPECT_EQ(table("1,2\n345\n6,7\n"), "line 2: the row has 1 values, but the first row has 2");
  EXPECT_EQ(table("1\t2\n\t3\t4\n5\t6\n"), "line 2: the row has 3 values, but the first row has 2");
  EXPECT_EQ(table("1,2\n3,info\n6,7\n"), "line 2, column 2: 'info' is not a number");
  EXPECT_THAT(table("1;2\n1.250;3\n2,5;4\n"), HasSubstr("mix points and commas"));
  EXPECT_THAT(table("1;2\n2,5;4\n1.250;3\n"), HasSubstr("mix points and commas"));
}

TEST(Table, FindsAListedValueHoweverManyDigitsItHas) {
  EXPECT_EQ(table("7.000000000000000666e-01,2,1.7976931348623157e308\n",
                  {0.7000000000000001, 1.7976931348623157e308}),
            "# 2 #");
}

TEST(Table, LeavesOutTheIndexOfADataFrame) {
  for (const char* text : {",0,1\n0,5,6\n1,7,8\n", ",a,b\n0,5,6\n1,7,8\n",
                           "\"\",\"V1\",\"V2\"\n\"1\",5,6\n\"2\",7,8\n", "Costs\n;1;2\n1;5;6\n2;7;8\n"})
    EXPECT_EQ(table(text), "5 6/7 8") << text;
  EXPECT_THAT(table(",a,b\n0,5,6\n3,7,8\n"), HasSubstr("line 3, column 1: the first column has no name"));
}

TEST(Table, DoesNotTakeARowOfWallsOrGapsForAHeading) {
  EXPECT_EQ(table("NA,NA\n1,2\n"), "line 1, column 1: 'NA' is not a number");
  EXPECT_EQ(table("#,#\n1,2\n"), "line 1, column 1: '#' is not a number");
}

TEST(Table, DoesNotTakeADataFramesNumberingForCosts) {
  for (const char* text : {"0,1\n5,5\n", "0,1,2\n3,3,3\n", "0,1,2\n0,0,1\n", "0,1,2,3,4\n5,5,5,5,5\n"})
    EXPECT_THAT(table(text, {0}), HasSubstr("seems to number the columns"));
  for (const char* text : {"0,7\n1,7\n", "0,7\n1,7\n2,7\n3,7\n4,7\n", "y,a\n1,7\n2,7\n3,7\n4,7\n5,7\n"})
    EXPECT_THAT(table(text, {0}), HasSubstr("seems to number the rows"));
  EXPECT_EQ(table("1\n2\n3\n4\n5\n"), "1/2/3/4/5");
  EXPECT_EQ(table("0.0,1,2\n1,3,3\n", {0}), "# 1 2/1 3 3");
}

TEST(Table, NeverDropsARowOrAColumnWhoseValuesAreMissing) {
  for (const char* text : {"1,2,1\n,,\n1,2,1\n", "1;2\r\n ; \r\n1;2\r\n", "1\t2\n\t\n1\t2\n", "1\n\"\"\n2\n"})
    EXPECT_THAT(table(text), StartsWith("line 2: the row's values are missing")) << text;
  EXPECT_EQ(table("a,b,c\n1,2,\n3,4,\n"),
            "line 2, column 3: the column has a name, but its value is missing");
  EXPECT_EQ(table("1;2\n3,4\n"), "line 1, column 1: '1;2' is not a number");
  EXPECT_EQ(table(",,\na,b,c\n,,\n1,2,1\n \n3,2,1\n,,\n"), "1 2 1/3 2 1");
  EXPECT_EQ(table("1\t2\t1\n\t\n3\t2\t1\n"), "1 2 1/3 2 1");
}

TEST(Table, HasCommentsAsNumPyDoes) {
  for (const char* text :
       {"1,2,3\n4,5,6\n# end", "# 0,1,2\n1,2,3 # a; b\n#7,8,9\n4,5,6#c\n#\n", "1 2 3\n# 7 8 9\n4 5 6 # a, b",
        "#a,b,c\r\n1,2,3,# note\r\n######\r\n4,5,6\r\n# saved; 2,5\r\n", "1\t2\t3\n4\t5\t6\t# 7 in all\n",
        "\uFEFF# title\n,n#1,n#2,n#3\n0,1,2,3\n1,4,5,6\n"}) {
    EXPECT_EQ(table(text), "1 2 3/4 5 6") << text;
    EXPECT_TRUE(looks_like_table(text)) << text;
  }
}

TEST(Table, DoesNotTakeADrawnWallOrAFormulasErrorForAComment) {
  for (const char* text : {"1,2,3\n#,5,6\n", "1,2,#\n4,5,#\n", "1 2 3\n# 5 6\n1 2 3\n", "1 #\n4 #\n",
                           "1,2\n#N/A,5\n1,2\n", "1,#DIV/0!\n4,#DIV/0!\n"})
    EXPECT_THAT(table(text), HasSubstr("is not a number")) << text;
}

TEST(AsciiGrid, BlocksCellsWithoutData) {
  const std::string header = "NCOLS 2\r\nNROWS 2\r\nXLLCENTER 5\r\nYLLCENTER\t7,5\r\nCELLSIZE 2\r\n";
  EXPECT_EQ(table(header + "-9999 2 3,5\r\n4\r\n"), "# 2/3.5 4");
  EXPECT_EQ(table(header + "NODATA_value 0\n0 2\n2 2"), "# 2/2 2");
  EXPECT_EQ(table(header + "NODATA_value nan\nnan 2\n3 4"), "# 2/3 4");
  EXPECT_EQ(table(header + "NODATA_value -3.4028234663852886e+38\n-3.402823e+38 2\n3 4"), "# 2/3 4");
  EXPECT_EQ(table(header + "-9999 2\n3 4", {3}), "# 2/# 4");
  EXPECT_EQ(frame_of_table(header + "1 1 1 1"), (Frame{2, {4, 6.5, 0}, 2}));
  EXPECT_EQ(frame_of_table("1 1\n1 1"), std::nullopt);

  EXPECT_THAT(table(header + "1 2 3"), HasSubstr("fewer values"));
  EXPECT_THAT(table(header + "1 2 3 4\n5"), StartsWith("line 7: the grid has more values"));
  EXPECT_THAT(table(header + "dy 3\n1 2 3 4"), HasSubstr("not square"));
  EXPECT_THAT(table("ncols 2\nnrows 1\n1 2"), HasSubstr("needs xllcorner"));
  EXPECT_THAT(table("ncols 99999\nnrows 1\n1 2"), HasSubstr("the limits are"));
  EXPECT_THAT(table("north: 2\nsouth: 0\nnull: 9\n1 9\n"), HasSubstr("GRASS"));
}

TEST(Table, MayBeAsWideAsAGridAndNoWider) {
  std::string row;
  for (int x = 0; x < Grid::max_side; ++x) row += "1,";
  EXPECT_EQ(parse_table(row)->width(), Grid::max_side);
  EXPECT_THAT(table(row + "1"), HasSubstr("the limits are"));
  EXPECT_THAT(table(row + ",,1"), HasSubstr("the limits are"));
}

TEST(Table, MayHaveItsFirstCostInAnyRow) {
  const std::vector<double> values = {1, 0, 1, 1, 0, 0, 1, 0.5};
  const Result<Grid> grid = grid_from_table(2, 4, values, {.blocked = {0}});
  EXPECT_EQ(costs_text(grid), "1 #/1 1/# #/1 0.5");
  EXPECT_FALSE(grid->is_uniform());
}

TEST(Table, ComesFromMemoryRowByRow) {
  const std::vector<double> values = {1, 2, 0, 4, 5, 6};
  EXPECT_EQ(costs_text(grid_from_table(3, 2, values, {.blocked = {0}})), "1 2 #/4 5 6");
  EXPECT_FALSE(grid_from_table(3, 3, values));
}

}  // namespace
}  // namespace taut
