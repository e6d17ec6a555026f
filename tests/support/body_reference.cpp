#include "support/body_reference.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>
#include <utility>
#include <vector>

#include "support/plane.hpp"

namespace taut::test {
namespace {

/// The places at which the agent's body grazes the corner of a wall cell in this diagonal direction.
void add_points_around(Cell wall, Cell outward, const Options& agent, std::vector<Point>& points) {
  const Point corner{outward.x > 0 ? wall.x + 1.0 : wall.x + 1.0 - agent.size,
                     outward.y > 0 ? wall.y + 1.0 : wall.y + 1.0 - rows_of(agent)};
  if (has_size(agent) && agent.radius <= 0.5)
    return points.push_back({corner.x + 0.5 * outward.x, corner.y + 0.5 * outward.y});
  constexpr int sides = 3;
  const double turn = std::numbers::pi / 2 / sides;
  const double reach = radius_of(agent) / std::cos(turn / 2);
  for (int i = 0; i < sides; ++i) {
    points.push_back({corner.x + outward.x * reach * std::cos((i + 0.5) * turn),
                      corner.y + outward.y * reach * std::sin((i + 0.5) * turn)});
  }
}

}  // namespace

bool can_pass(const Map& passable, const Options& agent, Point start, Point goal, int parts) {
  using Place = std::pair<int, int>;
  const auto point_at = [&](Place place) {
    return Point{1.0 * place.first / parts, 1.0 * place.second / parts};
  };
  std::set<Place> seen;
  std::vector<Point> waiting{start};
  while (!waiting.empty()) {
    const Point from = waiting.back();
    waiting.pop_back();
    if (distance(from, goal) * parts < 1.5 && sweeps_clear(passable, agent, from, goal)) return true;
    for (int i = 0; i < 9; ++i) {
      const Place next{static_cast<int>(std::lround(from.x * parts)) + i % 3 - 1,
                       static_cast<int>(std::lround(from.y * parts)) + i / 3 - 1};
      if (seen.contains(next) || !sweeps_clear(passable, agent, from, point_at(next))) continue;
      seen.insert(next);
      waiting.push_back(point_at(next));
    }
  }
  return false;
}

double polygon_length(const Map& passable, const Options& agent, Point start, Point goal) {
  std::vector<Point> points;
  for (int i = 0; i < passable.width() * passable.height(); ++i) {
    const Cell wall{i % passable.width(), i / passable.width()};
    for (const Cell outward : {Cell{-1, -1}, Cell{1, -1}, Cell{-1, 1}, Cell{1, 1}}) {
      if (!passable.is_free(wall) && passable.is_free({wall.x + outward.x, wall.y}) &&
          passable.is_free({wall.x, wall.y + outward.y}))
        add_points_around(wall, outward, agent, points);
    }
  }
  std::erase_if(points, [&](Point point) { return !sweeps_clear(passable, agent, point, point); });
  points.insert(points.begin(), {goal, start});

  std::vector<double> lengths(points.size(), impassable);
  lengths[1] = 0;
  std::set<std::pair<double, std::size_t>> open{{0, 1}};
  while (!open.empty() && open.begin()->second != 0) {
    const std::size_t from = open.extract(open.begin()).value().second;
    for (std::size_t to = 0; to < points.size(); ++to) {
      const double length = lengths[from] + distance(points[from], points[to]);
      if (length >= lengths[to] || !sweeps_clear(passable, agent, points[from], points[to])) continue;
      lengths[to] = length;
      open.emplace(length + distance(points[to], goal), to);
    }
  }
  return lengths[0];
}

double integrated_cost(const Map& map, const Path& path) {
  double sum = 0;
  for (std::size_t i = 1; i < path.points.size(); ++i) {
    const Point from = path.points[i - 1];
    const Point span{path.points[i].x - from.x, path.points[i].y - from.y};
    std::set<double> cuts{0, 1};
    for (int half = 0; half <= 2 * std::max(map.width(), map.height()); ++half) {
      const double line = half / 2.0;
      for (const double share : {(line - from.x) / span.x, (line - from.y) / span.y}) {
        if (share > 0 && share < 1) cuts.insert(share);
      }
    }
    for (auto first = cuts.begin(), last = std::next(first); last != cuts.end(); first = last++) {
      const Point at{from.x + span.x * (*first + *last) / 2, from.y + span.y * (*first + *last) / 2};
      const Cell high{static_cast<int>(at.x), static_cast<int>(at.y)};
      const Cell low{static_cast<int>(std::ceil(at.x)) - 1, static_cast<int>(std::ceil(at.y)) - 1};
      float cost = std::min(map.cost(high), map.cost(low));
      const double slope = span.y / span.x;
      const bool is_diagonal_step = std::abs(slope) == 1 && std::fmod(from.y - slope * from.x, 1) == 0;
      if (map.is_for_rectangle() && !is_diagonal_step) {
        const Point aside = std::abs(slope) < 1 ? Point{0, 0.5 - 1e-9} : Point{0.5 - 1e-9, 0};
        for (const double side : {-1, 1}) {
          const Cell beside{static_cast<int>(at.x + side * aside.x), static_cast<int>(at.y + side * aside.y)};
          if (map.is_free(beside)) cost = std::max(cost, map.cost(beside));
        }
      }
      sum += cost * (*last - *first) * distance({}, span);
    }
  }
  return sum;
}

}  // namespace taut::test
