#pragma once

#include <algorithm>
#include <memory>
#include <tuple>
#include <vector>

#include "search/problem.hpp"

namespace taut::detail {

/// What a path must pay, beyond its distance at the least cost, to get into goals on dear ground. Without it
/// in the heuristic, a search expands everything that is cheaper to reach than such a goal: perhaps the whole
/// map.
///
/// It is a perimeter search (Dillenburg and Nelson, 1994): it expands out from the goals, by least
/// g - h, until the ground is cheap again. Every vertex beyond those pays at least the last of these values.
template <class Cost>
class GoalSurcharge {
 public:
  GoalSurcharge();
  GoalSurcharge(GoalSurcharge&& other) noexcept;
  GoalSurcharge& operator=(GoalSurcharge&& other) noexcept;
  ~GoalSurcharge();

  /// `unit` is the length of a straight step. It is 0 everywhere unless the goals are on dear ground.
  void measure(const Surface& surface, const Problem& problem, double unit);

  [[nodiscard]] bool is_zero() const { return inside_.empty(); }

  Cost operator()(Vertex from) const {
    if (!holds(area_, {from.x, from.y})) return beyond_;
    const auto found = std::partition_point(inside_.begin(), inside_.end(), [&](const Inside& inside) {
      return std::tie(inside.at.y, inside.at.x) < std::tie(from.y, from.x);
    });
    return found != inside_.end() && found->at == from ? found->surcharge : beyond_;
  }

 private:
  struct Inside {
    Vertex at;
    Cost surcharge;
  };
  class Perimeter;

  std::vector<Inside> inside_;  // by row, then column
  Rect area_;                   // around them
  Cost beyond_{};
  std::unique_ptr<Perimeter> search_;  // made on first use
};

}  // namespace taut::detail
