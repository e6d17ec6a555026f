#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "vehicle/tariff.hpp"
#include "vehicle/wall_map.hpp"

namespace taut::detail::driving {

/// A coarse map of where a disc can go. The grid is cut into square blocks, and each connected part of a
/// block is a node. So it is small, and still knows every gap that is too narrow for the disc.
///
/// It errs one way only: whatever the disc can reach is connected. It is derived on demand, in the tiles of
/// the `WallMap`.
class PassageGraph {
 public:
  using Node = std::uint32_t;
  static constexpr Node none = ~Node{0};

  struct Settings {
    double radius = 0;
    int block_side = 1;  ///< A power of 2, up to a tile's side.
    bool heeds_one_way = false;
    double least_cost = 1;
    WallCost wall_cost;

    friend bool operator==(const Settings&, const Settings&) = default;
  };

  struct Part {
    double price = 1;     ///< The least for a unit of length.
    std::uint16_t x = 0;  ///< Its first cell.
    std::uint16_t y = 0;
    std::uint32_t first_edge = none;
    std::uint32_t edge_count = 0;
  };

  struct Edge {
    Node to = 0;
    std::uint8_t direction = 0;
    bool leads_out = false;
    bool leads_in = false;

    friend bool operator==(const Edge&, const Edge&) = default;
  };

  explicit PassageGraph(WallMap& walls) : walls_(walls) {}

  /// Takes the results of `WallMap::follow`. The nodes from before are then no longer valid.
  void follow(const Settings& settings, bool knows_changes, std::span<const Rect> changed);

  void derive_all();

  [[nodiscard]] double block_side() const { return settings_.block_side; }
  [[nodiscard]] std::size_t node_count() const { return parts_.size(); }
  [[nodiscard]] const Part& part(Node node) const { return parts_[node]; }
  [[nodiscard]] Point center(Node node) const {
    const int mask = -settings_.block_side;
    return {(parts_[node].x & mask) + block_side() / 2, (parts_[node].y & mask) + block_side() / 2};
  }

  /// The center of one of the node's cells.
  [[nodiscard]] Point sample(Node node) const { return {parts_[node].x + 0.5, parts_[node].y + 0.5}; }

  /// The node for a center of the disc; none only if it cannot leave that cell.
  Node node_at(Point point) {
    return walls_.contains(point) ? node_of({static_cast<int>(point.x), static_cast<int>(point.y)}) : none;
  }

  /// They last until the next call.
  std::span<const Edge> edges(Node node) {
    if (parts_[node].first_edge == none) join_parts(parts_[node].x / side, parts_[node].y / side);
    return {edges_.data() + parts_[node].first_edge, parts_[node].edge_count};
  }

 private:
  static constexpr int side = WallMap::tile_side;
  static constexpr std::uint16_t no_label = 0xffff;

  /// Which part of its tile each cell belongs to, and by which sides the disc has room to leave it.
  struct Labels {
    std::array<std::uint16_t, WallMap::tile_cells> part;
    std::array<std::uint8_t, WallMap::tile_cells> wide_sides;
  };

  struct Tile {
    Node first_node = none;  // until it is labeled
    std::uint32_t node_count = 0;
    std::uint32_t labels = 0;  // 0 is the one entry for all tiles without a wall near
  };

  Node node_of(Cell cell) {
    const auto x = static_cast<unsigned>(cell.x);
    const auto y = static_cast<unsigned>(cell.y);
    const Tile& tile = labeled(static_cast<int>(x / side), static_cast<int>(y / side));
    const std::uint16_t label = labels_[tile.labels].part[y % side * side + x % side];
    return label == no_label ? none : tile.first_node + label;
  }

  const Tile& labeled(int column, int row) {
    const Tile& tile = tiles_[walls_.tile_index(column, row)];
    if (tile.first_node == none) find_parts(column, row);
    return tile;
  }

  class Survey;

  void find_parts(int column, int row);
  void join_parts(int column, int row);
  void forget(int column, int row, bool forgets_parts);

  WallMap& walls_;
  Settings settings_;
  std::vector<Tile> tiles_;
  std::vector<Labels> labels_;
  std::vector<Part> parts_;
  std::vector<Edge> edges_;
  std::vector<std::vector<Edge>> edges_by_part_;  // for `join_parts`
  std::size_t forgotten_count_ = 0;               // the parts whose entries edits have left unused
};

}  // namespace taut::detail::driving
