#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "taut/maps/image.hpp"

namespace taut::detail {

inline constexpr std::uint8_t opaque = 255;

/// A black image, whose size must fit a grid.
Image blank_image(std::int64_t width, std::int64_t height);

/// Stores a run of pixels of 1 to 4 channels, at the index `first` and at every `stride` after it.
void put_pixels(Image& image, std::size_t first, std::size_t stride, std::span<const std::uint8_t> samples,
                int channels);

/// A sample from 0 to `most`, on the scale of 0 to 255.
constexpr std::uint8_t to_eight_bits(unsigned sample, unsigned most) {
  return static_cast<std::uint8_t>((sample * 255 + most / 2) / most);
}

}  // namespace taut::detail
