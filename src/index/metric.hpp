#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>

#include "geometry/cell_walk.hpp"
#include "geometry/sight.hpp"
#include "search/goal_distance.hpp"

namespace taut::detail {

/// A length in whole units of about 2^-30 cells, so that sums are exact and the same in any order.
using Length = std::uint64_t;

/// Longer than any path. A few can be added without overflow.
inline constexpr Length no_path = Length{1} << 61U;

/// The turning points that one edge adds to a path.
struct EdgeShape {
  std::optional<HalfPoint> elbow;   // where eight moves change between diagonal and straight
  bool continues_straight = false;  // whether the path goes straight on at the edge's far end
};

/// The rule of movement that an index is for.
///
/// Under both rules a shortest path is a chain of edges that meet at corners. Any-angle, an edge is a segment
/// with line of sight. Under eight moves it is a number of diagonal and straight steps that are legal in any
/// order.
struct Metric {
  bool is_any_angle = false;
  Vertices vertices = Vertices::centers;

  [[nodiscard]] Moves moves() const { return is_any_angle ? Moves::any : Moves::eight; }

  /// Whether the corners of the graph lie on cell centers or on grid points.
  [[nodiscard]] Vertices corner_placement() const { return is_any_angle ? Vertices::corners : vertices; }

  [[nodiscard]] HalfPoint end_point(Vertex vertex) const { return half_point(vertex, vertices); }
  [[nodiscard]] HalfPoint corner_point(PackedVertex corner) const {
    return half_point(corner.unpack(), corner_placement());
  }

  [[nodiscard]] TAUT_INLINE Length length(HalfPoint a, HalfPoint b) const {
    const int dx = std::abs(a.x - b.x);
    const int dy = std::abs(a.y - b.y);
    if (is_any_angle) return static_cast<Length>(static_cast<std::int64_t>(length_of(dx, dy) * half_cell));
    return static_cast<Length>(
        (std::max(dx, dy) * straight_step + std::min(dx, dy) * (diagonal_step - straight_step)) *
        half_step_scale);
  }

  [[nodiscard]] double in_cells(Length length) const {
    return static_cast<double>(length) / (2 * (is_any_angle ? half_cell : straight_step * half_step_scale));
  }

  /// The edge from `from` to `to`, with its steps in the order that saves a turn if the path goes on to
  /// `after`. Otherwise the diagonal steps come first.
  [[nodiscard]] EdgeShape edge_shape(HalfPoint from, HalfPoint to, std::optional<HalfPoint> after) const {
    const auto is_straight_from = [&](HalfPoint before) {
      return after && runs_straight(plane_point(before), plane_point(to), plane_point(*after));
    };
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    if (is_any_angle || across == 0 || down == 0 || across == down)
      return {std::nullopt, is_straight_from(from)};
    const int dx = sign(to.x - from.x) * std::min(across, down);
    const int dy = sign(to.y - from.y) * std::min(across, down);
    if (const HalfPoint late{to.x - dx, to.y - dy}; is_straight_from(late)) return {late, true};
    const HalfPoint early{from.x + dx, from.y + dy};
    return {early, is_straight_from(early)};
  }

 private:
  static constexpr double half_cell = 0x1p29;
  static constexpr std::int64_t half_step_scale = 1024;
};

}  // namespace taut::detail
