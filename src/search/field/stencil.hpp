#pragma once

// How a vertex of a field gets its cost from its neighbors.
//
// Single steps alone make an octagon of a circle. So a ray may also arrive between two neighbors, as in Field
// D* (Ferguson and Stentz, 2006). That interpolates their costs along a line, which is several percent too
// high behind every corner, where the wavefront is curved. Here a label also holds the radius of the
// wavefront, and the ray comes from the one point that explains both costs at that radius. On equal costs
// that point is the source or the last corner, and the cost is exact.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>

#include "search/field/field_snapshot.hpp"
#include "search/goal_distance.hpp"
#include "search/step_costs.hpp"

namespace taut::detail {

/// Where a ray comes from, in sixteenths of a turn: twice a `Direction`, or an odd number between two.
using Bearing = unsigned;

inline constexpr unsigned bearing_count = 16;

/// By how many sixteenths a bearing is clockwise of a direction, from -8 to 7.
constexpr int sixteenths_from(Direction direction, Bearing bearing) {
  return static_cast<int>((bearing - 2 * direction + 8) % bearing_count) - 8;
}

inline constexpr double half_diagonal = std::numbers::sqrt2 / 2;

/// The cheapest known way from a vertex to a source.
struct Label {
  static constexpr double unreached = std::numeric_limits<double>::infinity();
  static constexpr double slant_parts = 255;

  [[nodiscard]] bool is_reached() const { return g != unreached; }

  /// Under an odd bearing, the two neighbors that the ray passes between.
  [[nodiscard]] Direction orthogonal() const { return (bearing + 1U) / 4 * 2 % direction_count; }
  [[nodiscard]] Direction diagonal() const { return bearing / 2U | 1U; }

  /// Ties go by the bearing, so that a field does not depend on the order of its offers.
  [[nodiscard]] TAUT_INLINE Flag beats(const Label& other) const {
    return Flag(g < other.g) | (Flag(g == other.g) & Flag(bearing < other.bearing));
  }

  [[nodiscard]] bool is_same_way(const Label& other) const {
    return g == other.g && radius == other.radius && bearing == other.bearing && slant == other.slant &&
           is_seed == other.is_seed;
  }

  double g = unreached;
  float radius = 0;  // of the wavefront: how far back the ray last bent around a corner
  std::uint8_t bearing = 0;
  std::uint8_t slant = 0;   // under an odd bearing, from 0 at the orthogonal neighbor to `slant_parts`
  bool is_seed = false;     // whether it is on a source's center, or next to it
  std::uint8_t repair = 0;  // flags of the `Wavefront`
};

/// The center of a circular wavefront that has passed an edge of length 1, seen from the edge's first end.
struct VirtualSource {
  /// `fall` is how much nearer the center is to the second end. It is no number if no point fits.
  TAUT_INLINE VirtualSource(double radius, double fall)
      : along(0.5 + fall * (radius - 0.5 * fall)), behind(std::sqrt(radius * radius - along * along)) {}

  double along;
  double behind;
};

class Stencil {
 public:
  Stencil() = default;

  /// Lasts until the snapshot changes.
  Stencil(const FieldSnapshot& snapshot, const Label* labels)
      : labels_(labels),
        steps_(snapshot.steps()),
        rectangle_costs_(snapshot.body().is_square && !snapshot.surface().is_uniform()
                             ? snapshot.surface().costs()
                             : nullptr),
        layout_(snapshot.surface().layout()),
        directions_(directions_of(snapshot.moves())),
        has_rays_(snapshot.moves() == Moves::any),
        lengths_(has_rays_ ? std::array{1.0, std::numbers::sqrt2}
                           : std::array<double, 2>{straight_step, diagonal_step}),
        mean_costs_(snapshot.surface(), snapshot.vertices(), 1, 1),
        least_rises_(snapshot.surface(), snapshot.vertices(), least_rise(), lengths_[1]) {}

  /// What a step and a diagonal add to g at a cost of 1, and the least that any offer adds.
  [[nodiscard]] double straight() const { return lengths_[0]; }
  [[nodiscard]] double diagonal() const { return lengths_[1]; }
  [[nodiscard]] double least_rise() const { return has_rays_ ? half_diagonal : straight(); }

  [[nodiscard]] TAUT_INLINE Directions steps(Id from) const { return steps_[from] & directions_; }

  /// The steps from a vertex whose offers may be taken.
  [[nodiscard]] TAUT_INLINE Directions promising_steps(Id from) const {
    const Label* const own = labels_ + from;
    const std::ptrdiff_t stride = layout_.stride();
    return least_rises_.where(from, steps(from), directions_ != orthogonals,
                              [g = own->g, own, stride](Direction d, double rise) TAUT_INLINE_LAMBDA {
                                return g + rise <= own[step_y[d] * stride + step_x[d]].g;
                              });
  }

  /// The directions in which an offer can be better than the step.
  [[nodiscard]] Directions ray_directions() const { return has_rays_ ? orthogonals : 0; }

  /// The label that a vertex offers to the neighbor at the end of a legal step. It depends on no label with
  /// a higher g than the vertex has.
  [[nodiscard]] Label offer(Id from, Direction direction) const {
    return has(ray_directions(), direction) ? offer_ray(from, direction) : offer_step(from, direction);
  }

  [[nodiscard]] TAUT_INLINE Label offer_step(Id from, Direction direction) const {
    const Label& own = labels_[from];
    const Bearing bearing = 2 * opposite(direction);
    const double length = lengths_[direction % 2];
    // Beside a wall any turn is one around a corner. Elsewhere a slight one is only refraction.
    const bool bends = std::abs(sixteenths_from(opposite(direction), own.bearing)) >
                       (steps_[from] == all_directions ? 1 : 0);
    return {raised(own.g, length * mean_costs_(from, direction)),
            has_rays_ ? static_cast<float>(length + (bends ? 0 : own.radius)) : 0,
            static_cast<std::uint8_t>(bearing)};
  }

  /// The better of an orthogonal step and the ray that passes between the vertex and its *partner*: the
  /// neighbor beside it, on the side that its own ray comes from.
  [[nodiscard]] TAUT_INLINE Label offer_ray(Id from, Direction direction) const {
    const Label step = offer_step(from, direction);
    const Label& own = labels_[from];
    const Direction back = opposite(direction);
    const int turn = sixteenths_from(back, own.bearing);
    const int side = turn != 0 ? sign(turn) : g_beside(from, back, 1) < g_beside(from, back, -1) ? 1 : -1;
    const Id partner = from + layout_.offset(turned(back, 2 * side));
    const Direction across = turned(direction, side);
    const Directions needed = only(turned(back, side)) | only(turned(back, 2 * side));
    if (std::abs(turn) > 4 || (steps_[from] & needed) != needed || !has(steps_[partner], across)) return step;

    const double cost = rectangle_costs_ == nullptr ? mean_costs_(partner, across)
                                                    : cost_for_rectangle(from, partner, direction);
    const double fall = (own.g - labels_[partner].g) / cost;
    const double radius = own.radius;
    const VirtualSource center(radius, fall);
    const double distance = std::sqrt(radius * radius + 2 * center.behind + 1);
    const double g = raised(own.g, (distance - radius) * cost);
    // With less than the least rise, the ray would pass beyond the partner.
    if (!(fall >= 0 && fall < 1 && distance - radius >= half_diagonal && g < step.g)) return step;
    return {g, static_cast<float>(distance), static_cast<std::uint8_t>((step.bearing + side) & 15),
            static_cast<std::uint8_t>(Label::slant_parts * center.along / (center.behind + 1) + 0.5)};
  }

  /// A sum that is greater than g even after a cell of cost 1e20, so that every way leads downhill.
  [[nodiscard]] TAUT_INLINE static double raised(double g, double rise) {
    return std::max(g + rise, g * (1 + 0x1p-44));
  }

 private:
  [[nodiscard]] double g_beside(Id from, Direction back, int side) const {
    const Direction aside = turned(back, 2 * side);
    return has(steps_[from], aside) ? labels_[from + layout_.offset(aside)].g : Label::unreached;
  }

  /// A rectangle pays for the dearer of the two places that it passes between.
  [[nodiscard]] double cost_for_rectangle(Id from, Id partner, Direction direction) const {
    const auto dearer = [&](Id ahead) {
      return double{std::max(rectangle_costs_[from + ahead], rectangle_costs_[partner + ahead])};
    };
    return (dearer(0) + dearer(layout_.offset(direction))) / 2;
  }

  const Label* labels_ = nullptr;
  const std::uint8_t* steps_ = nullptr;
  const float* rectangle_costs_ = nullptr;
  Layout layout_;
  Directions directions_ = 0;
  bool has_rays_ = false;
  std::array<double, 2> lengths_{};
  StepCosts mean_costs_;
  StepCosts least_rises_;
};

}  // namespace taut::detail
