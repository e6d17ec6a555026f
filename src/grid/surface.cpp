#include "grid/surface.hpp"

#include <bit>
#include <cstring>

#include "grid/corner.hpp"

namespace taut::detail {
namespace {

/// The convex corners of walls at the 64 grid points from (x, y) on, among `points`.
int count_corners(const BitPlane& free, int x, int y, Word points) {
  const Word corners = convex_corners(free, x, y) & points;
  return corners == 0 ? 0 : std::popcount(corners);
}

}  // namespace

Surface::Surface(int width, int height, Clearance::Shape shape)
    : layout_(width, height), rows_(width, height) {
  if (shape.least_square != 0) clearance_.emplace(width, height, shape);
}

void Surface::lay_row(int y, const float* costs) {
  const int width = layout_.width();
  rows_.assign(0, width, y, [costs](int x) { return costs[x] != blocked; });
  if (!costs_) {
    int unusual = 0;
    for (int x = 0; x < width; ++x)
      unusual += static_cast<int>(costs[x] != 1) & static_cast<int>(costs[x] != blocked);
    if (unusual == 0) return;
    costs_.emplace(rows_, layout_);
  }
  std::copy_n(costs, width, costs_->data() + layout_.id(0, y));
  costs_->update({0, y, width, 1});
}

void Surface::lay_plane(const BitPlane& free) {
  if (clearance_) clearance_->update(free, layout_.bounds());
  rows_ = free;
  count_cells();
}

// Labelling a whole map can take longer than the search. A grid's first query may be its only one, so that
// looks around its two ends first.
bool Surface::are_connected(Cell a, Cell b, Moves moves) const {
  if (components_[joins_diagonals(moves) ? 1 : 0].may_spare()) [[unlikely]] {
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

void Surface::count_cells() {
  for (int y = 0; y < layout_.height(); ++y) {
    for (int x = 0; x < layout_.width(); x += word_bits) {
      free_count_ += std::popcount(rows_.row(y)[x / word_bits]);
      corner_count_ += count_corners(rows_, x, y, all_bits);
    }
  }
}

/// Paints cells that share one word of a row.
void Surface::paint_span(Rect span, const float* costs, Changes& changes) {
  const Word free = pack_bits(span.width, [&](int i) { return costs[i] != blocked; });
  if (!costs_ && free != pack_bits(span.width, [&](int i) { return costs[i] == 1; }))
    costs_.emplace(rows_, layout_);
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
  set_free(block, span.y, before ^ flipped);
  const int first = std::countr_zero(flipped);
  const int end = word_bits - std::countl_zero(flipped);
  changes.walls = enclosing(changes.walls, {block * word_bits + first, span.y, end - first, 1});
}

void Surface::set_free(int block, int y, Word cells) {
  const int x = block * word_bits;
  const auto corners_around = [&] {
    int count = count_corners(rows_, x, y, all_bits) + count_corners(rows_, x, y + 1, all_bits);
    if (x + word_bits < layout_.width()) {
      count += count_corners(rows_, x + word_bits, y, 1) + count_corners(rows_, x + word_bits, y + 1, 1);
    }
    return count;
  };
  Word& word = rows_.row(y)[block];
  corner_count_ -= corners_around();
  free_count_ += std::popcount(cells) - std::popcount(word);
  word = cells;
  corner_count_ += corners_around();
}

bool Surface::follow_changes() {
  bool has_changed = false;
  for (const Changes& changes : changes_) {
    const Rect area = enclosing(changes.walls, changes.costs);
    if (is_empty(area)) continue;
    has_changed = true;
    edits_.record(area);
    if (costs_) costs_->update(changes.costs);
    if (!is_empty(changes.walls)) follow_walls(changes.walls);
  }
  return has_changed;
}

void Surface::follow_walls(Rect area) {
  const Rect ground_area = clearance_ ? clearance_->update(rows_, area) : area;

  // Some updates go bit by bit where building goes by words, so past a point it is quicker to start again.
  constexpr std::size_t rebuild_share = 16;
  constexpr std::size_t least_update = 256;
  repainted_ += std::max(cells_in(ground_area), least_update);
  const bool is_large = repainted_ > std::max(layout_.size() / rebuild_share, 4 * least_update);
  const auto update = [&](auto& derived, Ground source, Rect changed) {
    if (is_large) derived.drop();
    if (auto* built = derived.if_built()) built->update(source, changed);
  };
  update(columns_, {&rows_}, area);
  update(open_columns_, ground(), ground_area);
  for (auto& derived : steps_) update(derived, ground(), ground_area);
  for (auto& derived : jumps_) update(derived, ground(), ground_area);
  for (auto& derived : components_) update(derived, ground(), ground_area);
}

void Surface::Columns::update(Ground ground, Rect area) {
  for (int y = area.y; y < bottom_of(area); ++y) {
    for (int x = area.x; x < right_of(area); ++x) {
      if (plane.test(y, x) != ground.open->test(x, y)) plane.flip(y, x);
    }
  }
}

}  // namespace taut::detail
