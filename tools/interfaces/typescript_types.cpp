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
  for_each_option([&](const auto& option) { keys += fmt::format("  \"{}\",\n", property_of(option)); });
  return fmt::format(R"(import type {{ CellsOrMask, Size, TerrainCosts }} from "../types.js";
import type * as names from "./names.js";

/** Who walks the path. The default is a point that pays the grid's own costs. */
export interface Agent {{
{}}}

/** How to search. A combination that cannot be honored gives the status "refused", with the reason. */
export interface Options extends Agent {{
{}}}

export const OPTIONS = [
{}] as const;
)",
                     properties_of(OptionTopic::agent), properties_of(OptionTopic::search), keys);
}

}  // namespace taut::interfaces
