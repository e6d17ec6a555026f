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
    for (std::size_t i = 0; i < used_; ++i) directory_[tiles_[i]->place] = nullptr;
    used_ = 0;
    const auto tiles_for = [](int cells) { return static_cast<unsigned>(cells / tile_side + 1); };
    across_ = tiles_for(layout.width());
    const std::size_t count = std::size_t{across_} * tiles_for(layout.height());
    if (directory_.size() < count) directory_ = ZeroedArray<ReplanNode*>(count);
  }

  /// How many nodes have been made.
  [[nodiscard]] std::size_t size() const { return used_ * tile_cells; }

  /// Whether any cell of an area of the map has a node.
  [[nodiscard]] bool has_any(Rect area) const {
    for (int y = area.y / tile_side * tile_side; y < bottom_of(area); y += tile_side) {
      for (int x = area.x / tile_side * tile_side; x < right_of(area); x += tile_side) {
        if (directory_[place_of({x, y})] != nullptr) return true;
      }
    }
    return false;
  }

  /// Reads a node without making it.
  [[nodiscard]] ReplanNode peek(Vertex at) const {
    const ReplanNode* const nodes = directory_[place_of(at)];
    return nodes == nullptr ? ReplanNode{} : nodes[index_of(at)];
  }

  TAUT_INLINE ReplanNode& operator[](Vertex at) {
    ReplanNode* nodes = directory_[place_of(at)];
    if (nodes == nullptr) [[unlikely]] {
      nodes = add_tile(place_of(at));
    }
    return nodes[index_of(at)];
  }

 private:
  static constexpr std::size_t tile_cells = std::size_t{tile_side} * tile_side;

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
    return directory_[place] = tile.nodes.data();
  }

  unsigned across_ = 0;
  ZeroedArray<ReplanNode*> directory_;
  std::vector<std::unique_ptr<Tile>> tiles_;  // those past `used_` wait to be used again
  std::size_t used_ = 0;
};

}  // namespace taut::detail
