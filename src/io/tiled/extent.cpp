#include "io/tiled/extent.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <cstdlib>

#include "maps/errors.hpp"
#include "maps/text.hpp"

namespace taut::detail::tiled {
namespace {

Rect area_of(Node node, bool has_position) {
  const std::int64_t x = has_position ? whole_of(node, "x") : 0;
  const std::int64_t y = has_position ? whole_of(node, "y") : 0;
  const std::int64_t width = whole_of(node, "width");
  const std::int64_t height = whole_of(node, "height");
  require_map_size(width, height);
  if (std::max(std::abs(x), std::abs(y)) > INT_MAX / 4)
    throw BadFile(fmt::format("a chunk at {},{} is past the limit of {} tiles from 0,0", x, y, INT_MAX / 4));
  return {static_cast<int>(x), static_cast<int>(y), static_cast<int>(width), static_cast<int>(height)};
}

bool is_infinite(const Contents& contents) { return contents.map().attribute("infinite").as_bool(); }

}  // namespace

std::vector<Block> blocks_of(const Contents& contents, const MapLayer& layer) {
  if (!is_named(layer.node, "layer")) return {};
  const Node data = layer.node.child("data");
  std::vector<Block> blocks;
  if (is_infinite(contents)) {
    for (const Node chunk : data.children("chunk")) blocks.push_back({chunk, area_of(chunk, true)});
    const bool has_plain_tiles = !data.child("tile").empty() || !trimmed(data.text().get()).empty();
    if (has_plain_tiles) blocks.push_back({data, area_of(layer.node, false)});
    return blocks;
  }
  const Rect area = area_of(contents.map(), false);
  if (whole_of(layer.node, "width", area.width) != area.width ||
      whole_of(layer.node, "height", area.height) != area.height) {
    throw BadFile(fmt::format("layer {} is {}×{}, but the map is {}×{}", quote_name(layer.path),
                              whole_of(layer.node, "width"), whole_of(layer.node, "height"), area.width,
                              area.height));
  }
  return {{data, area}};
}

Rect extent_of(const Contents& contents) {
  constexpr std::int64_t max_tiles = 16 * Grid::max_cells;
  Cell first{INT_MAX, INT_MAX};
  Cell end{INT_MIN, INT_MIN};
  std::int64_t tiles = 0;
  for (const MapLayer& layer : contents.layers()) {
    for (const auto& [data, area] : blocks_of(contents, layer)) {
      first = {std::min(first.x, area.x), std::min(first.y, area.y)};
      end = {std::max(end.x, area.x + area.width), std::max(end.y, area.y + area.height)};
      tiles += std::int64_t{area.width} * area.height;
    }
  }
  if (tiles > max_tiles) throw BadFile(fmt::format("the layers hold over {} tiles in all", max_tiles));
  if (tiles == 0) return area_of(contents.map(), false);

  // Where it can, the grid keeps Tiled's coordinates.
  const Cell with_origin{std::min(first.x, 0), std::min(first.y, 0)};
  if (Grid::fits(end.x - with_origin.x, end.y - with_origin.y)) first = with_origin;
  const Rect extent{first.x, first.y, end.x - first.x, end.y - first.y};
  if (Grid::fits(extent.width, extent.height)) return extent;
  throw BadFile(too_large("has chunks that span " + size_text(extent.width, extent.height), 0));
}

}  // namespace taut::detail::tiled
