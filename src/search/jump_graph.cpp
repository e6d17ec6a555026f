#include "search/jump_graph.hpp"

#include <algorithm>

namespace taut::detail {
namespace {

/// Past this many edits, looking for the outdated lists takes longer than finding them all again.
constexpr int most_followed_edits = 64;

/// Widens the area's columns to all from which a run of free cells leads into it.
std::pair<int, int> columns_in_sight(const BitPlane& free, Rect area) {
  int left = area.x;
  int right = right_of(area);
  for (int y = area.y; y < bottom_of(area); ++y) {
    left = std::min(left, free.previous_clear(area.x - 1, y) + 1);
    right = std::max(right, free.next_clear(right_of(area), free.width(), y));
  }
  return {left, right - 1};
}

}  // namespace

void JumpGraph::catch_up(const Surface& surface) {
  int edits = 0;
  const bool is_known = surface.edits().catch_up(mark_, [&](Rect area) {
    if (++edits <= most_followed_edits) drop_lists_that_see(surface, area);
  });
  // Each convex corner of a wall makes one jump point. Those of corners that are gone keep their numbers.
  const std::size_t most_new = surface.corner_count();
  const bool is_cluttered = points_.size() + most_new > capacity_ ||
                            dropped_jumps_ > jumps_.size() / 2 + 4096 || closed_jumps_ != jumps_.size();
  if (!is_known || edits > most_followed_edits || is_cluttered) clear();
  if (2 * most_new + 256 > capacity_) capacity_ = 3 * most_new + 512;
}

void JumpGraph::clear() {
  points_.clear();
  table_.assign(word_bits, 0);
  lists_.clear();
  jumps_.resize(1);
  closed_jumps_ = 1;
  dropped_jumps_ = 0;
  spans_.clear();
  owners_.clear();
}

JumpGraph::Arrival JumpGraph::arrival(Vertex at, Direction direction) {
  if (2 * points_.size() >= table_.size()) grow_table();
  std::uint32_t& slot = slot_of(PackedVertex(at));
  if (slot == 0) {
    lists_.resize(4 * (points_.size() + 1));
    points_.emplace_back(at);
    slot = static_cast<std::uint32_t>(points_.size());
  }
  return 4 * (slot - 1) + direction / 2;
}

std::uint32_t& JumpGraph::slot_of(PackedVertex at) {
  for (auto place = static_cast<std::size_t>(at.bits * std::uint64_t{0x9e3779b97f4a7c15} >> 34U);; ++place) {
    std::uint32_t& slot = table_[place & (table_.size() - 1)];
    if (slot == 0 || points_[slot - 1].bits == at.bits) return slot;
  }
}

void JumpGraph::grow_table() {
  table_ = std::vector<std::uint32_t>(4 * table_.size());
  for (std::uint32_t number = 0; number < points_.size(); ++number) slot_of(points_[number]) = number + 1;
}

void JumpGraph::close_list(Arrival arrival, Vertex from, Reach reach, Directions primaries) {
  Rect area{from.x, from.y, 1, 1};
  while (primaries != 0) {
    const Direction direction = take_first(primaries);
    const Vertex end = from.step(direction, reach[direction / 2]);
    area = enclosing(area, {end.x, end.y, 1, 1});
  }
  const auto narrow = [](int value) { return static_cast<std::int16_t>(value); };
  owners_.resize(spans_.size() + 1);
  owners_.back() = arrival;
  spans_.push_back({narrow(area.x), narrow(area.y), narrow(right_of(area) - 1), narrow(bottom_of(area) - 1)});
  const auto end = static_cast<std::uint32_t>(jumps_.size());
  lists_[arrival] = {reach, closed_jumps_, end - closed_jumps_};
  closed_jumps_ = end;
}

/// A list depends on a cell only if one of its primary jumps is in line with that cell or a neighbor of it,
/// with no wall between. A wall that was put there since is an edit too, and drops the list by itself.
void JumpGraph::drop_lists_that_see(const Surface& surface, Rect area) {
  area = overlap(grown(area, 1), surface.layout().bounds());
  const auto [left, right] = columns_in_sight(surface.rows(), area);
  const auto [top, bottom] = columns_in_sight(surface.columns(), {area.y, area.x, area.height, area.width});
  const auto meets = [](const Span& span, int x0, int y0, int x1, int y1) {
    return ((x1 - span.left) | (span.right - x0) | (y1 - span.top) | (span.bottom - y0)) >= 0;
  };
  for (std::size_t i = spans_.size(); i-- > 0;) {
    if (!meets(spans_[i], left, area.y, right, bottom_of(area) - 1) &&
        !meets(spans_[i], area.x, top, right_of(area) - 1, bottom))
      continue;
    dropped_jumps_ += lists_[owners_[i]].count;
    lists_[owners_[i]] = {};
    spans_[i] = spans_.back();
    owners_[i] = owners_[spans_.size() - 1];
    spans_.pop_back();
  }
}

}  // namespace taut::detail
