#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "taut/coordinates.hpp"

namespace taut {

/// The cells whose bytes are not 0, in a mask of `width` bytes a row: a list for `Options::avoid`. A mask
/// that is no whole number of rows throws `std::invalid_argument`, or aborts in a build without exceptions.
[[nodiscard]] std::vector<Cell> cells_in_mask(int width, std::span<const std::uint8_t> mask);

}  // namespace taut
