#pragma once

#include <algorithm>

#include "grid/bit_plane.hpp"
#include "grid/jump_planes.hpp"
#include "taut/grid.hpp"

// *Paint* is the cells that do not cost what most do. A *plateau* is an area of one cost, and its *rim* is
// the vertices that have a free neighbor of another.

namespace taut::detail {

class Surface;

/// How much paint a surface with unequal costs has, by a fixed sample of its cells.
struct Paint {
  explicit Paint(const Surface& surface);

  /// Whether so few vertices are on rims that jumps across the plateaus pay.
  bool is_light = false;

  /// Whether they beat even a search that landmarks guide.
  bool is_faint = false;

  /// If it is light, the usual cost, and the most that the cheaper cells can save a shortest path: it costs
  /// at least `usual_cost * length - savings`. They are infinite if those cells are many.
  float usual_cost = 1;
  double savings = blocked;
  Rect cheap_area;  // around those cells

  /// The savings of a path between two cells that is to cost less than `usual_cost * length`: none if the
  /// cheap cells are too far out of its way. `distance(dx, dy)` is the least length of an offset.
  [[nodiscard]] double savings_between(Vertex from, Vertex to, double length, auto distance) const {
    const auto to_cheap_area = [&](Vertex at) {
      return distance(std::max({cheap_area.x - at.x, at.x - right_of(cheap_area) + 1, 1}) - 1,
                      std::max({cheap_area.y - at.y, at.y - bottom_of(cheap_area) + 1, 1}) - 1);
    };
    return usual_cost * (to_cheap_area(from) + to_cheap_area(to) - length) >= savings ? 0 : savings;
  }
};

/// Jump planes in which every jump stops on a rim.
class PlateauJumps {
 public:
  /// The vertices of `more_rims`, which must outlive this, are rims too.
  PlateauJumps(const Surface& surface, Moves moves, const BitPlane* more_rims = nullptr);

  /// Follows a change of the costs or the ground in `area`.
  void update(const Surface& surface, Rect area);

  [[nodiscard]] const BitPlane& rims() const { return rims_; }
  [[nodiscard]] const JumpPlanes& planes() const { return planes_; }

 private:
  const BitPlane* more_rims_;
  BitPlane rims_;
  JumpPlanes planes_;
};

}  // namespace taut::detail
