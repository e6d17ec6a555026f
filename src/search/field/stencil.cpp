#include "search/field/stencil.hpp"

#include "search/goal_distance.hpp"

namespace taut::detail {

Stencil::Stencil(const FieldSnapshot& snapshot, const Label* labels)
    : labels_(labels),
      steps_(snapshot.steps()),
      layout_(snapshot.surface().layout()),
      directions_(directions_of(snapshot.moves())),
      has_rays_(snapshot.moves() == Moves::any),
      has_cells_(snapshot.vertices() == Vertices::corners),
      lengths_(has_rays_ ? std::array{1.0, std::numbers::sqrt2}
                         : std::array<double, 2>{straight_step, diagonal_step}),
      uniform_cost_(snapshot.surface().cost_range().least),
      mean_costs_(snapshot.surface(), snapshot.vertices(), 1, 1),
      least_rises_(snapshot.surface(), snapshot.vertices(), least_rise(), diagonal()) {
  if (!snapshot.surface().is_uniform())
    (has_cells_ ? cell_costs_ : place_costs_) = snapshot.surface().costs();
  const auto cell_offset = [&](Direction diagonal) {
    const Cell cell = cell_toward({}, diagonal);
    return layout_.id(cell.x, cell.y) - layout_.id(0, 0);
  };
  for (Direction d = 0; d < direction_count; ++d)
    sides_[d] = {cell_offset(d | 1U), cell_offset(is_diagonal(d) ? d : turned(d, -1))};
  for (Bearing bearing = 1; bearing < bearing_count; bearing += 2) {
    const Direction back = orthogonal_beside(bearing);
    const int side = sixteenths_from(back, bearing);
    const Direction aside = turned(back, 2 * side);
    shapes_[bearing / 2] = {
        .partner = layout_.offset(aside),
        .cell_before = cell_offset(diagonal_beside(bearing)),
        .cell_after = cell_offset(turned(back, 3 * side)),
        .own_steps = static_cast<std::uint8_t>(only(aside) | only(diagonal_beside(bearing))),
        .partner_steps = static_cast<std::uint8_t>(only(opposite(diagonal_beside(bearing))))};
  }
}

Label Stencil::offer(Id from, Direction direction) const {
  if (!has(ray_directions(), direction)) return offer_step(from, direction);
  Rays<1> ray{};
  aim_ray(from, direction, ray, 0);
  ray.solve(1);
  return offer_ray(from, direction, ray, 0);
}

void Stencil::take_over_diagonal(Id from, Id beside, Direction across, Label& offer) const {
  if (!has(steps_[beside], across) || labels_[beside].g > labels_[from].g) return;
  const Label step = offer_step(beside, across);
  if (step.g < offer.g && step.g >= raised(labels_[from].g, half_diagonal * cost_along(beside, across)))
    offer = step;
}

}  // namespace taut::detail
