#include "search/field/cell_writer.hpp"

#include <algorithm>

namespace taut::detail {

Rect CellWriter::write(const Wavefront& wavefront, Rect tile, FieldArrays& arrays) {
  wavefront_ = &wavefront;
  tile_ = tile;
  const bool has_rays = wavefront.snapshot().moves() == Moves::any;
  if (has_rays) read_cells();
  Rect reached;
  for (int y = tile.y; y < bottom_of(tile); ++y) {
    const std::size_t index = arrays.index_of({arrays.area.x + tile.x, arrays.area.y + y});
    // A row of a tile is too short for the processor to see the next one coming.
    const std::size_t ahead = index + 2 * static_cast<std::size_t>(arrays.area.width);
    for (std::size_t i = 0; i < tile_side; i += 8) {
      prefetch_element(arrays.costs.data(), ahead + i);
      prefetch_element(arrays.sources.data(), ahead + i);
      if (has_rays) prefetch_element(arrays.directions.data(), ahead + i);
    }
    has_rays ? write_rays(y, arrays, index) : write_steps(y, arrays, index);
    const std::uint8_t* const steps = &arrays.steps[index];
    int first = 0;
    int end = tile.width;
    while (first < end && steps[first] == Field::no_step) ++first;
    while (first < end && steps[end - 1] == Field::no_step) --end;
    reached = enclosing(reached, {tile.x + first, y, end - first, 1});
  }
  return reached;
}

void CellWriter::write_steps(int y, FieldArrays& arrays, std::size_t index) const {
  const double g_per_cost = wavefront_->g_per_cost();
  const double cost_unit = wavefront_->snapshot().surface().cost_unit();
  for (Vertex at{tile_.x, y}; at.x < right_of(tile_); ++at.x, ++index) {
    const Label& label = wavefront_->label(at);
    arrays.costs[index] = label.g / g_per_cost * cost_unit;
    arrays.sources[index] = label.is_reached() ? wavefront_->source(at) : Field::no_source;
    arrays.steps[index] = !label.is_reached() ? Field::no_step
                          : label.is_seed     ? Field::at_source
                                              : label.bearing / 2;
  }
}

void CellWriter::write_rays(int y, FieldArrays& arrays, std::size_t index) const {
  const double cost_per_g = wavefront_->snapshot().surface().cost_unit() / wavefront_->g_per_cost();
  const bool has_one_source = wavefront_->has_one_source();
  const std::size_t first = place_of({tile_.x, y});
  double* const costs = &arrays.costs[index];
  Heading* const directions = &arrays.directions[index];
  std::int32_t* const sources = &arrays.sources[index];
  std::uint8_t* const steps = &arrays.steps[index];
  for (int i = 0, width = tile_.width; i < width; ++i) {
    const std::size_t place = first + static_cast<std::size_t>(i);
    const CellStart& start = starts_[place];
    costs[i] = start.g * cost_per_g;
    directions[i] = start.direction;
    if (start.g == Label::unreached) {
      sources[i] = Field::no_source;
      steps[i] = Field::no_step;
    } else if (start.g == 0) {
      sources[i] = wavefront_->seed_source({tile_.x + i, y});
      steps[i] = Field::at_source;
    } else {
      sources[i] = has_one_source ? 0 : wavefront_->source(start.vertex.unpack());
      steps[i] = is_plain_step(place, start.step) ? static_cast<std::uint8_t>(start.step)
                                                  : step_from({tile_.x + i, y});
    }
  }
}

void CellWriter::read_cells() {
  const FieldSnapshot& snapshot = wavefront_->snapshot();
  const int scale = snapshot.scale();
  const Rect around = grown(tile_, 1);
  has_ranks_ = scale != 1;
  for (int y = around.y; y < bottom_of(around); ++y) {
    const std::size_t first = place_of({around.x, y});
    const Id ahead = snapshot.surface().layout().id(scale * around.x, scale * (y + 3));
    for (Id i = 0; i < stride; i += 4) prefetch_element(wavefront_->labels(), ahead + i);
    read_starts(*wavefront_, {around.x, y}, {&starts_[first], static_cast<std::size_t>(around.width)});
    std::fill_n(&prices_[first], around.width, snapshot.surface().cost_range().least);
    if (snapshot.surface().is_uniform() && !has_ranks_) continue;
    for (int x = around.x; x < right_of(around); ++x) {
      const std::size_t place = place_of({x, y});
      if (starts_[place].g == Label::unreached) continue;
      prices_[place] = snapshot.surface().cost({scale * x, scale * y});
      if (has_ranks_) ranks_[place] = lowest_point_of(*wavefront_, {x, y}).g;
    }
  }
}

/// Whether a step leads downhill past reached cells, and onto ground that is not much dearer.
TAUT_INLINE bool CellWriter::is_plain_step(std::size_t from, Direction direction) const {
  const std::size_t in_row = from + static_cast<std::size_t>(step_x[direction]);
  const std::size_t in_column = from + static_cast<std::size_t>(step_y[direction] * stride);
  const std::size_t next = in_row + in_column - from;
  return !has_ranks_ && starts_[next].g < starts_[from].g &&
         starts_[in_row].g + starts_[in_column].g != Label::unreached &&
         prices_[next] <= 1.1F * prices_[from];
}

bool CellWriter::is_downhill(std::size_t from, std::size_t to) const {
  return has_ranks_ && ranks_[to] != ranks_[from] ? ranks_[to] < ranks_[from]
                                                  : starts_[to].g < starts_[from].g;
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
    if (total < least && is_downhill(own, next)) {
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

/// Where no such step leads downhill, the way brushes past a corner or threads a gap. A cell that it then
/// comes to is lower.
Direction CellWriter::step_along_ray(Cell cell) const {
  const FieldSnapshot& snapshot = wavefront_->snapshot();
  if (snapshot.scale() != 1) return step_through_gap(cell);
  if (snapshot.has_centers()) return wavefront_->way_back({cell.x, cell.y});
  const Vertex corner = starts_[place_of(cell)].vertex.unpack();
  Cell next = cell;
  for (Direction d = south_east; d < direction_count; d += 2) {
    if (starts_[place_of(cell_toward(corner, d))].g < starts_[place_of(next)].g)
      next = cell_toward(corner, d);
  }
  return direction_of(next.x - cell.x, next.y - cell.y);
}

/// The first cell on the way is beyond the field's limit if it is dear and the way only cuts its corner.
Direction CellWriter::step_through_gap(Cell cell) const {
  Direction step = east;
  for (Vertex at = lowest_point_of(*wavefront_, cell).vertex.unpack(); !wavefront_->label(at).is_seed;) {
    at = at.step(wavefront_->way_back(at));
    const Cell next = owner_of(*wavefront_, at);
    if (std::max(std::abs(next.x - cell.x), std::abs(next.y - cell.y)) > 1) break;
    step = direction_of(next.x - cell.x, next.y - cell.y);
    if (starts_[place_of(next)].g != Label::unreached) break;
  }
  return step;
}

}  // namespace taut::detail
