#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "grid/rect.hpp"
#include "grid/zeroed_array.hpp"

namespace taut::detail {

/// Which parts of a derived plane are out of date: for each tile, a rectangle around its stale cells. At
/// first every tile is *blank*, which means that it has never been derived.
class StaleTiles {
 public:
  /// A tile is one word of a bit plane wide.
  static constexpr int tile_width = 64;
  static constexpr int tile_height = 16;

  explicit StaleTiles(Rect bounds);

  [[nodiscard]] bool empty() const { return blank_count_ == 0 && edited_count_ == 0; }
  [[nodiscard]] bool is_all_blank() const { return blank_count_ == tiles_.size(); }
  [[nodiscard]] std::size_t tile_count() const { return tiles_.size(); }
  [[nodiscard]] std::size_t blank_count() const { return blank_count_; }

  /// The stale cells of the tiles that are not blank.
  [[nodiscard]] std::size_t edited_count() const { return edited_count_; }

  /// The area may reach past the map.
  void add(Rect area);

  /// Calls `derive(stale)` for each stale tile that meets the area, and counts it as current if that returns.
  template <class Derive>
  void refresh(Rect area, Derive derive) {
    for_tiles_in(area, [&](std::size_t tile) { refresh_tile(tile, derive); });
  }

  /// The same for the tiles that are not blank.
  template <class Derive>
  void refresh_edited(Derive derive) {
    for (; !edited_.empty(); edited_.pop_back()) {
      refresh_tile(edited_.back(), derive);
      tiles_[edited_.back()].is_listed = false;
    }
  }

  /// The same for the first blank tile. There must be one.
  template <class Derive>
  void refresh_next_blank(Derive derive) {
    while (tiles_[first_blank_].is_derived) ++first_blank_;
    refresh_tile(first_blank_, derive);
  }

  /// Counts every tile as current.
  void clear();

 private:
  struct Tile {
    std::uint8_t x, y, width, height;  // of the stale cells, within the tile
    bool is_derived;
    bool is_listed;  // in `edited_`
  };

  [[nodiscard]] Rect area_of(std::size_t tile) const;
  [[nodiscard]] Rect stale_area_of(std::size_t tile) const;

  template <class Visit>
  void for_tiles_in(Rect area, Visit visit) {
    area = overlap(area, bounds_);
    for (int y = area.y / tile_height; !is_empty(area) && y * tile_height < bottom_of(area); ++y) {
      for (int x = area.x / tile_width; x * tile_width < right_of(area); ++x)
        visit(cells_in({0, 0, across_, y}) + static_cast<std::size_t>(x));
    }
  }

  template <class Derive>
  void refresh_tile(std::size_t index, Derive& derive) {
    Tile& tile = tiles_[index];
    if (tile.is_derived && tile.width == 0) return;
    derive(stale_area_of(index));
    blank_count_ -= tile.is_derived ? 0 : 1;
    edited_count_ -= std::size_t{tile.width} * tile.height;
    tile = {.is_derived = true, .is_listed = tile.is_listed};
  }

  Rect bounds_;
  int across_;
  ZeroedArray<Tile> tiles_;
  std::size_t blank_count_;
  std::size_t first_blank_ = 0;  // or an earlier tile
  std::size_t edited_count_ = 0;
  std::vector<std::size_t> edited_;
};

}  // namespace taut::detail
