#pragma once

#include <gmock/gmock.h>

#include <cmath>
#include <memory>
#include <string_view>
#include <vector>

#include "taut.h"

using testing::ElementsAre;
using testing::HasSubstr;

inline taut_endpoint at(double x, double y, taut_anchor anchor = TAUT_CELL) { return {x, y, anchor}; }

/// Starts with `grid`, a room whose wall has a door at (2, 2), and destroys every handle that a test makes.
class CApi : public testing::Test {
 protected:
  CApi() {
    load("..#..\n..#..\n.....\n");
    EXPECT_EQ(taut_path_create(&path), TAUT_OK);
  }

  ~CApi() override {
    taut_grid_destroy(grid);
    taut_index_destroy(index);
    taut_planner_destroy(planner);
    taut_index_planner_destroy(index_planner);
    taut_search_destroy(search);
    taut_replanner_destroy(replanner);
    taut_batch_destroy(batch);
    taut_field_destroy(field);
    taut_path_destroy(path);
  }

  void adopt(taut_grid* other) {
    taut_grid_destroy(grid);
    taut_planner_destroy(planner);
    grid = other;
    EXPECT_EQ(taut_planner_create(grid, &planner), TAUT_OK);
  }

  void load(std::string_view drawing) {
    taut_grid* parsed = nullptr;
    EXPECT_EQ(taut_grid_parse(drawing.data(), drawing.size(), &parsed), TAUT_OK) << taut_last_error();
    adopt(parsed);
  }

  taut_status find(taut_endpoint from = at(0, 0), taut_endpoint to = at(4, 0)) {
    return taut_planner_find(planner, from, to, &options, path);
  }

  [[nodiscard]] taut_path_info info() const {
    taut_path_info result{};
    EXPECT_EQ(taut_path_get_info(path, &result), TAUT_OK);
    return result;
  }

  /// x and y of each point.
  [[nodiscard]] std::vector<double> coordinates() const {
    std::vector<double> all;
    const taut_path_info found = info();
    for (size_t i = 0; i < found.point_count; ++i)
      all.insert(all.end(), {found.points[i].x, found.points[i].y});
    return all;
  }

  [[nodiscard]] std::vector<float> costs(const taut_options* agent = nullptr) const {
    taut_grid_info size{};
    EXPECT_EQ(taut_grid_get_info(grid, &size), TAUT_OK);
    std::vector<float> all(static_cast<size_t>(size.width) * size.height * size.floors);
    EXPECT_EQ(taut_grid_get_costs(grid, agent, all.data(), all.size()), TAUT_OK);
    return all;
  }

  const double through_the_door = 4 + 2 * std::sqrt(2.0);
  const taut_goal far_corner{at(4, 0), 0};
  taut_options options = taut_default_options();
  taut_grid* grid = nullptr;
  taut_planner* planner = nullptr;
  taut_path* path = nullptr;
  taut_search* search = nullptr;
  taut_replanner* replanner = nullptr;
  taut_field* field = nullptr;
  taut_index* index = nullptr;
  taut_index_planner* index_planner = nullptr;
  taut_batch* batch = nullptr;
};
