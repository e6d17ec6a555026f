#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "search/problem.hpp"
#include "search/tuned/tiles/tile.hpp"

// If d(L, v) is the cost from a *landmark* L, a path between v and w costs at least |d(L, v) - d(L, w)|
// (Goldberg and Harrelson, 2005). That stays so when costs rise or steps go. A search by tiles asks its
// heuristic only about their borders, so only those have the distances.

namespace taut::detail {

inline constexpr std::size_t landmark_count = 32;

/// A vertex's distance from each landmark in whole units, rounded down and capped; 0 if there is no path.
using LandmarkDistances = std::array<std::int16_t, landmark_count>;

inline constexpr std::int16_t farthest_from_landmark = 32767;

/// The first distance of a vertex that had no steps.
inline constexpr std::int16_t closed_vertex = -1;

/// Numbers the vertices on the borders of tiles: the rows, and then the columns.
class BorderLayout {
 public:
  BorderLayout() = default;
  BorderLayout(std::uint32_t width, std::uint32_t height)
      : width_(width), height_(height), first_column_(width * tiles_along(height)) {}

  [[nodiscard]] std::size_t size() const {
    return first_column_ + std::size_t{height_} * tiles_along(width_);
  }

  [[nodiscard]] TAUT_INLINE std::size_t place_of(Vertex at) const {
    const auto x = static_cast<std::uint32_t>(at.x);
    const auto y = static_cast<std::uint32_t>(at.y);
    return y % tile_pitch == 0 ? y / tile_pitch * width_ + x : first_column_ + x / tile_pitch * height_ + y;
  }

  /// Calls `visit(Vertex)` for each of them in an area that starts on a tile.
  void for_each_in(Rect area, auto visit) const {
    area = overlap(area, {0, 0, static_cast<int>(width_), static_cast<int>(height_)});
    for (int y = area.y; y < bottom_of(area); ++y) {
      for (int x = area.x; x < right_of(area); x += y % tile_pitch == 0 ? 1 : tile_pitch) visit(Vertex{x, y});
    }
  }

 private:
  std::uint32_t width_ = 0;
  std::uint32_t height_ = 0;
  std::uint32_t first_column_ = 0;
};

/// For each landmark, an interval that stands for some places. By default it is that of none.
struct LandmarkIntervals {
  LandmarkIntervals() { low.fill(farthest_from_landmark); }

  /// A lower bound, in units, on the cost from a vertex with distances between `least` and `most`.
  [[nodiscard]] TAUT_INLINE int gap_from(const LandmarkDistances& least,
                                         const LandmarkDistances& most) const {
    std::int16_t gap = 1;
    for (std::size_t i = 0; i < landmark_count; ++i) {
      gap = std::max(gap, std::max(static_cast<std::int16_t>(least[i] - high[i]),
                                   static_cast<std::int16_t>(low[i] - most[i])));
    }
    return gap - 1;  // for the rounding
  }

  LandmarkDistances low{};
  LandmarkDistances high{};
};

/// A lower bound on the cost from the border of a tile to a search's goals. By default it is 0.
struct LandmarkHeuristic {
  TAUT_INLINE double operator()(Vertex from) const {
    if (distances.empty()) return 0;
    const LandmarkDistances& own = distances[layout.place_of(from)];
    return own[0] == closed_vertex ? 0 : unit * goals.gap_from(own, own);
  }

  std::span<const LandmarkDistances> distances;
  BorderLayout layout;
  double unit = 0;
  LandmarkIntervals goals;
};

/// What an index gives to a search.
class Landmarks {
 public:
  virtual ~Landmarks() = default;

  /// It holds until the surface's next edit.
  virtual LandmarkHeuristic aim(const Surface& surface, const TileSteps& steps, const Goals& goals) = 0;
};

}  // namespace taut::detail
