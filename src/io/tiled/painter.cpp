// Paints the layers of a Tiled map into a grid.

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "io/tiled/extent.hpp"
#include "io/tiled/rules.hpp"
#include "io/tiled/tile_data.hpp"
#include "io/tiled/tile_shape.hpp"
#include "maps/room.hpp"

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
        coverer_(extent_.width, extent_.height) {
    make_room(letters_, cell_count());
    letters_.resize(cell_count(), floor_letter);
    // An isometric map measures its objects in tile heights along both axes.
    if (is_isometric_) cell_size_.x = cell_size_.y;
    for (const std::uint32_t id : rules_.listed_tiles()) effects_[id & id_bits].is_wall = (id & id_bits) != 0;
    for (const auto& [id, tile] : contents.tiles()) add_effect(id, tile);
    for (const auto& [id, effect] : effects_) {
      if (id < low_effects_.size()) low_effects_[id] = &effect;
    }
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
  static constexpr std::uint8_t floor_letter = '.';
  static constexpr std::uint8_t wall_letter = '@';

  [[nodiscard]] std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(cell.y) * extent_.width + cell.x;
  }
  [[nodiscard]] std::size_t cell_count() const { return index({0, extent_.height}); }

  /// Cells get costs only once something gives one.
  float* costs_from(Cell cell) {
    if (costs_.empty()) make_room(costs_, cell_count());
    costs_.resize(cell_count(), 1);
    return &costs_[index(cell)];
  }

  void add_effect(std::uint32_t id, Node tile) {
    TileEffect& effect = effects_[id];
    effect.is_wall |= rules_.has_blocking_property(tile);
    effect.cost = rules_.cost_of(tile, fmt::format("tile {}", id));
    has_costs_ |= effect.cost.has_value();
    if (!rules_.uses_shapes()) return;
    effect.shape = TileShape::of(contents_.tileset_of(id), tile, cell_size_);
    effect.shape.add_collision_shapes(tile);
  }

  [[nodiscard]] const TileEffect& effect_of(std::uint32_t tile) const {
    if ((tile & id_bits) < low_effects_.size()) return *low_effects_[tile & id_bits];
    const auto found = effects_.find(tile & id_bits);
    return found == effects_.end() ? no_effect_ : found->second;
  }

  void paint_layer(const MapLayer& layer) {
    const bool has_walls = rules_.looks_at(layer);
    for (const Block& block : has_walls || has_costs_ ? blocks_of(contents_, layer) : std::vector<Block>()) {
      const Cell first{block.area.x - extent_.x, block.area.y - extent_.y};
      read_tile_data(block.data, block.area.width, block.area.height, [&](int y, auto tiles) {
        if (has_walls) paint_walls({first.x, first.y + y}, tiles);
        if (has_costs_) paint_costs({first.x, first.y + y}, tiles);
      });
    }
    const Point offset = is_isometric_ ? Point{} : layer.offset;
    for (const Node object : layer.node.children("object")) {
      if (has_walls) paint_object_walls(object, offset);
      if (rules_.objects_have_costs()) paint_object_cost(object, offset);
    }
  }

  void paint_walls(Cell first, std::span<const std::uint32_t> tiles) {
    std::uint8_t* const letters = &letters_[index(first)];
    if (rules_.blocks_everything()) {
      std::transform(tiles.begin(), tiles.end(), letters, letters,
                     [](std::uint32_t tile, std::uint8_t letter) {
                       return (tile & id_bits) != 0 ? wall_letter : letter;
                     });
      return;
    }
    for (int x = 0; x < static_cast<int>(tiles.size()); ++x) {
      const TileEffect& effect = effect_of(tiles[x]);
      letters[x] = effect.is_wall ? wall_letter : letters[x];
      if (!effect.shape.outlines.empty()) paint_shape({first.x + x, first.y}, tiles[x], effect.shape);
    }
  }

  /// A tile that is larger than a cell blocks the cells that its shapes lie on.
  void paint_shape(Cell cell, std::uint32_t tile, const TileShape& shape) {
    if (is_isometric_ || (shape.size == cell_size_ && shape.offset == Point{})) {
      letters_[index(cell)] = wall_letter;
    } else {
      const Point corner{(cell.x + extent_.x) * cell_size_.x, (cell.y + extent_.y + 1) * cell_size_.y};
      block(shape.in_layer(tile, corner), {});
    }
  }

  void paint_costs(Cell first, std::span<const std::uint32_t> tiles) {
    float* const costs = costs_from(first);
    for (std::size_t x = 0; x < tiles.size(); ++x) costs[x] = effect_of(tiles[x]).cost.value_or(costs[x]);
  }

  static std::uint32_t tile_of(Node object) { return static_cast<std::uint32_t>(whole_of(object, "gid")); }

  void paint_object_walls(Node object, Point offset) {
    const bool is_wall = rules_.blocks_everything() || rules_.has_blocking_property(object) ||
                         effect_of(tile_of(object)).is_wall;
    block(outlines_of(object, is_wall), offset);
  }

  void paint_object_cost(Node object, Point offset) {
    std::optional<float> cost = rules_.cost_of(object, fmt::format("object {}", text_of(object, "id")));
    if (!cost) cost = effect_of(tile_of(object)).cost;
    if (!cost) return;
    cover(outlines_of(object, true), offset,
          [&](Cell first, int count) { std::fill_n(costs_from(first), count, *cost); });
  }

  /// The whole object, or else only the collision shapes of its tile.
  [[nodiscard]] std::vector<Outline> outlines_of(Node object, bool is_whole) const {
    const std::uint32_t tile = tile_of(object);
    const TileShape& shape = effect_of(tile).shape;
    if (!is_whole && shape.outlines.empty()) return {};
    if (tile == 0) return {outline_of(object)};
    if (is_isometric_) {
      // The image stands upright on the lowest corner of one cell's worth of ground.
      Outline ground = rectangle(-cell_size_.x, -cell_size_.y);
      place_as(object, ground);
      return {ground};
    }
    const Node tileset = contents_.tileset_of(tile & id_bits);
    if (!is_whole) return shape.as_object(tile, object, tileset);
    TileShape whole = TileShape::of(tileset, {}, cell_size_);
    whole.outlines = {rectangle(1, 1)};
    return whole.as_object(tile, object, tileset);
  }

  void block(std::vector<Outline> outlines, Point offset) {
    cover(std::move(outlines), offset,
          [&](Cell first, int count) { std::fill_n(&letters_[index(first)], count, wall_letter); });
  }

  /// The outlines and the offset are in pixels.
  void cover(std::vector<Outline> outlines, Point offset, const Coverer::Paint& paint) {
    for (Outline& outline : outlines) {
      for (Point& point : outline.points) {
        point.x = (point.x + offset.x) / cell_size_.x - extent_.x;
        point.y = (point.y + offset.y) / cell_size_.y - extent_.y;
      }
      coverer_.cover(outline, paint);
    }
  }

  Grid grid() {
    if (costs_.empty()) {
      Legend legend{};
      legend[floor_letter] = 1;
      legend[wall_letter] = blocked;
      return Grid::from_terrain(extent_.width, extent_.height, std::move(letters_), legend);
    }
    for (std::size_t i = 0; i < costs_.size(); ++i)
      costs_[i] = letters_[i] == wall_letter ? blocked : costs_[i];
    letters_ = std::vector<std::uint8_t>();
    return Grid::from_costs(extent_.width, extent_.height, costs_);
  }

  const Contents& contents_;
  Rect extent_;
  Rules rules_;
  bool is_isometric_;
  Point cell_size_;
  Coverer coverer_;
  std::vector<std::uint8_t> letters_;
  std::unordered_map<std::uint32_t, TileEffect> effects_;
  TileEffect no_effect_;
  std::vector<const TileEffect*> low_effects_ = std::vector<const TileEffect*>(4096, &no_effect_);  // by id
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
