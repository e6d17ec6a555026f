#include "grid/surface.hpp"

#include <bit>
#include <cstring>

namespace taut::detail {
namespace {

/// The convex corners of walls at the 64 grid points from (x, y) on, among `points`.
int count_corners(const BitPlane& free, int x, int y, Word points) {
  const Word nw = free.bits(x - 1, y - 1);
  const Word ne = free.bits(x, y - 1);
  const Word sw = free.bits(x - 1, y);
  const Word se = free.bits(x, y);
  const Word corners = ((nw & ne & (sw ^ se)) | (sw & se & (nw ^ ne))) & points;
  return corners == 0 ? 0 : std::popcount(corners);
}

/// Packs 64 flags, each 0 or 1, into a word.
Word pack_flags(const std::array<std::uint8_t, word_bits>& flags) {
  Word packed = 0;
  for (unsigned first = 0; first < flags.size(); first += 8) {
    Word eight = 0;
    std::memcpy(&eight, &flags[first], sizeof eight);
    packed |= (eight * 0x0102040810204080) >> 56U << first;
  }
  return packed;
}

}  // namespace

Surface::Surface(int width, int height) : layout_(width, height), rows_(width, height) {}

/// Paints cells that share one word of a row.
void Surface::paint_span(Rect span, const float* costs, Changes& changes) {
  const auto count = static_cast<std::size_t>(span.width);
  std::array<std::uint8_t, word_bits> is_free{};
  unsigned has_other_costs = 0;
  for (std::size_t i = 0; i < count; ++i) {
    is_free[i] = costs[i] != blocked ? 1 : 0;
    has_other_costs |= is_free[i] & (costs[i] != 1 ? 1U : 0U);
  }
  if (has_other_costs != 0 && !costs_) costs_.emplace(rows_, layout_);
  if (costs_) {
    float* const stored = costs_->data() + layout_.id(span.x, span.y);
    int first = 0;
    int end = span.width;
    while (first < end && stored[first] == costs[first]) ++first;
    while (first < end && stored[end - 1] == costs[end - 1]) --end;
    std::copy(costs + first, costs + end, stored + first);
    changes.costs = enclosing(changes.costs, {span.x + first, span.y, end - first, 1});
  }

  const int block = span.x / word_bits;
  const int shift = span.x % word_bits;
  const Word before = rows_.row(span.y)[block];
  const Word flipped = (before ^ pack_flags(is_free) << shift) & low_bits(span.width) << shift;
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

bool Surface::follow(const Changes& changes) {
  const Rect area = enclosing(changes.walls, changes.costs);
  if (is_empty(area)) return false;
  edits_.record(area);
  if (costs_) costs_->update(changes.costs);
  if (is_empty(changes.walls)) return true;

  // Some updates go bit by bit where building goes by words, so past a point it is quicker to start again.
  constexpr std::size_t rebuild_share = 32;
  const bool is_large =
      cells_in(changes.walls) > std::max<std::size_t>(layout_.size() / rebuild_share, word_bits);
  const auto update = [&](auto& derived) {
    if (is_large) derived.drop();
    if (auto* built = derived.if_built()) built->update(rows_, changes.walls);
  };
  update(columns_);
  for (auto& derived : steps_) update(derived);
  for (auto& derived : jumps_) update(derived);
  for (auto& derived : components_) update(derived);
  return true;
}

void Surface::Columns::update(const BitPlane& rows, Rect area) {
  for (int y = area.y; y < bottom_of(area); ++y) {
    for (int x = area.x; x < right_of(area); ++x) {
      if (plane.test(y, x) != rows.test(x, y)) plane.flip(y, x);
    }
  }
}

}  // namespace taut::detail
