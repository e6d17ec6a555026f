#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "taut/detail/node_ids.hpp"

namespace taut::detail {

/// Seeded random numbers for breaking ties, with a state of one word.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : state_(mix(mix(seed, 1), 1)) {}

  std::uint32_t roll() { return static_cast<std::uint32_t>(mix(mix(mix(0, ++state_), 0), 0) >> 32U); }

  /// A number from 0 to `count - 1`.
  std::uint32_t below(std::size_t count) {
    return static_cast<std::uint32_t>(std::uint64_t{roll()} * count >> 32U);
  }

  void shuffle(std::vector<std::uint32_t>& items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace taut::detail
