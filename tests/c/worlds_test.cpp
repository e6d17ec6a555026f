#include <array>
#include <cmath>
#include <cstdint>
#include <memory>

#include "fixture.hpp"

using testing::FieldsAre;

class CWorld : public CApi {
 protected:
  CWorld() {
    EXPECT_EQ(taut_field_create(&field), TAUT_OK);
    options.moves = TAUT_MOVES_4;
  }

  static taut_endpoint upstairs(double x, double y) { return {x, y, TAUT_CELL, 1}; }

  void open(int width, int height, int floors = 1) {
    taut_grid* made = nullptr;
    EXPECT_EQ(taut_grid_create_floors(width, height, floors, &made), TAUT_OK);
    adopt(made);
  }

  /// Two floors of 5 by 1 cells, with stairs at the east end.
  void open_house() {
    open(5, 1, 2);
    EXPECT_EQ(taut_grid_add_link(grid, {{4, 0, 0}, {4, 0, 1}, 2.5}, nullptr), TAUT_OK);
  }

  [[nodiscard]] taut_grid_info facts() const {
    taut_grid_info result{};
    EXPECT_EQ(taut_grid_get_info(grid, &result), TAUT_OK);
    return result;
  }

  [[nodiscard]] taut_field_cell in_field(taut_cell cell) const {
    taut_field_cell result{};
    EXPECT_GE(taut_field_get_cell(field, cell, &result), TAUT_OK);
    return result;
  }

  double cost_of(taut_endpoint from, taut_endpoint to) {
    return find(from, to) == TAUT_OK ? info().cost : INFINITY;
  }
};

TEST_F(CWorld, TellsWhereAPathTakesWhichLink) {
  open_house();
  ASSERT_EQ(find(at(0, 0), upstairs(1, 0)), TAUT_OK);
  const taut_path_info found = info();
  EXPECT_EQ(found.cost, 9.5);
  EXPECT_EQ(found.length, 7);
  EXPECT_THAT(std::vector(found.floors, found.floors + found.point_count), ElementsAre(0, 0, 1, 1));
  ASSERT_EQ(found.link_count, 1);
  EXPECT_THAT(found.links[0], FieldsAre(1, 0));
  EXPECT_THAT(found.last_cell, FieldsAre(1, 0, 1));
}

TEST_F(CWorld, EditsLinks) {
  open_house();
  size_t chute = 0;
  ASSERT_EQ(taut_grid_add_link(grid, {.from = {0, 0, 1}, .to = {0, 0, 0}, .is_one_way = 1}, &chute), TAUT_OK);
  EXPECT_EQ(cost_of(upstairs(0, 0), at(0, 0)), 0);
  EXPECT_EQ(cost_of(at(0, 0), upstairs(0, 0)), 10.5);

  ASSERT_EQ(taut_grid_enable_link(grid, 0, 0), TAUT_OK);
  EXPECT_EQ(find(at(0, 0), upstairs(0, 0)), TAUT_UNREACHABLE);
  taut_link stairs{};
  ASSERT_EQ(taut_grid_get_link(grid, 0, &stairs), TAUT_OK);
  EXPECT_THAT(stairs, FieldsAre(FieldsAre(4, 0, 0), FieldsAre(4, 0, 1), 2.5, 0, 1));

  stairs.is_disabled = 0;
  ASSERT_EQ(taut_grid_set_link(grid, chute, stairs), TAUT_OK);
  ASSERT_EQ(taut_grid_remove_link(grid, 0), TAUT_OK);
  EXPECT_EQ(facts().link_count, 1);
  EXPECT_EQ(cost_of(upstairs(0, 0), at(0, 0)), 10.5);
}

TEST_F(CWorld, KeepsArraysAndEditsFloorByFloor) {
  open(2, 1, 2);
  ASSERT_EQ(taut_grid_fill_on_floor(grid, 1, {0, 0, 2, 1}, INFINITY, 0), TAUT_OK);
  ASSERT_EQ(taut_grid_unblock_on_floor(grid, 1, {1, 0, 1, 1}), TAUT_OK);
  ASSERT_EQ(taut_grid_set_cost(grid, {1, 0, 1}, 3), TAUT_OK);
  EXPECT_THAT(costs(), ElementsAre(1, 1, INFINITY, 3));

  std::array<taut_grid*, 2> parts{nullptr, grid};
  ASSERT_EQ(taut_grid_copy_floor(grid, 1, parts.data()), TAUT_OK);
  taut_grid* tower = nullptr;
  EXPECT_EQ(taut_grid_from_floors(parts.data(), parts.size(), &tower), TAUT_OK);
  taut_grid_destroy(parts[0]);
  adopt(tower);
  EXPECT_THAT(costs(), ElementsAre(INFINITY, 3, 1, 1, INFINITY, 3));

  const std::array<uint8_t, 6> mask{0, 0, 0, 0, 0, 1};
  taut_cell marked{};
  size_t count = 0;
  ASSERT_EQ(taut_cells_in_mask(grid, mask.data(), mask.size(), &marked, 1, &count), TAUT_OK);
  EXPECT_THAT(marked, FieldsAre(1, 0, 2));
}

TEST_F(CWorld, ClosesSides) {
  open(2, 2);
  ASSERT_EQ(taut_grid_set_side(grid, {0, 0}, TAUT_COMPASS_E, TAUT_PASSAGE_OUT), TAUT_OK);
  EXPECT_EQ(cost_of(at(0, 0), at(1, 0)), 1);
  EXPECT_EQ(cost_of(at(1, 0), at(0, 0)), 3);
  EXPECT_FALSE(facts().is_flat);

  taut_passage passage = TAUT_PASSAGE_OPEN;
  ASSERT_EQ(taut_grid_get_side(grid, {1, 0}, TAUT_COMPASS_W, &passage), TAUT_OK);
  EXPECT_EQ(passage, TAUT_PASSAGE_IN);
  taut_closed_side closed{};
  size_t count = 0;
  EXPECT_EQ(taut_grid_get_closed_sides(grid, nullptr, 0, &count), TAUT_BUFFER_TOO_SMALL);
  ASSERT_EQ(taut_grid_get_closed_sides(grid, &closed, count, &count), TAUT_OK);
  EXPECT_THAT(closed, FieldsAre(FieldsAre(0, 0, 0), TAUT_COMPASS_E, TAUT_PASSAGE_OUT));
}

TEST_F(CWorld, WrapsAround) {
  open(9, 1);
  taut_cell beyond{};
  EXPECT_EQ(taut_grid_get_neighbor(grid, {0, 0}, TAUT_COMPASS_W, &beyond), TAUT_OUT_OF_BOUNDS);
  ASSERT_EQ(taut_grid_set_wrap(grid, TAUT_WRAP_X), TAUT_OK);
  ASSERT_EQ(taut_grid_get_neighbor(grid, {0, 0}, TAUT_COMPASS_W, &beyond), TAUT_OK);
  EXPECT_THAT(beyond, FieldsAre(8, 0, 0));
  EXPECT_EQ(cost_of(at(1, 0), at(8, 0)), 2);
  ASSERT_EQ(info().wrap_count, 1);
  EXPECT_EQ(info().wraps[0], 1);
}

TEST_F(CWorld, ClimbsHeights) {
  open(3, 1);
  std::array<float, 3> heights{9, 9, 9};
  ASSERT_EQ(taut_grid_get_heights(grid, heights.data(), heights.size()), TAUT_OK);
  EXPECT_THAT(heights, ElementsAre(0, 0, 0));
  heights[1] = 1;
  ASSERT_EQ(taut_grid_assign_heights(grid, heights.data(), heights.size()), TAUT_OK);
  ASSERT_EQ(taut_grid_set_height(grid, {2, 0}, 3), TAUT_OK);
  ASSERT_EQ(taut_grid_get_height(grid, {1, 0}, heights.data()), TAUT_OK);
  EXPECT_EQ(heights[0], 1);

  options.climb_cost = {2, 0.5};
  EXPECT_EQ(cost_of(at(0, 0), at(2, 0)), 8);
  options.max_step = {1, INFINITY};
  EXPECT_EQ(find(at(0, 0), at(2, 0)), TAUT_UNREACHABLE);
  EXPECT_EQ(cost_of(at(2, 0), at(0, 0)), 3.5);
}

TEST_F(CWorld, SearchesHexes) {
  open(4, 4);
  ASSERT_EQ(taut_grid_set_hex(grid, TAUT_HEX_ODD_R), TAUT_OK);
  EXPECT_EQ(facts().hex, TAUT_HEX_ODD_R);
  EXPECT_EQ(find(at(0, 0), at(3, 3)), TAUT_REFUSED);
  options = taut_default_options();
  EXPECT_EQ(cost_of(at(0, 0), at(3, 3)), 5);
  EXPECT_EQ(info().moves, TAUT_MOVES_6);

  // This point lies in the hex (0, 1), and in the square (1, 1).
  options.moves = TAUT_MOVES_ANY;
  ASSERT_EQ(find(at(1.3, 1.4, TAUT_POSITION), at(3, 3)), TAUT_OK);
  EXPECT_THAT(info().first_cell, FieldsAre(0, 1, 0));
}

TEST(CHexes, ConvertCoordinates) {
  taut_axial hex{};
  taut_cell cell{};
  int32_t steps = 0;
  ASSERT_EQ(taut_hex_to_axial(TAUT_HEX_ODD_R, {3, 3}, &hex), TAUT_OK);
  EXPECT_THAT(hex, FieldsAre(2, 3));
  ASSERT_EQ(taut_hex_from_axial(TAUT_HEX_EVEN_R, hex, &cell), TAUT_OK);
  EXPECT_THAT(cell, FieldsAre(4, 3, 0));
  ASSERT_EQ(taut_hex_distance(TAUT_HEX_ODD_R, {0, 0}, {3, 3}, &steps), TAUT_OK);
  EXPECT_EQ(steps, 5);

  taut_point point{};
  ASSERT_EQ(taut_hex_center(TAUT_HEX_ODD_R, {0, 1}, &point), TAUT_OK);
  ASSERT_EQ(taut_hex_to_pixels(TAUT_HEX_ODD_R, point, 28, 32, &point), TAUT_OK);
  EXPECT_NEAR(point.x, 28, 1e-9);
  EXPECT_NEAR(point.y, 40, 1e-9);
  ASSERT_EQ(taut_hex_from_pixels(TAUT_HEX_ODD_R, {60, 45}, 28, 32, &point), TAUT_OK);
  ASSERT_EQ(taut_hex_at(TAUT_HEX_ODD_R, point, &cell), TAUT_OK);
  EXPECT_THAT(cell, FieldsAre(1, 1, 0));
}

TEST_F(CWorld, TakesGoalsWithAShapeAPriceAndSight) {
  const auto last_cell = [&](std::vector<taut_goal> goals) {
    EXPECT_EQ(taut_planner_find_cheapest(planner, at(0, 0), goals.data(), goals.size(), &options, path),
              TAUT_OK);
    return info().last_cell;
  };
  EXPECT_THAT(last_cell({{.at = at(3, 0), .width = 2, .height = 3}}), FieldsAre(3, 2, 0));
  EXPECT_THAT(last_cell({{.at = at(1, 0)}, {.at = at(0, 2), .cost = -2}}), FieldsAre(0, 2, 0));
  EXPECT_THAT(last_cell({{.at = at(3, 0), .within = 2}}), FieldsAre(1, 0, 0));
  EXPECT_THAT(last_cell({{.at = at(3, 0), .within = 2, .in_sight = 1}}), FieldsAre(3, 2, 0));
}

TEST_F(CWorld, FindsTheFirstBlockedSegmentAhead) {
  open_house();
  ASSERT_EQ(find(at(0, 0), upstairs(0, 0)), TAUT_OK);
  const auto first_blocked = [&](taut_endpoint now) {
    size_t segment = 0;
    EXPECT_EQ(taut_path_first_blocked(grid, path, now, &options, &segment), TAUT_OK);
    return segment;
  };
  ASSERT_EQ(taut_grid_enable_link(grid, 0, 0), TAUT_OK);
  EXPECT_EQ(first_blocked(at(2, 0)), 1);
  EXPECT_EQ(first_blocked(upstairs(2, 0)), SIZE_MAX);
}

TEST_F(CWorld, FloodsFloors) {
  open_house();
  const taut_goal source{.at = upstairs(0, 0), .cost = -1};
  ASSERT_EQ(taut_field_compute(field, grid, &source, 1, &options, INFINITY), TAUT_OK);
  taut_field_info arrays{};
  ASSERT_EQ(taut_field_get_info(field, &arrays), TAUT_OK);
  ASSERT_EQ(arrays.floors, 2);
  EXPECT_EQ(arrays.costs[0], 9.5);
  EXPECT_EQ(arrays.costs[5], -1);
  EXPECT_EQ(arrays.steps[4], TAUT_STEP_BY_LINK);
  EXPECT_THAT(in_field({4, 0, 0}).next, FieldsAre(4, 0, 1));
}

TEST_F(CWorld, FloodsOutward) {
  open(3, 1);
  ASSERT_EQ(taut_grid_set_side(grid, {0, 0}, TAUT_COMPASS_E, TAUT_PASSAGE_OUT), TAUT_OK);
  const taut_goal source{at(0, 0)};
  ASSERT_EQ(taut_field_compute(field, grid, &source, 1, &options, INFINITY), TAUT_OK);
  EXPECT_EQ(in_field({2, 0}).cost, INFINITY);
  ASSERT_EQ(taut_field_compute_outward(field, grid, &source, 1, &options, INFINITY), TAUT_OK);
  ASSERT_EQ(taut_field_path(field, {2, 0}, path), TAUT_OK);
  EXPECT_THAT(coordinates(), ElementsAre(0.5, 0.5, 2.5, 0.5));

  taut_live_field* live = nullptr;
  ASSERT_EQ(taut_live_field_create_outward(grid, &source, 1, &options, INFINITY, &live), TAUT_OK);
  const std::unique_ptr<taut_live_field, void (*)(taut_live_field*)> owner(live, taut_live_field_destroy);
  ASSERT_EQ(taut_live_field_update(live, UINT64_MAX), TAUT_OK);
  taut_live_field_info state{};
  ASSERT_EQ(taut_live_field_get_info(live, &state), TAUT_OK);
  EXPECT_EQ(taut_field_path(state.field, {2, 0}, path), TAUT_OK);
}

TEST_F(CWorld, TurnsAFieldIntoAFleeMapInPlace) {
  open(6, 1);
  const taut_goal threat{at(1, 0)};
  ASSERT_EQ(taut_field_compute(field, grid, &threat, 1, &options, INFINITY), TAUT_OK);
  taut_field_info arrays{};
  ASSERT_EQ(taut_field_get_info(field, &arrays), TAUT_OK);
  ASSERT_EQ(taut_field_compute_from(field, grid, arrays.costs, 6, -2, &options, INFINITY, 0), TAUT_OK);
  // Even the cornered unit runs past the threat.
  EXPECT_EQ(in_field({0, 0}).cost, -3);
  EXPECT_EQ(in_field({0, 0}).source, 5);
}

TEST_F(CWorld, RefusesMisuse) {
  taut_grid* made = nullptr;
  taut_link link{};
  taut_point point{};
  taut_passage passage{};
  std::array<float, 15> heights{NAN};
  const double value = 0;
  const uint64_t version = facts().version;
  for (const taut_status status : {
           taut_grid_create_floors(4, 4, 0, &made),
           taut_grid_from_floors(nullptr, 0, &made),
           taut_grid_from_floors(&made, 1, &made),
           taut_grid_copy_floor(grid, 1, &made),
           taut_grid_fill_on_floor(grid, -1, {0, 0, 1, 1}, 1, 0),
           taut_grid_set_hex(grid, 5),
           taut_grid_set_wrap(grid, -1),
           taut_grid_set_side(grid, {0, 0}, TAUT_COMPASS_SE, TAUT_PASSAGE_WALL),
           taut_grid_set_side(grid, {0, 0}, TAUT_COMPASS_E, 4),
           taut_grid_get_side(grid, {0, 0, 1}, TAUT_COMPASS_E, &passage),
           taut_grid_add_link(grid, {{0, 0}, {5, 0}}, nullptr),
           taut_grid_add_link(grid, {{0, 0}, {4, 0}, -1}, nullptr),
           taut_grid_get_link(grid, 0, &link),
           taut_grid_enable_link(grid, 0, 1),
           taut_grid_remove_link(grid, SIZE_MAX),
           taut_grid_assign_heights(grid, heights.data(), heights.size()),
           taut_grid_get_heights(grid, heights.data(), 14),
           taut_field_compute_from(field, grid, &value, 1, 1, nullptr, INFINITY, 0),
           taut_path_first_blocked(grid, path, at(0, 0), nullptr, nullptr),
           taut_hex_center(TAUT_HEX_NONE, {0, 0}, &point),
           taut_hex_center(TAUT_HEX_ODD_Q, {INT32_MAX, 0}, &point),
           taut_hex_from_pixels(TAUT_HEX_ODD_Q, point, 0, 32, &point),
       })
    EXPECT_EQ(status, TAUT_INVALID_ARGUMENT);
  EXPECT_EQ(facts().version, version);
  EXPECT_EQ(find(at(0, 0), upstairs(0, 0)), TAUT_OUT_OF_BOUNDS);
}
