#pragma once

#include <cstdint>
#include <span>
#include <tuple>
#include <vector>

#include "grid/disjoint_sets.hpp"
#include "grid/world_tiles.hpp"
#include "grid/zeroed_array.hpp"

namespace taut::detail {

class WorldSteps;

/// Which cells of a world can reach which. A *region* is joined by edges that can be taken both ways, and the
/// other edges make a directed graph of the regions. Each tile labels its own cells, so an edit relabels few.
class WorldRegions {
 public:
  WorldRegions() = default;
  WorldRegions(const WorldTiles& tiles, const Layout& layout)
      : tiles_(tiles), layout_(layout), labels_(layout.size()), parts_(tiles.count()) {}

  void update(const WorldSteps& steps, std::span<const std::uint32_t> changed_tiles);

  /// Of a place where the agent can stand. It is below `count`.
  [[nodiscard]] std::uint32_t of(Vertex at) const { return regions_.root(node_of(label_of(at))); }
  [[nodiscard]] std::size_t count() const { return first_exits_.size() - 1; }

  /// The regions that one edge leads to from a region.
  [[nodiscard]] std::span<const std::uint32_t> exits(std::uint32_t region) const {
    return std::span(exits_).subspan(first_exits_[region], first_exits_[region + 1] - first_exits_[region]);
  }

 private:
  /// A tile's number times 1024, plus one of its labels.
  using Label = std::uint64_t;

  struct Bridge {
    Label from;
    Label to;
    bool is_two_way;

    friend bool operator==(const Bridge&, const Bridge&) = default;
    friend bool operator<(const Bridge& a, const Bridge& b) {
      return std::tie(a.from, a.to, a.is_two_way) < std::tie(b.from, b.to, b.is_two_way);
    }
  };

  struct Part {
    std::uint32_t label_count = 0;
    std::uint32_t first_node = 0;  // of `regions_`
    std::vector<Bridge> bridges;   // the steps from this tile between different labels
  };

  static constexpr Label labels_per_tile = Label{WorldTiles::side} * WorldTiles::side;

  [[nodiscard]] Label label_of(Vertex at) const {
    return tiles_.tile_of(tiles_.lattice().cell(at)) * labels_per_tile + labels_[layout_.id(at)];
  }
  [[nodiscard]] std::uint32_t node_of(Label label) const {
    return parts_[static_cast<std::size_t>(label / labels_per_tile)].first_node +
           static_cast<std::uint32_t>(label % labels_per_tile);
  }

  bool relabel(const WorldSteps& steps, std::uint32_t tile);
  void find_bridges(const WorldSteps& steps, std::uint32_t tile);
  bool keep_bridges(std::vector<Bridge>& kept);
  void join_tiles();

  WorldTiles tiles_;
  Layout layout_;
  ZeroedArray<std::uint16_t> labels_;
  std::vector<Part> parts_;
  std::vector<Bridge> link_bridges_;
  DisjointSets regions_;
  std::vector<std::uint32_t> first_exits_;
  std::vector<std::uint32_t> exits_;

  DisjointSets runs_;
  std::vector<Bridge> found_;
  std::vector<std::uint32_t> tiles_to_bridge_;
};

/// What can be reached from one place. It follows the graph of regions only as far as it is asked to.
class Reachable {
 public:
  void begin(const WorldRegions& regions, Vertex start);
  [[nodiscard]] bool holds(Vertex at);

 private:
  const WorldRegions* regions_ = nullptr;
  std::vector<std::uint32_t> found_;
  std::size_t followed_ = 0;
  std::vector<bool> is_found_;
};

}  // namespace taut::detail
