#pragma once

#include <cstdint>
#include <vector>

#include "geometry/cell_walk.hpp"
#include "grid/body.hpp"
#include "grid/structure.hpp"

namespace taut::detail {

/// Where an agent stands on its way along segments. A point on a border between squares is in one of them,
/// just off that border, so which way it may go on depends on the cells that it can be in.
struct Footing {
  Point at;  // in the plane of its floor
  Cell origin;

  /// Bit 2 * dy + dx is the cell at that offset from `origin`.
  unsigned cells = 1;

  /// Of the way so far.
  double cost = 0;

  [[nodiscard]] bool may_be_in(Cell cell) const {
    const auto dx = static_cast<unsigned>(cell.x - origin.x);
    const auto dy = static_cast<unsigned>(cell.y - origin.y);
    return dx < 2 && dy < 2 && (cells >> (2 * dy + dx) & 1U) != 0;
  }

  /// For two at the same point: whether this one can go wherever the other can.
  [[nodiscard]] bool is_as_free_as(const Footing& other) const {
    return origin == other.origin && (other.cells & ~cells) == 0;
  }
};

/// Moves an agent along straight segments on one floor of a world. It changes cells only through a side that
/// it may cross. That one rule covers pinches, both faces of a thin wall, and its ends.
class SegmentWalker {
 public:
  SegmentWalker(const Surface& surface, const Structure& structure, const Options& agent, int floor);

  /// Takes the walls of an area to be free.
  void look_through(Rect cells) { transparent_ = overlap(cells, {0, 0, lattice_.width, lattice_.height}); }

  /// Adds the cells that the agent may be in to a list from now on, some of them more than once.
  void list_cells_in(std::vector<Cell>& corridor) { corridor_ = &corridor; }

  /// Takes a cell that holds or touches the point.
  [[nodiscard]] Footing start(Cell cell, Point at) const;

  /// Says whether the segment is clear. If not, the footing is no longer of use.
  [[nodiscard]] bool follow(Footing& footing, Point to) const;

  /// Takes a cell that holds or touches the footing's point.
  [[nodiscard]] bool can_end_in(const Footing& footing, Cell cell) const;

  /// Whether the agent's body, as opposed to its point, overlaps nothing along a segment.
  [[nodiscard]] bool is_body_clear(Point from, Point to) const;

  /// Whether the body overlaps a thin wall or, if asked, a one-way side that it moves against. The grid must
  /// have closed sides.
  [[nodiscard]] bool body_meets_side(Point from, Point to, bool counts_one_way) const;

  [[nodiscard]] bool is_free(Cell cell) const {
    return surface_.is_free({cell.x, cell.y + top_}) || holds(transparent_, cell);
  }

 private:
  [[nodiscard]] Directions closed_exits(Cell cell) const {
    return closed_ == nullptr ? 0 : closed_[surface_.layout().id(cell.x, cell.y + top_)];
  }
  [[nodiscard]] bool can_cross(Cell from, Direction side, Cell to) const {
    return is_free(to) && !has(body_.is_square ? closed_exits_of_body(from) : closed_exits(from), side);
  }
  [[nodiscard]] Directions closed_exits_of_body(Cell place) const;
  [[nodiscard]] double price(Cell cell) const { return surface_.cost({cell.x, cell.y + top_}); }
  void note(Cell cell) const {
    if (corridor_ != nullptr) corridor_->push_back({cell.x, cell.y, floor_});
  }

  /// These give the mean cost of the cells along a segment, or infinity, and set its last cells.
  double cross_squares(Footing& footing, const SegmentAxis& x, const SegmentAxis& y) const;
  double follow_edge(Footing& footing, const SegmentAxis& x, const SegmentAxis& y) const;
  double cross_hexes(Footing& footing, Point to) const;

  void spread(Footing& footing, bool across_x, bool across_y) const;
  void settle(Footing& footing, Point at) const;

  [[nodiscard]] Cell hex_beside(Cell cell, Direction side) const;
  [[nodiscard]] bool can_leave_hex(Cell cell, Direction side) const {
    return can_cross(cell, side, hex_beside(cell, side));
  }

  const Surface& surface_;
  const Lattice& lattice_;
  const std::uint8_t* closed_;  // null if no side is closed
  Body body_;
  int width_;
  int height_;
  int floor_;
  int top_;  // the stacked row of the floor's first
  Rect transparent_;
  std::vector<Cell>* corridor_ = nullptr;
};

}  // namespace taut::detail
