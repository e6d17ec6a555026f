#pragma once

#include <cmath>
#include <cstdint>

#include "geometry/corner_ids.hpp"
#include "geometry/visibility.hpp"

namespace taut::detail {

/// A measure of the angle between a line and a wall, from 0 along the wall to `upright` at a right angle.
/// Rounding keeps the order of angles, so comparing tilts allows every taut bend, and at worst one that is
/// very nearly taut.
using Tilt = std::uint16_t;

inline constexpr Tilt upright = 0xffff;

/// A range of tilts, with both its ends.
struct Tilts {
  Tilt least = 0;
  Tilt most = upright;
};

/// A convex corner's orientation, and the side on which a path passes it.
///
/// A taut path arrives and leaves with headings in the same quadrant, and bends toward the wall that bounds
/// that quadrant: departure tilt <= arrival tilt.
class Bend {
 public:
  static constexpr unsigned bits = 3;

  explicit constexpr Bend(unsigned code) : code_(code) {}

  /// The bend of a tangent line with this heading.
  Bend(Direction wall, double dx, double dy)
      : code_((wall & 6U) | (step_x[wall] * dy > step_y[wall] * dx ? 1U : 0U)) {}
  constexpr Bend(Direction wall, unsigned side) : code_((wall & 6U) | side) {}

  [[nodiscard]] constexpr unsigned code() const { return code_; }
  [[nodiscard]] constexpr unsigned side() const { return code_ & 1U; }

  [[nodiscard]] constexpr Direction wall() const { return from_wall(0); }
  [[nodiscard]] constexpr Direction along_wall() const { return from_wall(1); }
  [[nodiscard]] constexpr Direction quadrant() const { return from_wall(2); }
  [[nodiscard]] constexpr Direction off_wall() const { return from_wall(3); }

  [[nodiscard]] Tilt tilt(double dx, double dy) const {
    return static_cast<Tilt>(std::abs(is_wall_level() ? dy : dx) / (std::abs(dx) + std::abs(dy)) * upright);
  }

  /// A cone that holds every ray of these tilts except the axes, with a margin for rounding.
  [[nodiscard]] Cone cone(Tilts tilts) const {
    const auto slope = [](double across) {
      return across >= upright ? Cone::level : across <= 0 ? 0 : across / (upright - across);
    };
    const double least = tilts.least - 0.5;
    const double most = tilts.most + 1.5;
    return is_wall_level() ? Cone{slope(upright - most), slope(upright - least)}
                           : Cone{slope(least), slope(most)};
  }

 private:
  [[nodiscard]] constexpr Direction from_wall(int eighths) const {
    return turned(code_ | 1U, side() != 0 ? eighths : -eighths);
  }
  [[nodiscard]] constexpr bool is_wall_level() const { return (along_wall() & 2U) == 0; }

  unsigned code_;
};

/// A corner and the side on which a path wraps around it, in four bytes.
struct CornerWrap {
  std::uint32_t bits = 0;

  CornerWrap() = default;
  explicit constexpr CornerWrap(CornerId corner, Bend bend = Bend(0))
      : bits(corner << Bend::bits | bend.code()) {}

  [[nodiscard]] constexpr CornerId corner() const { return bits >> Bend::bits; }
  [[nodiscard]] constexpr Bend bend() const { return Bend(bits % (1U << Bend::bits)); }
  [[nodiscard]] constexpr CornerWrap reversed() const {
    return CornerWrap(corner(), Bend(bend().code() ^ 1U));
  }

  /// Its place in an array that has two elements for each corner.
  [[nodiscard]] constexpr std::size_t index() const { return std::size_t{corner()} * 2 + bend().side(); }
};

/// A clear segment that is tangent to the corner at its end.
struct Edge {
  double length = 0;
  CornerWrap to;
  Tilt departure = 0;
  Tilt arrival = 0;
};

}  // namespace taut::detail
