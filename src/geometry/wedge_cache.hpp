#pragma once

#include <bit>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "geometry/sight.hpp"

namespace taut::detail {

/// Speeds up many sight tests from the same few points, as Theta* makes them. It changes no answer.
///
/// The view from a point is cut into wedges, a few cells wide at the distance of the target. The cache holds
/// how many rows of a wedge are wholly free, so a test walks only the rows beyond those: usually none.
class WedgeCache {
 public:
  /// Whether the segment is clear. `source` is a number below 2^30, and not 0, that stands for `from` and for
  /// this state of the map until the next `clear`.
  TAUT_INLINE bool is_clear(const Sight& sight, std::uint32_t source, HalfPoint from, HalfPoint to) {
    const Sight::Ray ray = sight.ray(from, to);
    return Sight::is_clear(ray, std::abs(ray.dy) < shortest_cached_rise ? 0 : clear_rows(sight, source, ray));
  }

  void clear() { slots_.assign(std::size_t{1} << slot_bits, 0); }

 private:
  static constexpr int shortest_cached_rise = 8;  // in half cells; below it, walking is as quick
  static constexpr unsigned slot_bits = 12;
  static constexpr unsigned row_bits = 16;
  static constexpr unsigned width_bits = 3;  // a wedge is 2^3 to 2^4 half cells wide at its targets

  TAUT_INLINE int clear_rows(const Sight& sight, std::uint32_t source, const Sight::Ray& ray) {
    const auto run = static_cast<std::uint32_t>(std::abs(ray.dx));
    const auto rise = static_cast<std::uint32_t>(std::abs(ray.dy));
    const std::uint32_t wedge_count = std::bit_floor(run >> width_bits);
    const std::uint32_t wedge = std::min(rise * wedge_count / run, wedge_count - 1);
    const std::uint32_t octant =
        (sight.is_transposed(ray) ? 4U : 0U) | (ray.dx < 0 ? 2U : 0U) | (ray.dy < 0 ? 1U : 0U);
    const std::uint64_t key = std::uint64_t{source} << 17U | (wedge_count + wedge) << 3U | octant;
    std::uint64_t& slot = slots_[key * 0x9e3779b97f4a7c15 >> (64 - slot_bits)];
    if (slot >> row_bits != key) [[unlikely]] {
      slot = key << row_bits | measure(ray, static_cast<int>(wedge), static_cast<int>(wedge_count));
    }
    return static_cast<int>(slot & low_bits(row_bits));
  }

  static std::uint64_t measure(const Sight::Ray& ray, int wedge, int wedge_count);

  std::vector<std::uint64_t> slots_;
};

}  // namespace taut::detail
