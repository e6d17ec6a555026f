#pragma once

namespace taut::detail {

/// A body may overlap a wall by this many cells, so that rounding cannot turn a touch into a collision.
inline constexpr double contact_tolerance = 1e-9;

/// The shape around a path's point that must overlap no blocked cell of the agent's surface.
///
/// On the surface of an agent with a size, a cell is free where the whole rectangle fits. So one square cell
/// around the point stands for all of the rectangle.
struct Body {
  double radius = 0;
  bool is_square = false;  ///< It has no radius then.

  [[nodiscard]] bool is_point() const { return radius == 0 && !is_square; }

  /// How far it reaches from the point along an axis.
  [[nodiscard]] double reach() const { return is_square ? 0.5 : radius; }

  friend bool operator==(Body, Body) = default;
};

}  // namespace taut::detail
