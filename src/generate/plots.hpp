#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "generate/dice.hpp"
#include "generate/rock.hpp"

namespace taut::detail {

/// A map cut into columns and rows of nearly equal rectangles, with a wall between and around them.
/// A side too short for its walls goes without.
class Plots {
 public:
  Plots(const Rock& rock, int columns, int rows, int wall)
      : across_{rock.width(), columns, rock.width() > 2 * wall ? wall : 0},
        down_{rock.height(), rows, rock.height() > 2 * wall ? wall : 0} {}

  /// As many plots as fit when each takes `pitch` cells with its thin wall.
  static Plots with_pitch(const Rock& rock, int pitch) {
    return {rock, std::max(1, (rock.width() - 1) / pitch), std::max(1, (rock.height() - 1) / pitch), 1};
  }

  [[nodiscard]] int columns() const { return across_.count; }
  [[nodiscard]] int rows() const { return down_.count; }
  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(columns()) * rows(); }
  [[nodiscard]] std::size_t index(Cell plot) const {
    return static_cast<std::size_t>(plot.y) * columns() + plot.x;
  }

  [[nodiscard]] Rect area(Cell plot) const {
    const int left = across_.wall_at(plot.x) + across_.wall;
    const int top = down_.wall_at(plot.y) + down_.wall;
    return {left, top, across_.wall_at(plot.x + 1) - left, down_.wall_at(plot.y + 1) - top};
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

  /// Calls `link(a, b)` for the neighboring plots of a random spanning tree, found depth first.
  template <class Link>
  void link_as_tree(Dice& dice, Link link) const {
    std::vector<bool> reached(size());
    std::vector<Cell> trail{{0, 0}};
    reached[0] = true;
    while (!trail.empty()) {
      const Cell here = trail.back();
      std::array<Cell, 4> choices;
      int count = 0;
      for (const Cell step : side_steps) {
        const Cell next{here.x + step.x, here.y + step.y};
        if (contains(next) && !reached[index(next)]) choices[count++] = next;
      }
      if (count == 0) {
        trail.pop_back();
        continue;
      }
      const Cell next = choices[dice.below(count)];
      reached[index(next)] = true;
      link(here, next);
      trail.push_back(next);
    }
  }

  /// Links a spanning tree and some more neighbors, so that there are loops.
  template <class Link>
  void link_with_loops(Dice& dice, Link link) const {
    link_as_tree(dice, link);
    for_each([&](Cell plot) {
      for (const Cell next : {Cell{plot.x + 1, plot.y}, Cell{plot.x, plot.y + 1}}) {
        if (contains(next) && dice.one_in(4)) link(plot, next);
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

  [[nodiscard]] bool contains(Cell plot) const {
    return plot.x >= 0 && plot.y >= 0 && plot.x < columns() && plot.y < rows();
  }

  Axis across_;
  Axis down_;
};

}  // namespace taut::detail
