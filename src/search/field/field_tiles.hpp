#pragma once

#include <cstdint>
#include <vector>

#include "search/field/cell_writer.hpp"

namespace taut::detail {

/// Keeps the arrays of a field in step with a wavefront, by writing only the tiles that have changed.
class FieldTiles {
 public:
  /// Every tile of the window is then stale.
  void reset(const FieldSnapshot& snapshot);

  /// Marks the tiles that depend on these vertices of the snapshot.
  void invalidate(Rect vertices);

  [[nodiscard]] bool has_stale_tile() const { return !stale_.empty(); }

  /// Writes one, and gives the number of its cells.
  std::size_t write_stale_tile(const Wavefront& wavefront);

  /// The least rectangle of the map around the reached cells.
  [[nodiscard]] Rect reached() const;

  /// For the whole window.
  [[nodiscard]] const FieldArrays& arrays() const { return arrays_; }

 private:
  static constexpr int side = CellWriter::tile_side;

  struct Tile {
    Rect reached;
    bool is_stale = true;
  };

  int scale_ = 1;
  int across_ = 0;
  std::vector<Tile> tiles_;
  std::vector<int> stale_;
  CellWriter writer_;
  FieldArrays arrays_;
};

}  // namespace taut::detail
