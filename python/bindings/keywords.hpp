#pragma once

#include <vector>

#include "goal_keywords.hpp"
#include "space.hpp"
#include "taut/options.hpp"

namespace taut::python {

std::vector<Goal> read_goals(nb::handle places, bool is_single, const Space& space,
                             const GoalKeywords& keywords);

/// The keyword options of one call, in the core's terms.
struct Keywords {
  /// An unknown name or a value of the wrong kind raises. Whether the values suit each other is for the core.
  Keywords(const nb::dict& given, const Space& grid_space, Options defaults = {});

  /// With `is_single`, `places` is one place and not a list or a mask of them.
  [[nodiscard]] std::vector<Goal> goals(nb::handle places, bool is_single) const {
    return read_goals(places, is_single, space, goal_keywords);
  }

  Space space;
  Options options;
  GoalKeywords goal_keywords;

 private:
  void read(std::string_view name, nb::handle value);
};

/// The options that differ from the defaults, as keywords. `space` is in cells or in the plane.
nb::dict keywords_of(const Options& options, const Space& space);

/// A number from 0 to 255, or a letter of a text map.
std::uint8_t read_terrain(nb::handle value);

/// A cost as a grid holds it. One that a float would turn into a wall raises.
float read_cost(nb::handle value);

/// A whole number, 0 or more; `None` is `unlimited`.
std::uint64_t read_count(nb::handle value, std::string_view what);

}  // namespace taut::python
