#pragma once

#include <array>
#include <cstdint>

#include "geometry/cell_walk.hpp"
#include "search/step_costs.hpp"
#include "search/tuned/batch.hpp"

namespace taut::detail {

/// A parent, by its number in the `ThetaTree`.
using AnchorId = std::uint32_t;

struct ThetaEntry {
  double g;
  PackedVertex at;
  AnchorId parent;
};

/// The vertices of a batch are closed together, so one can miss a better parent from another. On equal costs
/// Theta* reopens it for a shortcut that saves this many cells. Lazy Theta* does not, as that would take more
/// tests of line of sight.
inline constexpr double saving_worth_reopening = 0.125;

/// An entry, with the offset from its parent.
struct Shortcut : ThetaEntry {
  /// The line from the same parent to a neighbor, whose g is not yet known.
  [[nodiscard]] TAUT_INLINE Shortcut to_neighbor(const Layout& layout, Direction direction) const {
    static constexpr std::array<double, direction_count> across{1, 1, 0, -1, -1, -1, 0, 1};
    static constexpr std::array<double, direction_count> down{0, 1, 1, 1, 0, -1, -1, -1};
    return {{0, stepped(at, direction), parent},
            parent_g,
            dx + across[direction],
            dy + down[direction],
            id + layout.offset(direction)};
  }

  [[nodiscard]] TAUT_INLINE double length() const { return length_of(dx, dy); }

  double parent_g;
  double dx;
  double dy;
  Id id;
};

}  // namespace taut::detail
