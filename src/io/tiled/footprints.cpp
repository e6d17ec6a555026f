#include "io/tiled/footprints.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <utility>

#include "io/tiled/tile_image.hpp"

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

/// An isometric image stands upright on a diamond of its own width, which has the proportions of a cell.
Outline ground_in_image(const ImageBox& box, const Projection& projection) {
  if (!projection.is_isometric) return rectangle(1, 1);
  const double full_depth = std::abs(box.size.x) * projection.cell_size.y / projection.cell_size.x;
  const double depth = full_depth < std::abs(box.size.y) ? full_depth / std::abs(box.size.y) : 1;
  return {{{0.5, 1 - depth}, {1, 1 - depth / 2}, {0.5, 1}, {0, 1 - depth / 2}}};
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

Cell cell_at(Point point) {
  const auto whole = [](double value) {
    constexpr int most = INT_MAX / 8;
    return static_cast<int>(std::clamp<double>(std::floor(value), -most, most));
  };
  return {whole(point.x), whole(point.y)};
}

Shift shift_of(const MapLayer& layer) {
  const auto rest_of = [](double offset) {
    const double rest = offset - std::floor(offset + 0.5);
    return std::abs(rest) < tolerance ? 0 : rest;
  };
  return {cell_at({layer.offset.x + 0.5, layer.offset.y + 0.5}),
          {rest_of(layer.offset.x), rest_of(layer.offset.y)}};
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
    footprint.is_own_cell &= trim_to_own_cell(outline);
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
