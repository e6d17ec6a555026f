#pragma once

// Queries that try each row of the option table, made from the row's type alone.

#include <array>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <vector>

#include "taut/names.hpp"
#include "taut/option_table.hpp"

namespace taut::test {

inline constexpr std::string_view trial_map =
    "................\n"
    "................\n"
    ".......#........\n"
    ".......#........\n"
    ".......#....###.\n"
    ".......#....#.#.\n"
    ".......#....###.\n"
    "................\n"
    "................\n"
    "................\n";

/// The options about heights change an answer only once this cell of the map is raised to 1.
inline constexpr Cell trial_hill{7, 1};

/// `options` differs from `before` in one option.
struct OptionTrial {
  Cell start;
  Cell goal;
  Options before;
  Options options;
};

template <class Value>
std::vector<Value> trial_values() {
  if constexpr (std::is_same_v<Value, bool>) {
    return {true};
  } else if constexpr (std::is_same_v<Value, double>) {
    return {0.75, 1.25};
  } else if constexpr (std::is_same_v<Value, std::uint64_t>) {
    return {1};
  } else if constexpr (std::is_same_v<Value, UnitSize>) {
    return {{2, 2}, {3, 1}, {1, 3}};
  } else if constexpr (std::is_same_v<Value, std::vector<TerrainCost>>) {
    return {Value{{'.', 2}}};
  } else if constexpr (std::is_same_v<Value, std::vector<Cell>>) {
    return {Value{{7, 1}, {7, 7}}};
  } else if constexpr (std::is_same_v<Value, std::vector<CellCost>>) {
    return {Value{{{7, 1}, 0.5F}, {{7, 7}, 9}}};
  } else if constexpr (std::is_same_v<Value, Diagonal>) {
    return {1.5, alternating};
  } else if constexpr (std::is_same_v<Value, StepLimit> || std::is_same_v<Value, ClimbCost>) {
    return {Value{0.5, 3}, Value{3, 0.25}};
  } else {
    std::vector<Value> all;
    for (std::size_t i = 0; i < names<Value>.size(); ++i) all.push_back(static_cast<Value>(i));
    return all;
  }
}

/// Around the wall, into the closed room, and out of the wall; each with and without a wall cost, or for a
/// heading a turn cost.
template <class Value>
std::vector<OptionTrial> trials_of(const Option<Value>& option) {
  std::vector<OptionTrial> trials;
  const Options costly = std::is_same_v<Value, Compass> ? Options{.turn_cost = 1} : Options{.wall_cost = 2};
  for (const auto [start, goal] :
       {std::array<Cell, 2>{{{2, 4}, {9, 3}}}, {{{2, 4}, {13, 5}}}, {{{7, 4}, {2, 3}}}}) {
    for (const Options& before : {Options(), costly}) {
      for (const auto& value : trial_values<Value>()) {
        Options options = before;
        option.set(options, value);
        if (options != before) trials.push_back({start, goal, before, options});
      }
    }
  }
  return trials;
}

}  // namespace taut::test
