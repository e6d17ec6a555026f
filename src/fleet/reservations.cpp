#include "fleet/reservations.hpp"

namespace taut::detail::fleet {

Node Draft::destination(Node from, Tick tick) const {
  Node next = none;
  for_each_between(from, tick - 1, tick - 1,
                   [&](const Visit& visit) { next = visit.end == tick ? visit.next : none; });
  return next;
}

bool Draft::is_barred(Node from, Node to, Tick tick) const {
  Node ahead = destination(to, tick);
  while (!instance_.allows_rotations && ahead != none && ahead != from && ahead != to)
    ahead = destination(ahead, tick);
  if (ahead == from) return true;
  const auto [left, right] = instance_.roadmap.flanks(from, to);
  return left != none && (destination(left, tick) == right || destination(right, tick) == left);
}

bool Draft::admits(const Route& route) const {
  bool collides = false;
  for_each_visit(0, route, [&](Node node, const Visit& own) {
    for_each_between(node, own.begin, own.end - 1, [&](const Visit& /*other*/) { collides = true; });
    collides = collides || (own.next != none && is_barred(node, own.next, own.end));
  });
  return !collides;
}

}  // namespace taut::detail::fleet
