// The spellings and the options that the JavaScript package's users see.

#include "typescript.hpp"

namespace taut::interfaces {
namespace {

template <class Value>
std::string option_type() {
  if constexpr (std::is_same_v<Value, bool>) {
    return "boolean";
  } else if constexpr (std::is_arithmetic_v<Value>) {
    return "number";
  } else if constexpr (std::is_same_v<Value, UnitSize>) {
    return "Size";
  } else if constexpr (std::is_same_v<Value, std::vector<TerrainCost>>) {
    return "TerrainCosts";
  } else if constexpr (std::is_same_v<Value, std::vector<Cell>>) {
    return "CellsOrMask";
  } else if constexpr (std::is_same_v<Value, std::vector<CellCost>>) {
    return "ExtraCosts";
  } else if constexpr (std::is_same_v<Value, Diagonal>) {
    return "number | \"alternating\"";
  } else if constexpr (std::is_same_v<Value, StepLimit> || std::is_same_v<Value, ClimbCost>) {
    return "UpAndDown";
  } else {
    return union_of<Value>();
  }
}

std::string properties_of(OptionTopic topic) {
  std::string text;
  for_each_option([&]<class Value>(const Option<Value>& option) {
    if (option.topic != topic) return;
    text += fmt::format("  /** {} */\n  {}?: {};\n", documentation_of(option), property_of(option),
                        option_type<Value>());
  });
  return text;
}

}  // namespace

std::string typescript_names() {
  std::string text;
  for_each_enumeration([&]<class Enum>(Enum, const char* constant) {
    text += fmt::format("export const {} = [{}] as const;\n", constant, quoted_names<Enum>());
  });
  return text;
}

std::string typescript_options() {
  std::string keys;
  std::string movement_keys;
  for_each_option([&](const auto& option) {
    const std::string key = fmt::format("  \"{}\",\n", property_of(option));
    keys += key;
    if (option.topic == OptionTopic::movement) movement_keys += key;
  });
  return fmt::format(
      R"(import type {{ CellsOrMask, ExtraCosts, Size, TerrainCosts, UpAndDown }} from "../types.js";
import type * as names from "./names.js";

/** The rules of movement. They are about single steps, and a path's `cost` follows them. */
export interface Movement {{
{}}}

/** Who walks the path, and how. The default is a point that pays the grid's own costs. */
export interface Agent extends Movement {{
{}}}

/** How to search. A combination that cannot be honored gives the status "refused", with the reason. */
export interface Options extends Agent {{
{}}}

export const OPTIONS = [
{}] as const;

export const MOVEMENT_OPTIONS = [
{}] as const;
)",
      properties_of(OptionTopic::movement), properties_of(OptionTopic::agent),
      properties_of(OptionTopic::search), keys, movement_keys);
}

}  // namespace taut::interfaces
