#pragma once

#include <cstddef>
#include <string_view>

#include "taut/maps/json.hpp"

namespace taut::detail {

/// The line on which a value inside `root` starts, in the text that `root` was parsed from; 0 without a text.
/// It follows keys and indexes, since some parsers reorder an object's members.
std::size_t line_of_value(const Json& value, const Json& root, std::string_view text);

}  // namespace taut::detail
