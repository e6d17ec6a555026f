#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "geometry/terminal.hpp"

namespace taut::detail {

/// The greater of a value and 0. Compilers turn `std::max` into branches that the search would mispredict.
constexpr int positive_part(int value) { return value & ~(value >> 31); }

/// The vertices at which a search may end.
class Goals {
 public:
  struct Goal : Terminal {
    /// Which of the query's destinations it serves.
    std::uint32_t destination = 0;

    /// The steps, through free cells only, to other vertices within the same destination's distance.
    Directions steps_to_goals = 0;
  };

  /// A rectangle of vertices, edges included, that holds some goals. Heuristics measure to these.
  struct Box {
    Vertex low;
    Vertex high;

    [[nodiscard]] bool holds(Vertex at) const { return gap_x(at) + gap_y(at) == 0; }
    [[nodiscard]] int gap_x(Vertex from) const {
      return positive_part(low.x - from.x) | positive_part(from.x - high.x);
    }
    [[nodiscard]] int gap_y(Vertex from) const {
      return positive_part(low.y - from.y) | positive_part(from.y - high.y);
    }
  };

  void clear() { goals_.clear(); }
  void add(const Terminal& terminal, std::uint32_t destination, Directions steps_to_goals = 0) {
    goals_.push_back({terminal, destination, steps_to_goals});
  }

  /// Call once the goals are added. There must be one at least. The boxes suit a search from `start`.
  void seal(Vertex start);

  [[nodiscard]] std::span<const Goal> all() const { return goals_; }
  [[nodiscard]] std::span<const Box> boxes() const { return boxes_; }

  [[nodiscard]] bool has_pinch() const { return has_pinch_; }

  /// A quick test that is false for nearly every vertex that is no goal.
  [[nodiscard]] bool may_hold(Vertex at) const {
    return (columns_ >> (at.x & 63) & rows_ >> (at.y & 63) & 1U) != 0;
  }

  /// The same for the whole row or column in which a straight step from a vertex lies.
  [[nodiscard]] bool may_lie_along(Vertex at, Direction straight) const {
    return ((straight % 4 == 0 ? rows_ >> (at.y & 63) : columns_ >> (at.x & 63)) & 1U) != 0;
  }

  /// The goal that a path ends on if it comes to `at` straight from `from`, or null.
  [[nodiscard]] const Goal* reached(Vertex at, Vertex from) const;

  /// Whether `at` is a goal that a path from `from` would meet on the wrong side of its pinch.
  [[nodiscard]] bool turns_away(Vertex at, Vertex from) const {
    return has_pinch_ && may_hold(at) && holds(at) && reached(at, from) == nullptr;
  }

  [[nodiscard]] bool holds(Vertex at) const { return may_hold(at) && !goals_at(at).empty(); }

 private:
  [[nodiscard]] std::span<const Goal> goals_at(Vertex at) const;
  void split_widest_box();
  void box_around(Vertex start);

  std::vector<Goal> goals_;  // sorted by row, then column
  std::vector<Box> boxes_;
  std::uint64_t columns_ = 0;  // of the goals, modulo 64
  std::uint64_t rows_ = 0;
  bool has_pinch_ = false;
};

}  // namespace taut::detail
