#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "taut/maps.hpp"

namespace taut::detail {

/// The error for a size that `Grid::fits` turns down. `size` is such as "is 40000×2".
MapError too_large(const std::string& size, std::size_t line);

/// An error if no grid can have this size.
std::optional<MapError> check_map_size(std::int64_t width, std::int64_t height);

/// The error for a cost that a format cannot hold. `format` says which costs it does hold.
MapError lost_cost(Cell cell, std::string_view format);

/// A piece of a file for a message: in quotes, cut short, with unprintable bytes spelled out.
std::string quote(std::string_view text);

/// "640×480".
std::string size_text(std::int64_t width, std::int64_t height);

/// "cell 3,4".
std::string cell_text(Cell cell);

/// A number for a message, to nine digits, or in full if it is whole.
std::string number_text(double number);

}  // namespace taut::detail
