#include "../binding.hpp"
#include "../message.hpp"
#include "taut/hex.hpp"

namespace taut::binding {

TAUT_EXPORT void taut_hex_to_axial(HexLayout layout) { answer(to_axial(layout, arguments<Cell>())); }

TAUT_EXPORT void taut_hex_from_axial(HexLayout layout) { answer(from_axial(layout, arguments<Axial>())); }

TAUT_EXPORT int taut_hex_distance(HexLayout layout, int x, int y) {
  return hex_distance(layout, arguments<Cell>(), {x, y});
}

TAUT_EXPORT void taut_hex_center(HexLayout layout) { answer(hex_center(layout, arguments<Cell>())); }

TAUT_EXPORT void taut_hex_at(HexLayout layout) { answer(hex_at(layout, arguments<Point>())); }

TAUT_EXPORT void taut_hex_to_pixels(HexLayout layout, double width, double height) {
  answer(hex_to_pixels(layout, arguments<Point>(), width, height));
}

TAUT_EXPORT void taut_hex_from_pixels(HexLayout layout, double width, double height) {
  answer(hex_from_pixels(layout, arguments<Point>(), width, height));
}

}  // namespace taut::binding
