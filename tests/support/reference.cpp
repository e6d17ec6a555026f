#include "support/reference.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

#include "support/agent.hpp"

namespace taut::test {
namespace {

using VertexKey = std::tuple<int, int, Corner>;

VertexKey key_of(Endpoint vertex) { return {vertex.x, vertex.y, vertex.corner}; }

/// The one name that `sides_of` has for this point and side.
Endpoint canonical(const Map& map, Endpoint vertex) {
  return is_pinch(map, point_of(vertex)) ? vertex : sides_of(map, point_of(vertex)).front();
}

std::vector<Endpoint> vertices_around(const Map& map, Endpoint vertex) {
  const Point center = point_of(vertex);
  std::vector<Endpoint> result;
  for (const double dy : {-1.0, 0.0, 1.0}) {
    for (const double dx : {-1.0, 0.0, 1.0}) {
      for (const Endpoint side : sides_of(map, {center.x + dx, center.y + dy})) result.push_back(side);
    }
  }
  return result;
}

/// The points at which a taut string can bend: those that touch exactly one blocked cell.
std::vector<Endpoint> convex_corners(const Map& map) {
  std::vector<Endpoint> result;
  for (int y = 1; y < map.height(); ++y) {
    for (int x = 1; x < map.width(); ++x) {
      int walls = 0;
      for (const Cell cell : {Cell{x, y}, Cell{x - 1, y}, Cell{x, y - 1}, Cell{x - 1, y - 1}}) {
        walls += map.is_free(cell) ? 0 : 1;
      }
      if (walls == 1) result.push_back(sides_of(map, {1.0 * x, 1.0 * y}).front());
    }
  }
  return result;
}

/// The turning points of an any-angle path, or every vertex on a grid path.
std::vector<Point> stops_of(const Path& path) {
  if (path.moves == Moves::any) return path.points;
  std::vector<Point> stops{path.points.front()};
  for (const Point to : path.points) {
    const Point from = stops.back();
    const double steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    for (int i = 1; i < steps; ++i) {
      stops.push_back({from.x + (to.x - from.x) / steps * i, from.y + (to.y - from.y) / steps * i});
    }
    if (steps > 0) stops.push_back(to);
  }
  return stops;
}

double cheapest_cost(const Map& map) { return *std::min_element(map.costs().begin(), map.costs().end()); }

/// Whether one of a few points along a segment lies well inside a wall. It only saves time.
bool is_plainly_walled_off(const Map& map, Point from, Point to) {
  const double steps = 2 * (std::abs(to.x - from.x) + std::abs(to.y - from.y));
  for (int i = 1; i < steps; ++i) {
    const Point at{from.x + (to.x - from.x) * i / steps, from.y + (to.y - from.y) * i / steps};
    const auto is_wall = [&](double dx, double dy) {
      return !map.is_free({static_cast<int>(at.x + dx + 1) - 1, static_cast<int>(at.y + dy + 1) - 1});
    };
    if (is_wall(-0.01, -0.01) && is_wall(0.01, -0.01) && is_wall(-0.01, 0.01) && is_wall(0.01, 0.01))
      return true;
  }
  return false;
}

/// Dijkstra's algorithm, until `is_enough` of a vertex that it closes. Under `Moves::any` the successors are
/// `candidates`.
template <class IsEnough>
void settle_vertices(const Map& map, Endpoint start, Moves moves, double radius,
                     std::vector<Endpoint> candidates, IsEnough is_enough) {
  std::set<std::pair<double, VertexKey>> open{{0, key_of(canonical(map, start))}};
  const double cheapest = cheapest_cost(map);
  std::vector<double> best(map.costs().size() * 5, impassable);
  const auto best_at = [&](Endpoint vertex) -> double& {
    return best[(vertex.y * map.width() + vertex.x) * 5 + static_cast<int>(vertex.corner)];
  };
  best_at(canonical(map, start)) = 0;
  while (!open.empty()) {
    const auto [cost, key] = *open.begin();
    open.erase(open.begin());
    const Endpoint here{std::get<0>(key), std::get<1>(key), std::get<2>(key)};
    if (cost > best_at(here)) continue;
    if (is_enough(Reached{here, cost})) return;
    if (moves != Moves::any) candidates = vertices_around(map, here);
    const Point from = point_of(here);
    for (const Endpoint next : candidates) {
      const Point to = point_of(next);
      if (cost + cheapest * distance(from, to) >= best_at(next)) continue;
      if (moves == Moves::any && is_plainly_walled_off(map, from, to)) continue;
      const double total = cost + move_cost(map, here, next, moves);
      if (total >= best_at(next) || !keeps_radius(map, from, to, radius)) continue;
      best_at(next) = total;
      open.emplace(total, key_of(next));
    }
  }
}

double least_cost_by(const Map& map, Endpoint start, Endpoint goal, Moves moves,
                     const std::vector<Endpoint>& candidates) {
  double least = impassable;
  settle_vertices(map, start, moves, 0, candidates, [&](const Reached& reached) {
    if (reached.vertex == goal) least = reached.cost;
    return reached.vertex == goal;
  });
  return least;
}

}  // namespace

double least_cost(const Map& map, Endpoint start, Endpoint goal, Moves moves) {
  if (!map.is_free(start.cell()) || !map.is_free(goal.cell())) return impassable;
  goal = canonical(map, goal);
  std::vector<Endpoint> candidates;
  if (moves == Moves::any) {
    candidates = convex_corners(map);
    // No shortest path goes further out of its way than the best one of single steps is long.
    const double reach = least_cost_by(map, start, goal, Moves::eight, {}) / cheapest_cost(map) + 1e-6;
    std::erase_if(candidates, [&](Endpoint via) {
      return distance(point_of(start), point_of(via)) + distance(point_of(via), point_of(goal)) > reach;
    });
    candidates.push_back(goal);
  }
  return least_cost_by(map, start, goal, moves, candidates);
}

std::vector<Reached> flood(const Map& map, Endpoint start, Moves moves, double radius) {
  std::vector<Reached> all;
  settle_vertices(map, start, moves, radius, {}, [&](const Reached& reached) {
    all.push_back(reached);
    return false;
  });
  return all;
}

double walked_cost(const Map& map, const Path& path) {
  if (path.points.empty()) return impassable;
  const std::vector<Point> stops = stops_of(path);
  const auto endpoint_in = [](Cell cell, Point point) {
    for (const Corner corner : {Corner::none, Corner::nw, Corner::ne, Corner::sw, Corner::se}) {
      if (point_of({cell.x, cell.y, corner}) == point) return Endpoint{cell.x, cell.y, corner};
    }
    return Endpoint{-1, -1};
  };
  Endpoint here = endpoint_in(path.first_cell, stops.front());
  double sum = 0;
  for (std::size_t i = 1; i < stops.size(); ++i) {
    // A move reaches one side of a pinch at most, and the next must leave from that side.
    const std::vector<Endpoint> sides = sides_of(map, stops[i]);
    const auto next = std::find_if(sides.begin(), sides.end(), [&](Endpoint side) {
      return move_cost(map, here, side, path.moves) != impassable;
    });
    if (next == sides.end()) return impassable;
    sum += move_cost(map, here, *next, path.moves);
    here = *next;
  }
  return sum + segment_cost(map, here, endpoint_in(path.last_cell, stops.back()));
}

}  // namespace taut::test
