#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "grid/bit_plane.hpp"
#include "grid/components.hpp"
#include "grid/cost_plane.hpp"
#include "grid/edit_log.hpp"
#include "grid/jump_planes.hpp"
#include "grid/layout.hpp"
#include "grid/lazy.hpp"
#include "grid/step_table.hpp"

namespace taut::detail {

/// What a search runs on: which cells are free, what they cost, and all that is derived from that.
///
/// Derived data is built by its first reader and follows every edit. References to it last until the next
/// edit, since a large one drops it.
class Surface {
 public:
  /// Every cell starts blocked.
  Surface(int width, int height);

  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const EditLog& edits() const { return edits_; }

  /// The free cells, and the same with x and y exchanged.
  [[nodiscard]] const BitPlane& rows() const { return rows_; }
  [[nodiscard]] const BitPlane& columns() const { return columns_.get(rows_).plane; }

  /// These take a cell of the map or next to it.
  [[nodiscard]] bool is_free(Cell cell) const { return rows_.test(cell.x, cell.y); }
  [[nodiscard]] float cost(Cell cell) const {
    if (costs_) return costs_->data()[layout_.id(cell.x, cell.y)];
    return is_free(cell) ? 1 : blocked;
  }

  /// The costs by `Layout::id`. Null only if the surface is uniform.
  [[nodiscard]] const float* costs() const { return costs_ ? costs_->data() : nullptr; }
  [[nodiscard]] CostRange cost_range() const {
    return costs_ && free_count_ != 0 ? costs_->range() : CostRange{1, 1};
  }
  [[nodiscard]] bool is_uniform() const { return cost_range().least == cost_range().most; }

  /// Whether two blocked cells touch diagonally at the north-west corner of cell (x, y).
  [[nodiscard]] bool is_pinch(Vertex corner) const {
    const Word above = window(rows_.row(corner.y - 1), corner.x - 1);
    const Word below = window(rows_.row(corner.y), corner.x - 1);
    return (pinches(above, above >> 1U, below, below >> 1U) & 1U) != 0;
  }

  /// Free cells for each convex corner of a wall: a few on a speckled map, thousands on an open one.
  [[nodiscard]] std::int64_t openness() const {
    return free_count_ / std::max<std::int64_t>(corner_count_, 1);
  }

  [[nodiscard]] const StepTable& steps(StepRule rule) const {
    return steps_[static_cast<unsigned>(rule)].get(rows_, layout_, rule);
  }
  [[nodiscard]] const JumpPlanes& jumps(Moves moves) const {
    return jumps_[static_cast<unsigned>(moves)].get(rows_, moves);
  }
  [[nodiscard]] const Components& components(Moves moves) const {
    const bool joins_diagonals = moves == Moves::eight_squeeze;
    Components& components = components_[joins_diagonals ? 1 : 0].get(rows_, joins_diagonals);
    components.catch_up();
    return components;
  }

  /// Gives each cell of `area` the valid cost `cost_at(x, y)`, and says whether any changed.
  template <class CostAt>
  bool paint(Rect area, CostAt cost_at);

 private:
  struct Columns {
    explicit Columns(const BitPlane& rows) : plane(rows.transposed()) {}
    void update(const BitPlane& rows, Rect area);

    BitPlane plane;
  };

  /// What one `paint` has changed so far.
  struct Changes {
    Rect walls;
    Rect costs;
  };

  void paint_span(Rect span, const float* costs, Changes& changes);
  void set_free(int block, int y, Word cells);
  bool follow(const Changes& changes);

  Layout layout_;
  BitPlane rows_;
  std::optional<CostPlane> costs_;
  std::int64_t free_count_ = 0;
  std::int64_t corner_count_ = 0;
  EditLog edits_;

  Lazy<Columns> columns_;
  std::array<Lazy<StepTable>, step_rule_count> steps_;
  std::array<Lazy<JumpPlanes>, static_cast<unsigned>(Moves::any)> jumps_;
  std::array<Lazy<Components>, 2> components_;
};

template <class CostAt>
bool Surface::paint(Rect area, CostAt cost_at) {
  Changes changes;
  std::array<float, word_bits> buffer{};
  float* const costs = buffer.data();
  for (int y = area.y; y < bottom_of(area); ++y) {
    for (int x = area.x; x < right_of(area); x = (x | 63) + 1) {
      const int count = std::min((x | 63) + 1, right_of(area)) - x;
      for (int i = 0; i < count; ++i) costs[i] = cost_at(x + i, y);
      paint_span({x, y, count, 1}, costs, changes);
    }
  }
  return follow(changes);
}

}  // namespace taut::detail
