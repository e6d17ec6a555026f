// The first thing that tuned Jump Point Search tries. The jumps from the start can be as long as the map, and
// need the jump planes, but a goal in plain reach needs neither.

#include "search/tuned/jps/canonical_path.hpp"
#include "search/tuned/tuned_engine.hpp"

namespace taut::detail {
namespace {

struct PlainEntry {
  std::int64_t g;
  PackedVertex at;
};

class PlainWay final : public BestFirst<PlainWay, PlainEntry, Paged> {
 public:
  void warm_up(const Surface& /*surface*/, const Problem& /*problem*/) override {}

  void begin(const Surface& surface, const Problem& problem) override {
    start(problem, {0, PackedVertex(problem.start.vertex)}, straight_step,
          straight_step / double{surface.cost_range().least}, {});
  }

  static void bind(const Surface& /*surface*/) {}
  [[nodiscard]] Vertex parent_of(const PlainEntry& /*entry*/) const { return problem().start.vertex; }
  static bool settle(const PlainEntry& /*entry*/) { return true; }

  void expand_start(const PlainEntry& /*start*/) {
    const PlainEntry goal{way().length(), PackedVertex(way().to)};
    report(EventKind::generate, goal);
    open_list().push(goal.g, goal);
  }

  static bool expand(const PlainEntry& /*entry*/) { return false; }

  void trace(const PlainEntry& /*goal*/, Route& route) const {
    for (const Vertex vertex : {way().to, way().turn(), way().from}) route.add(vertex);
  }

 private:
  [[nodiscard]] CanonicalWay way() const {
    return {problem().start.vertex, goals().all().front().vertex, problem().steps()};
  }
};

/// Whether no step of a line has a wall or a shut gate on it or at its side, which makes it legal under any
/// moves.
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

}  // namespace

bool has_plain_way(const Surface& surface, const Problem& problem) {
  if (problem.goals.all().size() != 1) return false;
  const CanonicalWay way(problem.start.vertex, problem.goals.all().front().vertex, problem.steps());
  const Vertex turn = way.turn();
  return is_line_wide_open(surface.ground(), way.from, way.primary, way.primary_steps) &&
         is_line_wide_open(surface.ground(), turn, direction_of(way.to.x - turn.x, way.to.y - turn.y),
                           way.straight_steps());
}

std::unique_ptr<Engine> make_plain_way() { return std::make_unique<PlainWay>(); }

}  // namespace taut::detail
