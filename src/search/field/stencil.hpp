#pragma once

// How a vertex of a field gets its label from its neighbors.
//
// Single steps alone make an octagon of a circle. So a ray may also arrive between two neighbors, as in Field
// D* (Ferguson and Stentz, 2006). That interpolates their costs along a line, which is too high behind every
// corner, where the wavefront is curved. Here a label also holds the radius of the wavefront, and the ray
// comes from the one point that explains both costs at that radius. On equal costs that point is the source
// or the last corner, and the cost is exact.

#include <algorithm>
#include <array>
#include <cstdint>

#include "search/field/field_snapshot.hpp"
#include "search/field/label.hpp"
#include "search/step_costs.hpp"

namespace taut::detail {

/// The cell that a diagonal from a corner crosses.
constexpr Cell cell_toward(Vertex corner, Direction diagonal) {
  return {corner.x + std::min(step_x[diagonal], 0), corner.y + std::min(step_y[diagonal], 0)};
}

/// Rays that each pass between a vertex and its *partner* beside it, to the neighbor ahead of the vertex.
/// They are kept in columns so that `solve` takes several square roots at once.
template <std::size_t Capacity>
struct Rays {
  TAUT_INLINE void solve(std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
      const VirtualSource center(radius[i], fall[i], sine[i]);
      const float growth = 2 * center.behind + 1;  // of the squared radius
      const float distance = std::sqrt(radius[i] * radius[i] + growth);
      advance[i] = growth / (distance + radius[i]);
      radius[i] = distance;
      sine[i] = center.along / distance;
    }
  }

  std::array<float, Capacity> radius;          // at the vertex, and after `solve` at the neighbor
  std::array<float, Capacity> sine;            // the most that it can be, and after `solve` what it is
  std::array<float, Capacity> fall;            // see `VirtualSource`
  std::array<float, Capacity> advance;         // by how much the radius grows
  std::array<double, Capacity> cost;           // of the ground that it crosses
  std::array<std::uint8_t, Capacity> bearing;  // 0 if there is no such ray
};

class Stencil {
 public:
  Stencil() = default;

  /// Lasts until the snapshot changes.
  Stencil(const FieldSnapshot& snapshot, const Label* labels);

  /// What a step and a diagonal add to g at a cost of 1, and the least that any offer adds.
  [[nodiscard]] double straight() const { return lengths_[0]; }
  [[nodiscard]] double diagonal() const { return lengths_[1]; }
  [[nodiscard]] double least_rise() const { return has_rays_ ? half_diagonal : straight(); }

  /// The directions in which a vertex offers rays rather than plain steps.
  [[nodiscard]] Directions ray_directions() const { return has_rays_ ? orthogonals : 0; }

  [[nodiscard]] TAUT_INLINE Directions steps(Id from) const { return steps_[from] & directions_; }

  /// The steps along which a vertex makes an offer.
  [[nodiscard]] Directions offered_steps(Id from) const {
    return steps(from) & (offers_diagonals(from) ? all_directions : orthogonals);
  }

  /// Those of them whose offer may be taken.
  [[nodiscard]] TAUT_INLINE Directions promising_steps(Id from) const {
    const Label* const own = labels_ + from;
    const std::ptrdiff_t stride = layout_.stride();
    const auto may_be_taken = [g = own->g, own, stride](Direction d, double rise) TAUT_INLINE_LAMBDA {
      return g + rise <= own[step_y[d] * stride + step_x[d]].g;
    };
    const bool has_diagonals = offers_diagonals(from);
    if (cell_costs_ == nullptr) return least_rises_.where(from, steps(from), has_diagonals, may_be_taken);
    return steps(from) & directions_where(has_diagonals, [&](Direction d) TAUT_INLINE_LAMBDA {
             return may_be_taken(
                 d, (is_diagonal(d) ? std::numbers::sqrt2 : half_diagonal) * cost_along(from, d));
           });
  }

  /// The label that a vertex offers to a neighbor. A repair relies on this: it depends only on labels that
  /// are no higher than the vertex's, and whose vertices have a step to the neighbor.
  [[nodiscard]] Label offer(Id from, Direction direction) const;

  /// The same in the other directions than `ray_directions`.
  [[nodiscard]] TAUT_INLINE Label offer_step(Id from, Direction direction) const {
    const double length = lengths_[direction % 2];
    const double g = raised(labels_[from].g, length * cost_along(from, direction));
    const auto bearing = static_cast<std::uint8_t>(2 * opposite(direction));
    return {g, has_rays_ ? static_cast<float>(length) + radius_after_turn(from, direction) : 0, bearing};
  }

  /// The same in `ray_directions`, in two parts with `Rays::solve` between them. The partner is on the side
  /// that the vertex's own ray comes from.
  template <std::size_t Capacity>
  TAUT_INLINE void aim_ray(Id from, Direction direction, Rays<Capacity>& rays, std::size_t i) const {
    const Label& own = labels_[from];
    const Direction back = opposite(direction);
    const int turn = sixteenths_from(back, own.bearing);
    const bool is_clockwise =
        turn == 0 ? g_beside(from, direction, 1) < g_beside(from, direction, -1) : turn > 0;
    const Bearing bearing = (2 * back + (is_clockwise ? 1 : bearing_count - 1)) % bearing_count;
    const RayShape& shape = shapes_[bearing / 2];
    const Id partner = from + shape.partner;
    const double drop = own.g - labels_[partner].g;
    const Directions illegal = (shape.own_steps & ~steps_[from]) | (shape.partner_steps & ~steps_[partner]);
    const Flag exists = Flag(illegal == 0) & Flag(std::abs(turn) <= 4) & Flag(drop >= 0);

    float radius = own.radius;
    double cost = uniform_cost_;
    if (cell_costs_ != nullptr) {
      cost = cell_costs_[from + shape.cell_after];
      radius = refracted(radius, cell_costs_[from + shape.cell_before], cell_costs_[from + shape.cell_after]);
    } else if (place_costs_ != nullptr) {
      cost = cost_for_rectangle(from, partner, layout_.offset(direction));
    }
    // Where two fronts meet, the partner is on the other one, and a point between their centers would be too
    // near. So a ray may turn toward its partner only a little, unless it is refracted.
    const Flag keeps_course = Flag(own.bearing == bearing) & Flag(radius == own.radius);
    const unsigned most_sine = keeps_course.select(own.sine + most_drift, any_sine);
    rays.sine[i] = static_cast<float>(most_sine) / Label::sine_parts;
    rays.fall[i] = static_cast<float>(std::min(1.0, std::max(0.0, drop * (1 / cost))));
    rays.radius[i] = radius;
    rays.cost[i] = cost;
    rays.bearing[i] = static_cast<std::uint8_t>(exists.select(bearing, 0U));
  }

  template <std::size_t Capacity>
  [[nodiscard]] TAUT_INLINE Label offer_ray(Id from, Direction direction, const Rays<Capacity>& rays,
                                            std::size_t i) const {
    const double advance = rays.advance[i];
    const double rise = advance * rays.cost[i];
    // With less than the least rise, the ray would pass beyond the partner.
    const Flag is_best = Flag(rays.bearing[i] != 0) & Flag(advance >= half_diagonal) &
                         Flag(rise < cost_along(from, direction));
    // NOLINTBEGIN(bugprone-incorrect-roundings): a sine is never negative, and `lround` is a call
    Label best = is_best.is_set() ? Label{raised(labels_[from].g, rise), rays.radius[i], rays.bearing[i],
                                          static_cast<std::uint8_t>(rays.sine[i] * Label::sine_parts + 0.5F)}
                                  : offer_step(from, direction);
    // NOLINTEND(bugprone-incorrect-roundings)
    if (!has_cells_) return best;
    // See `offers_diagonals`.
    for (const int side : {-1, 1}) {
      const Id beside = from + layout_.offset(turned(direction, -2 * side));
      const Direction across = turned(direction, side);
      if (labels_[beside].g + std::numbers::sqrt2 * cost_along(beside, across) < best.g) [[unlikely]] {
        take_over_diagonal(from, beside, across, best);
      }
    }
    return best;
  }

  TAUT_INLINE void prefetch(Id ahead) const {
    prefetch_element(labels_, ahead);
    prefetch_element(steps_, ahead);
    if (cell_costs_ != nullptr || place_costs_ != nullptr) mean_costs_.prefetch(ahead);
  }

 private:
  /// The places of a ray with an odd bearing, as offsets from the vertex that offers it.
  struct RayShape {
    Id partner;
    Id cell_before;  // between corners: the cells that it crosses before and after it passes the vertex
    Id cell_after;
    std::uint8_t own_steps;  // that must be legal
    std::uint8_t partner_steps;
  };

  static constexpr unsigned most_drift = 10;  // in `Label::sine_parts`
  static constexpr auto any_sine = static_cast<unsigned>(Label::sine_parts);
  static constexpr float sharp_contrast = 1.2F;

  /// Dearer ground flattens a front, as glass does.
  [[nodiscard]] TAUT_INLINE static float refracted(float radius, float cost_before, float cost_after) {
    constexpr float most_ratio = 64;
    constexpr float most_radius = 0x1p20F;
    // In this order, a ratio of two walls that is no number comes out as a number.
    const float ratio = std::min(most_ratio, std::max(1 / most_ratio, cost_after / cost_before));
    return std::clamp(radius * ratio, static_cast<float>(half_diagonal), most_radius);
  }

  /// In the open, away from corners and from 45 degrees, a ray nearly always beats the diagonal step. Such a
  /// vertex leaves that step to its neighbor, which keeps it off the open list.
  [[nodiscard]] TAUT_INLINE bool offers_diagonals(Id from) const {
    constexpr float least_radius = 8;
    constexpr int steepest_sine = 235;
    if (!has_cells_) return directions_ != orthogonals;
    const Label& own = labels_[from];
    return own.bearing % 2 == 0 || own.sine > steepest_sine || own.radius < least_radius ||
           steps_[from] != all_directions || (cell_costs_ != nullptr && has_contrast(from, 1));
  }

  /// Improves an offer of `from` by the diagonal step from the vertex beside it.
  void take_over_diagonal(Id from, Id beside, Direction across, Label& offer) const;

  /// A turn around a corner starts a new circle. The corner of dear ground is less sharp than that of a wall,
  /// and on even ground a slight turn is only refraction. The radii that are kept are fitted to finer maps.
  [[nodiscard]] TAUT_INLINE float radius_after_turn(Id at, Direction onward) const {
    const Label& own = labels_[at];
    const int turn = std::abs(sixteenths_from(opposite(onward), own.bearing));
    if (turn == 0) return own.radius;
    if (steps_[at] != all_directions) return 0;
    if (turn > 1) return std::min(own.radius, 0.5F);
    return cell_costs_ != nullptr && has_contrast(at, sharp_contrast) ? std::min(own.radius, 1.0F)
                                                                      : own.radius;
  }

  /// The g of the vertex beside `from` on a side (1 is clockwise of the way back), if it has a step to the
  /// neighbor ahead.
  [[nodiscard]] TAUT_INLINE double g_beside(Id from, Direction ahead, int side) const {
    const Id beside = from + layout_.offset(turned(ahead, -2 * side));
    return has(steps_[beside], turned(ahead, side)) ? labels_[beside].g : Label::unreached;
  }

  /// The mean cost of a step.
  [[nodiscard]] TAUT_INLINE double cost_along(Id from, Direction d) const {
    if (cell_costs_ == nullptr) return place_costs_ == nullptr ? uniform_cost_ : mean_costs_(from, d);
    return std::min(cell_costs_[from + sides_[d][0]], cell_costs_[from + sides_[d][1]]);
  }

  /// Whether a cell around a corner is more than so many times dearer than another.
  [[nodiscard]] TAUT_INLINE bool has_contrast(Id corner, float ratio) const {
    const float* const below = cell_costs_ + corner - 1;
    const float* const above = below - layout_.stride();
    return std::max(std::max(above[0], above[1]), std::max(below[0], below[1])) >
           ratio * std::min(std::min(above[0], above[1]), std::min(below[0], below[1]));
  }

  /// A rectangle pays for the dearer of the two places that it passes between.
  [[nodiscard]] double cost_for_rectangle(Id from, Id partner, Id ahead) const {
    const double before = std::max(place_costs_[from], place_costs_[partner]);
    return (before + std::max(place_costs_[from + ahead], place_costs_[partner + ahead])) / 2;
  }

  const Label* labels_ = nullptr;
  const std::uint8_t* steps_ = nullptr;
  Layout layout_;
  Directions directions_ = 0;
  bool has_rays_ = false;
  bool has_cells_ = false;  // between its vertices, which are corners then
  std::array<double, 2> lengths_{};

  // On unequal costs one of the two arrays is set: the first between corners, and the second between centers.
  const float* cell_costs_ = nullptr;
  const float* place_costs_ = nullptr;
  double uniform_cost_ = 1;
  StepCosts mean_costs_;
  StepCosts least_rises_;

  std::array<std::array<Id, 2>, direction_count>
      sides_{};  // the cells on both sides of a step between corners
  std::array<RayShape, bearing_count / 2> shapes_{};
};

}  // namespace taut::detail
