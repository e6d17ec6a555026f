// D* Lite (Koenig and Likhachev, 2002), with the ties of Generalized LPA* (Likhachev and Koenig, 2005): among
// equal keys a vertex whose cost rose goes first, and then the nearest to the start. So it follows one of the
// equally cheap paths across open ground, where the original expands them all.

#include "search/replanner_search.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace taut::detail {
namespace {

/// The key of a vertex whose cost rose is scaled by this, so that no rounding can make it lose a tie.
constexpr double head_start = 1 - 1e-9;

/// A cost that falls by a smaller share is rounding noise, and not worth telling the neighbors.
constexpr double least_gain = 1 - 0x1p-48;

bool is_earlier_in_rows(Vertex a, Vertex b) { return std::tie(a.y, a.x) < std::tie(b.y, b.x); }

}  // namespace

bool DStarLite::plan(const Surface& surface, const Problem& problem, std::uint64_t& budget, Route& route) {
  // Without a mark the next call starts again, as it must if memory runs out below.
  EditLog::Mark mark = std::exchange(mark_, {});
  bind(surface, problem);
  const bool keeps_a_goal = collect_goals(problem);
  if (!collect_edits(surface, problem, mark) || !keeps_a_goal) restart();
  aim_at_start(surface, problem);
  follow_goals();
  follow_edits();
  const bool is_over = repair(budget);
  mark_ = std::move(mark);
  if (is_over) trace(route);
  return is_over;
}

void DStarLite::bind(const Surface& surface, const Problem& problem) {
  layout_ = surface.layout();
  steps_ = surface.steps(problem.rule()).data();
  directions_ = directions_of(problem.moves);
  step_cost_ = StepCosts(surface, Vertices::centers, straight_step, diagonal_step);
}

/// Says whether any of the last goals is still one.
bool DStarLite::collect_goals(const Problem& problem) {
  goals_.swap(old_goals_);
  goals_.clear();
  for (const Terminal& goal : problem.goals.all()) goals_.push_back(goal.vertex);
  return std::any_of(old_goals_.begin(), old_goals_.end(),
                     [&](Vertex old) { return problem.goals.holds(old); });
}

/// Notes the vertices whose steps may have changed, and says whether they are few enough to be worth a
/// repair.
bool DStarLite::collect_edits(const Surface& surface, const Problem& problem, EditLog::Mark& mark) {
  constexpr int side = ReplanNodes::tile_side;
  const int reach = surface.has_gates() ? static_cast<int>(std::ceil(problem.radius)) + 2 : 1;
  const std::size_t most_cells = nodes_.size() / 2;
  std::size_t cells = 0;
  edits_.clear();
  const bool is_known = surface.edits().catch_up(mark, [&](Rect edit) {
    const Rect area = overlap(grown(edit, reach), layout_.bounds());
    for (int y = area.y / side * side; y < bottom_of(area) && cells <= most_cells; y += side) {
      for (int x = area.x / side * side; x < right_of(area); x += side) {
        // A vertex without a node may have got a step to one that has, in a tile beside its own.
        const Rect part = overlap(area, {x, y, side, side});
        if (!nodes_.has_any(overlap(grown(part, 1), layout_.bounds()))) continue;
        edits_.push_back(part);
        cells += cells_in(part);
      }
    }
  });
  return is_known && cells <= most_cells;
}

void DStarLite::restart() {
  nodes_.reset(layout_);
  open_.clear();
  edits_.clear();
  old_goals_.clear();
  scale_ = 0;
}

void DStarLite::aim_at_start(const Surface& surface, const Problem& problem) {
  const double scale = straight_step * double{surface.cost_range().least} * problem.weight;
  const bool keys_hold = scale == scale_ && open_.size() <= nodes_.size();  // beyond that, most are stale
  start_ = problem.start.vertex;
  if (keys_hold) drift_ += estimate_(start_);
  aim_.clear();
  aim_.add(problem.start, 0);
  aim_.seal();
  scale_ = scale;
  estimate_ = Estimate<double>(aim_, problem.heuristic, scale);
  if (!keys_hold) relist();
}

/// Gives each inconsistent vertex one entry, with its key as of now.
void DStarLite::relist() {
  drift_ = 0;
  std::size_t kept = 0;
  for (const Entry entry : open_) {
    const Vertex at = entry.at.unpack();
    ReplanNode& node = nodes_[at];
    if (node.g != node.rhs && !std::exchange(node.is_listed, true)) open_[kept++] = entry_for(at, node);
  }
  open_.resize(kept);
  for (const Entry& entry : open_) nodes_[entry.at.unpack()].is_listed = false;
  std::make_heap(open_.begin(), open_.end());
}

void DStarLite::follow_goals() {
  for (const Vertex at : old_goals_) {
    if (std::binary_search(goals_.begin(), goals_.end(), at, is_earlier_in_rows)) continue;
    nodes_[at].rhs = ReplanNode::unknown;
    reconsider(at);
    list(at, nodes_[at]);
  }
  for (const Vertex at : goals_) {
    if (std::exchange(nodes_[at].rhs, 0) != 0) list(at, nodes_[at]);
  }
}

void DStarLite::follow_edits() {
  for (const Rect area : edits_) {
    for (int y = area.y; y < bottom_of(area); ++y) {
      for (int x = area.x; x < right_of(area); ++x) reconsider({x, y});
    }
  }
}

/// Expands until no inconsistent vertex could change the start's cost, or the budget runs out.
bool DStarLite::repair(std::uint64_t& budget) {
  const ReplanNode& start = nodes_[start_];
  while (!open_.empty() && (open_.front().key < start.rhs + drift_ || start.g < start.rhs)) {
    if (budget == 0) return false;
    std::pop_heap(open_.begin(), open_.end());
    const Entry entry = open_.back();
    open_.pop_back();
    const Vertex at = entry.at.unpack();
    ReplanNode& node = nodes_[at];
    if (node.g == node.rhs) continue;
    if (entry.key < entry_for(at, node).key) {
      list(at, node);
      continue;
    }
    --budget;
    if (node.g > node.rhs) {
      lower(at, node);
    } else {
      raise(at, node);
    }
  }
  return true;
}

TAUT_INLINE void DStarLite::lower(Vertex at, ReplanNode& node) {
  const double g = node.g = node.rhs;
  const Id id = layout_.id(at);
  for (Directions steps = steps_from(id); steps != 0;) {
    const Direction direction = take_first(steps);
    ReplanNode& neighbor = nodes_[at.step(direction)];
    const double rhs = cost_after(g, id, direction);
    if (rhs >= neighbor.rhs * least_gain) continue;
    neighbor.rhs = rhs;
    neighbor.onward = static_cast<std::uint8_t>(opposite(direction));
    list(at.step(direction), neighbor);
  }
}

void DStarLite::raise(Vertex at, ReplanNode& node) {
  node.g = ReplanNode::unknown;
  list(at, node);
  for (Directions steps = steps_from(layout_.id(at)); steps != 0;) {
    const Direction direction = take_first(steps);
    if (nodes_[at.step(direction)].onward == opposite(direction)) reconsider(at.step(direction));
  }
}

/// Finds a vertex's best neighbor anew. It keeps the one it has among equals, so that paths stay steady.
void DStarLite::reconsider(Vertex at) {
  const Id id = layout_.id(at);
  const ReplanNode old = nodes_.peek(at);
  if (old.rhs == 0) return;
  double rhs = ReplanNode::unknown;
  Direction onward = old.onward;
  for (Directions steps = steps_from(id); steps != 0;) {
    const Direction direction = take_first(steps);
    const double cost = cost_after(nodes_.peek(at.step(direction)).g, id, direction);
    if (cost > rhs || (cost == rhs && direction != old.onward)) continue;
    rhs = cost;
    onward = direction;
  }
  if (rhs == ReplanNode::unknown && old.rhs == rhs) return;
  ReplanNode& node = nodes_[at];
  node.rhs = rhs;
  node.onward = static_cast<std::uint8_t>(onward);
  if (rhs != old.rhs) list(at, node);
}

void DStarLite::trace(Route& route) {
  if (nodes_[start_].rhs == ReplanNode::unknown) return;
  Vertex at = start_;
  Direction heading = direction_count;
  for (const ReplanNode* node = &nodes_[at]; node->rhs != 0; node = &nodes_[at]) {
    if (std::exchange(heading, node->onward) != node->onward) route.add(at);
    at = at.step(heading);
  }
  route.add(at);
}

TAUT_INLINE DStarLite::Entry DStarLite::entry_for(Vertex at, const ReplanNode& node) const {
  const double estimate = estimate_(at);
  const double key = std::min(node.g, node.rhs) + estimate + drift_;
  return {node.g < node.rhs ? key * head_start : key, static_cast<float>(estimate / scale_),
          PackedVertex(at)};
}

TAUT_INLINE void DStarLite::list(Vertex at, const ReplanNode& node) {
  if (node.g == node.rhs) return;
  open_.push_back(entry_for(at, node));
  std::push_heap(open_.begin(), open_.end());
}

/// Always more than `g`, even where a step is lost in its rounding, or two vertices could lead to each other.
TAUT_INLINE double DStarLite::cost_after(double g, Id from, Direction direction) const {
  return g + std::max(step_cost_(from, direction), g * 0x1p-50);
}

}  // namespace taut::detail
