#include "search/tuned/jps/jump_cache.hpp"

#include <algorithm>

namespace taut::detail {
namespace {

/// Past this many edits, looking for the outdated lists takes longer than finding them all again.
constexpr int most_followed_edits = 64;

/// Negative if the rectangles share a cell. It has no branch to mispredict.
constexpr int meeting(Rect a, Rect b) {
  return (a.x - right_of(b)) & (b.x - right_of(a)) & (a.y - bottom_of(b)) & (b.y - bottom_of(a));
}

/// The first and the number of the columns from which a run of free cells leads into the area.
std::pair<int, int> columns_in_sight(const BitPlane& free, Rect area) {
  int left = area.x;
  int right = right_of(area);
  for (int y = area.y; y < bottom_of(area); ++y) {
    left = std::min(left, free.previous_clear(area.x - 1, y) + 1);
    right = std::max(right, free.next_clear(right_of(area), free.width(), y));
  }
  return {left, right - left};
}

}  // namespace

void JumpCache::catch_up(const Surface& surface) {
  int edits = 0;
  const bool is_known = surface.edits().catch_up(mark_, [&](Rect area) {
    if (++edits <= most_followed_edits) drop_lists_that_see(surface, area);
  });
  // Each convex corner of a wall makes one jump point. Those of corners that are gone keep their numbers.
  const std::size_t most_new = surface.corner_count();
  const bool is_full = points_.size() + most_new > capacity_ || dropped_lists_ > spans_.size() / 2 + 1024 ||
                       closed_jumps_ != jumps_.size();
  if (!is_known || edits > most_followed_edits || is_full) clear();
  if (2 * most_new + 256 > capacity_) capacity_ = 3 * most_new + 512;
}

void JumpCache::clear() {
  points_.clear();
  table_.assign(word_bits, 0);
  lists_.clear();
  jumps_.resize(1);
  closed_jumps_ = 1;
  dropped_lists_ = 0;
  spans_.clear();
  groups_.clear();
}

JumpCache::Arrival JumpCache::arrival(Vertex at, Direction direction) {
  if (2 * points_.size() >= table_.size()) grow_table();
  std::uint32_t& slot = slot_of(PackedVertex(at));
  if (slot == 0) {
    lists_.resize(4 * (points_.size() + 1));
    points_.emplace_back(at);
    slot = static_cast<std::uint32_t>(points_.size());
  }
  return 4 * (slot - 1) + direction / 2;
}

std::uint32_t& JumpCache::slot_of(PackedVertex at) {
  for (auto place = static_cast<std::size_t>(at.bits * std::uint64_t{0x9e3779b97f4a7c15} >> 34U);; ++place) {
    std::uint32_t& slot = table_[place & (table_.size() - 1)];
    if (slot == 0 || points_[slot - 1].bits == at.bits) return slot;
  }
}

void JumpCache::grow_table() {
  table_ = std::vector<std::uint32_t>(4 * table_.size());
  for (std::uint32_t number = 0; number < points_.size(); ++number) slot_of(points_[number]) = number + 1;
}

void JumpCache::close_list(Arrival arrival, Vertex from, Reach reach, Directions primaries) {
  Rect area{from.x, from.y, 1, 1};
  while (primaries != 0) {
    const Direction direction = take_first(primaries);
    const Vertex end = from.step(direction, reach[direction / 2]);
    area = enclosing(area, {end.x, end.y, 1, 1});
  }
  const auto narrow = [](int value) { return static_cast<std::uint16_t>(value); };
  groups_.resize(spans_.size() / group_size + 1);
  groups_.back() = enclosing(groups_.back(), area);
  spans_.push_back({narrow(area.x), narrow(area.y), narrow(area.width), narrow(area.height), arrival});
  const auto end = static_cast<std::uint32_t>(jumps_.size());
  lists_[arrival] = {reach, closed_jumps_, end - closed_jumps_};
  closed_jumps_ = end;
}

/// A list depends on a cell only if a free run of a row or column leads from one of its primary jumps to that
/// cell or a neighbor. If a newer wall breaks the run, the edit that added that wall drops the list.
void JumpCache::drop_lists_that_see(const Surface& surface, Rect area) {
  area = overlap(grown(area, 1), surface.layout().bounds());
  const auto [left, width] = columns_in_sight(surface.rows(), area);
  const auto [top, height] = columns_in_sight(surface.columns(), {area.y, area.x, area.height, area.width});
  const Rect across{left, area.y, width, area.height};
  const Rect down{area.x, top, area.width, height};
  const auto sees = [&](Rect cells) { return (meeting(cells, across) | meeting(cells, down)) < 0; };
  for (std::size_t group = 0; group < groups_.size(); ++group) {
    if (!sees(groups_[group])) continue;
    for (std::size_t i = group * group_size; i < std::min(spans_.size(), (group + 1) * group_size); ++i) {
      Span& span = spans_[i];
      if (!sees({span.x, span.y, span.width, span.height})) continue;
      lists_[span.owner] = {};
      span = {};
      ++dropped_lists_;
    }
  }
}

}  // namespace taut::detail
