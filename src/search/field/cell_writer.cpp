#include "search/field/cell_writer.hpp"

#include <algorithm>

#include "geometry/cell_walk.hpp"

namespace taut::detail {
namespace {

Heading heading_along(double dx, double dy) {
  const double per_length = 1 / length_of(dx, dy);
  return {static_cast<float>(dx * per_length), static_cast<float>(dy * per_length)};
}

Heading heading_of(const Label& label) {
  if (label.bearing % 2 == 0) return Field::heading_of(label.bearing / 2U);
  const double share = label.slant / Label::slant_parts;
  const auto mixed = [&](const auto& offsets) {
    return offsets[label.orthogonal()] + share * (offsets[label.diagonal()] - offsets[label.orthogonal()]);
  };
  return heading_along(mixed(step_x), mixed(step_y));
}

CellStart start_at(const Wavefront& wavefront, Vertex vertex) {
  const Label& label = wavefront.label(vertex);
  return {label.g, vertex, label.is_reached() && !label.is_seed ? heading_of(label) : Heading{}};
}

/// The cell that a point of a disc's lattice counts for: one with an open center beside the point, or else
/// the one that holds it.
Cell owner_of(const FieldSnapshot& snapshot, Vertex point) {
  for (int y = point.y / 2; y >= (point.y - 1) / 2; --y) {
    for (int x = point.x / 2; x >= (point.x - 1) / 2; --x) {
      if (snapshot.is_open({x, y})) return {x, y};
    }
  }
  return {point.x / 2, point.y / 2};
}

/// The lowest point of a disc's lattice that a cell can use: any on its square if its center is open, and
/// else those that it owns.
CellStart lowest_point_of(const Wavefront& wavefront, Cell cell) {
  const bool is_open = wavefront.snapshot().is_open(cell);
  CellStart lowest;
  for (int i = 0; i < 9; ++i) {
    const Vertex point{2 * cell.x + i % 3, 2 * cell.y + i / 3};
    if (wavefront.label(point).g < lowest.g && (is_open || owner_of(wavefront.snapshot(), point) == cell))
      lowest = {wavefront.label(point).g, point};
  }
  return lowest;
}

/// A center takes the ray through the side of its cell that joins the lowest corner to the lower one beside
/// that, as a vertex does in `Stencil::offer_ray`.
CellStart start_between_corners(const Wavefront& wavefront, Cell cell) {
  const FieldSnapshot& snapshot = wavefront.snapshot();
  if (!snapshot.surface().is_free(cell)) return {};
  if (wavefront.seed_source(cell) >= 0) return {0, {cell.x, cell.y}};
  // A pinch has no steps, and its label may be from its other side.
  const auto g_of = [&](Vertex at) {
    return snapshot.steps()[snapshot.surface().layout().id(at)] != 0 ? wavefront.label(at).g
                                                                     : Label::unreached;
  };
  const std::array g{g_of({cell.x, cell.y}), g_of({cell.x + 1, cell.y}), g_of({cell.x, cell.y + 1}),
                     g_of({cell.x + 1, cell.y + 1})};
  const auto lowest = static_cast<unsigned>(std::min_element(g.begin(), g.end()) - g.begin());
  if (g[lowest] == Label::unreached) return {};
  const int right = static_cast<int>(lowest % 2);
  const int down = static_cast<int>(lowest / 2);
  const Vertex corner{cell.x + right, cell.y + down};
  const double cost = snapshot.surface().cost(cell);
  const Cell out{2 * right - 1, 2 * down - 1};
  CellStart start{Stencil::raised(g[lowest], half_diagonal * cost), corner, heading_along(out.x, out.y)};

  const bool is_level = g[lowest ^ 1U] <= g[lowest ^ 2U];
  const Cell outward = is_level ? Cell{0, out.y} : Cell{out.x, 0};
  const Cell sideways = is_level ? Cell{out.x, 0} : Cell{0, out.y};
  const Vertex other{corner.x - sideways.x, corner.y - sideways.y};
  const Label& label = wavefront.label(other);
  const int turn = sixteenths_from(direction_of(out.x, out.y), label.bearing);
  const double fall = (g_of(other) - g[lowest]) / cost;
  if (fall < 1 && (std::abs(turn) <= 2 || label.is_seed) &&
      snapshot.surface().is_free({cell.x + outward.x, cell.y + outward.y})) {
    const VirtualSource center(label.radius, fall);
    const double ahead = center.behind + 0.5;
    const double aside = center.along - 0.5;
    const double direct = Stencil::raised(g[lowest], (length_of(ahead, aside) - label.radius + fall) * cost);
    if (aside <= ahead && direct < start.g) {
      start.g = direct;
      start.direction =
          heading_along(ahead * outward.x + aside * sideways.x, ahead * outward.y + aside * sideways.y);
    }
  }
  return start.g < wavefront.beyond() ? start : CellStart{};
}

}  // namespace

CellStart start_of(const Wavefront& wavefront, Cell cell) {
  const FieldSnapshot& snapshot = wavefront.snapshot();
  if (!snapshot.has_centers()) return start_between_corners(wavefront, cell);
  if (snapshot.is_open(cell)) return start_at(wavefront, snapshot.center_of(cell));
  if (snapshot.scale() == 1 || !snapshot.surface().is_free({2 * cell.x, 2 * cell.y})) return {};
  const CellStart lowest = lowest_point_of(wavefront, cell);
  return lowest.g == Label::unreached ? lowest : start_at(wavefront, lowest.vertex);
}

Rect CellWriter::write(const Wavefront& wavefront, Rect tile, FieldArrays& arrays) {
  wavefront_ = &wavefront;
  tile_ = tile;
  const FieldSnapshot& snapshot = wavefront.snapshot();
  const bool has_rays = snapshot.moves() == Moves::any;
  const double g_per_cost = wavefront.g_per_cost();
  const double cost_unit = snapshot.surface().cost_unit();
  if (has_rays) read_cells();
  Rect reached;
  for (int y = tile.y; y < bottom_of(tile); ++y) {
    std::size_t index = cells_in({0, 0, snapshot.window().width, y}) + static_cast<std::size_t>(tile.x);
    int first = right_of(tile);
    int last = tile.x;
    for (int x = tile.x; x < right_of(tile); ++x, ++index) {
      const CellStart start =
          has_rays ? starts_[place_of({x, y})] : CellStart{wavefront.label({x, y}).g, {x, y}};
      arrays.costs[index] = start.g / g_per_cost * cost_unit;
      if (has_rays) arrays.directions[index] = start.direction;
      if (start.g == Label::unreached) {
        arrays.steps[index] = Field::no_step;
        arrays.sources[index] = Field::no_source;
        continue;
      }
      arrays.steps[index] = start.g == 0 ? Field::at_source
                            : has_rays   ? step_from({x, y})
                                         : static_cast<std::uint8_t>(wavefront.way_back({x, y}));
      arrays.sources[index] = start.g == 0 ? wavefront.seed_source({x, y}) : wavefront.source(start.vertex);
      first = std::min(first, x);
      last = x;
    }
    reached = enclosing(reached, {first, y, last + 1 - first, 1});
  }
  return reached;
}

void CellWriter::read_cells() {
  const FieldSnapshot& snapshot = wavefront_->snapshot();
  const int scale = snapshot.scale();
  const Rect around = grown(tile_, 1);
  for (int y = around.y; y < bottom_of(around); ++y) {
    for (int x = around.x; x < right_of(around); ++x) {
      const std::size_t place = place_of({x, y});
      starts_[place] = start_of(*wavefront_, {x, y});
      ranks_[place] = starts_[place].g;
      if (ranks_[place] == Label::unreached) continue;
      prices_[place] = snapshot.surface().cost({scale * x, scale * y});
      if (scale != 1) ranks_[place] = lowest_point_of(*wavefront_, {x, y}).g;
    }
  }
}

/// The step of moves 8 that is cheapest together with the way on, among those that lead downhill.
std::uint8_t CellWriter::step_from(Cell cell) const {
  const std::size_t own = place_of(cell);
  const double half_step = 0.5 * wavefront_->g_per_cost();
  double least = Label::unreached;
  Direction best = 0;
  for (Directions left = steps_from(cell); left != 0;) {
    const Direction d = take_first(left);
    const std::size_t next = place_of({cell.x + step_x[d], cell.y + step_y[d]});
    const double length = is_diagonal(d) ? std::numbers::sqrt2 * half_step : half_step;
    const double total = starts_[next].g + length * (double{prices_[own]} + prices_[next]);
    if (total < least && std::pair(ranks_[next], starts_[next].g) < std::pair(ranks_[own], starts_[own].g)) {
      least = total;
      best = d;
    }
  }
  return static_cast<std::uint8_t>(least != Label::unreached ? best : step_along_ray(cell));
}

Directions CellWriter::steps_from(Cell cell) const {
  const FieldSnapshot& snapshot = wavefront_->snapshot();
  const auto steps_of = [&](Vertex at) { return snapshot.steps()[snapshot.surface().layout().id(at)]; };
  if (!snapshot.has_centers()) {
    // The steps of a corner pass the cells around it, so these are the cell's corners without a wall.
    Directions steps = orthogonals;
    for (Direction d = south_east; d < direction_count; d += 2) {
      const Vertex corner{cell.x + std::max(step_x[d], 0), cell.y + std::max(step_y[d], 0)};
      if (steps_of(corner) == all_directions) steps |= only(d);
    }
    return steps;
  }
  const Vertex center = snapshot.center_of(cell);
  Directions steps = steps_of(center);
  for (Directions left = snapshot.scale() == 1 ? 0 : steps; left != 0;) {
    const Direction d = take_first(left);
    if (!has(steps_of(center.step(d)), d)) steps ^= only(d);
  }
  return steps;
}

/// Where no such step leads downhill, the way brushes past a corner or threads a gap. The cell that it then
/// comes to is lower.
Direction CellWriter::step_along_ray(Cell cell) const {
  const FieldSnapshot& snapshot = wavefront_->snapshot();
  if (snapshot.has_centers()) {
    const Vertex lowest =
        snapshot.scale() == 1 ? Vertex{cell.x, cell.y} : lowest_point_of(*wavefront_, cell).vertex;
    const Direction back = wavefront_->way_back(lowest);
    if (snapshot.scale() == 1) return back;
    const Cell next = owner_of(snapshot, lowest.step(back));
    return direction_of(next.x - cell.x, next.y - cell.y);
  }
  const Vertex corner = starts_[place_of(cell)].vertex;
  Cell next{corner.x - 1, corner.y - 1};
  for (const Cell other :
       {Cell{corner.x, corner.y - 1}, Cell{corner.x - 1, corner.y}, Cell{corner.x, corner.y}}) {
    if (starts_[place_of(other)].g < starts_[place_of(next)].g) next = other;
  }
  return direction_of(next.x - cell.x, next.y - cell.y);
}

}  // namespace taut::detail
