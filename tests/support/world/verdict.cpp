#include "support/world/verdict.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "support/agent.hpp"
#include "support/judge.hpp"
#include "taut/names.hpp"

namespace taut::test::world {
namespace {

bool is_any_angle(const Options& options) {
  return options.moves == Moves::any || options.algorithm >= Algorithm::astar_ps;
}

bool suits_the_cells(const WorldMap& map, const Options& options) {
  if (!map.is_hex()) return options.moves != Moves::six;
  const std::vector<Compass>& sides = map.sides();
  return (options.moves == Moves::eight || options.moves == Moves::six || options.moves == Moves::any) &&
         options.diagonal == Diagonal() &&
         (options.heading == Compass::none || std::count(sides.begin(), sides.end(), options.heading) == 1) &&
         (options.heuristic == Heuristic::automatic || options.heuristic == Heuristic::euclidean ||
          options.heuristic == Heuristic::zero);
}

bool is_refused_in_worlds(const WorldMap& map, const Options& options) {
  const bool wraps = map.wrap != Wrap::none;
  const bool has_states = options.turn_cost > 0 || options.diagonal.alternates || options.ties != Ties::any;
  return options.vertices == Vertices::corners || options.algorithm == Algorithm::exact ||
         (options.algorithm == Algorithm::jps && (map.is_hex() || has_states || !options.stop.empty())) ||
         (is_any_angle(options) && (has_rule_of_movement(options) || wraps || options.radius > 0.5)) ||
         ((has_body(options) || options.wall_cost > 0) && (map.is_hex() || wraps)) ||
         ((options.wall_cost > 0 || options.radius > 0.5) && map.has_closed_sides());
}

bool has_equal_cells(const WorldMap& map) {
  return std::all_of(map.contents.begin(), map.contents.end(),
                     [](const WorldMap::Contents& in) { return in.cost == 1 || in.cost == blocked; });
}

/// Holds one answer against the reference. Each check gives a fault, or nothing.
class Trial {
 public:
  Trial(const WorldMap& map, const WorldQuery& query, const Path& path)
      : map_(map),
        query_(query),
        options_(query.options),
        path_(path),
        mover_(map, options_, query.start.cell()) {}

  [[nodiscard]] std::string fault() const {
    Cell start = query_.start.cell();
    if (path_.snapped && (mover_.fits(start) || !options_.snap)) return "it should not be snapped";
    if (!mover_.fits(start)) {
      if (std::string fault = fault_in_snap(); !fault.empty() || !path_) return fault;
      start = path_.first_cell;
    }
    const std::vector<Label> labels = flood_from(mover_, start);
    const Costs values = goal_values(mover_, query_.goals);
    double best = impassable;
    for (int i = 0; i < map_.size(); ++i) best = std::min(best, labels[i].cost + values[i]);
    if (best == impassable && !options_.nearest) return fault_without_path(values);

    const Status status = best == impassable ? Status::partial : Status::found;
    if (path_.status != status) return "its status should be " + std::string(name(status));
    if (path_.first_cell != start || path_.goal >= query_.goals.size()) return "its start or goal is wrong";
    if (path_.moves != mover_.moves || (path_.algorithm == Algorithm::automatic && !path_.indexed) ||
        (options_.algorithm != Algorithm::automatic && path_.algorithm != options_.algorithm))
      return "it names other moves or another algorithm";
    if (std::string fault = fault_of(mover_, path_); !fault.empty()) return fault;
    if (status == Status::partial) return fault_in_nearest(labels);

    const Goal& goal = query_.goals[path_.goal];
    if (!meets_goal(mover_, path_.last_cell, goal)) return "it does not meet its goal";
    if (query_.start.position || goal.at.position) return fault_at_real_ends(best - goal.cost);
    if (distance(path_.points.front(), map_.center(start)) > 1e-9 ||
        distance(path_.points.back(), map_.center(path_.last_cell)) > 1e-9)
      return "it does not end on centers";
    return fault_in_cost(best - goal.cost, labels[map_.index(path_.last_cell)]);
  }

 private:
  /// Which cells a start may snap to depends on the walls between, but a free neighbor is always one.
  [[nodiscard]] std::string fault_in_snap() const {
    if (!options_.snap) return path_.status == Status::start_blocked ? "" : "its start is blocked";
    const Cell start = query_.start.cell();
    const bool has_way_out = std::any_of(map_.sides().begin(), map_.sides().end(), [&](Compass side) {
      return !has_body(options_) && map_.can_leave(start, side) && mover_.fits(map_.beside(start, side));
    });
    if (path_.status == Status::start_blocked) return has_way_out ? "it should snap to a neighbor" : "";
    if (!path_) return {};
    const double reach = has_way_out ? 1 : snap_reach + options_.radius + options_.size + rows_of(options_);
    if (!path_.snapped || path_.first_cell.floor != start.floor || !mover_.fits(path_.first_cell) ||
        map_.gap(start, path_.first_cell) > reach + 1e-9)
      return "it should snap to the nearest place on its floor";
    return {};
  }

  [[nodiscard]] std::string fault_without_path(const Costs& values) const {
    const bool is_blocked = *std::min_element(values.begin(), values.end()) == impassable;
    const bool has_region = std::any_of(query_.goals.begin(), query_.goals.end(),
                                        [](const Goal& goal) { return goal.is_region(); });
    const Status status = is_blocked ? Status::goal_blocked : Status::unreachable;
    if (path_.status != status && !(has_region && path_.status == Status::unreachable))
      return "its status should be " + std::string(name(status));
    return path_.points.empty() && path_.links.empty() && path_.floors.empty() ? "" : "it should be empty";
  }

  [[nodiscard]] std::string fault_in_nearest(const std::vector<Label>& labels) const {
    const auto remoteness = [&](Cell place) {
      std::pair least{map_.floors, impassable};
      for (const Goal& goal : query_.goals) {
        const double gap = gap_to_goal(mover_, place, goal) - goal.within;
        least = std::min(least, {std::abs(place.floor - goal.at.floor), std::round(gap * 1e6)});
      }
      return least;
    };
    const auto own = remoteness(path_.last_cell);
    double best = impassable;
    for (int i = 0; i < map_.size(); ++i) {
      if (labels[i].cost == impassable) continue;
      const auto other = remoteness(map_.cell(i));
      if (other < own) return text_of(map_.cell(i)) + " is nearer to a goal";
      if (other == own) best = std::min(best, labels[i].cost);
    }
    const bool has_prices = std::any_of(query_.goals.begin(), query_.goals.end(),
                                        [](const Goal& goal) { return goal.cost != 0; });
    const Label& label = labels[map_.index(path_.last_cell)];
    return fault_in_cost(has_prices ? label.cost : best, label);
  }

  [[nodiscard]] std::string fault_at_real_ends(double between_centers) const {
    for (const auto& [end, point] : {std::pair{query_.start, path_.points.front()},
                                     std::pair{query_.goals[path_.goal].at, path_.points.back()}}) {
      if (distance(point, end.position.value_or(map_.center(end.cell()))) > 1e-6)
        return "it misses a position";
    }
    const double most =
        between_centers + 0.71 * (mover_.cost(path_.first_cell) + mover_.cost(path_.last_cell));
    return is_at_most(path_.cost, most) ? "" : "it should cost at most " + std::to_string(most);
  }

  /// `best` is the least cost by single steps.
  [[nodiscard]] std::string fault_in_cost(double best, const Label& at_end) const {
    const bool is_admissible =
        options_.heuristic == Heuristic::automatic || options_.heuristic == Heuristic::zero;
    const bool must_be_optimal = is_admissible && options_.weight <= 1 && path_.moves != Moves::any;
    if (must_be_optimal && !path_.optimal) return "it should be marked optimal";
    if (!path_.optimal && !is_admissible) return {};
    // A weight multiplies the prices of the goals too.
    const double price = query_.goals[path_.goal].cost;
    double surcharge = 0;
    for (const Goal& goal : query_.goals) surcharge = std::max(surcharge, std::abs(goal.cost - price));
    const double most =
        path_.optimal ? best : best + (std::max(1.0, options_.weight) - 1) * (best + surcharge);
    if (!is_at_most(path_.cost, most)) return "it should cost at most " + std::to_string(most);
    if (must_be_optimal && options_.ties == Ties::turns && walk(mover_, path_).turns > at_end.turns)
      return "a path as cheap has " + std::to_string(at_end.turns) + " turns";
    if (path_.moves != Moves::any && !is_at_most(at_end.cost, path_.cost)) return "it beats the reference";
    return {};
  }

  const WorldMap& map_;
  const WorldQuery& query_;
  const Options& options_;
  const Path& path_;
  Mover mover_;
};

std::string fault_in_answer(const WorldMap& map, const WorldQuery& query, const Path& path) {
  const Refusal refusal = refusal_of(map, query.options, query.goals);
  if (path.refusal.empty() == (path.status == Status::refused)) return "its refusal belies its status";
  if (path.status == Status::refused) return refusal == Refusal::never ? "it should not be refused" : "";
  const bool is_inside = map.contains(query.start.cell()) &&
                         std::all_of(query.goals.begin(), query.goals.end(),
                                     [&](const Goal& goal) { return map.contains(goal.at.cell()); });
  if (!is_inside) return path.status == Status::out_of_bounds ? "" : "it should be out of bounds";
  if (refusal == Refusal::always) return "it should be refused";
  return Trial(map, query, path).fault();
}

}  // namespace

bool has_rule_of_movement(const Options& options) {
  return options.diagonal != Diagonal() || options.pay != Pay::along || options.max_step != StepLimit() ||
         options.climb_cost != ClimbCost() || options.turn_cost != 0 || options.heading != Compass::none ||
         options.ties != Ties::any || !options.stop.empty();
}

Refusal refusal_of(const WorldMap& map, const Options& options, std::span<const Goal> goals) {
  const bool is_world_query = !map.is_flat() || has_rule_of_movement(options) ||
                              std::any_of(goals.begin(), goals.end(),
                                          [](const Goal& goal) { return goal.in_sight || goal.cost != 0; });
  if (!suits_the_cells(map, options) || (is_world_query && is_refused_in_worlds(map, options)))
    return Refusal::always;
  if (options.algorithm != Algorithm::automatic && options.algorithm < Algorithm::astar_ps &&
      options.moves == Moves::any)
    return Refusal::always;
  if (options.algorithm >= Algorithm::astar_ps && options.moves != Moves::eight && options.moves < Moves::any)
    return Refusal::always;
  if (options.algorithm != Algorithm::jps && options.algorithm != Algorithm::exact) return Refusal::never;
  // Whether costs count as equal may depend on cells that the agent cannot reach.
  const bool is_plain = has_equal_cells(map) && options.extra_costs.empty() && options.costs.empty() &&
                        options.wall_cost == 0 && options.climb_cost == ClimbCost();
  return is_plain ? Refusal::never : Refusal::maybe;
}

testing::AssertionResult is_right(const WorldMap& map, WorldQuery query, const Path& path) {
  const auto place = [&](Endpoint& end) {
    const Cell cell = end.position ? map.cell_at(*end.position, end.floor) : end.cell();
    end.x = cell.x;
    end.y = cell.y;
  };
  place(query.start);
  for (Goal& goal : query.goals) place(goal.at);
  const std::string fault = fault_in_answer(map, query, path);
  if (fault.empty()) return testing::AssertionSuccess();
  return testing::AssertionFailure() << fault << '\n' << describe(query) << '\n' << describe(path) << '\n';
}

testing::AssertionResult is_same(const Path& a, const Path& b) {
  const auto rest = [](const Path& path) { return std::tie(path.floors, path.links, path.wraps, path.goal); };
  if (test::is_same(a, b) && rest(a) == rest(b)) return testing::AssertionSuccess();
  return testing::AssertionFailure() << describe(a) << "\ndiffers from\n" << describe(b) << '\n';
}

}  // namespace taut::test::world
