#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

#include "search/tuned/tiles/tile_flood.hpp"
#include "taut/detail/node_ids.hpp"

namespace taut::detail::crowd {

inline constexpr double unknown_cost = TileFlood::unreached;

/// The parts of a flood that are worth keeping, in blocks of 8 x 8 places. So an agent with a goal of its own
/// takes memory in proportion to its route.
class CostToGo {
 public:
  static constexpr int block_side = 8;

  static Vertex block_of(Vertex at) { return {at.x / block_side, at.y / block_side}; }
  static unsigned place_in_block(Vertex at) {
    return static_cast<unsigned>(at.y) % block_side * block_side + static_cast<unsigned>(at.x) % block_side;
  }

  [[nodiscard]] std::size_t block_count() const { return blocks_.size(); }

  [[nodiscard]] TAUT_INLINE double at(Vertex place) const {
    if (const Vertex key = block_of(place); key != last_key_) {
      last_key_ = key;
      last_number_ = numbers_.find(key);
    }
    if (!last_number_) return unknown_cost;
    const Block& block = blocks_[*last_number_];
    return block.least + block.excess[place_in_block(place)];
  }

  /// Copies a block of the map unless it is there, and gives its number.
  NodeId keep(Vertex key, const TileFlood& flood);

 private:
  static constexpr std::size_t block_size = std::size_t{block_side} * block_side;

  struct Block {
    double least;
    std::array<float, block_size> excess;
  };

  NodeIds<Vertex> numbers_;
  std::vector<Block> blocks_;
  mutable Vertex last_key_{-1, -1};
  mutable std::optional<NodeId> last_number_;
};

}  // namespace taut::detail::crowd
