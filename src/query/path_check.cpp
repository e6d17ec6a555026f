#include "query/path_check.hpp"

#include <algorithm>
#include <stdexcept>

#include "grid/fail.hpp"
#include "grid/lean.hpp"
#include "taut/option_table.hpp"
#include "world/path_reader.hpp"
#include "world/route.hpp"

namespace taut::detail {
namespace {

bool is_leap(const Path& path, std::size_t segment) {
  return std::count(path.wraps.begin(), path.wraps.end(), segment) != 0 ||
         std::any_of(path.links.begin(), path.links.end(),
                     [&](TakenLink link) { return link.segment == segment; });
}

/// The segment that has the place nearest to a point, and that place. The end of one counts as the start of
/// the next.
std::pair<std::size_t, Point> nearest_place(const Path& path, Point point, int floor) {
  std::pair<std::size_t, Point> nearest{0, path.points.front()};
  std::pair least{Grid::max_side, 0.0};
  for (std::size_t i = 0; i < path.points.size(); ++i) {
    const bool is_plain = i + 1 != path.points.size() && !is_leap(path, i);
    const Point place =
        is_plain ? nearest_on_segment(point, path.points[i], path.points[i + 1]) : path.points[i];
    if (is_plain && distance(place, path.points[i + 1]) < contact_tolerance) continue;
    const std::pair gap{std::abs(floor_at_point(path, i) - floor),
                        distance(point, place) + contact_tolerance};
    if (gap >= least) continue;
    least = {gap.first, gap.second - contact_tolerance};
    nearest = {i, place};
  }
  return nearest;
}

}  // namespace

PathCheck::PathCheck(const Grid& grid, const Options& agent, const Path& path, const Endpoint& now)
    : agent_(agent), lattice_(grid.state().lattice()), surface_(grid, agent, path, now) {
  if (!is_for_world(grid, agent, path)) return;
  const std::string_view objection = objection_to_ranges(agent, OptionTopic::movement);
  if (!objection.empty()) fail<std::invalid_argument>(objection.data());
  world_.emplace(surface_.derive_all(), agent, path.moves);
}

bool PathCheck::is_for_world(const Grid& grid, const Options& agent, const Path& path) {
  const bool has_more = !grid.is_flat() || has_rules(agent) || path.moves == Moves::six ||
                        !path.floors.empty() || !path.links.empty() || !path.wraps.empty() ||
                        path.first_cell.floor != 0;
  if (is_lean() && has_more) fail<std::invalid_argument>(lean_world_refusal.data());
  return !is_lean() && has_more;
}

std::optional<std::size_t> PathCheck::first_blocked(const Path& path) const {
  if (!is_lean() && world_) return PathReader(*world_, agent_, path).first_blocked();
  std::size_t reached = 0;
  if (walk_path(
          *surface_, path, body_of(agent_), [](Cell) {}, &reached))
    return std::nullopt;
  return std::max<std::size_t>(std::min(reached, std::max<std::size_t>(path.points.size(), 1) - 1), 1) - 1;
}

std::optional<std::size_t> PathCheck::first_blocked_from(const Path& path, const Endpoint& now) const {
  const std::optional<std::size_t> from_start = first_blocked(path);
  if (!from_start || path.points.empty()) return from_start;
  const Point point = lattice_.is_hex()
                          ? now.position.value_or(lattice_.center(now.cell()))
                          : point_of(now, now.corner == Corner::none ? path.vertices : Vertices::corners);
  const auto [segment, place] = nearest_place(path, point, now.floor);
  if (*from_start > segment) return from_start;
  const std::optional<std::size_t> in_rest = first_blocked(rest_from(path, segment, place, now));
  if (!in_rest) return std::nullopt;
  return std::min(segment + *in_rest, std::max<std::size_t>(path.points.size(), 2) - 2);
}

Path PathCheck::rest_from(const Path& path, std::size_t segment, Point at, const Endpoint& now) const {
  Path rest = path;
  const auto drop_passed = [&](auto& list) {
    list.erase(list.begin(), list.begin() + static_cast<std::ptrdiff_t>(std::min(segment, list.size())));
  };
  drop_passed(rest.points);
  drop_passed(rest.floors);
  std::erase_if(rest.links, [&](TakenLink link) { return link.segment < segment; });
  std::erase_if(rest.wraps, [&](std::size_t wrap) { return wrap < segment; });
  for (TakenLink& link : rest.links) link.segment -= segment;
  for (std::size_t& wrap : rest.wraps) wrap -= segment;

  rest.points.front() = at;
  const int floor = floor_at_point(path, segment);
  rest.first_cell = lattice_.cell_of(Endpoint::at(at, floor));
  if (lattice_.is_hex() || !lattice_.contains(Endpoint::at(at, floor))) return rest;
  // On a border between cells, the agent's own decides which side of a thin wall it is on.
  const Point center = lattice_.center(now.cell());
  const Point next = lattice_.stacked(rest.points[std::min<std::size_t>(1, rest.points.size() - 1)], floor);
  if (now.floor == floor && std::max(std::abs(center.x - at.x), std::abs(center.y - at.y)) <= 0.5 &&
      lattice_.contains(now.cell()) && surface_->is_free(lattice_.stacked(now.cell()))) {
    rest.first_cell = now.cell();
  } else if (const std::optional<Cell> free = free_cell_at(*surface_, lattice_.stacked(at, floor), next)) {
    rest.first_cell = lattice_.cell({free->x, free->y});
  }
  return rest;
}

}  // namespace taut::detail
