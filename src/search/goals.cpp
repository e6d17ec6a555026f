#include "search/goals.hpp"

#include <array>
#include <cstdlib>
#include <optional>
#include <tuple>
#include <utility>

#include "grid/sorting.hpp"

namespace taut::detail {
namespace {

/// The heuristic measures to every box, so there are few.
constexpr std::size_t most_boxes = 8;

constexpr Goals::Box around(Goals::Box box, Vertex vertex) {
  return {{std::min(box.low.x, vertex.x), std::min(box.low.y, vertex.y)},
          {std::max(box.high.x, vertex.x), std::max(box.high.y, vertex.y)}};
}

constexpr int side_of(const Goals::Box& box) {
  return std::max(box.high.x - box.low.x, box.high.y - box.low.y);
}

}  // namespace

void Goals::seal(Vertex start) {
  sort_by(goals_, [](const Goal& a, const Goal& b) {
    return std::tie(a.vertex.y, a.vertex.x, a.destination, a.cell.y, a.cell.x) <
           std::tie(b.vertex.y, b.vertex.x, b.destination, b.cell.y, b.cell.x);
  });
  columns_ = rows_ = 0;
  has_pinch_ = false;
  Box all{goals_.front().vertex, goals_.front().vertex};
  for (const Goal& goal : goals_) {
    columns_ |= std::uint64_t{1} << (goal.vertex.x & 63);
    rows_ |= std::uint64_t{1} << (goal.vertex.y & 63);
    has_pinch_ |= goal.is_on_pinch();
    all = around(all, goal.vertex);
  }
  if (goals_.size() > most_boxes && all.holds(start)) return box_around(start);
  boxes_.assign(1, all);
  for (std::size_t count = 1; count < std::min(most_boxes, goals_.size()); ++count) split_widest_box();
}

void Goals::split_widest_box() {
  const auto widest = std::max_element(boxes_.begin(), boxes_.end(),
                                       [](const Box& a, const Box& b) { return side_of(a) < side_of(b); });
  const Box whole = *widest;
  // A dense group of goals, such as the rim of a disc, is served as well by one box.
  if (static_cast<std::size_t>(side_of(whole)) <= 2 + goals_.size() / 4) return;
  const bool splits_x = whole.high.x - whole.low.x == side_of(whole);
  const int middle = (splits_x ? whole.low.x : whole.low.y) + side_of(whole) / 2;
  Box low{whole.high, whole.low};
  Box high = low;
  for (const Goal& goal : goals_) {
    if (!whole.holds(goal.vertex)) continue;
    Box& half = (splits_x ? goal.vertex.x : goal.vertex.y) <= middle ? low : high;
    half = around(half, goal.vertex);
  }
  *widest = low;
  boxes_.push_back(high);
}

/// Among scattered goals, boxes of equal size would hold the start or come close to it, and so give h = 0.
/// Here the nearest goals have a box each, and the rest one for each side of the start.
void Goals::box_around(Vertex start) {
  constexpr std::size_t sides = 4;
  const auto gap = [&](Vertex at) { return std::max(std::abs(at.x - start.x), std::abs(at.y - start.y)); };
  const auto side_toward = [&](Vertex at) {
    return std::abs(at.x - start.x) == gap(at) ? (at.x < start.x ? 0U : 1U) : (at.y < start.y ? 2U : 3U);
  };
  std::array<std::optional<Box>, sides> beyond;
  boxes_.clear();
  for (const Goal& goal : goals_) {
    Vertex at = goal.vertex;
    for (Box& single : boxes_) {
      if (gap(at) < gap(single.low)) at = std::exchange(single, {at, at}).low;
    }
    if (boxes_.size() < most_boxes - sides) {
      boxes_.push_back({at, at});
    } else {
      std::optional<Box>& box = beyond[side_toward(at)];
      box = around(box.value_or(Box{at, at}), at);
    }
  }
  for (const std::optional<Box>& box : beyond) {
    if (box) boxes_.push_back(*box);
  }
}

std::span<const Goals::Goal> Goals::goals_at(Vertex at) const {
  const auto first = std::partition_point(goals_.begin(), goals_.end(), [&](const Goal& goal) {
    return std::tie(goal.vertex.y, goal.vertex.x) < std::tie(at.y, at.x);
  });
  const auto end = std::find_if(first, goals_.end(), [&](const Goal& goal) { return goal.vertex != at; });
  return all().subspan(static_cast<std::size_t>(first - goals_.begin()),
                       static_cast<std::size_t>(end - first));
}

const Goals::Goal* Goals::reached(Vertex at, Vertex from) const {
  for (const Goal& goal : goals_at(at)) {
    if (goal.faces(from.x - at.x, from.y - at.y)) return &goal;
  }
  return nullptr;
}

}  // namespace taut::detail
