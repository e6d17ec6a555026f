#include "support/agent.hpp"

#include <algorithm>
#include <cmath>

#include "support/plane.hpp"

namespace taut::test {
namespace {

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

Point nearest_in(Cell cell, Point point) {
  return {std::clamp<double>(point.x, cell.x, cell.x + 1), std::clamp<double>(point.y, cell.y, cell.y + 1)};
}

Point nearest_on(Point from, Point to, Point point) {
  const Point span{to.x - from.x, to.y - from.y};
  const double along = (point.x - from.x) * span.x + (point.y - from.y) * span.y;
  const double share = from == to ? 0 : std::clamp(along / (span.x * span.x + span.y * span.y), 0.0, 1.0);
  return {from.x + span.x * share, from.y + span.y * share};
}

}  // namespace

Map passable_for(const Grid& grid, const Options& agent) {
  Map map(grid);
  for_cells(map, [&](Cell cell) {
    for (const TerrainCost& entry : agent.costs) {
      if (entry.terrain == grid.terrain(cell)) map.set(cell, entry.cost);
    }
  });
  for (const Cell cell : agent.avoid) {
    if (map.contains(cell)) map.set(cell, blocked);
  }
  return map;
}

Map map_for(const Grid& grid, const Options& agent) {
  const Map passable = passable_for(grid, agent);
  Map map = passable;
  for_cells(map, [&](Cell cell) {
    for (int i = 0; i < agent.size * agent.size; ++i) {
      if (!passable.is_free({cell.x + i % agent.size, cell.y + i / agent.size})) map.set(cell, blocked);
    }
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

double gap_to_walls(const Map& map, Point from, Point to, double limit) {
  double least = limit;
  for_walls_near(map, from, to, limit, [&](Cell wall) {
    least = std::min({least, distance(from, nearest_in(wall, from)), distance(to, nearest_in(wall, to))});
    for (const Corner corner : {Corner::nw, Corner::ne, Corner::sw, Corner::se}) {
      const Point point = point_of({wall.x, wall.y, corner});
      least = std::min(least, distance(point, nearest_on(from, to, point)));
    }
  });
  return least;
}

bool enters_wall(const Map& map, Point from, Point to) {
  bool enters = false;
  for_walls_near(map, from, to, 0, [&](Cell wall) {
    constexpr double skin = 1e-6;
    double first = 0;
    double last = 1;
    const auto clip = [&](double start, double span, int side) {
      const double low = (side + skin - start) / span;  // infinite for a span of 0
      const double high = (side + 1 - skin - start) / span;
      first = std::max(first, std::min(low, high));
      last = std::min(last, std::max(low, high));
    };
    clip(from.x, to.x - from.x, wall.x);
    clip(from.y, to.y - from.y, wall.y);
    enters |= first <= last;
  });
  return enters;
}

bool keeps_radius(const Map& map, Point from, Point to, double radius) {
  return radius == 0 || gap_to_walls(map, from, to, radius) >= radius - 1e-9;
}

bool keeps_off_walls(const Map& map, const Path& path, double radius) {
  Point from = path.points.front();
  for (const Point to : path.points) {
    if (enters_wall(map, from, to) || !keeps_radius(map, from, to, radius)) return false;
    from = to;
  }
  return true;
}

}  // namespace taut::test
