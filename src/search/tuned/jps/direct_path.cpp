// What tuned Jump Point Search tries first. The jumps from the start need the jump planes and can be as long
// as the map, but an open canonical path to the goal needs neither.

#include <numbers>

#include "search/tuned/jps/canonical_path.hpp"
#include "search/tuned/serial_engine.hpp"

namespace taut::detail {
namespace {

struct DirectEntry {
  std::int64_t g;
  PackedVertex at;
};

CanonicalPath direct_path_of(const Problem& problem) {
  return {problem.start.vertex, problem.goals.all().front().vertex, problem.steps()};
}

/// The goal is the start's only successor.
class DirectPath final : public SerialEngine<DirectPath, DirectEntry, Paged> {
 public:
  void begin(const Surface& surface, const Problem& problem) override {
    start(problem, {0, PackedVertex(problem.start.vertex)},
          {problem.goals, problem.heuristic, straight_step * problem.weight},
          straight_step /
              (surface.cost({problem.start.vertex.x, problem.start.vertex.y}) * surface.cost_unit()),
          {});
  }

  static void bind(const Surface& /*surface*/) {}
  [[nodiscard]] Vertex parent_of(const DirectEntry& /*entry*/) const { return problem().start.vertex; }
  static bool is_current(const DirectEntry& /*entry*/) { return true; }
  static bool expand(const DirectEntry& /*entry*/, std::uint64_t /*budget*/) { return false; }

  void expand_start(const DirectEntry& /*start*/) {
    const CanonicalPath path = direct_path_of(problem());
    const DirectEntry goal{path.length(), PackedVertex(path.to)};
    report(EventKind::generate, goal);
    open_list().push(goal.g, goal);
  }

  void trace(const DirectEntry& /*goal*/, Route& route) const {
    const CanonicalPath path = direct_path_of(problem());
    for (const Vertex vertex : {path.to, path.turn(), path.from}) route.add(vertex);
  }
};

/// Whether no step of a line has a wall on it or at its side, or lacks clearance, which makes it legal under
/// any moves.
bool is_line_wide_open(Ground ground, Vertex at, Direction direction, int steps) {
  const int dx = step_x[direction];
  const int dy = step_y[direction];
  if (dy == 0)
    return ground.open->all_set(std::min(at.x, at.x + dx * steps), std::max(at.x, at.x + dx * steps), at.y);
  const Word cells = dx == 0 ? 1 : 3;
  for (int left = at.x + std::min(dx, 0), y = at.y; steps != 0; --steps, left += dx, y += dy) {
    if ((cells & ~(window(ground.open->row(y), left) & window(ground.open->row(y + dy), left))) != 0)
      return false;
    if (dx != 0 && ground.diagonal_clearance != nullptr &&
        !ground.diagonal_clearance->test(left, std::min(y, y + dy)))
      return false;
  }
  return true;
}

/// Whether a path has the usual cost all along, and no cheap cell could make another one cheaper.
bool is_unpainted(const Surface& surface, const CanonicalPath& path) {
  const Paint& paint = surface.paint();
  const auto octile = [](int dx, int dy) {
    return std::max(dx, dy) + (std::numbers::sqrt2 - 1) * std::min(dx, dy);
  };
  const double length = static_cast<double>(path.length()) / straight_step;
  if (!paint.is_light || paint.savings_between(path.from, path.to, length, octile) != 0) return false;
  for (Vertex at = path.from; surface.cost({at.x, at.y}) == paint.usual_cost;) {
    if (at == path.to) return true;
    const bool is_primary = std::abs(at.y - path.from.y) < path.primary_steps;
    at = at.step(is_primary ? path.primary : direction_of(path.to.x - at.x, path.to.y - at.y));
  }
  return false;
}

bool has_direct_path(const Surface& surface, const Problem& problem) {
  const bool is_painted = problem.may_accelerate(Algorithm::astar) &&
                          is_long_trip_on_costs(surface, problem) && !problem.interpolates &&
                          !problem.has_gap_steps;
  if (!(is_painted || problem.may_accelerate(Algorithm::jps)) || problem.goals.all().size() != 1)
    return false;
  const CanonicalPath path = direct_path_of(problem);
  const Vertex turn = path.turn();
  return is_line_wide_open(surface.ground(), path.from, path.primary, path.primary_steps) &&
         is_line_wide_open(surface.ground(), turn, direction_of(path.to.x - turn.x, path.to.y - turn.y),
                           path.straight_steps()) &&
         (!is_painted || is_unpainted(surface, path));
}

}  // namespace

const EngineType direct_path{has_direct_path, make_engine<DirectPath>};

}  // namespace taut::detail
