#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <string_view>

#include "taut/maps/table.hpp"

namespace taut::detail {

/// An option with its value, in the form that `respell_options` looks for.
std::string option_text(std::string_view option, const std::string& value);
std::string list_option_text(std::string_view option, double value);
std::string table_value_text(double value);
std::string costmap_advice(CostmapKind kind);

bool names_zero_a_wall(const TableOptions& options);
std::optional<MapError> check_table_options(const TableOptions& options);

/// A listed value also matches its rounding to a float, since a table of floats cannot hold 0.1 exactly.
inline bool matches_listed(double value, double listed) {
  const double rounded = std::abs(listed) < 1e38 ? static_cast<float>(listed) : listed;
  return std::isnan(listed) ? std::isnan(value)
                            : (static_cast<int>(value == listed) | static_cast<int>(value == rounded)) != 0;
}

}  // namespace taut::detail
