#include "crowd/cost_to_go.hpp"

namespace taut::detail::crowd {

NodeId CostToGo::keep(Vertex key, const TileFlood& flood) {
  if (key == last_key_ && last_number_) return *last_number_;
  const auto [number, is_new] = numbers_.insert(key);
  last_key_ = key;
  last_number_ = number;
  if (!is_new) return number;

  std::array<double, block_size> costs;
  costs.fill(unknown_cost);
  Block& block = blocks_.emplace_back();
  block.least = std::numeric_limits<double>::max();
  const Rect area = overlap({key.x * block_side, key.y * block_side, block_side, block_side},
                            flood.steps().layout.bounds());
  for (int y = area.y; y < bottom_of(area); ++y) {
    for (int x = area.x; x < right_of(area); ++x)
      block.least = std::min(block.least, costs[place_in_block({x, y})] = flood.g({x, y}));
  }
  for (std::size_t place = 0; place < block_size; ++place) {
    const double excess = costs[place] - block.least;
    block.excess[place] = excess <= std::numeric_limits<float>::max() ? static_cast<float>(excess) : blocked;
  }
  return number;
}

}  // namespace taut::detail::crowd
