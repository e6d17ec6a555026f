#include "support/agent.hpp"

#include <algorithm>
#include <cmath>

#include "support/plane.hpp"

namespace taut::test {
namespace {

constexpr double skin = 1e-8;

/// A rectangle of the plane.
struct Box {
  Point low;
  Point high;
};

template <class Visit>
void for_cells(const Map& map, Visit visit) {
  for (int y = 0; y < map.height(); ++y) {
    for (int x = 0; x < map.width(); ++x) visit(Cell{x, y});
  }
}

/// The walls, outside the map too, that may be within `reach` of a segment.
template <class Visit>
void for_walls_near(const Map& map, Point from, Point to, double reach, Visit visit) {
  const auto low = [&](double a, double b) {
    return std::max(-1, static_cast<int>(std::min(a, b) - reach) - 2);
  };
  const auto high = [&](double a, double b, int size) {
    return std::min(size, static_cast<int>(std::max(a, b) + reach) + 1);
  };
  for (int y = low(from.y, to.y); y <= high(from.y, to.y, map.height()); ++y) {
    for (int x = low(from.x, to.x); x <= high(from.x, to.x, map.width()); ++x) {
      if (!map.is_free({x, y})) visit(Cell{x, y});
    }
  }
}

/// The places at which some cell of a rectangle of cells has its center in this cell, grown by a margin.
Box places_over(Cell cell, int columns, int rows, double margin) {
  return {{cell.x - (columns - 1) - margin, cell.y - (rows - 1) - margin},
          {cell.x + 1 + margin, cell.y + 1 + margin}};
}

Point nearest_in(Box box, Point point) {
  return {std::clamp(point.x, box.low.x, box.high.x), std::clamp(point.y, box.low.y, box.high.y)};
}

Point nearest_on(Point from, Point to, Point point) {
  const Point span{to.x - from.x, to.y - from.y};
  const double along = (point.x - from.x) * span.x + (point.y - from.y) * span.y;
  const double share = from == to ? 0 : std::clamp(along / (span.x * span.x + span.y * span.y), 0.0, 1.0);
  return {from.x + span.x * share, from.y + span.y * share};
}

/// For a segment that does not enter the box.
double gap_to(Box box, Point from, Point to) {
  double least = std::min(distance(from, nearest_in(box, from)), distance(to, nearest_in(box, to)));
  for (const Point corner : {box.low, box.high, Point{box.low.x, box.high.y}, Point{box.high.x, box.low.y}})
    least = std::min(least, distance(corner, nearest_on(from, to, corner)));
  return least;
}

bool enters(Box box, Point from, Point to) {
  double first = 0;
  double last = 1;
  const auto clip = [&](double start, double span, double low, double high) {
    const double a = (low - start) / span;  // infinite for a span of 0
    const double b = (high - start) / span;
    first = std::max(first, std::min(a, b));
    last = std::min(last, std::max(a, b));
  };
  clip(from.x, to.x - from.x, box.low.x, box.high.x);
  clip(from.y, to.y - from.y, box.low.y, box.high.y);
  return first <= last;
}

bool sweeps_over(Cell cell, const Options& agent, Point from, Point to) {
  // A point's real position is rounded more coarsely than a body's.
  const double margin = has_size(agent) ? 0.5 - skin : -1e-6;
  return enters(places_over(cell, agent.size, rows_of(agent), margin), from, to) ||
         gap_to(places_over(cell, agent.size, rows_of(agent), 0), from, to) < radius_of(agent) - skin;
}

}  // namespace

double radius_of(const Options& agent) {
  return has_size(agent) && agent.radius > 0.5 ? std::max(agent.radius, std::sqrt(0.5)) : agent.radius;
}

double step_radius(const Options& agent, Vertices vertices) {
  return std::max(radius_of(agent), has_size(agent) && vertices == Vertices::corners ? 0.5 : 0);
}

Map passable_for(const Grid& grid, const Options& agent, std::optional<Endpoint> start) {
  Map map(grid);
  for_cells(map, [&](Cell cell) {
    for (const TerrainCost& entry : agent.costs) {
      if (entry.terrain == grid.terrain(cell)) map.set(cell, entry.cost);
    }
  });
  const Map solid = map;
  const auto is_under_start = [&](Cell cell) {
    if (!start) return false;
    const Point at = start->position.value_or(point_of(*start));
    // A real position on the border of a wall belongs to the first free cell that it touches.
    Cell own = start->cell();
    for (int i = 0; i < 4 && start->position; ++i) {
      const Cell touched{start->x - i % 2, start->y - i / 2};
      if (!solid.is_free(own) && nearest_in(places_over(touched, 1, 1, 0), at) == at) own = touched;
    }
    return cell == (solid.is_free(own) ? own : start->cell()) || sweeps_over(cell, agent, at, at);
  };
  for (const Cell cell : agent.avoid) {
    if (map.contains(cell) && !is_under_start(cell)) map.set(cell, blocked);
  }
  return map;
}

Map map_for(const Grid& grid, const Options& agent, std::optional<Endpoint> start) {
  const Map passable = passable_for(grid, agent, start);
  Map map = passable;
  map.set_for_rectangle(agent.size * rows_of(agent) > 1);
  for_cells(map, [&](Cell cell) {
    for (int i = 0; i < agent.size * rows_of(agent); ++i)
      map.set(cell,
              std::max(map.cost(cell), passable.cost({cell.x + i % agent.size, cell.y + i / agent.size})));
  });
  for_cells(map, [&](Cell cell) {
    if (agent.wall_cost == 0 || !map.is_free(cell)) return;
    const Point center{cell.x + 0.5, cell.y + 0.5};
    const double gap = gap_to_walls(map, center, center, agent.radius + agent.wall_range) - agent.radius;
    const double nearness = std::clamp(1 - gap / agent.wall_range, 0.0, 1.0);
    map.set(cell, static_cast<float>(map.cost(cell) * (1 + agent.wall_cost * nearness)));
  });
  return map;
}

double distance_from_body(const Options& agent, Point place, Point goal) {
  return distance(goal, nearest_in({place, {place.x + agent.size - 1, place.y + rows_of(agent) - 1}}, goal));
}

double gap_to_walls(const Map& map, Point from, Point to, double limit) {
  double least = limit;
  for_walls_near(map, from, to, limit,
                 [&](Cell wall) { least = std::min(least, gap_to(places_over(wall, 1, 1, 0), from, to)); });
  return least;
}

bool keeps_radius(const Map& map, Point from, Point to, double radius) {
  return radius == 0 || gap_to_walls(map, from, to, radius) >= radius - skin;
}

bool sweeps_clear(const Map& passable, const Options& agent, Point from, Point to) {
  bool is_clear = true;
  for_walls_near(passable, from, to, radius_of(agent) + std::max(agent.size, rows_of(agent)),
                 [&](Cell wall) { is_clear = is_clear && !sweeps_over(wall, agent, from, to); });
  return is_clear;
}

bool sweeps_clear(const Map& passable, const Options& agent, const Path& path) {
  const bool cuts_corners = has_size(agent) && agent.radius == 0 &&
                            (path.moves == Moves::eight_cut || path.moves == Moves::eight_squeeze);
  Point from = path.points.front();
  for (const Point to : path.points) {
    if (!sweeps_clear(passable, agent, cuts_corners ? to : from, to)) return false;
    from = to;
  }
  return true;
}

}  // namespace taut::test
