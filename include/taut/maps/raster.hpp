#pragma once

// What the rasters of a GIS mean, whichever library has opened them.

#include <optional>
#include <span>

#include "taut/frame.hpp"
#include "taut/maps.hpp"

namespace taut {

/// The corner of a raster's cell lies at x = a * column + b * row + c, and y = d * column + e * row + f.
struct Affine {
  double a = 1, b = 0, c = 0, d = 0, e = -1, f = 0;
};

struct RasterPlace {
  Frame frame;
  bool is_flipped = false;  ///< The raster's first row is its southern one, and so the grid's last.
};

/// It fails unless the cells are squares. In degrees they are not, on the ground.
Result<RasterPlace> place_raster(const Affine& affine, int height, bool is_in_degrees);

/// The transform of a grid with this frame.
[[nodiscard]] Affine affine_of(const Frame& frame);

/// Turns NaN and the raster's own mark for "no data" into infinity, which in a table is a wall.
void block_missing(std::span<double> values, std::optional<double> no_data);

}  // namespace taut
