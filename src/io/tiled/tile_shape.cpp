#include "io/tiled/tile_shape.hpp"

#include <algorithm>
#include <utility>

#include "io/tiled/rules.hpp"

namespace taut::detail::tiled {
namespace {

constexpr std::uint32_t flipped_across = 1U << 31;
constexpr std::uint32_t flipped_down = 1U << 30;
constexpr std::uint32_t flipped_diagonally = 1U << 29;

/// Flips outlines of the unit square as the tile's flags say, and fits them into a box.
std::vector<Outline> fitted(std::vector<Outline> outlines, std::uint32_t tile, Point top_left, Point size) {
  for (Outline& outline : outlines) {
    for (auto& [x, y] : outline.points) {
      if ((tile & flipped_diagonally) != 0) std::swap(x, y);
      x = top_left.x + size.x * ((tile & flipped_across) != 0 ? 1 - x : x);
      y = top_left.y + size.y * ((tile & flipped_down) != 0 ? 1 - y : y);
    }
  }
  return outlines;
}

/// The point of the unit square that an object's position stands for.
Point anchor_of(std::string_view alignment) {
  if (alignment.empty() || alignment == "unspecified") return {0, 1};
  const auto share = [](bool is_low, bool is_high) { return 0.5 - (is_low ? 0.5 : 0) + (is_high ? 0.5 : 0); };
  return {share(alignment.ends_with("left"), alignment.ends_with("right")),
          share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

}  // namespace

TileShape TileShape::of(Node tileset, Node tile, Point cell_size) {
  // In a collection of images each tile has its own size, or that of a part of its image.
  const auto side = [&](const char* name, const char* in_json, const char* in_tileset, double otherwise) {
    const double of_image =
        real_of(tile.child("image"), name, real_of(tile, in_json, real_of(tileset, in_tileset, otherwise)));
    return std::max(1.0, real_of(tile, name, of_image));
  };
  const Node offset = tileset.child("tileoffset");
  return {{side("width", "imagewidth", "tilewidth", cell_size.x),
           side("height", "imageheight", "tileheight", cell_size.y)},
          {real_of(offset, "x"), real_of(offset, "y")}};
}

void TileShape::add_collision_shapes(Node tile) {
  for (const Node object : shapes_of(tile)) {
    Outline outline = outline_of(object);
    for (Point& point : outline.points) point = {point.x / size.x, point.y / size.y};
    if (!outline.points.empty()) outlines.push_back(std::move(outline));
  }
}

std::vector<Outline> TileShape::in_layer(std::uint32_t tile, Point corner) const {
  const Point box = (tile & flipped_diagonally) != 0 ? Point{size.y, size.x} : size;
  return fitted(outlines, tile, {corner.x + offset.x, corner.y + offset.y - box.y}, box);
}

std::vector<Outline> TileShape::as_object(std::uint32_t tile, Node object, Node tileset) const {
  Point box{real_of(object, "width"), real_of(object, "height")};
  if (box == Point{}) box = size;
  const Point anchor = anchor_of(text_of(tileset, "objectalignment"));
  std::vector<Outline> placed = fitted(
      outlines, tile, {(offset.x / size.x - anchor.x) * box.x, (offset.y / size.y - anchor.y) * box.y}, box);
  for (Outline& outline : placed) place_as(object, outline);
  return placed;
}

}  // namespace taut::detail::tiled
