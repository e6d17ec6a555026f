#include "search/tuned/exact/approaches.hpp"

#include <algorithm>
#include <iterator>
#include <numbers>

namespace taut::detail {

void Approaches::clear() {
  for (const Approach& approach : all_) places_[approach.from.index()] = 0;
  all_.clear();
}

void Approaches::add(const Problem& problem, std::uint32_t goal, double length, EdgeFinder& finder,
                     Horizon& horizon) {
  const Disc start{end_point(problem.start, problem.vertices)};
  const Goals::Goal& terminal = problem.goals.all()[goal];
  const Point end = end_point(terminal, problem.vertices);
  horizon.aim(end, start, length);
  // A path that comes from the direction of a neighboring goal would be shorter if it ended there.
  const std::span<const Edge> edges = finder.from_end(end, terminal.exits, terminal.steps_to_goals, horizon);
  add_reversed(edges, CornerWrap(CornerIds::goal), 0, goal, finder);

  // This must accept every dead end that the forward search drops, so it allows a larger pocket.
  constexpr int side = EdgeFinder::pocket_side + 2;
  near_.clear();
  std::copy_if(edges.begin(), edges.end(), std::back_inserter(near_),
               [](const Edge& edge) { return edge.length < std::numbers::sqrt2 * EdgeFinder::pocket_side; });
  for (const Edge& back : near_) {
    const Vertex at = finder.ids().place(back.to.corner());
    const Approach last = *from(back.to.reversed());
    if (last.remaining < back.length || !finder.is_dead_end(at, last.from.bend(), last.edge.departure, side))
      continue;
    horizon.aim(corner_point(at), start, length - back.length);
    add_reversed(finder.from_wrap(back.to, {0, back.arrival}, true, horizon), last.from, back.length, goal,
                 finder);
  }
}

void Approaches::add_reversed(std::span<const Edge> edges, CornerWrap to, double remaining,
                              std::uint32_t goal, EdgeFinder& finder) {
  // The two walls of a corner are at right angles, so a line's two tilts add up to `upright`, but for
  // rounding.
  const auto reversed = [](Tilt tilt, int rounding) {
    return static_cast<Tilt>(std::clamp(upright - tilt + rounding, 0, int{upright}));
  };
  for (const Edge& back : edges) {
    const CornerWrap forward = back.to.reversed();
    const double total = remaining + back.length;
    if (const Approach* known = from(forward); known != nullptr && known->remaining <= total) continue;
    all_.push_back(
        {{back.length, to, reversed(back.arrival, -2), reversed(back.departure, 1)}, total, forward, goal});
    if (forward.index() >= places_.size()) places_.resize(2 * finder.ids().size());
    places_[forward.index()] = static_cast<std::uint32_t>(all_.size());
  }
}

}  // namespace taut::detail
