#pragma once

#include <bit>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "grid/bit_plane.hpp"
#include "grid/surface.hpp"
#include "index/metric.hpp"
#include "index/tables.hpp"

namespace taut::detail {

/// The places where shortest paths must be able to turn: the convex corners of walls or, for eight moves
/// between centers, the cells diagonally next to them (the subgoals of Uras, Koenig and Hernández, 2013).
class CornerSet {
 public:
  CornerSet(const Surface& surface, Metric metric);

  /// The `size()` of such a set, without building it.
  static std::uint32_t count(const Surface& surface, Metric metric);

  [[nodiscard]] Metric metric() const { return metric_; }
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(vertices_.size()); }
  [[nodiscard]] PackedVertex vertex(CornerId corner) const { return vertices_[corner]; }
  [[nodiscard]] HalfPoint point(CornerId corner) const { return metric_.corner_point(vertices_[corner]); }

  /// The diagonal that leads into the corner's wall. Any-angle only.
  [[nodiscard]] Direction wall(CornerId corner) const { return walls_[corner]; }

  [[nodiscard]] bool contains(Vertex at) const { return plane_.test(at.x, at.y); }
  [[nodiscard]] CornerId id_of(Vertex at) const {
    const int word = at.y * words_for(plane_.width()) + (at.x >> 6);
    const Word before = plane_.row(at.y)[at.x >> 6] & low_bits(at.x & 63);
    return first_in_word_[static_cast<std::size_t>(word)] + static_cast<CornerId>(std::popcount(before));
  }

  /// Whether the path `from`, `corner`, `to` is clearly not taut: it turns by more than a right angle, or
  /// away from the corner's wall by more than atan(1/64). No shortest path does, even with rounded lengths.
  [[nodiscard]] bool is_not_taut(HalfPoint from, CornerId corner, HalfPoint to) const {
    if (!metric_.is_any_angle) return false;
    constexpr std::int64_t max_cotangent = 64;
    const HalfPoint at = point(corner);
    const std::int64_t ax = at.x - from.x;
    const std::int64_t ay = at.y - from.y;
    const std::int64_t cross = ax * (to.y - at.y) - ay * (to.x - at.x);
    const std::int64_t dot = ax * (to.x - at.x) + ay * (to.y - at.y);
    const std::int64_t wall_side = ax * step_y[wall(corner)] - ay * step_x[wall(corner)];
    return dot < 0 || (cross * wall_side < 0 && std::abs(cross) * max_cotangent > dot);
  }

  /// The number of steps in an orthogonal direction to the first corner or dead end, up to `limit`. The first
  /// step must be legal. Eight moves only.
  [[nodiscard]] int straight_run(Vertex from, Direction direction, int limit) const;

 private:
  void add_word(const BitPlane& free, int x, int y);
  void find_passages(const BitPlane& free);

  Metric metric_;
  BitPlane plane_;
  std::vector<CornerId> first_in_word_;
  std::vector<PackedVertex> vertices_;
  std::vector<std::uint8_t> walls_;

  // The vertices that a straight run passes without stopping: no corners, with legal steps both ways along a
  // row, or along a column. The second plane is transposed.
  BitPlane row_passages_{0, 0};
  BitPlane column_passages_{0, 0};
};

}  // namespace taut::detail
