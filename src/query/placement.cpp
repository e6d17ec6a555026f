#include "query/placement.hpp"

#include <algorithm>

#include "query/goal_region.hpp"
#include "query/nearest_reachable.hpp"
#include "query/snapping.hpp"

namespace taut::detail {
namespace {

class Placer {
 public:
  Placer(const AgentSurface& surface, const Request& request, Problem& problem)
      : surface_(surface), request_(request), problem_(problem), terminals_(*surface, problem) {}

  Placement place() {
    const auto is_outside = [&](const Goal& goal) { return !is_on_map(surface_->layout(), goal.at); };
    if (is_outside({request_.start}) ||
        std::any_of(request_.goals.begin(), request_.goals.end(), is_outside)) {
      return {Status::out_of_bounds};
    }
    std::optional<Terminal> start = terminals_.for_endpoint(request_.start);
    const bool snaps = !start && request_.options.snap && !problem_.is_short_trip;
    if (snaps) start = snapped_start(surface_, terminals_, request_);
    if (!start) return {Status::start_blocked};
    problem_.start = *start;
    return {place_goals(), snaps};
  }

 private:
  Status place_goals() {
    Goals& goals = problem_.goals;
    goals.clear();
    for (std::uint32_t index = 0; index < request_.goals.size(); ++index) {
      const Goal& goal = request_.goals[index];
      if (goal.is_region()) {
        add_region(goal, index);
      } else {
        add(terminals_.for_endpoint(goal.at), index);
      }
    }
    if (!has_reachable_goal_) {
      if (!request_.options.nearest || problem_.is_short_trip)
        return has_free_goal_ ? Status::unreachable : Status::goal_blocked;
      goals.clear();
      add_nearest_reachable(terminals_, problem_.start, request_, goals);
    }
    goals.seal(problem_.start.vertex);
    return has_reachable_goal_ ? Status::found : Status::partial;
  }

  void add(const std::optional<Terminal>& goal, std::uint32_t index, Directions steps_to_goals = 0) {
    if (!goal) return;
    has_free_goal_ = true;
    // The textbook forms flood the map for a goal that is cut off.
    const bool needs_regions = surface_.is_whole() && !(problem_.is_textbook && !request_.options.nearest);
    const bool is_isolated = problem_.start.is_isolated || goal->is_isolated;
    const bool is_reachable =
        (!needs_regions && !is_isolated) || terminals_.are_connected(problem_.start, *goal);
    has_reachable_goal_ |= is_reachable;
    // A short trip keeps the others too, since its heuristic must not depend on whether the surface is whole.
    if (is_reachable || (problem_.is_short_trip && !is_isolated))
      problem_.goals.add(*goal, index, steps_to_goals);
  }

  /// A path from outside a region meets its rim first, so only the vertices there become goals.
  void add_region(const Goal& goal, std::uint32_t index) {
    const GoalRegion region(terminals_.point(goal.at), goal, request_.options);
    const Terminal& start = problem_.start;
    if (region.holds(terminals_.point(start))) {
      has_reachable_goal_ = true;
      return problem_.goals.add(start, index);
    }

    // The rim is wider than a step, or than the way from a real position to its vertex.
    const double rim = start.position ? 3 : problem_.has_gap_steps ? 2.2 : 1.5;
    const Layout& layout = surface_->layout();
    const Rect near = overlap(region.cells_within(1), {0, 0, layout.width() + 1, layout.height() + 1});
    for (int y = near.y; y < bottom_of(near); ++y) {
      const double height = plane_point({0, y}, problem_.endpoint_vertices).y;
      const auto [left, right] = region.span_within(1, height);
      const auto [hole_left, hole_right] = region.span_within(-rim - 2, height);
      for (int x = std::max(near.x, static_cast<int>(left)); x < right_of(near) && x <= right; ++x) {
        if (x > hole_left && x < hole_right) x = static_cast<int>(hole_right);
        if (x < right_of(near)) add_if_on_rim(region, rim, {x, y}, index);
      }
    }
    // A region too small to hold a vertex still holds the goal itself.
    if (goal.at.position) add(terminals_.for_endpoint(goal.at), index);
  }

  void add_if_on_rim(const GoalRegion& region, double rim, Vertex vertex, std::uint32_t index) {
    const int sides = problem_.vertices == Vertices::corners ? 4 : 1;
    for (int side = 0; side < sides; ++side) {
      const std::optional<Terminal> terminal =
          terminals_.in_cell_or_gap({vertex.x - side % 2, vertex.y - side / 2}, vertex);
      if (!terminal) continue;
      const Point point = terminals_.point(*terminal);
      if (region.holds(point) && region.gap_to(point) >= -rim)
        add(terminal, index, steps_to_goals_from(region, vertex));
      if (!terminal->is_on_pinch()) return;
    }
  }

  /// See `Goals::Goal::steps_to_goals`. Between corners, any step is through the cell that the path comes by.
  [[nodiscard]] Directions steps_to_goals_from(const GoalRegion& region, Vertex at) const {
    if (problem_.algorithm != Algorithm::exact) return 0;
    const auto is_free = [&](int x, int y) { return surface_->is_free({x, y}); };
    Directions steps_to_goals = 0;
    for (Direction d = 0; d < direction_count; ++d) {
      const Vertex to = at.step(d);
      const bool is_open = problem_.vertices == Vertices::corners ||
                           (is_free(to.x, to.y) && is_free(at.x, to.y) && is_free(to.x, at.y));
      if (is_open && region.holds(terminals_.point(to))) steps_to_goals |= only(d);
    }
    return steps_to_goals;
  }

  const AgentSurface& surface_;
  const Request& request_;
  Problem& problem_;
  TerminalFinder terminals_;
  bool has_free_goal_ = false;
  bool has_reachable_goal_ = false;
};

}  // namespace

Placement place_endpoints(const AgentSurface& surface, const Request& request, Problem& problem) {
  return Placer(surface, request, problem).place();
}

}  // namespace taut::detail
