#pragma once

#include <array>
#include <span>
#include <vector>

#include "space.hpp"

namespace taut::python {

/// The keywords that describe goals, such as `within`. Each is one value for all goals, or one for each.
class GoalKeywords {
 public:
  /// Says whether the name is one of them.
  bool read(std::string_view name, nb::handle value);

  /// Takes those that `newer` has, and keeps the others.
  void update(const GoalKeywords& newer);

  /// Goal number `index` of `count`.
  [[nodiscard]] Goal goal(Endpoint at, const Space& space, std::size_t index = 0,
                          std::size_t count = 1) const;

  /// Raises unless each of these is the same for all goals, as `user` needs.
  void require_common(std::string_view user) const;

  /// Raises, with the reason, if one of these asks for more than a plain place.
  void require_plain(std::string_view reason) const;

  /// Adds the keywords that these goals need. Distances stay in cells.
  static void write(std::span<const Goal> goals, const nb::dict& keywords);

 private:
  static constexpr auto keyword_names =
      std::to_array<std::string_view>({"within", "in_sight", "goal_width", "goal_height", "goal_cost"});

  std::vector<OneOrEach> given_;  // one for each name, once any is given
};

[[nodiscard]] inline bool is_plain(const Goal& goal) { return goal == Goal{goal.at}; }

}  // namespace taut::python
