#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>
#include <type_traits>

#include "taut/names.hpp"
#include "taut/option_table.hpp"

namespace taut::interfaces {

std::string typescript_names();
std::string typescript_options();
std::string typescript_records();
std::string python_options();

/// The spellings of an enumeration, in quotes and with commas between them.
template <class Enum>
std::string quoted_names() {
  std::string list;
  for (const std::string_view spelling : names<Enum>)
    list += fmt::format("{}\"{}\"", list.empty() ? "" : ", ", spelling);
  return list;
}

/// "wall_cost" as "WallCost".
std::string upper_camel_case(std::string_view name);

/// The option's help, with its default where that is not plain.
template <class Value>
std::string documentation_of(const Option<Value>& option) {
  const Value value = option.get(Options());
  if constexpr (std::is_enum_v<Value>) {
    return fmt::format("{}; \"{}\" by default.", option.help, name(value));
  } else if constexpr (std::is_same_v<Value, double>) {
    const char* const unit = option.unit == OptionUnit::cells ? " cells" : "";
    if (value != 0) return fmt::format("{}; {:g}{} by default.", option.help, value, unit);
  }
  return fmt::format("{}.", option.help);
}

}  // namespace taut::interfaces
