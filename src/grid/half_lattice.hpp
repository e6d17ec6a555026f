#pragma once

#include <cmath>
#include <cstdint>
#include <optional>

#include "grid/clearance.hpp"
#include "grid/components.hpp"
#include "grid/layout.hpp"
#include "grid/lazy.hpp"

namespace taut::detail {

/// Where a disc fits on the lattice of half cells: the centers, corners and edge midpoints of the cells. The
/// middle of every gap between walls is such a point, so this lattice has the gaps that centers miss.
///
/// Searching it would take four times as long. So each open point has an *owner*, which is a center beside
/// it, and searches run between centers with a few added *gap steps*: those between the owners of two joined
/// points. `thread_gaps` turns such steps into clear segments afterward.
class HalfLattice {
 public:
  /// For a map that is all blocked.
  HalfLattice(int width, int height, double radius);

  /// In half cells: how far a disc in a tight spot may have to go to an open point. Between two touching
  /// circles of radius r, the free space is t^2 / r wide at a distance t.
  static int reach_out_of_gaps(double radius) { return 4 + static_cast<int>(2 * std::sqrt(radius)); }

  /// Follows a change of the cells in `area`, and gives the cells whose gap steps may have changed.
  Rect update(const BitPlane& free, Rect area);

  /// It takes a point of the map, or one beside it.
  [[nodiscard]] bool is_open(HalfPoint at) const { return clearance_.open().test(at.x, at.y); }

  /// The clear steps of half a cell from an open point.
  [[nodiscard]] Directions steps(HalfPoint from) const;

  /// An open center beside the open point, or else the center of the cell that holds it.
  [[nodiscard]] Vertex owner(HalfPoint at) const;

  /// The center if it is open, or else an open point that it owns, if there is one.
  [[nodiscard]] std::optional<HalfPoint> point_for(Vertex center) const;

  /// The open points with no open center beside them, among the 64 from (64 × block, y) on.
  [[nodiscard]] Word points_off_centers(int block, int y) const;

  /// Adds the gap steps of the centers in an area to a step table.
  void add_gap_steps(Rect area, const Layout& layout, std::uint8_t* table) const;

  [[nodiscard]] const Components& components() const;

 private:
  [[nodiscard]] Ground ground() const { return {&clearance_.open(), &clearance_.diagonals(), extent_}; }

  BitPlane free_;  // each cell as 2 × 2
  Clearance clearance_;
  Rect extent_;
  Lazy<Components> components_;
};

}  // namespace taut::detail
