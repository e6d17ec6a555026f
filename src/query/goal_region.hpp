#pragma once

#include <algorithm>
#include <cmath>

#include "geometry/cell_walk.hpp"
#include "grid/agent.hpp"

namespace taut::detail {

/// The places at which an agent is `within` a goal's distance. The distance counts from the nearest cell that
/// the agent covers, so the region is a disc that is drawn out to the left and upward by the agent's size,
/// and to the right and downward by the goal's.
class GoalRegion {
 public:
  /// `at` is the point of the goal's endpoint.
  GoalRegion(Point at, const Goal& goal, const Options& agent)
      : core_high_{at.x + (goal.width - 1), at.y + (goal.height - 1)},
        core_low_(goal.is_region() ? Point{at.x - (agent.size - 1), at.y - (rows_covered(agent) - 1)} : at),
        radius_(std::min(goal.within, 2.0 * Grid::max_side)) {}

  /// The nearest place at which the agent covers the goal itself.
  [[nodiscard]] Point nearest_in_core(Point from) const {
    return {std::clamp(from.x, core_low_.x, core_high_.x), std::clamp(from.y, core_low_.y, core_high_.y)};
  }

  [[nodiscard]] bool holds(Point point) const {
    return squared_distance(point, nearest_in_core(point)) <= radius_ * radius_;
  }

  /// How far a point is outside the region; negative inside.
  [[nodiscard]] double gap_to(Point point) const { return distance(point, nearest_in_core(point)) - radius_; }

  /// The cells that have a point whose `gap_to` is at most `gap`, and perhaps one more on each side.
  [[nodiscard]] Rect cells_within(double gap) const {
    const auto below = [&](double low) { return static_cast<int>(low - radius_ - gap) - 1; };
    const auto above = [&](double high) { return static_cast<int>(high + radius_ + gap) + 1; };
    const Cell first{below(core_low_.x), below(core_low_.y)};
    return {first.x, first.y, above(core_high_.x) - first.x, above(core_high_.y) - first.y};
  }

  /// The x of the two ends of the points at height `y` whose `gap_to` is at most `gap`; the first is greater
  /// if there are none.
  [[nodiscard]] std::pair<double, double> span_within(double gap, double y) const {
    const double reach = radius_ + gap;
    const double dy = y - nearest_in_core({0, y}).y;
    if (reach < std::abs(dy)) return {1, 0};
    const double half_chord = std::sqrt(reach * reach - dy * dy);
    return {core_low_.x - half_chord, core_high_.x + half_chord};
  }

 private:
  Point core_high_;
  Point core_low_;
  double radius_;
};

/// Why a goal or a source is none; empty if it is one.
inline std::string_view objection_to_goal(const Goal& goal) {
  if (!(goal.within >= 0)) return "a goal's distance must be 0 or more";
  if (std::min(goal.width, goal.height) < 1 || std::max(goal.width, goal.height) > Grid::max_side)
    return "a goal's width and height must be from 1 to 32768";
  return std::abs(goal.cost) <= 1e30 ? "" : "a goal's cost must be from -1e30 to 1e30";
}

}  // namespace taut::detail
