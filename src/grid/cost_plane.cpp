#include "grid/cost_plane.hpp"

#include <algorithm>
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
    least = std::min(least, bits);
    most = std::max(most, bits & -static_cast<std::int32_t>(bits != blocked_bits));
  }
  CostRange range;
  std::memcpy(&range.least, &least, sizeof least);
  std::memcpy(&range.most, &most, sizeof most);
  return range;
}

}  // namespace

CostPlane::CostPlane(const BitPlane& free, const Layout& layout)
    : layout_(layout),
      leaf_count_(layout.size() / leaf_cells + 1),
      costs_(leaf_count_ * leaf_cells),
      ranges_(2 * leaf_count_) {
  std::fill_n(costs_.data(), costs_.size(), blocked);
  for (int y = 0; y < layout.height(); ++y) {
    if (free.next_set(0, layout.width(), y) == layout.width()) continue;
    for (int block = 0; block < words_for(layout.width()); ++block) {
      float* const costs = &costs_[layout.id(block * word_bits, y)];
      for (Word cells = free.row(y)[block]; cells != 0; cells &= cells - 1)
        costs[std::countr_zero(cells)] = 1;
    }
    update({0, y, layout.width(), 1});
  }
}

void CostPlane::update(Rect area) {
  std::size_t next_leaf = 0;
  for (int y = area.y; y < bottom_of(area); ++y) {
    const std::size_t first = std::max<std::size_t>(next_leaf, layout_.id(area.x, y) / leaf_cells);
    next_leaf = layout_.id(right_of(area) - 1, y) / leaf_cells + 1;
    for (std::size_t leaf = first; leaf < next_leaf; ++leaf) {
      CostRange range = range_of(&costs_[leaf * leaf_cells], leaf_cells);
      for (std::size_t node = leaf_count_ + leaf; node != 0 && ranges_[node] != range; node /= 2) {
        ranges_[node] = range;
        range = {std::min(range.least, ranges_[node ^ 1U].least),
                 std::max(range.most, ranges_[node ^ 1U].most)};
      }
    }
  }
}

}  // namespace taut::detail
