// D* Lite (Koenig and Likhachev, 2002), with the ties of Generalized LPA* (Likhachev and Koenig, 2005): among
// equal keys a vertex whose cost rose goes first, and then the nearest to the start. So it follows one of the
// equally cheap paths across open ground, where the original expands them all.

#include "search/replanner/d_star_lite.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "grid/bits.hpp"
#include "search/cancelable.hpp"

namespace taut::detail {
namespace {

/// The key of a vertex whose cost rose is scaled by this, so that no rounding can make it lose a tie.
constexpr double head_start = 1 - 1e-9;

/// A cost that falls by a smaller share is rounding noise, and not worth telling the neighbors.
constexpr double least_gain = 1 - 0x1p-48;

/// Keys are rounded in proportion to their size, so they are made anew when the drift is this many times the
/// cost that is left.
constexpr double most_drift = 256;

/// The low bits of a key, which hold the distance to the start in place of the last digits of the cost.
constexpr std::uint64_t tie_bits = Grid::max_side - 1;

/// Costs are ordered like their bits, which can be compared without a branch. These leave the lowest clear.
std::uint64_t ordinal_of(double cost, std::uint64_t clear_bits) { return bits_of(cost) << 1U & ~clear_bits; }

bool is_earlier_in_rows(Vertex a, Vertex b) { return std::tie(a.y, a.x) < std::tie(b.y, b.x); }

}  // namespace

bool DStarLite::plan(const Surface& surface, const Problem& problem, CancelCheck cancel,
                     std::uint64_t& budget, Route& route) {
  // Without a mark the next call starts again, as it must if memory runs out below.
  EditLog::Mark mark = std::exchange(mark_, {});
  bind(surface, problem);
  const bool keeps_a_goal = collect_goals(problem);
  if (!collect_edits(surface, mark) || !keeps_a_goal) restart();
  aim_at_start(surface, problem);
  follow_goals();
  follow_edits();
  const bool is_over =
      advance_unless_canceled(cancel, budget, [this](std::uint64_t& slice) { return repair(slice); });
  shelve();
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
bool DStarLite::collect_edits(const Surface& surface, EditLog::Mark& mark) {
  constexpr int side = ReplanNodes::tile_side;
  const int reach = surface.step_reach();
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
  backlog_.clear();
  edits_.clear();
  old_goals_.clear();
  scale_ = 0;
}

void DStarLite::aim_at_start(const Surface& surface, const Problem& problem) {
  const double scale = straight_step * double{surface.cost_range().least} * problem.weight;
  start_ = problem.start.vertex;
  if (scale == scale_) drift_ += estimate_(start_);
  const bool keys_hold = scale == scale_ && drift_ <= most_drift * nodes_[start_].rhs &&
                         backlog_.entries().size() <= nodes_.size();
  aim_.clear();
  aim_.add(problem.start, 0);
  aim_.seal(start_);
  scale_ = scale;
  estimate_ = GoalDistance<double>(aim_, problem.heuristic, scale);
  if (!keys_hold) relist();
}

/// Gives each inconsistent vertex one entry, with its key as of now.
void DStarLite::relist() {
  drift_ = 0;
  listed_.clear();
  for (const ReplanQueue::Entry& entry : backlog_.entries()) {
    if (!std::exchange(nodes_[entry.at.unpack()].is_listed, true)) listed_.push_back(entry.at.unpack());
  }
  backlog_.clear();
  for (const Vertex at : listed_) {
    nodes_[at].is_listed = false;
    list(at, nodes_[at]);
  }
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
  while (std::min(open_.least_key(), backlog_.least_key()) < ordinal_of(start.rhs + drift_, tie_bits) ||
         start.g < start.rhs) {
    if (budget == 0) return false;
    const ReplanQueue::Entry entry = (open_.least_key() <= backlog_.least_key() ? open_ : backlog_).pop();
    const Vertex at = entry.at.unpack();
    ReplanNode& node = nodes_[at];
    if (node.g == node.rhs) continue;
    if ((entry.key | tie_bits) < key_of(at, node)) {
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

void DStarLite::shelve() {
  for (const ReplanQueue::Entry& entry : open_.entries()) {
    const ReplanNode& node = nodes_[entry.at.unpack()];
    if (node.g != node.rhs) backlog_.push(entry);
  }
  open_.clear();
}

TAUT_INLINE void DStarLite::lower(Vertex at, ReplanNode& node) {
  const double g = node.g = node.rhs;
  const Id id = layout_.id(at);
  Directions improved = 0;
  nodes_.peek_around(at, steps_from(id), [&](Direction d, const ReplanNode& neighbor) {
    improved |= (cost_after(g, id, d) < neighbor.rhs * least_gain ? 1U : 0U) << d;
  });
  for (improved &= steps_from(id); improved != 0;) {
    const Direction direction = take_first(improved);
    ReplanNode& neighbor = nodes_[at.step(direction)];
    neighbor.rhs = cost_after(g, id, direction);
    neighbor.onward = static_cast<std::uint8_t>(opposite(direction));
    list(at.step(direction), neighbor);
  }
}

void DStarLite::raise(Vertex at, ReplanNode& node) {
  node.g = ReplanNode::unknown;
  list(at, node);
  const Directions steps = steps_from(layout_.id(at));
  Directions followers = 0;
  nodes_.peek_around(at, steps, [&](Direction d, const ReplanNode& neighbor) {
    followers |= (neighbor.onward == opposite(d) ? 1U : 0U) << d;
  });
  for (followers &= steps; followers != 0;) reconsider(at.step(take_first(followers)));
}

/// Finds a vertex's best neighbor anew. It keeps the one it has among equals, so that paths stay steady.
void DStarLite::reconsider(Vertex at) {
  ReplanNode& node = nodes_[at];
  if (node.rhs == 0) return;
  const Id id = layout_.id(at);
  const Directions steps = steps_from(id);
  constexpr std::uint64_t choice_bits = direction_count - 1;
  const std::uint64_t none = ordinal_of(ReplanNode::unknown, 0);
  std::uint64_t best = none;
  nodes_.peek_around(at, steps, [&](Direction d, const ReplanNode& neighbor) {
    const std::uint64_t turn = (d - node.onward) % direction_count;
    const std::uint64_t if_illegal = std::uint64_t{steps >> d & 1U} - 1;
    best = std::min(best, ordinal_of(neighbor.g + step_cost_(id, d), choice_bits) | turn | if_illegal);
  });
  const Direction onward = turned(node.onward, static_cast<int>(best & choice_bits));
  const double rhs = best == none ? ReplanNode::unknown : cost_after(nodes_[at.step(onward)].g, id, onward);
  node.onward = static_cast<std::uint8_t>(onward);
  if (std::exchange(node.rhs, rhs) != rhs) list(at, node);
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

TAUT_INLINE std::uint64_t DStarLite::key_of(Vertex at, const ReplanNode& node) const {
  const double cost =
      (std::min(node.g, node.rhs) + estimate_(at) + drift_) * (node.g < node.rhs ? head_start : 1);
  const int distance = std::max(std::abs(at.x - start_.x), std::abs(at.y - start_.y));
  return ordinal_of(cost, tie_bits) | static_cast<std::uint64_t>(distance);
}

TAUT_INLINE void DStarLite::list(Vertex at, const ReplanNode& node) {
  if (node.g != node.rhs) open_.push({key_of(at, node), PackedVertex(at)});
}

/// Always more than `g`, even where a step is lost in its rounding, or two vertices could lead to each other.
TAUT_INLINE double DStarLite::cost_after(double g, Id from, Direction direction) const {
  return g + std::max(step_cost_(from, direction), g * 0x1p-50);
}

}  // namespace taut::detail
