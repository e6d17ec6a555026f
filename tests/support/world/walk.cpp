#include "support/world/walk.hpp"

#include <algorithm>
#include <cmath>

#include "support/world/segments.hpp"

namespace taut::test::world {
namespace {

int floor_at(const Path& path, std::size_t point) { return path.floors.empty() ? 0 : path.floors[point]; }

Cell cell_at(const WorldMap& map, const Path& path, std::size_t point) {
  return map.cell_at(path.points[point], floor_at(path, point));
}

bool is_center(const WorldMap& map, Point point) {
  return distance(point, map.center(map.cell_at(point, 0))) < 1e-9;
}

bool is_wrap(const Path& path, std::size_t segment) {
  return std::count(path.wraps.begin(), path.wraps.end(), segment) != 0;
}

/// The move of a segment that is a link or a wrap.
std::optional<Move> leap_of(const WorldMap& map, const Path& path, std::size_t segment) {
  const Cell from = cell_at(map, path, segment);
  const Cell to = cell_at(map, path, segment + 1);
  for (const TakenLink taken : path.links) {
    if (taken.segment == segment) return Move{from, to, Compass::none, taken.link};
  }
  for (int way = 0; way < 8 && is_wrap(path, segment); ++way) {
    const auto side = static_cast<Compass>(way);
    if (map.is_hex() && std::count(map.sides().begin(), map.sides().end(), side) == 0) continue;
    if (map.neighbor(from, side) == to && map.beside(from, side) != to) return Move{from, to, side};
  }
  return std::nullopt;
}

/// The steps in one direction from a cell to another; none if no direction leads there.
std::vector<Move> run_between(const WorldMap& map, Cell from, Cell to) {
  for (int way = 0; way < 8; ++way) {
    const auto side = static_cast<Compass>(way);
    if (map.is_hex() && std::count(map.sides().begin(), map.sides().end(), side) == 0) continue;
    std::vector<Move> run;
    for (Cell at = from; map.contains(at); at = run.back().to) {
      if (at == to) return run;
      run.push_back({at, map.beside(at, side), side});
    }
  }
  return {};
}

Walk failed(std::size_t segment, const std::string& why) {
  return {"segment " + std::to_string(segment) + ' ' + why, segment};
}

Walk walk_steps(const Mover& mover, const Path& path) {
  const std::optional<std::vector<PathMove>> moves = moves_of(mover.map, path);
  if (!moves) return {"a segment is no run of steps, no link and no wrap"};
  Walk result;
  Gait gait{mover.options.heading};
  for (const PathMove& next : *moves) {
    const Move& move = next.move;
    if (!mover.allows(move))
      return failed(next.segment, "may not go from " + text_of(move.from) + " to " + text_of(move.to));
    if (&next != moves->data() && mover.stops_on(move.from))
      return failed(next.segment, "passes through the stop at " + text_of(move.from));
    result.length += mover.length(move);
    result.least_cost += mover.price(move, gait);
    result.turns += int{is_turn(move, gait)};
    gait = mover.after(move, gait);
  }
  result.most_cost = result.least_cost;
  return result;
}

Walk walk_segments(const Mover& mover, const Path& path) {
  Walk result;
  std::vector<Cell> places{path.first_cell};
  for (std::size_t i = 0; i + 1 < path.points.size(); ++i) {
    if (const std::optional<Move> leap = leap_of(mover.map, path, i)) {
      if (!is_center(mover.map, path.points[i]) || !is_center(mover.map, path.points[i + 1]))
        return failed(i, "does not join two centers");
      if (!mover.allows(*leap)) return failed(i, "is a link or a wrap that may not be taken");
      result.length += mover.length(*leap);
      result.least_cost += mover.price(*leap, {});
      result.most_cost += mover.price(*leap, {});
      places = {leap->to};
      continue;
    }
    if (floor_at(path, i) != floor_at(path, i + 1)) return failed(i, "changes floors without a link");
    const Sweep swept = sweep(mover, places, path.points[i], path.points[i + 1]);
    if (swept.ends.empty()) return failed(i, "is not clear");
    result.length += distance(path.points[i], path.points[i + 1]);
    result.least_cost += swept.least_cost;
    result.most_cost += swept.most_cost;
    places = swept.ends;
  }
  if (std::count(places.begin(), places.end(), path.last_cell) == 0) return {"it ends outside its last cell"};
  return result;
}

std::string fault_in_form(const WorldMap& map, const Path& path) {
  const std::size_t count = path.points.size();
  if (count == 0) return "it has no points";
  if (path.floors.size() != (map.floors == 1 ? 0 : count)) return "it has the wrong number of floors";
  for (const auto& [cell, point] :
       {std::pair{path.first_cell, std::size_t{0}}, {path.last_cell, count - 1}}) {
    if (cell.floor != floor_at(path, point) || distance(map.center(cell), path.points[point]) > 0.71)
      return "it does not end in its first and last cells";
  }
  std::vector<std::size_t> linked;
  for (const TakenLink taken : path.links) linked.push_back(taken.segment);
  for (const std::vector<std::size_t>& segments : {linked, path.wraps}) {
    if (std::adjacent_find(segments.begin(), segments.end(), std::greater_equal()) != segments.end() ||
        (!segments.empty() && segments.back() + 1 >= count))
      return "its links or wraps are out of order";
  }
  for (std::size_t i = 0; i + 1 < count; ++i) {
    if (leap_of(map, path, i)) continue;
    if (is_wrap(path, i)) return "segment " + std::to_string(i) + " is no step across a border";
    const Point a = path.points[i];
    const Point b = path.points[i + 1];
    if (a == b) return "point " + std::to_string(i) + " comes twice";
    if (i + 2 == count || leap_of(map, path, i + 1)) continue;
    const Point c = path.points[i + 2];
    if (std::abs((b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x)) < 1e-12 &&
        (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y) > 0)
      return "point " + std::to_string(i + 1) + " is no turning point";
  }
  return {};
}

}  // namespace

bool is_at_most(double a, double b) { return a <= b || a - b <= 2e-5 + 2e-6 * std::abs(b); }

std::optional<std::vector<PathMove>> moves_of(const WorldMap& map, const Path& path) {
  std::vector<PathMove> moves;
  for (std::size_t i = 0; i + 1 < path.points.size(); ++i) {
    const std::optional<Move> leap = leap_of(map, path, i);
    const std::vector<Move> run =
        leap ? std::vector{*leap} : run_between(map, cell_at(map, path, i), cell_at(map, path, i + 1));
    if (run.empty()) return std::nullopt;
    for (const Move& move : run) moves.push_back({move, i});
  }
  return moves;
}

Walk walk(const Mover& mover, const Path& path) {
  if (!mover.fits(path.first_cell)) return failed(0, "starts where the agent does not fit");
  const bool is_on_centers = std::all_of(path.points.begin(), path.points.end(),
                                         [&](Point point) { return is_center(mover.map, point); });
  return path.moves != Moves::any && is_on_centers ? walk_steps(mover, path) : walk_segments(mover, path);
}

std::string fault_of(const Mover& mover, const Path& path) {
  if (std::string fault = fault_in_form(mover.map, path); !fault.empty()) return fault;
  const Walk walked = walk(mover, path);
  if (!walked.fault.empty()) return walked.fault;
  if (!is_equal(path.length, walked.length)) return "its true length is " + std::to_string(walked.length);
  if (!is_at_most(walked.least_cost, path.cost) || !is_at_most(path.cost, walked.most_cost))
    return "its true cost is " + std::to_string(walked.least_cost);
  return {};
}

}  // namespace taut::test::world
