#pragma once

#include <string>
#include <string_view>

#include "taut/maps/reading.hpp"

namespace taut::detail {

/// Appends a user's text as a field of a CSV, and a comma. A spreadsheet will not run it as a formula.
inline void append_label(std::string& out, std::string_view label) {
  const bool is_formula = label.substr(0, 1).find_first_of("=+-@\t\r") == 0 && !reading::to_integer(label);
  out += is_formula ? "\"'" : "\"";
  for (const char letter : label) {
    if (letter == '"') out += letter;
    out += letter;
  }
  out += "\",";
}

}  // namespace taut::detail
