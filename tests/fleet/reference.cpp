#include "fleet/reference.hpp"

#include <algorithm>
#include <set>

namespace taut::test::fleet {
namespace {

Options steps_of(const world::WorldMap& map, Options options) {
  if (map.is_hex()) options.moves = Moves::six;
  return options;
}

bool holds(const std::vector<Cell>& cells, Cell cell) { return std::ranges::count(cells, cell) != 0; }

bool has_ring(const Snapshot& before, const Snapshot& after) {
  for (std::size_t first = 0; first < before.size(); ++first) {
    std::size_t agent = first;
    for (std::size_t steps = 0;
         steps < before.size() && agent < before.size() && before[agent] != after[agent]; ++steps) {
      agent = static_cast<std::size_t>(std::ranges::find(before, after[agent]) - before.begin());
      if (agent == first) return true;
    }
  }
  return false;
}

}  // namespace

Snapshot snapshot_at(std::span<const Timetable> paths, std::size_t tick) {
  Snapshot cells;
  for (const Timetable& path : paths) cells.push_back(path[std::min(tick, path.size() - 1)]);
  return cells;
}

Rules::Rules(const world::WorldMap& map, const FleetOptions& options)
    : mover(map, steps_of(map, options.movement), std::nullopt),
      allows_rotations_(options.rotations),
      options_(map.size()) {
  for (const Cell cell : places()) {
    std::vector<Cell>& ends = options_[map.index(cell)] = {cell};
    for (const world::Move& move : mover.moves_from(cell)) {
      if (!holds(ends, move.to)) ends.push_back(move.to);
    }
  }
}

std::vector<Cell> Rules::places() const {
  std::vector<Cell> cells;
  for (int i = 0; i < mover.map.size(); ++i) {
    if (mover.fits(mover.map.cell(i))) cells.push_back(mover.map.cell(i));
  }
  return cells;
}

bool Rules::cross(Cell from, Cell to, Cell other_from, Cell other_to) const {
  if (mover.moves == Moves::four || mover.map.is_hex() || from.x == to.x || from.y == to.y) return false;
  const auto leads_there = [&](Compass side) { return mover.map.neighbor(from, side) == to; };
  const std::vector<Cell> flanks{{to.x, from.y, from.floor}, {from.x, to.y, from.floor}};
  return std::ranges::any_of(names<Compass>,
                             [&](std::string_view side) {
                               return side.size() == 2 && leads_there(*from_name<Compass>(side));
                             }) &&
         other_from != other_to && holds(flanks, other_from) && holds(flanks, other_to);
}

bool Rules::allow(const Snapshot& before, const Snapshot& after) const {
  for (std::size_t a = 0; a < before.size(); ++a) {
    if (!mover.map.contains(before[a]) || !holds(options_at(before[a]), after[a])) return false;
    for (std::size_t b = 0; b < a; ++b) {
      const bool swap = after[a] == before[b] && after[b] == before[a];
      if (after[a] == after[b] || swap || cross(before[a], after[a], before[b], after[b])) return false;
    }
  }
  return allows_rotations_ || !has_ring(before, after);
}

bool Rules::allow(std::span<const Timetable> paths) const {
  Snapshot before = snapshot_at(paths, 0);
  for (std::size_t tick = 0;
       std::ranges::any_of(paths, [&](const Timetable& path) { return tick < path.size(); }); ++tick) {
    Snapshot after = snapshot_at(paths, tick);
    if (!allow(before, after)) return false;
    before = std::move(after);
  }
  return true;
}

std::vector<Snapshot> Rules::successors(const Snapshot& before) const {
  std::vector<Snapshot> all{{}};
  for (const Cell cell : before) {
    std::vector<Snapshot> longer;
    for (const Snapshot& some : all) {
      for (const Cell next : options_at(cell)) {
        if (!holds(some, next)) longer.emplace_back(some).push_back(next);
      }
    }
    all = std::move(longer);
  }
  std::erase_if(all, [&](const Snapshot& after) { return !allow(before, after); });
  return all;
}

bool Rules::have_a_plan_for(std::span<const Trip> trips) const {
  Snapshot starts;
  Snapshot goals;
  for (const Trip& trip : trips) {
    starts.push_back(trip.start);
    goals.push_back(trip.goal);
  }
  std::set<std::uint64_t> seen;
  for (std::vector<Snapshot> open{starts}; !open.empty();) {
    const Snapshot snapshot = std::move(open.back());
    open.pop_back();
    if (snapshot == goals) return true;
    for (Snapshot& next : successors(snapshot)) {
      std::uint64_t key = 0;
      for (const Cell cell : next) key = key * mover.map.size() + mover.map.index(cell);
      if (seen.insert(key).second) open.push_back(std::move(next));
    }
  }
  return false;
}

std::optional<std::size_t> Rules::earliest_arrival(std::span<const Timetable> others, Trip trip,
                                                   std::size_t now) const {
  std::size_t last_move = now;
  std::size_t goal_is_free = now;
  for (const Timetable& path : others) {
    last_move = std::max(last_move, path.size());
    for (std::size_t tick = 0; tick < path.size(); ++tick) {
      if (path[tick] == trip.goal) goal_is_free = std::max(goal_is_free, tick + 1);
    }
  }
  std::vector<Cell> reached{trip.start};
  for (std::size_t tick = now;; ++tick) {
    if (tick >= goal_is_free && holds(reached, trip.goal)) return tick - now;
    Snapshot before = snapshot_at(others, tick);
    Snapshot after = snapshot_at(others, tick + 1);
    before.emplace_back();
    after.emplace_back();
    std::vector<Cell> next;
    for (const Cell from : reached) {
      for (const Cell to : options_at(from)) {
        before.back() = from;
        after.back() = to;
        if (!holds(next, to) && allow(before, after)) next.push_back(to);
      }
    }
    if (tick > last_move && next.size() == reached.size()) return std::nullopt;
    reached = std::move(next);
  }
}

FleetOptions random_fleet_options(world::Sample& sample) {
  FleetOptions options{.rotations = sample.chance.percent(60), .effort = sample.chance.among({0, 1, 4})};
  if (!sample.map.is_hex())
    options.movement.moves =
        sample.chance.among({Moves::four, Moves::four, Moves::eight, Moves::eight_cut, Moves::eight_squeeze});
  if (sample.map.is_flat() && sample.chance.percent(20)) options.movement.wall_cost = 2;
  if (sample.chance.percent(10)) options.movement.max_step = 1;
  return options;
}

std::vector<Trip> random_fleet(const Rules& rules, Chance& chance, int most) {
  const std::vector<Cell> places = rules.places();
  const auto any_of = [&](const std::vector<Cell>& cells) {
    return cells[chance.between(0, static_cast<int>(cells.size()) - 1)];
  };
  std::vector<Trip> trips;
  for (int tries = 0; tries < 2 * most && !places.empty() && std::ssize(trips) < most; ++tries) {
    Trip trip{any_of(places), {}};
    trip.goal = trip.start;
    for (int steps = chance.between(0, 200); steps > 0; --steps)
      trip.goal = any_of(rules.options_at(trip.goal));
    const auto shares_an_end = [&](Trip other) {
      return other.start == trip.start || other.goal == trip.goal;
    };
    if (std::ranges::none_of(trips, shares_an_end)) trips.push_back(trip);
  }
  return trips;
}

}  // namespace taut::test::fleet
