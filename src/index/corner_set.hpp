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

  /// How many there would be.
  static std::uint32_t count(const Surface& surface, Metric metric);

  [[nodiscard]] Metric metric() const { return metric_; }
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(sites_.size()); }
  [[nodiscard]] PackedVertex site(CornerId corner) const { return sites_[corner]; }
  [[nodiscard]] HalfPoint point(CornerId corner) const { return metric_.corner_point(sites_[corner]); }

  /// The diagonal that leads into the corner's wall. Any-angle only.
  [[nodiscard]] Direction wall(CornerId corner) const { return walls_[corner]; }

  [[nodiscard]] bool contains(Vertex at) const { return plane_.test(at.x, at.y); }
  [[nodiscard]] CornerId id_of(Vertex at) const {
    const int word = at.y * words_for(plane_.width()) + (at.x >> 6);
    const Word before = plane_.row(at.y)[at.x >> 6] & low_bits(at.x & 63);
    return first_in_word_[static_cast<std::size_t>(word)] + static_cast<CornerId>(std::popcount(before));
  }

  /// Whether a path that turns so at the corner could be pulled tighter by far more than lengths are rounded.
  /// No shortest path does, even by rounded lengths.
  [[nodiscard]] bool is_slack(HalfPoint from, CornerId corner, HalfPoint to) const {
    if (!metric_.is_any_angle) return false;
    constexpr std::int64_t least_angle = 64;  // as one over its tangent
    const HalfPoint at = point(corner);
    const std::int64_t ax = at.x - from.x;
    const std::int64_t ay = at.y - from.y;
    const std::int64_t turn = ax * (to.y - at.y) - ay * (to.x - at.x);
    const std::int64_t ahead = ax * (to.x - at.x) + ay * (to.y - at.y);
    const std::int64_t wall_side = ax * step_y[wall(corner)] - ay * step_x[wall(corner)];
    return ahead < 0 || (turn * wall_side < 0 && std::abs(turn) * least_angle > ahead);
  }

  /// How many steps, up to `limit`, lead straight on to the first corner or dead end. The first step must be
  /// legal. Eight moves only.
  [[nodiscard]] int straight_run(Vertex from, Direction direction, int limit) const;

 private:
  void add_word(const BitPlane& free, int x, int y);
  void find_passages(const BitPlane& free);

  Metric metric_;
  BitPlane plane_;
  std::vector<CornerId> first_in_word_;
  std::vector<PackedVertex> sites_;
  std::vector<std::uint8_t> walls_;

  // The vertices that are no corners and have legal steps both ways along a row, or along a column.
  BitPlane row_passages_{0, 0};
  BitPlane column_passages_{0, 0};
};

}  // namespace taut::detail
