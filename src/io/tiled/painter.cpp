// Paints the layers of a Tiled map into a grid.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <unordered_map>

#include "io/tiled/extent.hpp"
#include "io/tiled/rules.hpp"
#include "io/tiled/tile_data.hpp"
#include "io/tiled/tile_shape.hpp"

namespace taut::detail {
namespace tiled {
namespace {

/// What one kind of tile does to the grid.
struct TileEffect {
  bool is_wall = false;
  std::optional<float> cost;
  TileShape shape;
};

class Painter {
 public:
  Painter(const Contents& contents, const TiledOptions& options)
      : contents_(contents),
        extent_(extent_of(contents)),
        rules_(contents, options),
        is_isometric_(contents.is_isometric()),
        cell_size_{std::max(1.0, real_of(contents.map(), "tilewidth")),
                   std::max(1.0, real_of(contents.map(), "tileheight"))},
        walls_(extent_.width, extent_.height) {
    // An isometric map measures its objects in tile heights along both axes.
    if (is_isometric_) cell_size_.x = cell_size_.y;
    for (const std::uint32_t id : rules_.listed_tiles()) effects_[id & id_bits].is_wall = true;
    for (const auto& [id, tile] : contents.tiles()) add_effect(id, tile);
  }

  LoadedMap paint() && {
    for (const MapLayer& layer : contents_.layers()) {
      try {
        paint_layer(layer);
      } catch (const BadFile& error) {
        throw BadFile(fmt::format("layer {}: {}", quote_name(layer.path), error.what()));
      }
    }
    return {grid(), std::nullopt, {extent_.x, extent_.y}};
  }

 private:
  void add_effect(std::uint32_t id, Node tile) {
    TileEffect& effect = effects_[id];
    effect.is_wall |= rules_.has_blocking_property(tile);
    effect.cost = rules_.cost_of(tile, id);
    has_costs_ |= effect.cost.has_value();
    if (!rules_.uses_shapes()) return;
    effect.shape = TileShape::of(contents_.tileset_of(id), tile, cell_size_);
    effect.shape.add_collision_shapes(tile);
  }

  [[nodiscard]] const TileEffect& effect_of(std::uint32_t tile) const {
    const auto found = effects_.find(tile & id_bits);
    return found == effects_.end() ? no_effect_ : found->second;
  }

  void paint_layer(const MapLayer& layer) {
    const bool has_walls = rules_.looks_at(layer);
    if (!has_walls && !has_costs_) return;
    for (const Block& block : blocks_of(contents_, layer)) {
      const Cell first{block.area.x - extent_.x, block.area.y - extent_.y};
      read_tile_data(block.data, block.area.width, block.area.height, [&](int y, auto tiles) {
        if (has_walls) paint_walls({first.x, first.y + y}, tiles);
        if (has_costs_) paint_costs({first.x, first.y + y}, tiles);
      });
    }
    for (const Node object : layer.node.children("object")) {
      if (has_walls) paint_object(object, is_isometric_ ? Point{} : layer.offset);
    }
  }

  void paint_walls(Cell cell, std::span<const std::uint32_t> tiles) {
    const bool blocks_everything = rules_.blocks_everything();
    for (const std::uint32_t tile : tiles) {
      if ((tile & id_bits) != 0 && blocks_everything) {
        walls_.block(cell);
      } else if ((tile & id_bits) != 0) {
        paint_wall(cell, tile, effect_of(tile));
      }
      ++cell.x;
    }
  }

  /// A tile that is larger than a cell blocks the cells that its shapes lie on.
  void paint_wall(Cell cell, std::uint32_t tile, const TileEffect& effect) {
    const TileShape& shape = effect.shape;
    const bool fills_cell = is_isometric_ || (shape.size == cell_size_ && shape.offset == Point{});
    if (effect.is_wall || (fills_cell && !shape.outlines.empty())) {
      walls_.block(cell);
    } else if (!shape.outlines.empty()) {
      const Point corner{(cell.x + extent_.x) * cell_size_.x, (cell.y + extent_.y + 1) * cell_size_.y};
      for (const Outline& outline : shape.in_layer(tile, corner)) paint_outline(outline, {});
    }
  }

  void paint_costs(Cell cell, std::span<const std::uint32_t> tiles) {
    costs_.resize(walls_.letters().size(), 1);
    float* cost = &costs_[static_cast<std::size_t>(cell.y) * extent_.width + cell.x];
    for (const std::uint32_t tile : tiles) {
      *cost = effect_of(tile).cost.value_or(*cost);
      ++cost;
    }
  }

  void paint_object(Node object, Point offset) {
    const bool is_wall = rules_.blocks_everything() || rules_.has_blocking_property(object);
    if (const auto tile = static_cast<std::uint32_t>(whole_of(object, "gid")); tile != 0) {
      for (const Outline& outline : tile_object_outlines(object, tile, is_wall))
        paint_outline(outline, offset);
    } else if (is_wall) {
      paint_outline(outline_of(object), offset);
    }
  }

  [[nodiscard]] std::vector<Outline> tile_object_outlines(Node object, std::uint32_t tile,
                                                          bool is_wall) const {
    const TileEffect& effect = effect_of(tile);
    is_wall |= effect.is_wall;
    if (!is_wall && effect.shape.outlines.empty()) return {};
    if (is_isometric_) {
      // The image stands upright on the lowest corner of one cell's worth of ground.
      Outline ground = rectangle(-cell_size_.x, -cell_size_.y);
      place_as(object, ground);
      return {ground};
    }
    const Node tileset = contents_.tileset_of(tile & id_bits);
    if (!is_wall) return effect.shape.as_object(tile, object, tileset);
    TileShape whole = TileShape::of(tileset, {}, cell_size_);
    whole.outlines = {rectangle(1, 1)};
    return whole.as_object(tile, object, tileset);
  }

  void paint_outline(Outline outline, Point offset) {
    for (Point& point : outline.points) {
      point.x = (point.x + offset.x) / cell_size_.x - extent_.x;
      point.y = (point.y + offset.y) / cell_size_.y - extent_.y;
    }
    walls_.block(outline);
  }

  Grid grid() {
    const std::vector<std::uint8_t>& letters = walls_.letters();
    if (costs_.empty()) {
      Legend legend{};
      legend['.'] = 1;
      legend['@'] = blocked;
      return Grid::from_terrain(extent_.width, extent_.height, letters, legend);
    }
    for (std::size_t i = 0; i < costs_.size(); ++i) costs_[i] = letters[i] == '@' ? blocked : costs_[i];
    return Grid::from_costs(extent_.width, extent_.height, costs_);
  }

  const Contents& contents_;
  Rect extent_;
  Rules rules_;
  bool is_isometric_;
  Point cell_size_;
  Walls walls_;
  std::unordered_map<std::uint32_t, TileEffect> effects_;
  TileEffect no_effect_;
  bool has_costs_ = false;
  std::vector<float> costs_;
};

}  // namespace
}  // namespace tiled

LoadedMap decode_tiled(std::string_view text, const TiledOptions& options, const ReadSibling& read_sibling) {
  const tiled::Contents contents(text, read_sibling);
  return tiled::Painter(contents, options).paint();
}

}  // namespace taut::detail
