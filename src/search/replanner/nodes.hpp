#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <vector>

#include "grid/inlining.hpp"
#include "grid/layout.hpp"
#include "grid/zeroed_array.hpp"

namespace taut::detail {

/// What D* Lite knows of a vertex. It is consistent when `g` equals `rhs`.
struct ReplanNode {
  static constexpr double unknown = std::numeric_limits<double>::infinity();

  double g = unknown;    // the cost to a goal, as its neighbors were last told
  double rhs = unknown;  // the cost by way of its best neighbor, which is a step `onward`; 0 on a goal
  std::uint8_t onward = 0;
  bool is_listed = false;  // only while the open list is being rebuilt
};

/// A node for each cell, in square tiles that are made on first use and never move.
class ReplanNodes {
 public:
  static constexpr int tile_side = 16;

  void reset(const Layout& layout) {
    for (std::size_t i = 0; i < used_; ++i) directory_[tiles_[i]->place].nodes = nullptr;
    used_ = 0;
    const auto tiles_for = [](int cells) { return static_cast<unsigned>(cells / tile_side + 1); };
    across_ = tiles_for(layout.width());
    const std::size_t count = std::size_t{across_} * tiles_for(layout.height());
    if (directory_.size() < count) directory_ = ZeroedArray<Slot>(count);
  }

  /// How many nodes have been made.
  [[nodiscard]] std::size_t size() const { return used_ * tile_cells; }

  /// Whether any cell of an area of the map has a node.
  [[nodiscard]] bool has_any(Rect area) const {
    for (int y = area.y / tile_side * tile_side; y < bottom_of(area); y += tile_side) {
      for (int x = area.x / tile_side * tile_side; x < right_of(area); x += tile_side) {
        if (directory_[place_of({x, y})].nodes != nullptr) return true;
      }
    }
    return false;
  }

  /// Calls `visit(direction, node)` for the neighbors in `steps`, and makes no node. Inside a tile it is
  /// quicker to visit all eight, so it does. `at` must have a node.
  template <class Visit>
  TAUT_INLINE void peek_around(Vertex at, Directions steps, Visit visit) const {
    const auto is_inner = [](int i) { return static_cast<unsigned>(i + 1) % tile_side > 1; };
    if (is_inner(at.x) && is_inner(at.y)) {
      const ReplanNode* const node = directory_[place_of(at)].nodes + index_of(at);
      const auto visit_both_ways = [&](Direction d) {
        visit(d, node[step_y[d] * tile_side + step_x[d]]);
        visit(opposite(d), node[-step_y[d] * tile_side - step_x[d]]);
      };
      visit_both_ways(east);
      visit_both_ways(south_east);
      visit_both_ways(south);
      visit_both_ways(south_west);
      return;
    }
    while (steps != 0) {
      const Direction direction = take_first(steps);
      const ReplanNode* const nodes = directory_[place_of(at.step(direction))].nodes;
      visit(direction, nodes == nullptr ? ReplanNode{} : nodes[index_of(at.step(direction))]);
    }
  }

  TAUT_INLINE ReplanNode& operator[](Vertex at) {
    ReplanNode* nodes = directory_[place_of(at)].nodes;
    if (nodes == nullptr) [[unlikely]] {
      nodes = add_tile(place_of(at));
    }
    return nodes[index_of(at)];
  }

 private:
  static constexpr std::size_t tile_cells = std::size_t{tile_side} * tile_side;

  struct Slot {
    ReplanNode* nodes;  // null until the tile is made
  };

  struct Tile {
    std::array<ReplanNode, tile_cells> nodes;
    unsigned place = 0;
  };

  [[nodiscard]] unsigned place_of(Vertex at) const {
    return static_cast<unsigned>(at.y) / tile_side * across_ + static_cast<unsigned>(at.x) / tile_side;
  }

  static unsigned index_of(Vertex at) {
    return static_cast<unsigned>(at.y) % tile_side * tile_side + static_cast<unsigned>(at.x) % tile_side;
  }

  TAUT_NOINLINE ReplanNode* add_tile(unsigned place) {
    if (used_ == tiles_.size()) {
      tiles_.push_back(std::make_unique<Tile>());
    } else {
      tiles_[used_]->nodes.fill({});
    }
    Tile& tile = *tiles_[used_++];
    tile.place = place;
    return directory_[place].nodes = tile.nodes.data();
  }

  unsigned across_ = 0;
  ZeroedArray<Slot> directory_;
  std::vector<std::unique_ptr<Tile>> tiles_;  // those past `used_` wait to be used again
  std::size_t used_ = 0;
};

}  // namespace taut::detail
