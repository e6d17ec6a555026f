#include "query/world/field_cells.hpp"

#include <algorithm>

#include "geometry/cell_walk.hpp"

namespace taut::detail {

void FieldCells::reset(const WorldProblem& problem, const SearchTree& tree, bool is_limited,
                       double least_value) {
  problem_ = &problem;
  tree_ = &tree;
  lattice_ = problem.ground.lattice;
  least_value_ = least_value;
  step_places_.clear();
  has_directions_ = problem.algorithm != Algorithm::astar || lattice_.is_hex();
  Rect area{0, 0, lattice_.width, lattice_.height};
  if (is_limited) {
    area = {};
    for (const Reached& entry : tree.all()) {
      const Cell cell = lattice_.cell(entry.at.unpack());
      if (stands_for_cell(entry)) area = enclosing(area, {cell.x, cell.y, 1, 1});
    }
  }
  const std::size_t size = cells_in(area) * static_cast<std::size_t>(lattice_.floors);
  arrays_.reserve(size, has_directions_ ? Moves::any : Moves::eight);
  arrays_.area = area;
  std::fill_n(arrays_.costs.data(), size, Field::unreached);
  std::fill_n(arrays_.steps.data(), size, Field::no_step);
  std::fill_n(arrays_.sources.data(), size, Field::no_source);
  if (has_directions_) std::fill_n(arrays_.directions.data(), size, Heading());
  if (places_.size() < size) places_ = ZeroedArray<std::uint32_t>(size);
}

/// Of the states of a cell, an inward field shows the one in which an agent sets out there.
TAUT_INLINE bool FieldCells::stands_for_cell(const Reached& entry) const {
  const WorldSpace& space = problem_->space;
  return space.layers() == 1 || !problem_->is_reversed ||
         entry.state == space.start_at(space.cell_of(entry.state));
}

TAUT_INLINE void FieldCells::set_step(const Reached& entry, std::size_t index) {
  const Vertex at = entry.at.unpack();
  const Direction side = entry.arrival == by_segment ? step_toward_source(at) : opposite(entry.arrival);
  arrays_.steps[index] = entry.arrival == as_seed ? Field::at_source
                         : entry.arrival == by_link
                             ? Field::by_link
                             : static_cast<std::uint8_t>(lattice_.offset(lattice_.parity(at), side));
  if (has_directions_) arrays_.directions[index] = direction_of(entry);
}

void FieldCells::write(std::uint32_t first, std::uint32_t end) {
  if (sources_.size() < tree_->size()) sources_.resize(tree_->size());
  for (std::uint32_t place = first; place < end; ++place) {
    if (place + 16 < end) prefetch((*tree_)[place + 16].at.unpack());
    const Reached& entry = (*tree_)[place];
    sources_[place] =
        entry.arrival == as_seed ? static_cast<std::int32_t>(entry.parent) : sources_[entry.parent];
    if (!stands_for_cell(entry)) continue;
    const Vertex at = entry.at.unpack();
    const std::size_t index = index_of(at);
    const double cost = entry.g / world_unit + least_value_;
    if (cost >= arrays_.costs[index]) continue;
    set_step(entry, index);
    arrays_.costs[index] = cost;
    arrays_.sources[index] = sources_[place];
    places_[index] = place;
  }
}

void FieldCells::forget_heading_in_steps() {
  const WorldSpace& space = problem_->space;
  if (!problem_->is_reversed || space.start_at(0) == space.start_without_heading_at(0)) return;
  step_places_.resize(places_.size());
  for (std::uint32_t place = 0; place < tree_->size(); ++place) {
    const Reached& entry = (*tree_)[place];
    const Vertex at = entry.at.unpack();
    if (entry.state != space.start_without_heading_at(space.cell_of(entry.state)) ||
        !holds(arrays_.area, lattice_.cell(at)) || !is_reached(at))
      continue;
    set_step(entry, index_of(at));
    step_places_[index_of(at)] = place;
  }
}

Vertex FieldCells::after_step(Vertex at) const {
  const std::uint32_t place = step_places_.empty() ? place_of(at) : step_places_[index_of(at)];
  return (*tree_)[(*tree_)[place].parent].at.unpack();
}

void FieldCells::erase(Vertex at) {
  const std::size_t index = index_of(at);
  arrays_.costs[index] = Field::unreached;
  arrays_.sources[index] = Field::no_source;
  arrays_.steps[index] = Field::no_step;
  if (has_directions_) arrays_.directions[index] = {};
}

/// The best step to a cell that is already written, so that steps never lead in a circle.
Direction FieldCells::step_toward_source(Vertex at) const {
  std::pair<double, Direction> best{Field::unreached, east};
  problem_->space.for_each_edge(
      problem_->space.layout().id(at), !problem_->is_reversed, [&](const WorldSpace::Edge& edge) {
        if (edge.side != by_link && holds(arrays_.area, lattice_.cell(edge.at)))
          best = std::min(best, {arrays_.costs[index_of(edge.at)] + edge.cost / world_unit, edge.side});
      });
  return best.second;
}

Heading FieldCells::direction_of(const Reached& entry) const {
  if (entry.arrival == as_seed || entry.arrival == by_link) return {};
  const Vertex at = entry.at.unpack();
  const Vertex toward = entry.arrival == by_segment ? (*tree_)[entry.parent].at.unpack()
                                                    : lattice_.beside(at, opposite(entry.arrival));
  const Point from = lattice_.center({at.x, at.y});
  const Point to = lattice_.center({toward.x, toward.y});
  const double length = entry.arrival == by_segment ? distance(from, to) : 1;
  return {static_cast<float>((to.x - from.x) / length), static_cast<float>((to.y - from.y) / length)};
}

}  // namespace taut::detail
