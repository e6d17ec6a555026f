#include "maps/tiled/projection.hpp"

#include <algorithm>
#include <cmath>

#include "maps/errors.hpp"

namespace taut::detail::tiled {
namespace {

/// Whether an attribute has the `other` of its two values.
bool has_other_value(Node map, const std::string& attribute, const char* usual, const char* other) {
  const std::string_view value = text_of(map, attribute);
  if (!value.empty() && !is_same_name(value, usual) && !is_same_name(value, other))
    map.fault().set(attribute + " is " + quote_name(value) + ", and must be " + usual + " or " + other);
  return is_same_name(value, other);
}

void read_stagger(Node map, Projection& projection) {
  const bool is_even = has_other_value(map, "staggerindex", "odd", "even");
  Stagger& stagger = projection.stagger;
  stagger.layout = is_even ? HexLayout::even_r : HexLayout::odd_r;
  if (has_other_value(map, "staggeraxis", "y", "x"))
    stagger.layout = is_even ? HexLayout::even_q : HexLayout::odd_q;

  const Point size = stagger.by_lines(projection.cell_size);
  const double side = projection.has_hexes ? real_of(map, "hexsidelength") : 0;
  if (side < 0 || side > size.y)
    return map.fault().set("hexsidelength is " + number_text(side) + ", and must be from 0 to the tile's " +
                           number_text(size.y));
  // Tiled draws in whole pixels, so an odd size loses one.
  const double tip = std::floor((size.y - side) / 2);
  const double pitch = std::max(1.0, tip + side);
  stagger.depth = (pitch + tip) / pitch;
  projection.cell_size = stagger.by_lines(Point{std::max(1.0, 2 * std::floor(size.x / 2)), pitch + tip});
}

}  // namespace

Point Projection::to_screen(Point saved) const {
  if (!is_isometric) return {saved.x + shear.x * saved.y, saved.y + shear.y * saved.x};
  return {(saved.x - saved.y) * cell_size.x / (2 * cell_size.y), (saved.x + saved.y) / 2};
}

Point Projection::to_cells(Point screen) const {
  const double area = 1 - shear.x * shear.y;
  const Point scaled{(screen.x - shear.x * screen.y) / area / cell_size.x,
                     (screen.y - shear.y * screen.x) / area / cell_size.y};
  if (stagger) return {scaled.x * stagger.size().x, scaled.y * stagger.size().y};
  return is_isometric ? Point{scaled.y + scaled.x, scaled.y - scaled.x} : scaled;
}

Point Projection::image_corner() const {
  return {is_isometric ? -cell_size.x / 2 : shear.x * cell_size.y, cell_size.y};
}

Projection projection_of(Node map) {
  const std::string_view orientation = text_of(map, "orientation");
  const Point size{std::max(1.0, real_of(map, "tilewidth")), std::max(1.0, real_of(map, "tileheight"))};
  Projection projection{.is_isometric = is_same_name(orientation, "isometric"),
                        .cell_size = size,
                        .has_hexes = is_same_name(orientation, "hexagonal")};
  if (projection.has_hexes || is_same_name(orientation, "staggered")) {
    read_stagger(map, projection);
  } else if (is_same_name(orientation, "oblique")) {
    projection.shear = {real_of(map, "skewx") / size.y, real_of(map, "skewy") / size.x};
    if (std::abs(1 - projection.shear.x * projection.shear.y) < 1e-6)
      map.fault().set("skewx and skewy flatten the tiles into a line");
  } else if (!projection.is_isometric && !is_same_name(orientation, "orthogonal")) {
    map.fault().set("the map is " + quote_name(orientation) +
                    ", and must be orthogonal, isometric, oblique, staggered or hexagonal");
  }
  return projection;
}

}  // namespace taut::detail::tiled
