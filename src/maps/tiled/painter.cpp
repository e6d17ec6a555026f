// Paints the layers of a Tiled map into a grid.

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "maps/tiled/coverer.hpp"
#include "maps/tiled/diamonds.hpp"
#include "maps/tiled/effects.hpp"
#include "maps/tiled/extent.hpp"
#include "maps/tiled/rules.hpp"
#include "maps/tiled/tile_data.hpp"
#include "taut/frame.hpp"
#include "taut/huge_pages.hpp"

namespace taut {
namespace detail::tiled {
namespace {

class Painter {
 public:
  Painter(const Contents& contents, const Rules& rules, Effects& effects, Rect extent)
      : contents_(contents),
        rules_(rules),
        effects_(effects),
        extent_(extent),
        stagger_(contents.projection().stagger.counted_from({extent_.x, extent_.y})),
        coverer_(extent_.width, extent_.height, stagger_, contents.fault()) {
    reserve_huge_pages(letters_, cell_count());
    letters_.resize(cell_count(), floor_letter);
  }

  Result<TiledMap> paint() && {
    Fault& fault = contents_.fault();
    for (const MapLayer& layer : contents_.layers())
      fault.within("layer " + quote_name(layer.path), [&] { paint_layer(layer); });
    if (fault) return fault.error();
    TiledMap map{grid(), {{extent_.x, extent_.y}}};
    const Projection& projection = contents_.projection();
    if (projection.has_hexes) map.grid.set_hex(stagger_.layout);
    if (projection.stagger && !projection.has_hexes) return turn_diamonds(map, projection.stagger);
    return map;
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
    if (costs_.empty()) reserve_huge_pages(costs_, cell_count());
    costs_.resize(cell_count(), 1);
    return &costs_[index(cell)];
  }

  /// A row of tiles, cut to the part that lies on the grid.
  struct Row {
    Cell first;
    std::span<const std::uint32_t> tiles;
  };

  [[nodiscard]] Row clipped(Cell first, std::span<const std::uint32_t> tiles) const {
    const int begin = std::max(first.x, 0);
    const int end = std::min(first.x + static_cast<int>(tiles.size()), extent_.width);
    if (first.y < 0 || first.y >= extent_.height || begin >= end) return {};
    return {{begin, first.y}, tiles.subspan(begin - first.x, end - begin)};
  }

  void paint_layer(const MapLayer& layer) {
    const bool has_walls = rules_.looks_at(layer);
    if (has_walls || effects_.tiles_have_costs()) {
      stagger_ ? paint_staggered_tiles(layer, has_walls) : paint_tiles(layer, has_walls);
    }
    const Point offset{layer.offset.x - extent_.x, layer.offset.y - extent_.y};
    for (const MapObject& object : layer.objects) {
      if (!contents_.fault()) paint_object(effects_.of_object(object, has_walls), offset);
    }
  }

  /// Calls `paint(first, tiles)` with each row of tiles, and its place on the grid without the layer's
  /// offset.
  template <class Paint>
  void for_each_row(const MapLayer& layer, Paint paint) {
    for (const Block& block : blocks_of(contents_, layer)) {
      read_tile_data(contents_, layer, block, [&](int y, auto tiles) {
        paint(Cell{block.area.x - extent_.x, block.area.y - extent_.y + y}, tiles);
      });
    }
  }

  void paint_tiles(const MapLayer& layer, bool has_walls) {
    const Shift shift = shift_of(layer);
    for_each_row(layer, [&](Cell first, std::span<const std::uint32_t> tiles) {
      first = shifted(first, shift.nearest);
      if (has_walls) paint_tile_walls(first, shift.rest, tiles);
      if (effects_.tiles_have_costs()) paint_costs(clipped(first, tiles));
    });
  }

  void paint_staggered_tiles(const MapLayer& layer, bool has_walls) {
    const Point offset = staggered_shift_of(layer, stagger_);
    const std::vector<Point> overlaps = stagger_.overlaps(offset);
    const auto paint_one = [&](Cell cell, std::span<const std::uint32_t> tile) {
      if (effects_.tiles_have_costs()) paint_costs(clipped(stagger_.moved(cell, offset), tile));
      if (!has_walls) return;
      for (const Point move : overlaps) paint_walls(clipped(stagger_.moved(cell, move), tile));
      if (!effects_.of_tile(tile[0]).has_shapes) return;
      const LayerFootprint& footprint = effects_.shapes_in_layer(tile[0]);
      if (footprint.is_own_cell && overlaps.size() == 1) return block_cell(stagger_.moved(cell, offset));
      const Point corner = stagger_.corner_of(cell);
      for (const Outline& outline : footprint.outlines)
        block(outline, {corner.x + offset.x, corner.y + offset.y});
    };
    for_each_row(layer, [&](Cell first, std::span<const std::uint32_t> tiles) {
      for (std::size_t x = 0; x < tiles.size(); ++x) {
        if (tiles[x] != 0) paint_one({first.x + static_cast<int>(x), first.y}, tiles.subspan(x, 1));
      }
    });
  }

  /// The tiles are drawn `rest` away from their cells, and so may reach into the next ones too.
  void paint_tile_walls(Cell first, Point rest, std::span<const std::uint32_t> tiles) {
    for (int dy = rest.y < 0 ? -1 : 0; dy <= (rest.y > 0 ? 1 : 0); ++dy) {
      for (int dx = rest.x < 0 ? -1 : 0; dx <= (rest.x > 0 ? 1 : 0); ++dx)
        paint_walls(clipped({first.x + dx, first.y + dy}, tiles));
    }
    for (int x = 0; rules_.uses_shapes() && x < static_cast<int>(tiles.size()); ++x) {
      if (effects_.of_tile(tiles[x]).has_shapes) paint_shapes({first.x + x, first.y}, rest, tiles[x]);
    }
  }

  void paint_walls(Row row) {
    const auto paint_where = [&](auto is_wall) {
      std::uint8_t* const letters = &letters_[index(row.first)];
      std::transform(
          row.tiles.begin(), row.tiles.end(), letters, letters,
          [&](std::uint32_t tile, std::uint8_t letter) { return is_wall(tile) ? wall_letter : letter; });
    };
    if (rules_.blocks_everything()) {
      paint_where([](std::uint32_t tile) { return (tile & id_bits) != 0; });
    } else {
      paint_where([&](std::uint32_t tile) { return effects_.of_tile(tile).is_wall; });
    }
  }

  void paint_shapes(Cell cell, Point rest, std::uint32_t tile) {
    const LayerFootprint& footprint = effects_.shapes_in_layer(tile);
    if (!footprint.is_own_cell || rest != Point{}) {
      for (const Outline& outline : footprint.outlines) block(outline, {cell.x + rest.x, cell.y + rest.y});
    } else {
      block_cell(cell);
    }
  }

  void block_cell(Cell cell) {
    if (cell.x >= 0 && cell.x < extent_.width && cell.y >= 0 && cell.y < extent_.height)
      letters_[index(cell)] = wall_letter;
  }

  void paint_costs(Row row) {
    float* const costs = costs_from(row.first);
    for (std::size_t x = 0; x < row.tiles.size(); ++x)
      costs[x] = effects_.of_tile(row.tiles[x]).cost.value_or(costs[x]);
  }

  void paint_object(const ObjectEffect& effect, Point offset) {
    for (const Outline& outline : effect.walls) block(outline, offset);
    if (!effect.cost) return;
    coverer_.cover(effect.cost_area, offset, [&, cost = *effect.cost](Cell first, int count) {
      std::fill_n(costs_from(first), count, cost);
    });
  }

  void block(const Outline& outline, Point offset) {
    if (contents_.fault()) return;
    coverer_.cover(outline, offset,
                   [&](Cell first, int count) { std::fill_n(&letters_[index(first)], count, wall_letter); });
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
  const Rules& rules_;
  Effects& effects_;
  Rect extent_;
  Stagger stagger_;  // in the grid's coordinates
  Coverer coverer_;
  std::vector<std::uint8_t> letters_;
  std::vector<float> costs_;
};

}  // namespace
}  // namespace detail::tiled

Result<TiledMap> read_tiled(TiledTree map, const TiledOptions& options, const TiledHost& host) {
  using namespace detail::tiled;
  Documents documents(host);
  const Fault& fault = documents.fault;
  const Contents contents(std::move(map), options, documents);
  if (fault) return fault.error();
  const Rules rules(contents, options);
  Effects effects(contents, rules);
  const Rect extent = fault ? Rect() : extent_of(contents, rules, effects);
  if (fault) return fault.error();
  return Painter(contents, rules, effects, extent).paint();
}

}  // namespace taut
