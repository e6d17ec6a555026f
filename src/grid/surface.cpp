#include "grid/surface.hpp"

#include <bit>
#include <cmath>
#include <cstring>
#include <utility>

#include "grid/corner.hpp"

namespace taut::detail {
namespace {

/// An update takes as long as one of this many cells, at the least.
constexpr std::size_t least_update = 256;

/// The convex corners of walls at the 64 grid points from (x, y) on, among `points`.
int count_corners(const BitPlane& free, int x, int y, Word points) {
  const Word corners = convex_corners(free, x, y) & points;
  return corners == 0 ? 0 : std::popcount(corners);
}

/// The cells from the first to the last set bit of a word that starts at (x, y).
Rect span_of(Word cells, int x, int y) {
  return cells == 0 ? Rect{}
                    : Rect{x + std::countr_zero(cells), y,
                           word_bits - std::countl_zero(cells) - std::countr_zero(cells), 1};
}

}  // namespace

Surface::Surface(int width, int height, const Agent& agent)
    : layout_(width, height), rows_(width, height), is_for_rectangle_(agent.has_size()) {
  const double radius = agent.clearance_radius();
  if (radius == 0) return;
  clearance_.emplace(width, height, radius, agent.vertices);
  if (agent.uses_half_lattice) half_lattice_.emplace(width, height, radius);
  step_reach_ = static_cast<int>(std::ceil(radius)) + (half_lattice_ ? 4 : 2);
}

void Surface::initialize_row(int y, const float* costs) {
  const int width = layout_.width();
  rows_.assign(0, width, y, [costs](int x) { return costs[x] != blocked; });
  if (!costs_) {
    int unusual = 0;
    for (int x = 0; x < width; ++x)
      unusual += static_cast<int>(costs[x] != 1) & static_cast<int>(costs[x] != blocked);
    if (unusual == 0) return;
    costs_.emplace(rows_, layout_, Rect{0, 0, width, y});
  }
  std::copy_n(costs, width, costs_->data() + layout_.id(0, y));
  costs_->update({0, y, width, 1});
}

void Surface::declare_costs(CostRange bounds, double unit) {
  if (!costs_ && bounds != CostRange{1, 1}) costs_.emplace(rows_, layout_, extent_);
  declared_ = bounds;
  cost_unit_ = unit;
}

void Surface::set_free(const BitPlane& free, Rect area) {
  const Rect words = whole_words_of(area);
  Rect changed;
  extent_ = enclosing(extent_, area);
  const auto flipped = [&](int x, int y) {
    const Word inside = low_bits(right_of(area) - x) & ~low_bits(std::max(0, area.x - x));
    return (rows_.row(y)[x / word_bits] ^ free.row(y)[x / word_bits]) & inside;
  };
  for (int y = area.y; y < bottom_of(area); ++y) {
    for (int x = words.x; x < right_of(words); x += word_bits)
      changed = enclosing(changed, span_of(flipped(x, y), x, y));
  }
  if (is_empty(changed)) return;
  count_cells(changed, -1);
  for (int y = changed.y; y < bottom_of(changed); ++y) {
    for (int x = words.x; x < right_of(words); x += word_bits) rows_.row(y)[x / word_bits] ^= flipped(x, y);
  }
  count_cells(changed, 1);
  edits_.record(changed);
  follow_walls(changed);
}

void Surface::set_costs(Rect area, const float* costs, std::size_t stride) {
  Rect changed;
  for (int y = area.y; y < bottom_of(area); ++y, costs += stride) {
    float* const stored = costs_->data() + layout_.id(area.x, y);
    for (int done = 0; done < area.width; done += word_bits) {
      const Word free = rows_.bits(area.x + done, y);
      const Word differing = pack_bits(area.width - done, [&](int i) {
        const float cost = (free >> i & 1U) != 0 ? costs[done + i] : blocked;
        return std::exchange(stored[done + i], cost) != cost;
      });
      changed = enclosing(changed, span_of(differing, area.x + done, y));
    }
  }
  if (is_empty(changed)) return;
  painted_cells_ = 0;
  follow_costs(changed);
  edits_.record(changed);
}

void Surface::drop_derived() {
  columns_.drop();
  open_columns_.drop();
  for (auto& derived : steps_) derived.drop();
  for (auto& derived : jumps_) derived.drop();
  for (auto& derived : plateau_jumps_) derived.drop();
  for (auto& derived : components_) derived.drop();
}

// Labelling a whole map can take longer than the search. A grid's first query may be its only one, so it
// first labels just the tiles around its two ends.
bool Surface::are_connected(Cell a, Cell b, Moves moves) const {
  if (components_[joins_diagonals(moves) ? 1 : 0].is_first_use()) [[unlikely]] {
    constexpr int margin = 16;
    const Rect around =
        overlap(grown(enclosing({a.x, a.y, 1, 1}, {b.x, b.y, 1, 1}), margin), layout_.bounds());
    if (2 * cells_in(grown(around, margin)) < layout_.size()) {
      Components nearby(ground(), joins_diagonals(moves), around);
      nearby.catch_up();
      if (nearby.of(a) == nearby.of(b)) return true;
    }
  }
  const Components& all = components(moves);
  return all.of(a) == all.of(b);
}

void Surface::finish_initializing() {
  extent_ = layout_.bounds();
  count_cells(extent_, 1);
}

/// Adds to the counts, or takes from them, the words that depend on an area.
void Surface::count_cells(Rect area, int sign) {
  const Rect words =
      whole_words_of(overlap({area.x, area.y, area.width + 1, area.height + 1}, layout_.bounds()));
  if (ConcaveCorners* built = concave_corners_.if_built())
    built->count += sign * ConcaveCorners(rows_, words).count;
  for (int y = words.y; y < bottom_of(words); ++y) {
    for (int x = words.x; x < right_of(words); x += word_bits) {
      free_count_ += sign * std::int64_t{std::popcount(rows_.row(y)[x / word_bits])};
      corner_count_ += sign * std::int64_t{count_corners(rows_, x, y, all_bits)};
    }
  }
}

/// Updates cells that share one word of a row.
void Surface::update_span(Rect span, const float* costs, Changes& changes) {
  const Word free = pack_bits(span.width, [&](int i) { return costs[i] != blocked; });
  if (!costs_ && free != pack_bits(span.width, [&](int i) { return costs[i] == 1; }))
    costs_.emplace(rows_, layout_, extent_);
  if (costs_) {
    float* const stored = costs_->data() + layout_.id(span.x, span.y);
    int first = 0;
    int end = std::memcmp(stored, costs, sizeof(float) * static_cast<std::size_t>(span.width)) == 0
                  ? 0
                  : span.width;
    while (first < end && stored[first] == costs[first]) ++first;
    while (first < end && stored[end - 1] == costs[end - 1]) --end;
    std::copy(costs + first, costs + end, stored + first);
    changes.costs = enclosing(changes.costs, {span.x + first, span.y, end - first, 1});
  }

  const int block = span.x / word_bits;
  const int shift = span.x % word_bits;
  const Word before = rows_.row(span.y)[block];
  const Word flipped = (before ^ free << shift) & low_bits(span.width) << shift;
  if (flipped == 0) return;
  const Rect cells = span_of(flipped, block * word_bits, span.y);
  count_cells(cells, -1);
  rows_.row(span.y)[block] ^= flipped;
  count_cells(cells, 1);
  changes.walls = enclosing(changes.walls, cells);
}

bool Surface::follow_changes() {
  bool has_changed = false;
  for (const Changes& changes : changes_) {
    const Rect area = enclosing(changes.walls, changes.costs);
    if (is_empty(area)) continue;
    has_changed = true;
    edits_.record(area);
    if (!is_empty(changes.costs)) follow_costs(changes.costs);
    if (is_empty(changes.walls)) continue;
    updated_cells_ += std::max(cells_in(changes.walls), least_update);
    if (is_slow_to_update(updated_cells_)) drop_derived();
    follow_walls(changes.walls);
  }
  return has_changed;
}

void Surface::follow_walls(Rect area) {
  const Rect ground_area = clearance_ ? clearance_->update(rows_, area) : area;
  const Rect steps_area =
      half_lattice_ ? enclosing(ground_area, half_lattice_->update(rows_, area)) : ground_area;
  const auto update = [&](auto& derived, Ground source, Rect changed) {
    if (auto* built = derived.if_built()) built->update(source, changed);
  };
  update(columns_, free_cells(), area);
  update(open_columns_, ground(), ground_area);
  for (auto& derived : steps_) update(derived, ground(), steps_area);
  for (auto& derived : jumps_) update(derived, ground(), ground_area);
  for (auto& derived : components_) update(derived, ground(), ground_area);
  for (auto& derived : plateau_jumps_) {
    if (PlateauJumps* built = derived.if_built()) built->update(*this, ground_area);
  }
}

void Surface::follow_costs(Rect area) {
  costs_->update(area);
  paint_.drop();
  painted_cells_ += std::max(cells_in(area), least_update);
  for (auto& derived : plateau_jumps_) {
    if (is_slow_to_update(painted_cells_)) derived.drop();
    if (PlateauJumps* built = derived.if_built()) built->update(*this, area);
  }
}

Surface::ConcaveCorners::ConcaveCorners(const BitPlane& free, Rect words) {
  for (int y = words.y; y < bottom_of(words); ++y) {
    for (int x = words.x; x < right_of(words); x += word_bits) {
      const Word above = free.bits(x - 1, y - 1) ^ free.bits(x, y - 1);
      const Word below = free.bits(x - 1, y) ^ free.bits(x, y);
      count += std::popcount((above ^ below) & ~convex_corners(free, x, y));
    }
  }
}

void Surface::Columns::update(Ground ground, Rect area) {
  if (cells_in(area) > 256) return plane.transpose_from(*ground.open, area);
  for (int y = area.y; y < bottom_of(area); ++y) {
    for (int x = area.x; x < right_of(area); ++x) {
      if (plane.test(y, x) != ground.open->test(x, y)) plane.flip(y, x);
    }
  }
}

}  // namespace taut::detail
