#include "maps/tiled/tile_image.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "maps/tiled/tilesets.hpp"

namespace taut::detail::tiled {
namespace {

constexpr std::uint32_t flipped_across = 1U << 31;
constexpr std::uint32_t flipped_down = 1U << 30;
constexpr std::uint32_t flipped_diagonally = 1U << 29;  // On hexes, turned by 60°.
constexpr std::uint32_t turned_120 = 1U << 28;

/// The point of the unit square that an object's position stands for.
Point anchor_of(std::string_view alignment, bool is_isometric) {
  if (alignment.empty() || alignment == "unspecified") return {is_isometric ? 0.5 : 0, 1};
  const auto share = [](bool is_low, bool is_high) { return 0.5 - (is_low ? 0.5 : 0) + (is_high ? 0.5 : 0); };
  return {share(alignment.ends_with("left"), alignment.ends_with("right")),
          share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

}  // namespace

Outline ImageBox::to_screen(Outline outline) const {
  for (Point& point : outline.points) {
    Point arm{(point.x - 0.5) * size.x, (point.y - 0.5) * size.y};
    if ((tile & flipped_diagonally) != 0) std::swap(arm.x, arm.y);
    arm = {(tile & flipped_across) != 0 ? -arm.x : arm.x, (tile & flipped_down) != 0 ? -arm.y : arm.y};
    point = {center.x + arm.x * std::cos(turn) - arm.y * std::sin(turn),
             center.y + arm.x * std::sin(turn) + arm.y * std::cos(turn)};
  }
  return outline;
}

TileImage::TileImage(Node tileset, Node tile, const Projection& map)
    : tileset_(tileset), tile_(tile), map_(map) {
  // In a collection of images each tile has its own size, or that of a part of its image.
  const auto side = [&](const char* name, const char* in_json, const char* in_tileset, double otherwise) {
    const double of_image =
        real_of(tile.child("image"), name, real_of(tile, in_json, real_of(tileset, in_tileset, otherwise)));
    return std::max(1.0, real_of(tile, name, of_image));
  };
  size_ = {side("width", "imagewidth", "tilewidth", map.cell_size.x),
           side("height", "imageheight", "tileheight", map.cell_size.y)};
}

std::vector<Outline> TileImage::collision_shapes() const {
  // An isometric tileset has its shapes on a grid, whose cell 0,0 is in the image's lower left corner.
  const Node grid = tileset_.child("grid");
  const Projection projection{
      text_of(grid, "orientation") == "isometric",
      {std::max(1.0, real_of(grid, "width", size_.x)), std::max(1.0, real_of(grid, "height", size_.y))}};
  const Point corner = projection.image_corner();
  const Point origin = projection.is_isometric ? Point{-corner.x, size_.y - corner.y} : Point{};

  std::vector<Outline> outlines;
  for (const Node object : shapes_of(tile_)) {
    Outline outline = outline_of(object, projection);
    for (Point& point : outline.points)
      point = {(origin.x + point.x) / size_.x, (origin.y + point.y) / size_.y};
    if (!outline.points.empty()) outlines.push_back(std::move(outline));
  }
  return outlines;
}

ImageBox TileImage::in_layer(std::uint32_t tile) const {
  const Point bounds = text_of(tileset_, "tilerendersize") == "grid" ? map_.cell_size : size_;
  const Point corner = map_.image_corner();
  return fitted(tile, {corner.x, corner.y - bounds.y}, bounds);
}

ImageBox TileImage::as_object(std::uint32_t tile, Node object) const {
  const Point saved{real_of(object, "width"), real_of(object, "height")};
  const Point bounds{saved.x == 0 ? size_.x : saved.x, saved.y == 0 ? size_.y : saved.y};
  const Point anchor = anchor_of(text_of(tileset_, "objectalignment"), map_.is_isometric);
  return fitted(tile, {-anchor.x * bounds.x, -anchor.y * bounds.y}, bounds);
}

ImageBox TileImage::fitted(std::uint32_t tile, Point top_left, Point bounds) const {
  Point scale{bounds.x / size_.x, bounds.y / size_.y};
  if (text_of(tileset_, "fillmode") == "preserve-aspect-fit") scale.x = scale.y = std::min(scale.x, scale.y);
  double turn = 0;
  if (map_.has_hexes) {
    turn = std::numbers::pi / 3 *
           (((tile & flipped_diagonally) != 0 ? 1 : 0) + ((tile & turned_120) != 0 ? 2 : 0));
    tile &= ~flipped_diagonally;
  }
  // A diagonal flip keeps the lower left corner of the bounds in place.
  const double slide = (tile & flipped_diagonally) != 0 ? (bounds.y - bounds.x) / 2 : 0;
  const Node offset = tileset_.child("tileoffset");
  return {{top_left.x + bounds.x / 2 + slide + scale.x * real_of(offset, "x"),
           top_left.y + bounds.y / 2 + slide + scale.y * real_of(offset, "y")},
          {scale.x * size_.x, scale.y * size_.y},
          tile,
          turn};
}

}  // namespace taut::detail::tiled
