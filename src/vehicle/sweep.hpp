#pragma once

#include <span>

#include "vehicle/footprint.hpp"
#include "vehicle/wall_map.hpp"

namespace taut::detail::driving {

/// Tells exactly whether a body meets a wall, at a pose or anywhere along a move.
///
/// The distances to walls decide most of a move. For the rest: a body that starts clear first meets a wall
/// when one of its corners crosses a side of the wall, or a corner of the wall crosses one of its edges.
class SweepTest {
 public:
  SweepTest(WallMap& walls, const Footprint& body) : walls_(walls), body_(body) {}

  [[nodiscard]] bool fits(const Stance& stance) const;

  /// These take a start where the body fits. The pose may not cross a one-way side backward either.
  [[nodiscard]] bool is_clear(const Stance& from, Move move) const;
  [[nodiscard]] bool is_clear(Stance from, std::span<const Move> moves) const;

  /// No wall is nearer to the body than this, which may be negative.
  [[nodiscard]] double least_gap(const Stance& stance) const;

 private:
  [[nodiscard]] bool surely_collides(const Stance& stance) const;
  [[nodiscard]] bool surely_collides(const Stance& from, Move move) const;

  /// These take a move of up to a quarter turn.
  [[nodiscard]] bool meets_wall(const Stance& from, Move move) const;
  [[nodiscard]] bool goes_wrong_way(const Stance& from, Move move) const;

  WallMap& walls_;
  const Footprint& body_;
};

}  // namespace taut::detail::driving
