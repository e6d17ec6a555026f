#include "crowd/board.hpp"

#include <cmath>

#include "fleet/diagonals.hpp"

namespace taut::detail::crowd {

double distance_between(const Lattice& lattice, Vertex a, Vertex b) {
  const Cell from = lattice.cell(a);
  Cell to = lattice.cell(b);
  const auto nearest_copy = [](int origin, int place, int period) {
    return 2 * std::abs(place - origin) <= period ? place : place + (place < origin ? period : -period);
  };
  if (lattice.wraps_x()) to.x = nearest_copy(from.x, to.x, lattice.width);
  if (lattice.wraps_y()) to.y = nearest_copy(from.y, to.y, lattice.height);
  const double dx = lattice.center(to).x - lattice.center(from).x;
  const double dy = lattice.center(to).y - lattice.center(from).y;
  return std::sqrt(dx * dx + dy * dy);
}

void Board::reshape(const Lattice& shape) {
  const Layout layout(shape.width, shape.stacked_height());
  squares_ = ZeroedArray<Square, Use::patchy>(layout.size());
  layout_ = layout;
  lattice_ = shape;
  for (Member& member : members) {
    member.at = lattice_.vertex(member.agent.at);
    if (member.is_present) cover(cells_under(member.agent), id_of(member));
  }
}

Rect Board::cells_under(const CrowdAgent& agent) const {
  if (!lattice_.contains(agent.at)) return {};
  const Rect body{agent.at.x, agent.at.y, agent.size, agent.size};
  return lattice_.stacked(overlap(body, {0, 0, lattice_.width, lattice_.height}), agent.at.floor);
}

void Board::cover(Rect cells, AgentId occupant) {
  for_each_cell(cells, [&](Vertex cell) { square(cell).occupant_after = occupant + 1; });
}

AgentId Board::occupant_at(const Member& member, Vertex place) const {
  if (member.size() == 1) return place == member.at ? nobody : square(place).occupant();
  const AgentId own = id_of(member);
  AgentId found = nobody;
  for_each_cell(member.body_at(place), [&](Vertex cell) {
    if (found == nobody && square(cell).occupant() != own) found = square(cell).occupant();
  });
  return found;
}

bool Board::is_claimed(const Member& member, Vertex place) const {
  bool is_claimed = false;
  for_each_cell(member.body_at(place), [&](Vertex cell) {
    is_claimed |= square(cell).jam != 0 && square(cell).occupant() != id_of(member);
  });
  return is_claimed;
}

// A larger body covers one of the two flanks before or after its step, so nothing can cross it.
bool Board::crosses(const Member& member, Vertex to) const {
  if (member.size() != 1 || to.x == member.at.x || to.y == member.at.y) return false;
  const auto flanks = flanks_of(lattice_, member.at, to);
  const auto has_stepped = [&](Vertex from, Vertex onto) {
    const AgentId id = square(onto).occupant();
    return id != nobody && members[id].stepped_at == now && members[id].came_from == from &&
           members[id].at == onto;
  };
  return flanks &&
         (has_stepped(flanks->front(), flanks->back()) || has_stepped(flanks->back(), flanks->front()));
}

bool Board::is_trap(const Member& member, Vertex to) {
  if (member.guide == nullptr) return member.agent.goal && !ground(member).movement().joins(to, member.at);
  const Guide& guide = *member.guide;
  SizedGround& own = ground(member);
  if (!own.has_one_way_moves() || (guide.version == version && guide.costs.at(to) != unknown_cost))
    return false;
  if (own.region(to) == own.region(member.at)) return false;
  return !own.can_stand(guide.target) || !own.connects(to, guide.target);
}

void Board::put(Member& member, Vertex to) {
  cover(member.body_at(to), id_of(member));
  member.came_from = std::exchange(member.at, to);
  member.agent.at = lattice_.cell(to);
  member.stepped_at = now;
  member.waited = member.detour_after = 0;
  if (member.guide == nullptr) return;
  member.cost = cost_from(member, to);
  member.is_settled = to == member.guide->target || (member.is_settled && member.cost <= member.guide->reach);
}

}  // namespace taut::detail::crowd
