#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "grid/canonical_order.hpp"
#include "grid/surface.hpp"
#include "search/tuned/jps/canonical_path.hpp"

namespace taut::detail {

/// How many steps the primary jumps from a vertex go, by direction / 2.
using Reach = std::array<std::uint16_t, direction_count / 2>;

/// A jump to a jump point.
struct Jump {
  std::int64_t cost;
  PackedVertex at;
  std::uint32_t key;  // see `JumpSearch`
};

/// Finds the successors of a jump point in the jump planes. A primary jump goes on past the cells where side
/// jumps find something, so those never enter the open list.
template <bool HasDiagonals, bool HasRims = false>
class JumpScan {
 public:
  /// All moves with diagonals have the same primary directions.
  static constexpr Moves moves = HasDiagonals ? Moves::eight : Moves::four;

  JumpScan() = default;
  JumpScan(const Surface& surface, Moves steps) : JumpScan(surface, surface.jumps(steps)) {}
  JumpScan(const Surface& surface, const JumpPlanes& planes)
      : planes_(&planes), rows_(surface.ground().open), columns_(&surface.open_columns()) {}

  /// Calls `found(at, cost, direction)` for each jump point that a jump in one of the directions leads to,
  /// and `scanned(at, from)` for each stretch that it reads. `IsUnrolled` trades code for speed: with the
  /// direction a constant, most of a jump's arithmetic folds away.
  template <bool IsUnrolled, class Found, class Scanned>
  TAUT_INLINE Reach jump_all(Vertex from, Directions directions, Found found, Scanned scanned) const {
    Jumper<Found, Scanned> jumper{*planes_, from, found, scanned};
    if constexpr (IsUnrolled) {
      jumper.jump_each(directions & directions_of(moves),
                       std::make_integer_sequence<Direction, direction_count>{});
    } else {
      while (directions != 0) jumper.jump(take_first(directions));
    }
    return jumper.reach;
  }

  /// The planes know nothing of goals. This gives the cost of the canonical path to one, or 0 if it is not
  /// open.
  [[nodiscard]] TAUT_INLINE std::int64_t cost_to_goal(Vertex from, const Reach& reach, Vertex goal) const {
    const CanonicalPath path(from, goal, moves);
    if (path.primary_steps > reach[path.primary / 2]) [[likely]] {
      return 0;
    }
    return is_straight_run_open(path.turn(), goal) ? path.length() : 0;
  }

 private:
  static constexpr int most_stops_beside_rims = 12;

  template <class Found, class Scanned>
  struct Jumper {
    template <Direction... Each>
    TAUT_INLINE void jump_each(Directions directions, std::integer_sequence<Direction, Each...> /*each*/) {
      ((has(directions, Each) ? jump(Each) : void()), ...);
    }

    TAUT_INLINE void jump(Direction direction) {
      if (has(primary_directions(moves), direction)) {
        jump_primary(direction);
      } else {
        jump_secondary(origin, 0, direction);
      }
    }

    TAUT_INLINE void jump_secondary(Vertex from, std::int64_t cost, Direction direction) {
      if (!planes.is_onward(from, direction)) return;
      const int length = planes.jump_length(from, direction);
      scanned(from.step(direction, length), from);
      found(from.step(direction, length), cost + length * straight_step, direction);
    }

    TAUT_INLINE void jump_primary(Direction direction) {
      Vertex at = origin;
      int steps = 0;
      int stops = 0;
      do {
        const int length = planes.jump_length(at, direction);
        scanned(at.step(direction, length), at);
        at = at.step(direction, length);
        steps += length;
        const std::int64_t cost = steps * step_length(direction);
        // Beside a long rim every step is a stop, and most of them lead away from the goal.
        const bool is_cut_short = HasRims && ++stops == most_stops_beside_rims;
        if (is_cut_short || ((HasDiagonals || HasRims) && planes.is_forced(at, direction))) {
          found(at, cost, direction);
          break;
        }
        jump_secondary(at, cost, turned(direction, -natural_turn(moves)));
        jump_secondary(at, cost, turned(direction, natural_turn(moves)));
      } while (planes.is_onward(at, direction));
      reach[direction / 2] = static_cast<std::uint16_t>(steps);
    }

    const JumpPlanes& planes;
    Vertex origin;
    Found& found;
    Scanned& scanned;
    Reach reach{};
  };

  [[nodiscard]] TAUT_NOINLINE bool is_straight_run_open(Vertex from, Vertex to) const {
    return from.y == to.y ? rows_->all_set(std::min(from.x, to.x), std::max(from.x, to.x), to.y)
                          : columns_->all_set(std::min(from.y, to.y), std::max(from.y, to.y), to.x);
  }

  const JumpPlanes* planes_ = nullptr;
  const BitPlane* rows_ = nullptr;
  const BitPlane* columns_ = nullptr;
};

}  // namespace taut::detail
