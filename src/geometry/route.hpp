#pragma once

#include <cstdint>
#include <vector>

#include "grid/layout.hpp"

namespace taut::detail {

/// The turning points of a path on the lattice, with its two ends.
using Route = std::vector<Vertex>;

/// Adds a vertex to a route, in place of the last one if the route runs straight through that.
inline void extend(Route& route, Vertex next) {
  if (!route.empty() && route.back() == next) return;
  if (route.size() >= 2) {
    const Vertex last = route.back();
    const Vertex before = route[route.size() - 2];
    const std::int64_t ax = last.x - before.x;
    const std::int64_t ay = last.y - before.y;
    const std::int64_t bx = next.x - last.x;
    const std::int64_t by = next.y - last.y;
    if (ax * by == ay * bx && ax * bx + ay * by > 0) route.pop_back();
  }
  route.push_back(next);
}

}  // namespace taut::detail
