#include "grid/paint.hpp"

#include <algorithm>
#include <cstdint>
#include <numbers>

#include "grid/surface.hpp"

namespace taut::detail {
namespace {

/// 1 if a free cell has a free neighbor of another cost, and else 0. Without a branch, its loops vectorize.
TAUT_INLINE int is_on_rim(const float* cost, std::ptrdiff_t stride) {
  int differs = 0;
  for (Direction d = 0; d < direction_count; ++d) {
    const float other = cost[step_y[d] * stride + step_x[d]];
    differs |= static_cast<int>(other != *cost) & static_cast<int>(other != blocked);
  }
  return differs & static_cast<int>(*cost != blocked);
}

/// Sets the rims in an area, and gives the ground that has them.
Ground find_rims(const Surface& surface, Rect area, const BitPlane* more, BitPlane& rims) {
  const Layout& layout = surface.layout();
  const auto stride = static_cast<std::ptrdiff_t>(layout.stride());
  for (int y = area.y; y < bottom_of(area) && surface.costs() != nullptr; ++y) {
    for (int x = area.x; x < right_of(area); x += word_bits) {
      const Rect span = overlap({x, y, word_bits, 1}, area);
      CostRange near;
      for (int row = y - 1; row <= y + 1; ++row)
        near.include(surface.cost_plane().range_near(layout.id(x - 1, row), static_cast<Id>(span.width) + 2));
      const float* const costs = surface.costs() + layout.id(x, y);
      if (near.least < near.most) {
        rims.assign(x, span.width, y, [&](int i) { return is_on_rim(costs + i, stride) != 0; });
      } else if (rims.bits(x, y) != 0) {
        rims.assign(x, span.width, y, [](int) { return false; });
      }
    }
  }
  for (int y = area.y; y < bottom_of(area) && more != nullptr; ++y) {
    for (int block = area.x / word_bits; block < words_for(right_of(area)); ++block)
      rims.row(y)[block] = (surface.costs() == nullptr ? 0 : rims.row(y)[block]) | more->row(y)[block];
  }
  Ground ground = surface.ground();
  ground.rims = &rims;
  return ground;
}

}  // namespace

Paint::Paint(const Surface& surface) {
  constexpr int most_samples = 2048;
  constexpr int wanted_samples = 256;
  constexpr int most_on_rims = 6;  // where jumps and tiles take about as long
  const Layout& layout = surface.layout();
  int free_samples = 0;
  int on_rims = 0;
  int lead = 0;  // of `usual_cost` in a majority vote (Boyer and Moore, 1991)
  for (std::uint32_t i = 1; i <= most_samples && free_samples < wanted_samples; ++i) {
    // Multiples of these fractions of 2^32 spread evenly over a square (Roberts, 2018).
    const auto spread = [i](std::uint32_t fraction, int side) {
      return static_cast<int>(std::uint64_t{i * fraction} * static_cast<std::uint64_t>(side) >> 32U);
    };
    const float* const cost =
        surface.costs() + layout.id(spread(0xc13fa9a9, layout.width()), spread(0x91e10da5, layout.height()));
    if (*cost == 0) return;  // of a view that is not yet whole
    if (*cost == blocked) continue;
    ++free_samples;
    on_rims += is_on_rim(cost, static_cast<std::ptrdiff_t>(layout.stride()));
    if (on_rims > most_on_rims) return;
    if (lead == 0) usual_cost = *cost;
    lead += *cost == usual_cost ? 1 : -1;
  }
  is_light = on_rims * wanted_samples <= most_on_rims * free_samples;
  is_faint = is_light && on_rims <= 1;
  // A shortest path runs through a cell for no longer than its diagonal.
  const CostPlane::Shortfall shortfall = surface.cost_plane().shortfall_from(usual_cost);
  savings = std::numbers::sqrt2 * shortfall.sum;
  cheap_area = shortfall.area;
}

PlateauJumps::PlateauJumps(const Surface& surface, Moves moves, const BitPlane* more_rims)
    : more_rims_(more_rims),
      rims_(surface.layout().width(), surface.layout().height()),
      planes_(find_rims(surface, surface.layout().bounds(), more_rims, rims_), moves) {}

void PlateauJumps::update(const Surface& surface, Rect area) {
  planes_.update(find_rims(surface, overlap(grown(area, 1), surface.layout().bounds()), more_rims_, rims_),
                 area);
}

}  // namespace taut::detail
