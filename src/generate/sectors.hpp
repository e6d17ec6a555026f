#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "generate/carved_map.hpp"
#include "generate/seeded_random.hpp"

namespace taut::detail {

/// A map divided into columns and rows of nearly equal rectangles, with a wall between and around them. Along
/// a side that is too short for them, there are no walls.
class Sectors {
 public:
  Sectors(const CarvedMap& map, int columns, int rows, int wall)
      : across_{map.width(), columns, map.width() > 2 * wall ? wall : 0},
        down_{map.height(), rows, map.height() > 2 * wall ? wall : 0} {}

  /// As many sectors as fit when each takes `pitch` cells, one of which is its wall.
  static Sectors with_pitch(const CarvedMap& map, int pitch) {
    return {map, std::max(1, (map.width() - 1) / pitch), std::max(1, (map.height() - 1) / pitch), 1};
  }

  [[nodiscard]] int columns() const { return across_.count; }
  [[nodiscard]] int rows() const { return down_.count; }
  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(columns()) * rows(); }
  [[nodiscard]] std::size_t index(Cell sector) const {
    return static_cast<std::size_t>(sector.y) * columns() + sector.x;
  }

  [[nodiscard]] Rect area(Cell sector) const {
    const int left = across_.wall_at(sector.x) + across_.wall;
    const int top = down_.wall_at(sector.y) + down_.wall;
    return {left, top, across_.wall_at(sector.x + 1) - left, down_.wall_at(sector.y + 1) - top};
  }

  /// The whole map without its outer wall.
  [[nodiscard]] Rect interior() const {
    return {across_.wall, down_.wall, across_.size - 2 * across_.wall, down_.size - 2 * down_.wall};
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for (int y = 0; y < rows(); ++y) {
      for (int x = 0; x < columns(); ++x) visit(Cell{x, y});
    }
  }

  /// Calls `connect(a, b)` for each edge of a random spanning tree of the sectors, found depth first.
  template <class Connect>
  void connect_as_tree(SeededRandom& random, Connect connect) const {
    std::vector<bool> reached(size());
    std::vector<Cell> stack{{0, 0}};
    reached[0] = true;
    while (!stack.empty()) {
      const Cell here = stack.back();
      std::array<Cell, 4> choices;
      int count = 0;
      for (const Cell step : orthogonal_offsets) {
        const Cell next{here.x + step.x, here.y + step.y};
        if (contains(next) && !reached[index(next)]) choices[count++] = next;
      }
      if (count == 0) {
        stack.pop_back();
        continue;
      }
      const Cell next = choices[random.below(count)];
      reached[index(next)] = true;
      connect(here, next);
      stack.push_back(next);
    }
  }

  /// The same, and then for a quarter of all pairs of neighbors, so that there are loops.
  template <class Connect>
  void connect_with_loops(SeededRandom& random, Connect connect) const {
    connect_as_tree(random, connect);
    for_each([&](Cell sector) {
      for (const Cell next : {Cell{sector.x + 1, sector.y}, Cell{sector.x, sector.y + 1}}) {
        if (contains(next) && random.one_in(4)) connect(sector, next);
      }
    });
  }

 private:
  struct Axis {
    int size;
    int count;
    int wall;

    [[nodiscard]] int wall_at(int i) const { return i * (size - wall) / count; }
  };

  [[nodiscard]] bool contains(Cell sector) const {
    return sector.x >= 0 && sector.y >= 0 && sector.x < columns() && sector.y < rows();
  }

  Axis across_;
  Axis down_;
};

}  // namespace taut::detail
