#include "grid/cost_plane.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>

namespace taut::detail {
namespace {

/// Positive floats are ordered like their bits, and compilers vectorize only the integer form.
CostRange range_of(const float* costs, std::size_t count) {
  constexpr std::int32_t blocked_bits = 0x7f800000;
  std::int32_t least = blocked_bits;
  std::int32_t most = 0;
  for (std::size_t i = 0; i < count; ++i) {
    std::int32_t bits = 0;
    std::memcpy(&bits, costs + i, sizeof bits);
    least = std::min(least, bits | (blocked_bits & -static_cast<std::int32_t>(bits == 0)));
    most = std::max(most, bits & -static_cast<std::int32_t>(bits != blocked_bits));
  }
  CostRange range;
  std::memcpy(&range.least, &least, sizeof least);
  std::memcpy(&range.most, &most, sizeof most);
  return range;
}

}  // namespace

CostPlane::CostPlane(const BitPlane& free, const Layout& layout, Rect area)
    : layout_(layout),
      leaf_count_(layout.size() / leaf_cells + 1),
      costs_(leaf_count_ * leaf_cells + Layout::overread),
      ranges_(2 * leaf_count_) {
  for (int y = area.y; y < bottom_of(area); ++y) {
    std::fill_n(&costs_[layout.id(area.x, y)], area.width, blocked);
    for (int x = area.x; x < right_of(area); x += word_bits) {
      float* const costs = &costs_[layout.id(x, y)];
      for (Word cells = free.bits(x, y) & low_bits(right_of(area) - x); cells != 0; cells &= cells - 1)
        costs[std::countr_zero(cells)] = 1;
    }
  }
  update(area);
}

void CostPlane::write_margin_beside(Rect area) {
  const Rect around = grown(area, 1);
  const Rect outside = grown(layout_.bounds(), 1);
  for (const Rect side : {Rect{-1, -1, outside.width, 1}, Rect{-1, layout_.height(), outside.width, 1},
                          Rect{-1, -1, 1, outside.height}, Rect{layout_.width(), -1, 1, outside.height}}) {
    const Rect part = overlap(side, around);
    for (int y = part.y; !is_empty(part) && y < bottom_of(part); ++y)
      std::fill_n(&costs_[layout_.id(part.x, y)], part.width, blocked);
  }
}

CostPlane::Shortfall CostPlane::shortfall_from(float cost) const {
  constexpr int most_leaves = 64;
  Shortfall shortfall;
  int leaves = 0;
  for (std::size_t node = 1; node != 0;) {
    const bool has_cheaper = ranges_[node].least < cost;
    if (has_cheaper && node < leaf_count_) {
      node *= 2;
      continue;
    }
    if (has_cheaper && ++leaves > most_leaves) return {blocked, layout_.bounds()};
    for (std::size_t i = 0; has_cheaper && i < leaf_cells; ++i) {
      const auto id = static_cast<Id>((node - leaf_count_) * leaf_cells + i);
      if (costs_[id] == 0 || costs_[id] >= cost) continue;
      shortfall.sum += double{cost} - costs_[id];
      shortfall.area = enclosing(shortfall.area, {layout_.vertex(id).x, layout_.vertex(id).y, 1, 1});
    }
    // On to the next node on the right, which the root does not have.
    node >>= std::countr_one(node);
    if (node != 0) ++node;
  }
  return shortfall;
}

void CostPlane::update(Rect area) {
  if (is_empty(area)) return;
  write_margin_beside(area);
  std::size_t next_leaf = 0;
  for (int y = area.y; y < bottom_of(area); ++y) {
    const std::size_t first = std::max<std::size_t>(next_leaf, layout_.id(area.x, y) / leaf_cells);
    next_leaf = layout_.id(right_of(area) - 1, y) / leaf_cells + 1;
    for (std::size_t leaf = first; leaf < next_leaf; ++leaf) {
      CostRange range = range_of(&costs_[leaf * leaf_cells], leaf_cells);
      for (std::size_t node = leaf_count_ + leaf; node != 0 && ranges_[node] != range; node /= 2) {
        ranges_[node] = range;
        range.include(ranges_[node ^ 1U]);
      }
    }
  }
}

}  // namespace taut::detail
