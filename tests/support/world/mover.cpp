#include "support/world/mover.hpp"

#include <algorithm>
#include <cmath>

#include "support/agent.hpp"

namespace taut::test::world {
namespace {

Moves implied_moves(const WorldMap& map, const Options& options) {
  if (options.algorithm >= Algorithm::astar_ps) return Moves::any;
  return map.is_hex() && options.moves == Moves::eight ? Moves::six : options.moves;
}

/// One floor at the agent's terrain costs and extra costs.
Grid priced_floor(const WorldMap& map, const Options& options, int floor) {
  Map costs(map.width, map.height);
  for (int i = 0; i < map.width * map.height; ++i) {
    const Cell cell = map.cell(i);
    const WorldMap::Contents& contents = map[{cell.x, cell.y, floor}];
    costs.set(cell, contents.cost);
    for (const TerrainCost& entry : options.costs) {
      if (entry.terrain == contents.terrain) costs.set(cell, entry.cost);
    }
  }
  for (const auto& [at, extra] : options.extra_costs) {
    if (at.floor == floor && map.contains(at)) costs.set({at.x, at.y}, costs.cost({at.x, at.y}) + extra);
  }
  return costs.to_grid();
}

Compass rotated(Compass side, int eighths) { return static_cast<Compass>((int(side) + eighths + 8) % 8); }

}  // namespace

Mover::Mover(const WorldMap& world, const Options& agent, std::optional<Cell> start)
    : map(world), options(agent), moves(implied_moves(world, agent)) {
  for (int floor = 0; floor < map.floors; ++floor) {
    Options here = options;
    here.costs.clear();
    here.avoid.clear();
    for (const Cell cell : options.avoid) {
      if (cell.floor == floor) here.avoid.push_back({cell.x, cell.y});
    }
    std::optional<Endpoint> start_here;
    if (start && start->floor == floor) start_here = Endpoint{start->x, start->y};
    const Grid grid = priced_floor(map, options, floor);
    passable_.push_back(passable_for(grid, here, start_here));
    places_.push_back(map_for(grid, here, start_here));
  }
  costs_.assign(map.size(), blocked);
  heights_.assign(map.size(), -blocked);
  for (int i = 0; i < map.size(); ++i) {
    const Cell place = map.cell(i);
    const Map& places = places_[place.floor];
    if (!places.is_free(place) || holds_thin_wall(place) ||
        !keeps_radius(places, map.center(place), map.center(place), radius_of(options)))
      continue;
    costs_[i] = places.cost(place);
    for (const Cell cell : body(place)) heights_[i] = std::max(heights_[i], map[cell].height);
  }
}

double Mover::cost(Cell place) const { return map.contains(place) ? costs_[map.index(place)] : impassable; }

bool Mover::has_equal_costs() const {
  const float least = *std::min_element(costs_.begin(), costs_.end());
  return std::all_of(costs_.begin(), costs_.end(),
                     [&](float cost) { return cost == least || cost == blocked; });
}

bool Mover::stops_on(Cell place) const {
  if (options.stop.empty()) return false;
  const std::vector<Cell> cells = body(place);
  return std::find_first_of(cells.begin(), cells.end(), options.stop.begin(), options.stop.end()) !=
         cells.end();
}

std::vector<Cell> Mover::body(Cell place) const {
  std::vector<Cell> cells(std::size_t(options.size) * rows_of(options));
  for (int i = 0; i < std::ssize(cells); ++i)
    cells[i] = {place.x + i % options.size, place.y + i / options.size, place.floor};
  return cells;
}

bool Mover::holds_thin_wall(Cell place) const {
  for (const Cell cell : body(place)) {
    const auto& sides = map[cell].sides;
    if (cell.x > place.x && sides[std::size_t(Compass::w)] == Passage::wall) return true;
    if (cell.y > place.y && sides[std::size_t(Compass::n)] == Passage::wall) return true;
  }
  return false;
}

bool Mover::can_cross(Cell place, Compass side) const {
  if (!has_size(options)) return map.can_leave(place, side);
  const std::vector<Cell> cells = body(place);
  return std::all_of(cells.begin(), cells.end(),
                     [&](Cell cell) { return map.contains(cell) && map.can_leave(cell, side); });
}

bool Mover::is_diagonal(Compass side) const { return !map.is_hex() && int(side) % 2 == 1; }

bool Mover::has_way_around(const Move& diagonal) const {
  int open_ways = 0;
  for (const int hand : {-1, 1}) {
    const Compass first = rotated(diagonal.side, hand);
    const Cell middle = map.neighbor(diagonal.from, first).value();
    open_ways += can_cross(diagonal.from, first) && can_cross(middle, rotated(diagonal.side, -hand)) &&
                 (moves == Moves::eight_squeeze || places_[middle.floor].is_free(middle));
  }
  const bool needs_both = moves == Moves::eight || moves == Moves::any || options.radius > 0;
  return moves != Moves::four && open_ways >= (needs_both ? 2 : 1);
}

bool Mover::can_climb(const Move& step) const {
  const double rise = height(step.to) - height(step.from);
  const double slack = (std::abs(height(step.to)) + std::abs(height(step.from))) / (1 << 23);
  return rise <= options.max_step.up + slack && -rise <= options.max_step.down + slack;
}

bool Mover::allows(const Move& move) const {
  if (!fits(move.from) || !fits(move.to)) return false;
  if (move.side == Compass::none) {
    if (move.link >= map.links.size()) return false;
    const Link& link = map.links[move.link];
    return link.is_enabled && ((link.from == move.from && link.to == move.to) ||
                               (!link.is_one_way && link.to == move.from && link.from == move.to));
  }
  return can_climb(move) &&
         (is_diagonal(move.side) ? has_way_around(move) : can_cross(move.from, move.side)) &&
         keeps_radius(places_[move.from.floor], map.center(move.from), map.center(move.to),
                      radius_of(options));
}

std::vector<Move> Mover::moves_from(Cell place) const {
  std::vector<Move> all;
  if (!fits(place)) return all;
  for (const Compass side : map.sides()) {
    for (int eighths = 0; eighths < (map.is_hex() ? 1 : 2); ++eighths) {
      const Compass way = rotated(side, eighths);
      if (const std::optional<Cell> next = map.neighbor(place, way)) all.push_back({place, *next, way});
    }
  }
  for (std::size_t i = 0; i < map.links.size(); ++i) {
    if (map.links[i].from == place) all.push_back({place, map.links[i].to, Compass::none, i});
    if (map.links[i].to == place) all.push_back({place, map.links[i].from, Compass::none, i});
  }
  std::erase_if(all, [&](const Move& move) { return !allows(move); });
  return all;
}

double Mover::length(const Move& move) const {
  if (move.side == Compass::none) return 0;
  return is_diagonal(move.side) ? std::sqrt(2.0) : 1;
}

double Mover::price(const Move& move, Gait gait) const {
  if (move.side == Compass::none) return map.links[move.link].cost;
  double counted = is_diagonal(move.side) ? options.diagonal.length : 1;
  if (is_diagonal(move.side) && options.diagonal.alternates) counted = gait.is_next_diagonal_long ? 2 : 1;
  double sum = counted * (options.pay == Pay::enter ? cost(move.to) : (cost(move.from) + cost(move.to)) / 2);

  const double rise = height(move.to) - height(move.from);
  sum += rise > 0 ? rise * options.climb_cost.up : -rise * options.climb_cost.down;

  if (!is_turn(move, gait)) return sum;
  const Point a = map.stride(gait.heading);
  const Point b = map.stride(move.side);
  const double angle = std::atan2(std::abs(a.x * b.y - a.y * b.x), a.x * b.x + a.y * b.y);
  return sum + options.turn_cost * angle / (std::numbers::pi / 2);
}

Gait Mover::after(const Move& move, Gait gait) const {
  const bool flips = options.diagonal.alternates && move.side != Compass::none && is_diagonal(move.side);
  return {move.side, gait.is_next_diagonal_long != flips};
}

}  // namespace taut::test::world
