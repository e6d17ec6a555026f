#include "search/query/placement.hpp"

#include <algorithm>

#include "search/query/snapping.hpp"
#include "search/query/stand_ins.hpp"
#include "search/query/surroundings.hpp"

namespace taut::detail {
namespace {

class Placer {
 public:
  Placer(const AgentSurface& surface, const Request& request, Problem& problem)
      : surface_(surface), request_(request), problem_(problem), footing_(*surface, problem) {}

  Placement place() {
    const auto is_outside = [&](const Goal& goal) { return !is_on_map(surface_->layout(), goal.at); };
    if (is_outside({request_.start}) ||
        std::any_of(request_.goals.begin(), request_.goals.end(), is_outside)) {
      return {Status::out_of_bounds};
    }
    std::optional<Terminal> start = footing_.terminal(request_.start);
    const bool snaps = !start && request_.options.snap;
    if (snaps) start = snapped_start(footing_, surface_.passable(), request_);
    if (!start) return {Status::start_blocked};
    problem_.start = *start;
    floods_ = problem_.is_textbook && !request_.options.nearest;
    return {place_goals(), snaps};
  }

 private:
  Status place_goals() {
    Goals& goals = problem_.goals;
    goals.clear();
    for (std::uint32_t index = 0; index < request_.goals.size(); ++index) {
      const Goal& goal = request_.goals[index];
      if (goal.within > 0) {
        add_surroundings(goal, index);
      } else {
        add_if_reachable(footing_.terminal(goal.at), index);
      }
    }
    const bool is_partial = goals.all().empty();
    if (is_partial && !request_.options.nearest)
      return has_free_goal_ ? Status::unreachable : Status::goal_blocked;
    if (is_partial) add_stand_ins(footing_, problem_.start, request_.goals, goals);
    goals.seal(problem_.start.vertex);
    return is_partial ? Status::partial : Status::found;
  }

  void add_if_reachable(const std::optional<Terminal>& goal, std::uint32_t index, Directions rivals = 0) {
    if (!goal) return;
    has_free_goal_ = true;
    if (floods_ || footing_.are_connected(problem_.start, *goal)) problem_.goals.add(*goal, index, rivals);
  }

  /// A path from outside a disc meets its rim first, so only the vertices there become goals.
  void add_surroundings(const Goal& goal, std::uint32_t index) {
    const Surroundings disc(footing_, goal);
    const Terminal& start = problem_.start;
    if (disc.holds(start.position.value_or(footing_.point(start.vertex))))
      return problem_.goals.add(start, index);

    // The rim is wider than a step, or than the way from a real position to its vertex.
    const int sides = problem_.vertices == Vertices::corners ? 4 : 1;
    disc.for_each_on_rim(start.position ? 3 : 1.5, [&](Vertex vertex) {
      const Directions rivals = problem_.algorithm == Algorithm::exact ? disc.rivals_of(vertex) : 0;
      for (int side = 0; side < sides; ++side) {
        const std::optional<Terminal> terminal =
            footing_.in_cell({vertex.x - side % 2, vertex.y - side / 2}, vertex);
        add_if_reachable(terminal, index, rivals);
        if (terminal && !terminal->is_on_pinch()) break;
      }
    });
    // A disc too small to hold a vertex still holds its own center.
    if (goal.at.position) add_if_reachable(footing_.terminal(goal.at), index);
  }

  const AgentSurface& surface_;
  const Request& request_;
  Problem& problem_;
  Footing footing_;
  bool floods_ = false;  // whether goals that are cut off are searched for all the same
  bool has_free_goal_ = false;
};

}  // namespace

Placement place_endpoints(const AgentSurface& surface, const Request& request, Problem& problem) {
  return Placer(surface, request, problem).place();
}

}  // namespace taut::detail
