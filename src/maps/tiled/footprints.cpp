#include "maps/tiled/footprints.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "maps/tiled/tile_image.hpp"

namespace taut::detail::tiled {
namespace {

/// Shapes are drawn by hand, and layers are nudged for looks. A tile that leaves its cell by less than this
/// share of one does not block the next.
constexpr double tolerance = 1.0 / 8;

TileImage image_of(const Contents& contents, std::uint32_t tile) {
  return {contents.tileset_of(tile), contents.tile_of(tile), contents.projection()};
}

Outline in_cells(Outline outline, const Projection& projection) {
  for (Point& point : outline.points) point = projection.to_cells(point);
  return outline;
}

Outline placed(Outline in_image, const ImageBox& box, Node object, const Projection& projection) {
  Outline outline = box.to_screen(std::move(in_image));
  place_as(object, projection, outline);
  return in_cells(std::move(outline), projection);
}

/// Where cells are diamonds or hexes, an image stands upright on one of its own width.
Outline ground_in_image(const ImageBox& box, const Projection& projection) {
  if (!projection.is_isometric && !projection.stagger) return rectangle(1, 1);
  const double full_depth = std::abs(box.size.x) * projection.cell_size.y / projection.cell_size.x;
  const double depth = full_depth < std::abs(box.size.y) ? full_depth / std::abs(box.size.y) : 1;
  Outline ground{projection.stagger ? projection.stagger.corners()
                                    : std::vector<Point>{{0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}}};
  for (Point& point : ground.points) point.y = 1 - depth * (1 - point.y);
  return ground;
}

/// Like `trim_to_own_cell`, for the staggered tile whose box starts at 0,0.
bool trim_to_own_tile(Outline& outline, const Stagger& stagger) {
  const Point center{stagger.size().x / 2, stagger.size().y / 2};
  const auto scale_of = [&](Point point) {
    return stagger.scale_to_reach({point.x - center.x, point.y - center.y});
  };
  const auto is_near = [&](Point point) { return scale_of(point) < 1 + 2 * tolerance - graze; };
  if (!std::all_of(outline.points.begin(), outline.points.end(), is_near)) return false;
  for (Point& point : outline.points) {
    const double shrink = std::max(1.0, scale_of(point) + 32 * graze);
    point = {center.x + (point.x - center.x) / shrink, center.y + (point.y - center.y) / shrink};
  }
  return true;
}

/// Moves an outline that is within the tolerance of cell 0,0 strictly inside it, and says whether it is.
bool trim_to_own_cell(Outline& outline) {
  const auto is_near = [](Point point) {
    return std::max(std::abs(point.x - 0.5), std::abs(point.y - 0.5)) < 0.5 + tolerance - graze;
  };
  if (!std::all_of(outline.points.begin(), outline.points.end(), is_near)) return false;
  const auto inside = [](double value) { return std::clamp(value, 4 * graze, 1 - 4 * graze); };
  for (Point& point : outline.points) point = {inside(point.x), inside(point.y)};
  return true;
}

}  // namespace

Shift shift_of(const MapLayer& layer) {
  const auto rest_of = [](double offset) {
    const double rest = offset - std::floor(offset + 0.5);
    return std::abs(rest) < tolerance ? 0 : rest;
  };
  return {cell_at({layer.offset.x + 0.5, layer.offset.y + 0.5}),
          {rest_of(layer.offset.x), rest_of(layer.offset.y)}};
}

Point staggered_shift_of(const MapLayer& layer, const Stagger& stagger) {
  const Point from = stagger.corner_of({});
  const Point to = stagger.corner_of(stagger.moved({}, layer.offset));
  const Point whole{to.x - from.x, to.y - from.y};
  const bool is_slip =
      stagger.scale_to_reach({layer.offset.x - whole.x, layer.offset.y - whole.y}) < 2 * tolerance;
  return is_slip ? whole : layer.offset;
}

Outline whole_footprint(const Contents& contents, const MapObject& object) {
  const Projection& projection = contents.projection();
  if (object.tile == 0) return in_cells(outline_of(object.node, projection), projection);
  const ImageBox box = image_of(contents, object.tile).as_object(object.tile, object.node);
  return placed(ground_in_image(box, projection), box, object.node, projection);
}

const std::vector<Outline>& CollisionFootprints::in_image(std::uint32_t tile) {
  const auto [entry, is_new] = in_image_.try_emplace(tile & id_bits);
  if (is_new) entry->second = image_of(contents_, tile).collision_shapes();
  return entry->second;
}

const LayerFootprint& CollisionFootprints::in_layer(std::uint32_t tile) {
  const auto [entry, is_new] = in_layer_.try_emplace(tile);
  LayerFootprint& footprint = entry->second;
  if (!is_new) return footprint;
  const ImageBox box = image_of(contents_, tile).in_layer(tile);
  footprint.is_own_cell = !in_image(tile).empty();
  for (const Outline& shape : in_image(tile)) {
    Outline& outline =
        footprint.outlines.emplace_back(in_cells(box.to_screen(shape), contents_.projection()));
    const Stagger& stagger = contents_.projection().stagger;
    footprint.is_own_cell &= stagger ? trim_to_own_tile(outline, stagger) : trim_to_own_cell(outline);
  }
  return footprint;
}

std::vector<Outline> CollisionFootprints::of_object(const MapObject& object) {
  const ImageBox box = image_of(contents_, object.tile).as_object(object.tile, object.node);
  std::vector<Outline> outlines;
  for (const Outline& shape : in_image(object.tile))
    outlines.push_back(placed(shape, box, object.node, contents_.projection()));
  return outlines;
}

}  // namespace taut::detail::tiled
