#include "query/world/world_placement.hpp"

#include <algorithm>
#include <limits>

#include "query/world/goal_cells.hpp"
#include "taut/detail/node_ids.hpp"

namespace taut::detail {
namespace {

class WorldPlacer {
 public:
  WorldPlacer(const AgentSurface& surface, const Request& request, Reachable& reachable,
              WorldProblem& problem)
      : surface_(surface),
        request_(request),
        options_(request.options),
        ground_(problem.ground),
        lattice_(ground_.lattice),
        reachable_(reachable),
        problem_(problem) {}

  Placement place(Reachability how) {
    const auto is_outside = [&](const Goal& goal) { return !lattice_.contains(goal.at); };
    if (is_outside({request_.start}) || std::any_of(request_.goals.begin(), request_.goals.end(), is_outside))
      return {Status::out_of_bounds};
    const bool is_blocked = !is_open(request_.start);
    std::optional<Cell> start = cell_in_world(ground_, request_.start);
    if (is_blocked) start = options_.snap ? snapped(*start) : std::nullopt;
    if (!start) return {Status::start_blocked};
    problem_.seeds.clear();
    problem_.seeds.add(place_at(*start, 0));
    problem_.seeds.seal();
    reachable_.begin(ground_.steps->regions(), lattice_.vertex(*start));
    if (how == Reachability::by_flood) flood_from(*start);
    return {place_goals(*start), is_blocked};
  }

 private:
  [[nodiscard]] bool is_open(const Endpoint& end) const {
    return ground_.can_stand(cell_in_world(ground_, end)) &&
           (!end.position || fits_at_position(ground_, options_, end));
  }

  [[nodiscard]] Place place_at(Cell cell, std::size_t number, double price = 0) const {
    const Vertex at = lattice_.vertex(cell);
    return {ground_.layout().id(at), PackedVertex(at), static_cast<std::uint32_t>(number), price};
  }

  [[nodiscard]] GoalCells cells_of(const Goal& goal) const {
    return {surface_.grid(), ground_, goal, options_};
  }

  void flood_from(Cell start) {
    const Layout& layout = ground_.layout();
    NodeIds<Id>& found = flooded_.emplace();
    found.insert(layout.id(lattice_.vertex(start)));
    for (NodeId next = 0; next < found.size(); ++next) {
      if (next != 0 && problem_.space.stops().find(found[next]) != nullptr) continue;
      problem_.space.for_each_move(
          layout.vertex(found[next]), false,
          [&](Vertex to, Direction, const LinkTable::Arc*) { found.insert(layout.id(to)); });
    }
  }

  [[nodiscard]] bool is_reachable(Cell cell) const {
    const Vertex at = lattice_.vertex(cell);
    return flooded_ ? flooded_->find(ground_.layout().id(at)).has_value() : reachable_.holds(at);
  }

  /// The first of the cheapest goals, if it is a region that holds the start. It spares listing all their
  /// cells.
  [[nodiscard]] std::optional<std::size_t> region_met_at(Cell start) const {
    const std::span<const Goal> goals = request_.goals;
    const auto cheapest = std::min_element(goals.begin(), goals.end(),
                                           [](const Goal& a, const Goal& b) { return a.cost < b.cost; });
    if (!cheapest->is_region() || !cells_of(*cheapest).region_holds(start)) return std::nullopt;
    return static_cast<std::size_t>(cheapest - goals.begin());
  }

  Status place_goals(Cell start) {
    Places& goals = problem_.goals;
    goals.clear();
    if (const std::optional<std::size_t> number = region_met_at(start)) {
      goals.add(place_at(start, *number));
      goals.seal();
      return Status::found;
    }
    // The textbook forms flood the map for a goal that is cut off.
    const bool floods = options_.textbook && !options_.nearest;
    bool has_free_goal = false;
    for (std::size_t number = 0; number < request_.goals.size(); ++number) {
      const Goal& goal = request_.goals[number];
      if (goal.at.position && !goal.is_region() && !is_open(goal.at)) continue;
      cells_of(goal).for_each([&](Cell cell) {
        has_free_goal = true;
        if (floods || is_reachable(cell)) goals.add(place_at(cell, number, goal.cost));
      });
    }
    const bool has_reachable_goal = !goals.empty();
    if (!has_reachable_goal && !options_.nearest)
      return has_free_goal ? Status::unreachable : Status::goal_blocked;
    for (int floors_away = 0; goals.empty(); ++floors_away) add_nearest(floors_away);
    goals.price_from_least(world_unit);
    goals.seal();
    return has_reachable_goal ? Status::found : Status::partial;
  }

  /// Adds the reachable cells so many floors from a goal that are nearest to one, if there are any.
  void add_nearest(int floors_away) {
    least_gap_ = std::numeric_limits<double>::infinity();
    for (std::size_t number = 0; number < request_.goals.size(); ++number) {
      const GoalCells goal = cells_of(request_.goals[number]);
      for (int floor = goal.floor() - floors_away; floor <= goal.floor() + floors_away;
           floor += std::max(1, 2 * floors_away)) {
        if (floor >= 0 && floor < lattice_.floors) look_around(goal, number, floor);
      }
    }
  }

  void look_around(const GoalCells& goal, std::size_t number, int floor) {
    for (double reach = 1;; reach = std::min(2 * reach, least_gap_)) {
      goal.for_each_near(reach, floor, [&](Cell cell) {
        if (!ground_.can_stand(cell) || !is_reachable(cell)) return;
        const double gap = goal.gap_to(cell);
        if (gap < least_gap_ - contact_tolerance) problem_.goals.clear();
        least_gap_ = std::min(least_gap_, gap);
        if (gap < least_gap_ + contact_tolerance) problem_.goals.add(place_at(cell, number));
      });
      if (reach >= least_gap_ || reach > std::max(lattice_.width, lattice_.height)) return;
    }
  }

  /// The nearest place that a blocked start leads to without entering a wall or crossing a closed side.
  [[nodiscard]] std::optional<Cell> snapped(Cell start) const {
    const Layout& layout = ground_.layout();
    const Goal origin{request_.start};
    const GoalCells from = cells_of(origin);
    const double reach = snap_reach + options_.radius + (std::max(options_.size, rows_covered(options_)) - 1);
    const auto is_solid = [&](Vertex at) { return surface_.is_solid({at.x, at.y}); };
    std::optional<Cell> best;
    NodeIds<Id> seen;
    seen.insert(layout.id(lattice_.vertex(start)));
    for (NodeId next = 0; next < seen.size(); ++next) {
      const Vertex at = layout.vertex(seen[next]);
      const Cell cell = lattice_.cell(at);
      const double lead = (best ? from.gap_to(*best) : reach) - from.gap_to(cell);
      if (lead < -contact_tolerance) continue;
      if (ground_.can_stand(cell) &&
          (!best || lead > contact_tolerance || (!leads_to_goal(*best) && leads_to_goal(cell))))
        best = cell;
      for (Directions left = lattice_.sides(); left != 0;) {
        const Direction side = take_first(left);
        const std::optional<Vertex> beyond = lattice_.neighbor(at, side);
        const Passage passage = ground_.structure->passage(at, side);
        if (beyond && (passage == Passage::open || passage == Passage::out) &&
            (is_solid(at) || !is_solid(*beyond)))
          seen.insert(layout.id(*beyond));
      }
    }
    return best;
  }

  [[nodiscard]] bool leads_to_goal(Cell start) const {
    reachable_.begin(ground_.steps->regions(), lattice_.vertex(start));
    return std::any_of(request_.goals.begin(), request_.goals.end(), [&](const Goal& goal) {
      return is_open(goal.at) && reachable_.holds(lattice_.vertex(cell_in_world(ground_, goal.at)));
    });
  }

  const AgentSurface& surface_;
  const Request& request_;
  const Options& options_;
  const WorldGround& ground_;
  const Lattice& lattice_;
  Reachable& reachable_;
  WorldProblem& problem_;
  std::optional<NodeIds<Id>> flooded_;
  double least_gap_ = 0;
};

}  // namespace

Placement place_in_world(const AgentSurface& surface, const Request& request, Reachable& reachable,
                         WorldProblem& problem, Reachability how) {
  return WorldPlacer(surface, request, reachable, problem).place(how);
}

bool fits_at_position(const WorldGround& ground, const Options& agent, const Endpoint& end) {
  const SegmentWalker walker(*ground.surface, *ground.structure, agent, end.floor);
  return end.position && walker.is_body_clear(*end.position, *end.position);
}

}  // namespace taut::detail
