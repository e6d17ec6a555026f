#pragma once

#include <cstdint>
#include <vector>

#include "grid/surface.hpp"

namespace taut::detail {

/// A field's own copy of a window of an agent's surface. With it a field needs no grid to trace a path, is
/// safe from edits between two slices, and can tell which cells an edit has really changed.
///
/// It counts from the window's top left, and its vertices are those that the agent's best paths bend on:
///
/// | Agent | Vertices |
/// | --- | --- |
/// | Any that takes single steps, or a rectangle | The centers of the cells |
/// | A point on any-angle paths | Their corners |
/// | A disc on any-angle paths | The corners of half cells, among which is the middle of every gap |
class FieldSnapshot {
 public:
  /// How many of its cells make the side of a cell of the map.
  static int scale_for(const Options& options);

  /// Every cell starts blocked.
  FieldSnapshot(Rect window, const Options& options);

  [[nodiscard]] Rect window() const { return window_; }
  [[nodiscard]] Moves moves() const { return moves_; }
  [[nodiscard]] int scale() const { return scale_; }
  [[nodiscard]] Body body() const { return body_; }
  [[nodiscard]] Vertices vertices() const { return vertices_; }
  [[nodiscard]] const Surface& surface() const { return surface_; }

  /// The legal steps of each vertex, by `Layout::id`.
  [[nodiscard]] const std::uint8_t* steps() const { return steps_; }

  /// Whether the centers of the window's cells are vertices, and the vertex of one if so.
  [[nodiscard]] bool has_centers() const { return vertices_ == Vertices::centers || scale_ != 1; }
  [[nodiscard]] Vertex center_of(Cell cell) const {
    return {scale_ * cell.x + scale_ / 2, scale_ * cell.y + scale_ / 2};
  }

  /// Whether the agent fits on the center of a cell of the window, or next to it.
  [[nodiscard]] bool is_open(Cell cell) const {
    const Vertex center = center_of(cell);
    return surface_.ground().open->test(center.x, center.y);
  }

  [[nodiscard]] bool has_cells() const { return has_cells_; }

  /// Keeps a cost for each cell even while all cost 1, so that no later edit has to fill them in all at once.
  /// This comes before `declare_costs`.
  void expect_costs() { surface_.declare_costs({1, 2}, 1); }

  /// Takes the bounds and the unit of the original's costs. This comes before `copy`.
  void declare_costs(const Surface& original);

  /// Copies cells of the window, and gives the vertices whose steps or their costs that may have changed.
  Rect copy(const Surface& original, Rect cells);

 private:
  void copy_walls(const BitPlane& free, Rect cells);
  void copy_costs(const Surface& original, Rect cells);

  Rect window_;
  Moves moves_;
  int scale_;
  Body body_;
  Vertices vertices_;
  Surface surface_;
  const std::uint8_t* steps_;
  bool has_cells_ = false;  // whether any have been copied
  EditLog::Mark mark_;
  BitPlane free_;             // on its way into `surface_`
  std::vector<float> costs_;  // the same
};

}  // namespace taut::detail
