#pragma once

#include <cstdint>

#include "taut/maps/image.hpp"

namespace taut::detail {

/// A sample from 0 to `max_value`, on the scale of 0 to 255.
constexpr std::uint8_t to_eight_bits(unsigned sample, unsigned max_value) {
  return static_cast<std::uint8_t>((sample * 255 + max_value / 2) / max_value);
}

}  // namespace taut::detail
