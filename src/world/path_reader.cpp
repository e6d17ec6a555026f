#include "world/path_reader.hpp"

#include <algorithm>

#include "taut/detail/node_ids.hpp"
#include "world/route.hpp"

namespace taut::detail {

PathReader::PathReader(const WorldGround& ground, const Options& agent, const Path& path)
    : ground_(ground), lattice_(ground.lattice), agent_(agent), path_(path) {
  space_.bind(ground, agent, agent.diagonal.length);
}

/// Takes the first step or link for which `is_wanted(next, side, arc)`.
bool PathReader::take_move(auto is_wanted) {
  std::optional<Vertex> found;
  space_.for_each_move(at_, false, [&](Vertex next, Direction side, const LinkTable::Arc* arc) {
    if (!found && is_wanted(next, side, arc)) found = next;
  });
  return found && enter(*found);
}

std::optional<std::size_t> PathReader::first_blocked(std::vector<Cell>* cells) {
  if (!is_well_formed() || !ground_.can_stand(path_.first_cell)) return 0;
  cells_ = cells;
  needs_moves_ = cells != nullptr || !agent_.stop.empty() || agent_.max_step != StepLimit();
  at_ = lattice_.vertex(path_.first_cell);
  if (cells_ != nullptr) cells_->push_back(path_.first_cell);
  const std::size_t count = path_.points.size() - 1;
  for (std::size_t segment = 0; segment < count; ++segment) {
    if (!follow(segment)) return segment;
  }
  if (count == 0 && !follow_segment(0)) return 0;
  if (end_stretch(path_.last_cell)) return std::nullopt;
  return std::max<std::size_t>(count, 1) - 1;
}

bool PathReader::is_well_formed() const {
  if (path_.points.empty() || !lattice_.contains(path_.first_cell) || !lattice_.contains(path_.last_cell) ||
      (path_.moves != Moves::any && (path_.moves == Moves::six) != lattice_.is_hex()))
    return false;
  for (std::size_t point = 0; point < path_.points.size(); ++point) {
    if (!lattice_.contains(Endpoint::at(path_.points[point], floor_at_point(path_, point)))) return false;
  }
  return touches(path_.first_cell, 0) && touches(path_.last_cell, path_.points.size() - 1);
}

bool PathReader::touches(Cell cell, std::size_t point) const {
  const Point at = path_.points[point];
  const Point center = lattice_.center(cell);
  if (cell.floor != floor_at_point(path_, point)) return false;
  if (!lattice_.is_hex()) return std::max(std::abs(at.x - center.x), std::abs(at.y - center.y)) <= 0.5;
  return distance(at, center) <=
         distance(at, hex_center(lattice_.hex, hex_at(lattice_.hex, at))) + contact_tolerance;
}

/// A real position joins single steps on the border of its cell, and that point counts as in the cell.
Cell PathReader::cell_at(std::size_t point) const {
  const std::size_t last = path_.points.size() - 1;
  if (point <= 1 && point != last && touches(path_.first_cell, point)) return path_.first_cell;
  if (point + 1 >= last && touches(path_.last_cell, point)) return path_.last_cell;
  return cell_at_point(lattice_, path_, point);
}

/// The direction of a segment that is single steps of the path's moves.
std::optional<Direction> PathReader::side_of_run(std::size_t segment) const {
  const Cell from = cell_at(segment);
  const Cell to = cell_at(segment + 1);
  if (path_.moves == Moves::any || path_.vertices == Vertices::corners || from == to) return std::nullopt;
  const Point a = lattice_.center(from);
  const Point b = lattice_.center(to);
  const auto sign_of = [](double offset) { return std::abs(offset) < 0.25 ? 0 : heading(offset); };
  const Direction side = direction_of(sign_of(b.x - a.x), sign_of(b.y - a.y));
  const Vertex next = lattice_.beside({from.x, from.y}, side);
  const Point c = lattice_.center({next.x, next.y});
  const auto is_in_line = [&](Point at) {
    return std::abs((at.x - a.x) * (c.y - a.y) - (at.y - a.y) * (c.x - a.x)) < 1e-6;
  };
  const Directions steps = lattice_.is_hex() ? lattice_.sides() : directions_of(path_.moves);
  const bool is_run = has(steps, side) && is_in_line(b) && is_in_line(path_.points[segment]) &&
                      is_in_line(path_.points[segment + 1]);
  return is_run ? std::optional(side) : std::nullopt;
}

bool PathReader::follow(std::size_t segment) {
  const auto link = std::partition_point(path_.links.begin(), path_.links.end(),
                                         [&](TakenLink taken) { return taken.segment < segment; });
  const bool is_link = link != path_.links.end() && link->segment == segment;
  const bool is_wrap = std::binary_search(path_.wraps.begin(), path_.wraps.end(), segment);
  if (!is_link && floor_at_point(path_, segment) != floor_at_point(path_, segment + 1)) return false;
  const std::optional<Direction> run = is_link || is_wrap ? std::nullopt : side_of_run(segment);
  if (!is_link && !is_wrap && !run) return follow_segment(segment);

  if (!end_stretch(cell_at(segment))) return false;
  const Vertex end = lattice_.vertex(cell_at(segment + 1));
  if (!run) {
    return take_move([&](Vertex next, Direction side, const LinkTable::Arc* arc) {
      return next == end && (arc != nullptr ? is_link && arc->link == link->link
                                            : is_wrap && lattice_.beside(at_, side) != next);
    });
  }
  while (at_ != end) {
    if (!has(ground_.steps->table(false)[ground_.layout().id(at_)], *run) ||
        !enter(lattice_.beside(at_, *run)))
      return false;
  }
  return true;
}

bool PathReader::follow_segment(std::size_t segment) {
  if (!walker_) {
    const Cell cell = lattice_.cell(at_);
    walker_.emplace(*ground_.surface, *ground_.structure, agent_, cell.floor);
    corridor_.clear();
    if (needs_moves_) walker_->list_cells_in(corridor_);
    footing_ = walker_->start(cell, path_.points[segment]);
    if (!walker_->is_body_clear(footing_.at, footing_.at)) return false;
  }
  return walker_->follow(footing_, path_.points[std::min(segment + 1, path_.points.size() - 1)]);
}

bool PathReader::end_stretch(Cell last) {
  if (!lattice_.contains(last)) return false;
  if (!walker_) return at_ == lattice_.vertex(last);
  const bool is_there = walker_->can_end_in(footing_, last);
  walker_.reset();
  corridor_.push_back(last);
  if (!is_there || (needs_moves_ && !walk_corridor(lattice_.vertex(last)))) return false;
  at_ = lattice_.vertex(last);
  return true;
}

bool PathReader::enter(Vertex next) {
  if (std::exchange(has_moved_, true) && space_.stops().find(ground_.layout().id(at_)) != nullptr)
    return false;
  at_ = next;
  if (cells_ != nullptr) cells_->push_back(lattice_.cell(next));
  return true;
}

/// Takes the fewest single steps that keep to the cells of the stretch, found breadth first from its end.
bool PathReader::walk_corridor(Vertex last) {
  const Layout& layout = ground_.layout();
  NodeIds<Id> allowed;
  for (const Cell cell : corridor_) allowed.insert(layout.id(lattice_.vertex(cell)));
  NodeIds<Id> found;
  std::vector<NodeId> onward{0};
  found.insert(layout.id(last));
  for (NodeId node = 0; node < found.size() && !found.find(layout.id(at_)); ++node) {
    if (node != 0 && space_.stops().find(found[node]) != nullptr) continue;
    const Vertex to = layout.vertex(found[node]);
    space_.for_each_move(to, true, [&](Vertex from, Direction side, const LinkTable::Arc* arc) {
      if (arc == nullptr && lattice_.beside(to, side) == from && allowed.find(layout.id(from)) &&
          found.insert(layout.id(from)).second)
        onward.push_back(node);
    });
  }
  std::optional<NodeId> node = found.find(layout.id(at_));
  for (; node && *node != 0; node = onward[*node]) {
    if (!enter(layout.vertex(found[onward[*node]]))) return false;
  }
  return node.has_value();
}

}  // namespace taut::detail
