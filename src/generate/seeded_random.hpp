#pragma once

#include <cstdint>
#include <random>

namespace taut::detail {

/// Seeded random numbers. The standard fixes its engines' output but not its distributions', so ranges are
/// computed here. Draw at most once in each expression: compilers evaluate arguments in different orders.
class SeededRandom {
 public:
  explicit SeededRandom(std::uint64_t seed) : engine_(seed) {}

  /// A number from 0 to `count - 1`.
  int below(int count) {
    return static_cast<int>(((engine_() >> 32U) * static_cast<unsigned>(count)) >> 32U);
  }

  /// A number from `low` to `high`, both included.
  int between(int low, int high) { return low + below(high - low + 1); }

  bool one_in(int count) { return below(count) == 0; }

 private:
  std::mt19937_64 engine_;
};

}  // namespace taut::detail
