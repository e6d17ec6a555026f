#pragma once

#include <vector>

#include "taut/coordinates.hpp"
#include "taut/structure.hpp"

namespace taut::detail::tiled {

/// The tiles of a hexagonal or a staggered map, whose diamonds are hexes with two sides of no length.
///
/// A *line* is a row or a column, whichever the layout pushes. Points are scaled so that a tile is 1 long in
/// its line, and lines are 1 apart.
struct Stagger {
  HexLayout layout = HexLayout::none;
  double depth = 1;  ///< Of a tile across its line: from 1 for a brick to 2 for a diamond.

  explicit operator bool() const { return layout != HexLayout::none; }

  [[nodiscard]] bool is_in_rows() const { return layout == HexLayout::odd_r || layout == HexLayout::even_r; }
  [[nodiscard]] bool is_pushed(int line) const;

  /// Turns x and y into along and across the lines, or back.
  template <class Pair>
  [[nodiscard]] Pair by_lines(Pair pair) const {
    return is_in_rows() ? pair : Pair{pair.y, pair.x};
  }

  /// Of the box around a tile: its size, its top left corner, and its center.
  [[nodiscard]] Point size() const { return by_lines(Point{1, depth}); }
  [[nodiscard]] Point corner_of(Cell tile) const;
  [[nodiscard]] Point center_of(Cell tile) const;

  /// The corners of a tile, with its box as the unit square.
  [[nodiscard]] std::vector<Point> corners() const;

  /// By how much a tile must be scaled about its center to reach this far from there.
  [[nodiscard]] double scale_to_reach(Point arm) const;

  [[nodiscard]] Cell tile_at(Point point) const;
  [[nodiscard]] Cell moved(Cell tile, Point by) const;

  /// The moves from a tile to those that it overlaps when it is drawn with this offset.
  [[nodiscard]] std::vector<Point> overlaps(Point offset) const;

  /// The same tiles, counted from this one.
  [[nodiscard]] Stagger counted_from(Cell first) const;

  /// Diamonds are squares turned by 45°. These give a tile's place among those, with tile 0,0 at 0,0, and
  /// back.
  [[nodiscard]] Cell square_of(Cell tile) const;
  [[nodiscard]] Cell tile_of(Cell square) const;
};

}  // namespace taut::detail::tiled
