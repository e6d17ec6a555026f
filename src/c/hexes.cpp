#include <cmath>

#include "taut/hex.hpp"
#include "values.hpp"

using namespace taut::c;

namespace {

/// Stores what `convert(layout)` gives.
template <class Value, class Convert>
taut_status convert_hex(taut_hex_layout layout, Value* result, Convert convert) {
  return guarded([&] {
    if (layout == TAUT_HEX_NONE) reject("layout", "must be one of the four layouts of hexes");
    required(result, "the place for the result") = convert(to_enum<taut::HexLayout>(layout, "layout"));
  });
}

/// Sums of a few of these cannot overflow.
int to_hex_coordinate(int32_t value) {
  constexpr int farthest = 1 << 28;
  if (value < -farthest || value > farthest) reject("a hex's coordinates", "must be from -2^28 to 2^28");
  return value;
}

taut::Cell to_hex(taut_cell cell) { return {to_hex_coordinate(cell.x), to_hex_coordinate(cell.y)}; }

double to_pixel_size(double size) {
  if (!std::isfinite(size) || size <= 0) reject("a hex's width and height", "must be positive");
  return size;
}

}  // namespace

taut_status taut_hex_to_axial(taut_hex_layout layout, taut_cell cell, taut_axial* hex) {
  return convert_hex(layout, hex, [&](taut::HexLayout by) {
    const auto [q, r] = taut::to_axial(by, to_hex(cell));
    return taut_axial{q, r};
  });
}

taut_status taut_hex_from_axial(taut_hex_layout layout, taut_axial hex, taut_cell* cell) {
  return convert_hex(layout, cell, [&](taut::HexLayout by) {
    return from_cell(taut::from_axial(by, {to_hex_coordinate(hex.q), to_hex_coordinate(hex.r)}));
  });
}

taut_status taut_hex_distance(taut_hex_layout layout, taut_cell from, taut_cell to, int32_t* steps) {
  return convert_hex(layout, steps,
                     [&](taut::HexLayout by) { return taut::hex_distance(by, to_hex(from), to_hex(to)); });
}

taut_status taut_hex_center(taut_hex_layout layout, taut_cell cell, taut_point* center) {
  return convert_hex(layout, center,
                     [&](taut::HexLayout by) { return from_point(taut::hex_center(by, to_hex(cell))); });
}

taut_status taut_hex_at(taut_hex_layout layout, taut_point point, taut_cell* cell) {
  return convert_hex(layout, cell,
                     [&](taut::HexLayout by) { return from_cell(taut::hex_at(by, to_point(point))); });
}

taut_status taut_hex_to_pixels(taut_hex_layout layout, taut_point point, double width, double height,
                               taut_point* pixel) {
  return convert_hex(layout, pixel, [&](taut::HexLayout by) {
    return from_point(taut::hex_to_pixels(by, to_point(point), to_pixel_size(width), to_pixel_size(height)));
  });
}

taut_status taut_hex_from_pixels(taut_hex_layout layout, taut_point pixel, double width, double height,
                                 taut_point* point) {
  return convert_hex(layout, point, [&](taut::HexLayout by) {
    return from_point(
        taut::hex_from_pixels(by, to_point(pixel), to_pixel_size(width), to_pixel_size(height)));
  });
}
