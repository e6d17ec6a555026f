#include "maps/tiled/extent.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdlib>

#include "maps/tiled/footprints.hpp"
#include "taut/maps/reading.hpp"

namespace taut::detail::tiled {
namespace {

/// One that fails is a single tile.
Rect area_of(Node node, bool has_position) {
  const std::int64_t x = has_position ? whole_of(node, "x") : 0;
  const std::int64_t y = has_position ? whole_of(node, "y") : 0;
  const std::int64_t width = whole_of(node, "width");
  const std::int64_t height = whole_of(node, "height");
  if (const auto error = reading::check_map_size(width, height)) {
    node.fault().set(*error);
    return {0, 0, 1, 1};
  }
  if (std::max(std::abs(x), std::abs(y)) > INT_MAX / 4) {
    node.fault().set("a chunk at " + std::to_string(x) + "," + std::to_string(y) + " is past the limit of " +
                     std::to_string(INT_MAX / 4) + " tiles from 0,0");
    return {0, 0, 1, 1};
  }
  return {static_cast<int>(x), static_cast<int>(y), static_cast<int>(width), static_cast<int>(height)};
}

bool is_infinite(const Contents& contents) { return flag_of(contents.map(), "infinite"); }

/// The least rectangle of cells around what is added to it.
struct Bounds {
  Stagger stagger;
  Cell first{INT_MAX, INT_MAX};
  Cell end{INT_MIN, INT_MIN};

  void add(Rect area) {
    first = {std::min(first.x, area.x), std::min(first.y, area.y)};
    end = {std::max(end.x, area.x + area.width), std::max(end.y, area.y + area.height)};
  }

  void add_cell(Cell cell) { add({cell.x, cell.y, 1, 1}); }

  /// Adds a block of a layer, where its offset takes it.
  void add(Rect area, const MapLayer& layer) {
    if (!stagger) {
      const Cell shift = shift_of(layer).nearest;
      return add({area.x + shift.x, area.y + shift.y, area.width, area.height});
    }
    // Pushed lines and the others may move by different numbers of tiles.
    for (const int y : {0, std::min(1, area.height - 1), area.height - 1}) {
      for (const int x : {0, std::min(1, area.width - 1), area.width - 1})
        add_cell(stagger.moved({area.x + x, area.y + y}, layer.offset));
    }
  }

  /// Adds the cells that an outline reaches into. A line on a border is in the cell right of it or below.
  void add(const Outline& outline, Point offset) {
    const double end_margin = outline.is_closed ? -graze : graze;
    for (const Point point : outline.points) {
      const Point at{point.x + offset.x, point.y + offset.y};
      if (stagger) {
        add_cell(stagger.tile_at(at));
        continue;
      }
      const Cell low = cell_at({at.x + graze, at.y + graze});
      const Cell high = cell_at({at.x + end_margin, at.y + end_margin});
      add({low.x, low.y, high.x + 1 - low.x, high.y + 1 - low.y});
    }
  }
};

void add_objects(const Contents& contents, const Rules& rules, Effects& effects, Bounds& bounds) {
  constexpr std::size_t max_points = std::size_t{1} << 26;  // Many objects can share one tile's large shape.
  std::size_t points = 0;
  for (const MapLayer& layer : contents.layers()) {
    const bool has_walls = rules.looks_at(layer);
    for (const MapObject& object : layer.objects) {
      const ObjectEffect effect = effects.of_object(object, has_walls);
      bounds.add(effect.cost_area, layer.offset);
      for (const Outline& outline : effect.walls) {
        bounds.add(outline, layer.offset);
        points += outline.points.size();
      }
      if (points > max_points)
        contents.fault().set("its objects have over " + std::to_string(max_points) + " points in all");
      if (contents.fault()) return;
    }
  }
}

}  // namespace

std::vector<Block> blocks_of(const Contents& contents, const MapLayer& layer) {
  if (!is_named(layer.node, "layer")) return {};
  const Node data = layer.node.child("data");
  std::vector<Block> blocks;
  if (is_infinite(contents)) {
    for (const Node chunk : data.children("chunk")) blocks.push_back({chunk, area_of(chunk, true)});
    const bool has_plain_tiles = !data.child("tile").empty() || !reading::trimmed(data.text()).empty();
    if (has_plain_tiles) blocks.push_back({data, area_of(layer.node, false)});
    return blocks;
  }
  const Rect area = area_of(contents.map(), false);
  const std::int64_t width = whole_of(layer.node, "width", area.width);
  const std::int64_t height = whole_of(layer.node, "height", area.height);
  if (width != area.width || height != area.height) {
    contents.fault().set("layer " + quote_name(layer.path) + " is " + reading::size_text(width, height) +
                         ", but the map is " + reading::size_text(area.width, area.height));
  }
  return {{data, area}};
}

Rect extent_of(const Contents& contents, const Rules& rules, Effects& effects) {
  constexpr std::int64_t max_tiles = 16 * Grid::max_cells;
  Bounds bounds{contents.projection().stagger};
  std::int64_t tiles = 0;
  for (const MapLayer& layer : contents.layers()) {
    for (const auto& [data, area] : blocks_of(contents, layer)) {
      bounds.add(area, layer);
      tiles += std::int64_t{area.width} * area.height;
    }
  }
  if (tiles > max_tiles)
    contents.fault().set("the layers hold over " + std::to_string(max_tiles) + " tiles in all");
  if (!is_infinite(contents)) return area_of(contents.map(), false);
  if (tiles == 0) bounds.add(area_of(contents.map(), false));
  add_objects(contents, rules, effects, bounds);
  auto [stagger, first, end] = bounds;

  // Where it can, the grid keeps Tiled's coordinates.
  const Cell with_origin{std::min(first.x, 0), std::min(first.y, 0)};
  if (Grid::fits(end.x - with_origin.x, end.y - with_origin.y)) first = with_origin;
  const Rect extent{first.x, first.y, end.x - first.x, end.y - first.y};
  if (Grid::fits(extent.width, extent.height)) return extent;
  contents.fault().set(reading::too_large(
      "has chunks and objects that span " + reading::size_text(extent.width, extent.height), 0));
  return {};
}

}  // namespace taut::detail::tiled
