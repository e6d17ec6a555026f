// The keywords of the Python package, as a TypedDict.

#include <cstdint>
#include <vector>

#include "interfaces.hpp"

namespace taut::interfaces {
namespace {

constexpr std::string_view module_text = R"(from typing import Literal, TypeAlias

from ._types import CellCosts, GoalOptions, Places, TerrainCosts, Units

{aliases}

class Options(GoalOptions, total=False):
    """The keyword options of a search. Those that do not suit each other or the map raise `ValueError`.

    `taut.GoalOptions` lists those about the goals, such as `within`.

    Attributes:
        units: What places are: "cells", real positions in the "plane", or meters in the "world". The
            path, its length and cost, and the distances below are then in the same units.
{help}    """

    units: Units
{members})";

struct PythonType {
  std::string annotation;
  std::string usage{};  ///< What the help adds about writing a value.
};

template <class Value>
PythonType python_type(const Option<Value>& option) {
  if constexpr (std::is_same_v<Value, bool>) {
    return {"bool"};
  } else if constexpr (std::is_same_v<Value, double>) {
    return {"float"};
  } else if constexpr (std::is_same_v<Value, std::uint64_t>) {
    return {"int | None"};
  } else if constexpr (std::is_same_v<Value, UnitSize>) {
    return {"int | tuple[int, int]", "A pair is (width, height), under either order of `coords`."};
  } else if constexpr (std::is_same_v<Value, std::vector<TerrainCost>>) {
    return {"TerrainCosts", R"(For example, `{"T": 3, "W": math.inf}`.)"};
  } else if constexpr (std::is_same_v<Value, std::vector<Cell>>) {
    return {"Places", "A list of places, or a boolean array of the grid's shape."};
  } else if constexpr (std::is_same_v<Value, std::vector<CellCost>>) {
    return {"CellCosts", "A mapping from places to costs, or an array of the grid's shape."};
  } else if constexpr (std::is_same_v<Value, Diagonal>) {
    return {R"(float | Literal["alternating"])", R"(A number, or "alternating".)"};
  } else if constexpr (std::is_same_v<Value, StepLimit>) {
    return {"float | tuple[float, float]", "A pair is (up, down)."};
  } else if constexpr (std::is_same_v<Value, ClimbCost>) {
    return {"float | tuple[float, float]", "A pair is (up, down), and one number is for rising alone."};
  } else {
    return {upper_camel_case(option.name), "One of " + quoted_names<Value>() + "."};
  }
}

/// An entry of the docstring, broken where Ruff would call it too long.
std::string attribute_help(std::string_view name, std::string_view help) {
  constexpr std::size_t line_length = 110;
  std::string entry = fmt::format("        {}: {}", name, help);
  if (entry.size() > line_length) entry.replace(entry.rfind(' ', line_length), 1, "\n            ");
  return entry + '\n';
}

}  // namespace

std::string python_options() {
  std::string aliases;
  std::string help;
  std::string members;
  for_each_option([&]<class Value>(const Option<Value>& option) {
    const auto [annotation, usage] = python_type(option);
    if constexpr (std::is_enum_v<Value>) {
      const char* const numbers = std::is_same_v<Value, Moves> ? "4, 6, 8, " : "";
      aliases += fmt::format("{}: TypeAlias = Literal[{}{}]\n", annotation, numbers, quoted_names<Value>());
    }
    help += attribute_help(option.name, documentation_of(option));
    if (!usage.empty()) help += fmt::format("            {}\n", usage);
    members += fmt::format("    {}: {}\n", option.name, annotation);
  });
  return fmt::format(fmt::runtime(module_text), fmt::arg("aliases", aliases), fmt::arg("help", help),
                     fmt::arg("members", members));
}

}  // namespace taut::interfaces
