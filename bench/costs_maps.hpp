#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <random>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "taut/grid.hpp"

namespace taut::bench {

inline constexpr std::array<std::string_view, 3> cost_kinds{"smooth", "noisy", "patchy"};
inline constexpr std::array cost_sides{256, 2048};

/// Hills from 0 to 1: random heights at every `period` cells, blended in between.
class Hills {
 public:
  Hills(int side, int period, std::mt19937& random)
      : period_(period), across_(side / period + 2), heights_(static_cast<std::size_t>(across_) * across_) {
    for (double& height : heights_) height = static_cast<double>(random() % 1001) / 1000;
  }

  double operator()(int x, int y) const {
    const auto blend = [&](double low, double high, int at) {
      const double share = static_cast<double>(at % period_) / period_;
      return low + (high - low) * share * share * (3 - 2 * share);
    };
    const double* const top = &heights_[y / period_ * across_ + x / period_];
    return blend(blend(top[0], top[1], x), blend(top[across_], top[across_ + 1], x), y);
  }

 private:
  int period_;
  int across_;
  std::vector<double> heights_;
};

/// The costs of a square map, row by row. They are whole numbers from 1, which is what some peers need.
///
///     smooth    rolling hills from 1 to 20
///     noisy     each cell from 1 to 9 at random
///     patchy    blots of 1, 2, 5 and 10, and of wall
///     uniform   1, with the same blots of wall
inline std::vector<float> make_costs(std::string_view kind, int side) {
  std::mt19937 random(side);
  const Hills wide(side, 48, random);
  const Hills narrow(side, 12, random);
  const auto cost_at = [&](int x, int y) {
    if (kind == "smooth")
      return static_cast<float>(std::max(1.0, std::round(17 * wide(x, y) + 5 * narrow(x, y) - 2)));
    if (kind == "noisy") return static_cast<float>(1 + random() % 9);
    if (kind != "patchy" && kind != "uniform")
      throw std::runtime_error("the kinds of map are smooth, noisy, patchy and uniform");
    if (narrow(x, y) > 0.82) return blocked;
    constexpr std::array<float, 5> patches{1, 2, 5, 10, 10};
    return kind == "uniform" ? 1 : patches[static_cast<std::size_t>(4 * wide(x, y))];
  };
  std::vector<float> costs;
  costs.reserve(static_cast<std::size_t>(side) * side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) costs.push_back(cost_at(x, y));
  }
  return costs;
}

}  // namespace taut::bench
