// Segments among hexes. Their coordinates are irrational, so `near` stands for equality.

#include <array>
#include <limits>

#include "world/sight/walker.hpp"

namespace taut::detail {
namespace {

constexpr double near = 1e-9;

/// A side, and the offset of the center beyond it.
struct HexSide {
  Direction name;
  Point normal;
};

constexpr std::array<HexSide, 6> sides_in_rows{{{east, {1, 0}},
                                                {south_east, {0.5, hex_line_pitch}},
                                                {south_west, {-0.5, hex_line_pitch}},
                                                {west, {-1, 0}},
                                                {north_west, {-0.5, -hex_line_pitch}},
                                                {north_east, {0.5, -hex_line_pitch}}}};
constexpr std::array<HexSide, 6> sides_in_columns{{{south_east, {hex_line_pitch, 0.5}},
                                                   {south, {0, 1}},
                                                   {south_west, {-hex_line_pitch, 0.5}},
                                                   {north_west, {-hex_line_pitch, -0.5}},
                                                   {north, {0, -1}},
                                                   {north_east, {hex_line_pitch, -0.5}}}};

constexpr double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }

/// A segment, measured by the distance from its start.
class HexRay {
 public:
  /// By one side, or by the corner between that and the next one clockwise.
  struct Exit {
    std::size_t side = 0;
    double at = std::numeric_limits<double>::infinity();
    bool is_corner = false;
  };

  HexRay(HexLayout layout, Point from, Point to)
      : sides_(is_in_rows(layout) ? sides_in_rows : sides_in_columns),
        layout_(layout),
        from_(from),
        length_(distance(from, to)) {
    for (std::size_t side = 0; side < 6; ++side)
      speeds_[side] = dot({(to.x - from.x) / length_, (to.y - from.y) / length_}, sides_[side].normal);
  }

  [[nodiscard]] double length() const { return length_; }
  [[nodiscard]] Direction name(std::size_t side) const { return sides_[side % 6].name; }
  [[nodiscard]] double speed(std::size_t side) const { return speeds_[side % 6]; }

  [[nodiscard]] Exit exit_from(Cell cell) const {
    const Point center = hex_center(layout_, cell);
    std::array<double, 6> meetings{};
    Exit exit;
    for (std::size_t side = 0; side < 6; ++side) {
      const double room = 0.5 - dot({from_.x - center.x, from_.y - center.y}, sides_[side].normal);
      meetings[side] = speeds_[side] > near ? room / speeds_[side] : std::numeric_limits<double>::infinity();
      if (meetings[side] < exit.at) exit = {side, meetings[side]};
    }
    if (meetings[(exit.side + 5) % 6] < exit.at + near) return {(exit.side + 5) % 6, exit.at, true};
    exit.is_corner = meetings[(exit.side + 1) % 6] < exit.at + near;
    return exit;
  }

 private:
  const std::array<HexSide, 6>& sides_;
  HexLayout layout_;
  Point from_;
  double length_;
  std::array<double, 6> speeds_{};  // toward each side
};

}  // namespace

Cell SegmentWalker::hex_beside(Cell cell, Direction side) const {
  const Vertex next = lattice_.beside({cell.x, cell.y}, side);
  return {next.x, next.y};
}

double SegmentWalker::cross_hexes(Footing& footing, Point to) const {
  constexpr double not_clear = std::numeric_limits<double>::infinity();
  const HexRay ray(lattice_.hex, footing.at, to);
  Cell& cell = footing.origin;
  double sum = 0;
  double done = 0;
  const auto pay_until = [&](double at) {
    const double end = std::clamp(at, done, ray.length());
    sum += (end - std::exchange(done, end)) * (is_empty(transparent_) ? price(cell) : 1);
    note(cell);
    return done > ray.length() - near;
  };
  for (HexRay::Exit exit = ray.exit_from(cell); !pay_until(exit.at); exit = ray.exit_from(cell)) {
    const std::size_t side = exit.side;
    const Cell left = hex_beside(cell, ray.name(side));
    bool reaches_left = can_leave_hex(cell, ray.name(side));
    if (!exit.is_corner) {
      if (!reaches_left) return not_clear;
      cell = left;
      continue;
    }
    const Cell right = hex_beside(cell, ray.name(side + 1));
    const bool reaches_right =
        can_leave_hex(cell, ray.name(side + 1)) || (reaches_left && can_leave_hex(left, ray.name(side + 2)));
    reaches_left = reaches_left || (reaches_right && can_leave_hex(right, ray.name(side + 5)));
    if (reaches_left) note(left);
    if (reaches_right) note(right);
    const double bias = ray.speed(side) - ray.speed(side + 1);
    if (std::abs(bias) > near) {
      if (!(bias > 0 ? reaches_left : reaches_right)) return not_clear;
      cell = bias > 0 ? left : right;
      continue;
    }
    // It runs along the border between the two, to the hex beyond them.
    if (!reaches_left && !reaches_right) return not_clear;
    cell = !reaches_right || (reaches_left && price(left) <= price(right)) ? left : right;
    if (pay_until(done + hex_line_pitch * 2 / 3)) break;
    if (!(reaches_left && can_leave_hex(left, ray.name(side + 1))) &&
        !(reaches_right && can_leave_hex(right, ray.name(side))))
      return not_clear;
    cell = hex_beside(left, ray.name(side + 1));
  }
  return sum / ray.length();
}

}  // namespace taut::detail
