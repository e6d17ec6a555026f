#include "fleet/check.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "fleet/cycles.hpp"
#include "fleet/request.hpp"
#include "fleet/wording.hpp"

namespace taut::detail::fleet {
namespace {

PlanCheck wrong_end(std::size_t agent, const std::string& fault, std::size_t tick = 0, Cell cell = {}) {
  return {PlanFault::wrong_end, "agent " + std::to_string(agent) + fault, {agent}, tick, cell};
}

/// Plays paths that are not empty, a tick at a time. It looks only at the agents that move.
class Replay {
 public:
  Replay(const Movement& movement, std::span<const Timetable> paths, const PlanRules& rules)
      : movement_(movement),
        lattice_(movement.lattice()),
        paths_(paths),
        rules_(rules),
        tick_(rules.first_tick),
        occupants_(movement.layout().size()) {}

  PlanCheck run() {
    std::vector<Robot> under_way(paths_.size());
    std::iota(under_way.begin(), under_way.end(), 0U);
    movers_ = under_way;
    PlanCheck check = check_cells();
    if (check) check = enter_cells();
    while (check && !under_way.empty()) {
      std::erase_if(under_way, [&](Robot robot) { return paths_[robot].size() - 1 <= tick_; });
      ++tick_;
      movers_.clear();
      for (const Robot robot : under_way) {
        if (before(robot) != now(robot)) movers_.push_back(robot);
      }
      check = check_cells();
      if (check && rules_.minds_steps) check = check_steps();
      if (check && !rules_.allows_rotations) check = check_rotations();
      for (const Robot robot : movers_) occupant_slot(lattice_.vertex(before(robot))) = 0;
      if (check) check = enter_cells();
    }
    return check;
  }

 private:
  [[nodiscard]] Cell at(Robot robot, std::size_t tick) const {
    return paths_[robot][std::min(tick, paths_[robot].size() - 1)];
  }
  [[nodiscard]] Cell now(Robot robot) const { return at(robot, tick_); }
  [[nodiscard]] Cell before(Robot robot) const { return at(robot, tick_ - 1); }
  std::uint32_t& occupant_slot(Vertex place) { return occupants_[movement_.layout().id(place)]; }

  /// The agent that moves from one place to another in this tick, or `none`.
  Robot mover_between(Vertex from, Vertex to) {
    const Robot robot = occupant_slot(from) - 1;
    return robot != none && now(robot) == lattice_.cell(to) ? robot : none;
  }

  [[nodiscard]] PlanCheck fault(PlanFault kind, std::vector<std::size_t> agents,
                                const std::string& what) const {
    const Cell cell = now(static_cast<Robot>(agents.front()));
    std::string message =
        text_of(agents) + what + text_of(lattice_, cell) + " at tick " + std::to_string(tick_);
    return {kind, std::move(message), std::move(agents), tick_, cell};
  }

  [[nodiscard]] PlanCheck check_cells() const {
    for (const Robot robot : movers_) {
      if (!lattice_.contains(now(robot)))
        return fault(PlanFault::blocked, {robot}, " is outside the map, on ");
      if (rules_.minds_steps && !movement_.ground().can_stand(now(robot)))
        return fault(PlanFault::blocked, {robot}, " is on the blocked cell ");
    }
    return {};
  }

  PlanCheck check_steps() {
    for (const Robot robot : movers_) {
      const Vertex from = lattice_.vertex(before(robot));
      const Vertex to = lattice_.vertex(now(robot));
      if (!movement_.joins(from, to))
        return fault(PlanFault::illegal_step, {robot},
                     " cannot go from " + text_of(lattice_, before(robot)) + " to ");
      if (const Robot other = mover_between(to, from); other != none)
        return fault(PlanFault::swap, {robot, other}, " swap places on ");
      const auto flanks = movement_.has_diagonals() ? flanks_of(lattice_, from, to) : std::nullopt;
      if (!flanks) continue;
      const auto [left, right] = *flanks;
      if (const Robot other = std::min(mover_between(left, right), mover_between(right, left)); other != none)
        return fault(PlanFault::crossing, {robot, other}, " cross on diagonals beside ");
    }
    return {};
  }

  PlanCheck check_rotations() {
    const auto ahead_of = [&](std::uint32_t place) {
      const Robot ahead = occupant_slot(lattice_.vertex(now(movers_[place]))) - 1;
      const auto found = std::lower_bound(movers_.begin(), movers_.end(), ahead);
      return found != movers_.end() && *found == ahead ? static_cast<std::uint32_t>(found - movers_.begin())
                                                       : none;
    };
    const std::vector<std::uint32_t>& members = cycles_.find(movers_.size(), ahead_of);
    if (members.empty()) return {};
    std::vector<std::size_t> ring{movers_[members.front()]};
    for (std::uint32_t place = ahead_of(members.front()); place != members.front(); place = ahead_of(place))
      ring.push_back(movers_[place]);
    return fault(PlanFault::rotation, std::move(ring), " move in a ring through ");
  }

  PlanCheck enter_cells() {
    for (const Robot robot : movers_) {
      const Robot other = std::exchange(occupant_slot(lattice_.vertex(now(robot))), robot + 1) - 1;
      if (other != none)
        return fault(PlanFault::same_cell, {std::min(robot, other), std::max(robot, other)}, " are both on ");
    }
    return {};
  }

  const Movement& movement_;
  Lattice lattice_;
  std::span<const Timetable> paths_;
  PlanRules rules_;
  std::size_t tick_;
  std::vector<Robot> movers_;                          // in order
  ZeroedArray<std::uint32_t, Use::patchy> occupants_;  // by `Layout::id`: 1 + the agent
  Cycles cycles_;
};

}  // namespace

PlanCheck find_fault(const Movement& movement, std::span<const Timetable> paths, const PlanRules& rules) {
  for (std::size_t agent = 0; agent < paths.size(); ++agent) {
    if (paths[agent].empty()) return wrong_end(agent, " has an empty path");
  }
  return Replay(movement, paths, rules).run();
}

}  // namespace taut::detail::fleet

taut::PlanCheck taut::check_plan(const Grid& grid, std::span<const Timetable> paths,
                                 const FleetOptions& options, std::span<const Trip> trips) {
  using namespace detail::fleet;
  const detail::Lattice& lattice = grid.state().lattice();
  std::vector<Cell> starts;
  for (const Timetable& path : paths) {
    if (!path.empty()) starts.push_back(path.front());
  }
  const Options movement = movement_of(lattice, options, std::move(starts));
  if (const std::string_view objection = objection_to_fleet(grid.state(), movement); !objection.empty())
    return {PlanFault::refused, std::string(objection), {}, 0, {}};

  if (!trips.empty() && paths.size() > trips.size())
    return wrong_end(trips.size(), " has a path but no trip");
  for (std::size_t agent = 0; agent < trips.size(); ++agent) {
    if (agent == paths.size() || paths[agent].empty()) return wrong_end(agent, " has no path");
    const Timetable& path = paths[agent];
    const auto instead = [&](Cell found, Cell wanted) {
      return text_of(lattice, found) + " instead of " + text_of(lattice, wanted);
    };
    if (path.front() != trips[agent].start)
      return wrong_end(agent, " starts on " + instead(path.front(), trips[agent].start), 0, path.front());
    if (path.back() != trips[agent].goal)
      return wrong_end(agent, " ends on " + instead(path.back(), trips[agent].goal), path.size() - 1,
                       path.back());
  }
  return find_fault(detail::Movement(grid.state(), movement), paths, {.allows_rotations = options.rotations});
}
