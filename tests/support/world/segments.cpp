#include "support/world/segments.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "support/agent.hpp"

namespace taut::test::world {
namespace {

constexpr double skin = 2e-7;  // a real position is rounded to 2^-23

Point between(Point from, Point to, double time) {
  return {from.x + (to.x - from.x) * time, from.y + (to.y - from.y) * time};
}

/// Part of a segment, on which time runs from 0 to 1.
struct Stay {
  double first = 0;
  double last = 1;

  [[nodiscard]] bool is_empty() const { return first > last; }

  /// Keeps what is at most `reach` beyond `origin` in the direction of `normal`.
  void clip(Point from, Point to, Point origin, Point normal, double reach) {
    const double room = reach - (from.x - origin.x) * normal.x - (from.y - origin.y) * normal.y;
    const double speed = (to.x - from.x) * normal.x + (to.y - from.y) * normal.y;
    if (speed > 0) last = std::min(last, room / speed);
    if (speed < 0) first = std::max(first, room / speed);
    if (speed == 0 && room < 0) last = -1;
  }
};

Stay stay_in(const WorldMap& map, Cell cell, Point from, Point to) {
  Stay stay;
  for (const Compass side : map.sides()) stay.clip(from, to, map.center(cell), map.stride(side), 0.5 + skin);
  return stay;
}

double gap_to_segment(Point point, Point from, Point to) {
  if (from == to) return distance(point, from);
  const double along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
  return distance(point, between(from, to, std::clamp(along / std::pow(distance(from, to), 2), 0.0, 1.0)));
}

/// For the thin wall from `a` to `b`, which is right of it or below it.
bool body_hits(const Options& agent, Point a, Point b, Point from, Point to) {
  if (!has_size(agent)) {
    return std::min({gap_to_segment(a, from, to), gap_to_segment(b, from, to), gap_to_segment(from, a, b),
                     gap_to_segment(to, a, b)}) < agent.radius - skin;
  }
  Stay overlap;
  overlap.clip(from, to, a, {-1, 0}, agent.size - 0.5 - skin);
  overlap.clip(from, to, a, {0, -1}, rows_of(agent) - 0.5 - skin);
  overlap.clip(from, to, b, {1, 0}, 0.5 - skin);
  overlap.clip(from, to, b, {0, 1}, 0.5 - skin);
  return !overlap.is_empty();
}

bool is_body_clear(const Mover& mover, int floor, Point from, Point to) {
  if (!has_body(mover.options)) return true;
  const WorldMap& map = mover.map;
  for (int i = 0; i < map.width * map.height; ++i) {
    const Cell cell{i % map.width, i / map.width, floor};
    const Point corner{1.0 * cell.x, 1.0 * cell.y};
    for (const auto& [side, end] : {std::pair{Compass::n, Point{corner.x + 1, corner.y}},
                                    std::pair{Compass::w, Point{corner.x, corner.y + 1}}}) {
      if (map[cell].sides[std::size_t(side)] == Passage::wall &&
          body_hits(mover.options, corner, end, from, to))
        return false;
    }
  }
  return sweeps_clear(mover.passable(floor), mover.options, from, to);
}

/// For each place that the agent can be in on its way, when it can first enter and when it must have left.
std::map<int, Stay> stays_along(const Mover& mover, const std::vector<Cell>& starts, Point from, Point to) {
  const WorldMap& map = mover.map;
  std::map<int, Stay> stays;
  std::vector<Cell> open;
  const auto enter = [&](Cell place, Stay while_at_door) {
    if (!mover.fits(place)) return;
    Stay stay = stay_in(map, place, from, to);
    stay.first = std::max(stay.first, while_at_door.first);
    if (stay.is_empty() || stay.first > while_at_door.last) return;
    const auto known = stays.find(map.index(place));
    if (known != stays.end() && known->second.first <= stay.first) return;
    stays[map.index(place)] = stay;
    open.push_back(place);
  };
  for (const Cell start : starts) enter(start, {0, 0});
  while (!open.empty()) {
    const Cell place = open.back();
    open.pop_back();
    for (const Compass side : map.sides()) {
      if (mover.can_cross(place, side)) enter(map.beside(place, side), stays[map.index(place)]);
    }
  }
  return stays;
}

void add_costs(const Mover& mover, const std::map<int, Stay>& stays, Point from, Point to, Sweep& result) {
  std::vector<double> times;
  for (const auto& [place, stay] : stays) times.insert(times.end(), {stay.first, stay.last});
  std::sort(times.begin(), times.end());
  for (std::size_t i = 1; i < times.size(); ++i) {
    const double middle = (times[i - 1] + times[i]) / 2;
    std::vector<double> costs;
    for (const auto& [place, stay] : stays) {
      if (stay.first <= middle && middle <= stay.last) costs.push_back(mover.cost(mover.map.cell(place)));
    }
    const double length = (times[i] - times[i - 1]) * distance(from, to);
    result.least_cost += length * *std::min_element(costs.begin(), costs.end());
    result.most_cost += length * *std::max_element(costs.begin(), costs.end());
  }
}

/// A point of the plane, on the side of one cell.
struct Spot {
  Point point;
  Cell cell;
  double cost = impassable;
  bool is_settled = false;
};

/// The centers that matter, and each corner by which something is in the way.
std::vector<Spot> spots_of(const Mover& mover, Cell start, const Costs& values) {
  const WorldMap& map = mover.map;
  const auto is_bend = [&](Cell cell) {
    for (const Compass side : map.sides()) {  // clockwise around the cell's top-left corner
      if (!mover.fits(cell) || map[cell].sides[std::size_t(opposite(side))] != Passage::open) return true;
      cell = map.beside(cell, opposite(side));
    }
    return false;
  };
  std::vector<Spot> spots;
  for (int i = 0; i < map.size(); ++i) {
    const Cell cell = map.cell(i);
    if (!mover.fits(cell)) continue;
    const bool has_link = std::any_of(map.links.begin(), map.links.end(),
                                      [&](const Link& link) { return link.from == cell || link.to == cell; });
    if (cell == start || has_link || values[i] != impassable)
      spots.push_back({map.center(cell), cell, cell == start ? 0 : impassable});
    for (int corner = 0; corner < 4; ++corner) {
      const int x = cell.x + corner % 2;
      const int y = cell.y + corner / 2;
      if (x > 0 && y > 0 && x < map.width && y < map.height && is_bend({x, y, cell.floor}))
        spots.push_back({{1.0 * x, 1.0 * y}, cell});
    }
  }
  return spots;
}

}  // namespace

Sweep sweep(const Mover& mover, const std::vector<Cell>& starts, Point from, Point to) {
  Sweep result;
  if (starts.empty() || !is_body_clear(mover, starts.front().floor, from, to)) return result;
  const std::map<int, Stay> stays = stays_along(mover, starts, from, to);
  for (const auto& [place, stay] : stays) {
    if (stay.last == 1) result.ends.push_back(mover.map.cell(place));
  }
  if (!result.ends.empty()) add_costs(mover, stays, from, to, result);
  // Between two places a rectangle pays for the dearer.
  if (has_size(mover.options) && !mover.has_equal_costs()) result.most_cost = impassable;
  return result;
}

bool has_sight(const Mover& mover, Cell from, Cell to) {
  if (from.floor != to.floor) return false;
  return !sweep(mover, {from}, mover.map.center(from), mover.map.center(to)).ends.empty();
}

double least_plane_cost(const Mover& mover, Cell start, const Costs& values) {
  std::vector<Spot> spots = spots_of(mover, start, values);
  const double least_value = *std::min_element(values.begin(), values.end());
  const auto is_center = [&](const Spot& spot) { return spot.point == mover.map.center(spot.cell); };
  double best = impassable;
  while (true) {
    Spot* from = nullptr;
    for (Spot& spot : spots) {
      if (!spot.is_settled && (from == nullptr || spot.cost < from->cost)) from = &spot;
    }
    if (from == nullptr || from->cost + least_value >= best) return best;
    from->is_settled = true;
    if (is_center(*from)) best = std::min(best, from->cost + values[mover.map.index(from->cell)]);
    const std::vector<Move> moves = mover.moves_from(from->cell);
    for (Spot& to : spots) {
      for (const Move& move : moves) {
        if (move.side == Compass::none && move.to == to.cell && is_center(*from) && is_center(to))
          to.cost = std::min(to.cost, from->cost + mover.price(move, {}));
      }
      const double cost = from->cost + distance(from->point, to.point) * mover.cost(start);
      if (to.cell.floor != from->cell.floor || cost >= to.cost) continue;
      const std::map<int, Stay> stays = stays_along(mover, {from->cell}, from->point, to.point);
      const auto there = stays.find(mover.map.index(to.cell));
      if (there != stays.end() && there->second.last == 1) to.cost = cost;
    }
  }
}

}  // namespace taut::test::world
