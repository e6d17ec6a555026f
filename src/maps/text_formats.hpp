#pragma once

#include <string_view>

#include "taut/maps.hpp"

namespace taut::detail {

bool has_movingai_header(std::string_view text);
Result<Grid> parse_movingai(std::string_view text);
Result<Grid> parse_drawing(std::string_view text);

/// The cost of each letter of a drawing, and 0 for any other.
Legend drawing_legend();

}  // namespace taut::detail
