// Callers that were compiled against another release, whose structs are shorter or longer.

#include <cstddef>

#include "fixture.hpp"

TEST_F(CApi, LeavesAloneTheOptionsThatAnOlderCallerLacks) {
  options.radius = 99;
  ASSERT_EQ(taut_init_options(&options, offsetof(taut_options, radius)), TAUT_OK);
  EXPECT_EQ(options.radius, 99);
  options.moves = TAUT_MOVES_4;
  ASSERT_EQ(find(), TAUT_OK);
  EXPECT_EQ(info().length, 8);
}

TEST_F(CApi, RefusesANewerCallersOptionOnlyIfItIsSet) {
  struct {
    taut_options known;
    uint64_t later;
  } newer{.later = 7};
  ASSERT_EQ(taut_init_options(reinterpret_cast<taut_options*>(&newer), sizeof newer), TAUT_OK);
  EXPECT_EQ(taut_planner_find(planner, at(0, 0), at(4, 0), &newer.known, path), TAUT_OK);
  newer.later = 1;
  EXPECT_EQ(taut_planner_find(planner, at(0, 0), at(4, 0), &newer.known, path), TAUT_INVALID_ARGUMENT);
  EXPECT_THAT(taut_last_error(), HasSubstr("this release"));
}

TEST_F(CApi, RefusesASizeThatNoReleaseHas) {
  EXPECT_EQ(taut_init_options(&options, 3), TAUT_INVALID_ARGUMENT);
  EXPECT_EQ(taut_init_options(nullptr, sizeof options), TAUT_INVALID_ARGUMENT);
}

TEST_F(CApi, WritesNoMoreOfAnAnswerThanTheCallerHasRoomFor) {
  ASSERT_EQ(find(), TAUT_OK);
  taut_path_info older{.cost = -1};
  ASSERT_EQ(taut_path_get_info_sized(path, &older, offsetof(taut_path_info, cost)), TAUT_OK);
  EXPECT_DOUBLE_EQ(older.length, through_the_door);
  EXPECT_EQ(older.cost, -1);
}
