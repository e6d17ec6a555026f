// The action dependency graph of Hönig, Kiesel, Tinka, Durham and Ayanian (2019), without the edges that
// follow from others.

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "fleet/cycles.hpp"
#include "taut/fleet.hpp"

namespace taut {
namespace {

/// An agent holds a cell, or the corner at its lower right, from its step at tick `begin` until it is in its
/// place of tick `end`.
struct Hold {
  std::uint64_t place;  // twice the id of the cell, plus 1 for the corner
  std::uint32_t begin;
  std::uint32_t end;
  std::uint32_t agent;
};

std::vector<Hold> holds_of(const detail::GridState& grid, std::span<const Timetable> paths) {
  const detail::Lattice& lattice = grid.lattice();
  const auto place_of = [&](detail::Vertex at) { return std::uint64_t{grid.surface.layout().id(at)} * 2; };
  const auto first_of = [](int a, int b) { return std::abs(a - b) == 1 ? std::min(a, b) : std::max(a, b); };
  std::vector<Hold> holds;
  for (std::uint32_t agent = 0; agent < paths.size(); ++agent) {
    const Timetable& path = paths[agent];
    for (std::uint32_t begin = 0, end = 1; begin < path.size(); begin = end++) {
      while (end < path.size() && path[end] == path[begin]) ++end;
      if (!lattice.contains(path[begin])) continue;
      const detail::Vertex from = lattice.vertex(path[begin]);
      holds.push_back({place_of(from), begin, end < path.size() ? end : detail::fleet::none, agent});
      if (end == path.size() || !lattice.contains(path[end])) continue;
      if (const detail::Vertex to = lattice.vertex(path[end]); detail::flanks_of(lattice, from, to))
        holds.push_back({place_of({first_of(from.x, to.x), first_of(from.y, to.y)}) + 1, end, end, agent});
    }
  }
  return holds;
}

bool is_earlier(const Handover& a, const Handover& b) {
  return std::tie(a.tick, a.agent, b.other_tick, a.other) < std::tie(b.tick, b.agent, a.other_tick, b.other);
}

/// A step's first handover is its latest, and only that can be at the same tick.
void mark_rotations(std::vector<Handover>& order) {
  const auto awaited = [&](std::uint32_t place) {
    const Handover& own = order[place];
    if (own.other_tick != own.tick) return detail::fleet::none;
    const auto found =
        std::lower_bound(order.begin(), order.end(), Handover{own.other, own.tick, 0, own.tick}, is_earlier);
    return found != order.end() && found->agent == own.other && found->tick == own.tick
               ? static_cast<std::uint32_t>(found - order.begin())
               : detail::fleet::none;
  };
  detail::fleet::Cycles cycles;
  for (const std::uint32_t place : cycles.find(order.size(), awaited)) order[place].is_in_rotation = true;
}

}  // namespace

std::vector<Handover> passing_order(const Grid& grid, std::span<const Timetable> paths) {
  std::vector<Hold> holds = holds_of(grid.state(), paths);
  detail::sort_by(holds, [](const Hold& a, const Hold& b) {
    return std::tie(a.place, a.begin, a.agent) < std::tie(b.place, b.begin, b.agent);
  });
  std::vector<Handover> order;
  for (std::size_t i = 1; i < holds.size(); ++i) {
    const Hold& last = holds[i - 1];
    const Hold& next = holds[i];
    if (last.place == next.place && last.agent != next.agent && last.begin < next.begin &&
        last.end <= next.begin)
      order.push_back({next.agent, next.begin, last.agent, last.end});
  }
  detail::sort_by(order, is_earlier);
  order.erase(std::unique(order.begin(), order.end()), order.end());
  mark_rotations(order);
  return order;
}

}  // namespace taut
