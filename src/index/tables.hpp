#pragma once

// What an index holds. These records are its file format too: see docs/index.md before changing one.

#include <cstddef>
#include <cstdint>
#include <span>

#include "grid/bits.hpp"
#include "grid/layout.hpp"
#include "index/lists.hpp"
#include "index/metric.hpp"
#include "search/tuned/tiles/landmarks.hpp"
#include "taut/index.hpp"

namespace taut::detail {

/// A corner's index in the order by row and then by column.
using CornerId = std::uint32_t;

/// A corner's rank as a hub. The highest rank is 0.
using HubId = std::uint32_t;

inline constexpr std::uint32_t no_index = ~std::uint32_t{0};

/// A turning point of a path to a hub. `next` is the index of the following one, which is greater than its
/// own, or `no_index` at the hub.
struct HubTurn {
  PackedVertex at;
  std::uint32_t next;
};

/// One entry of a vertex's label: a hub, with the length of the path to it and that path's first turn. If a
/// shortest path between two vertices passes a corner, their labels share a hub on such a path.
struct LabelEntry {
  HubId hub;
  std::uint32_t turn;
  Length length;
};

/// A hub in the labels of a block's vertices. Its vias run up to those of the next record.
struct BlockHub {
  static constexpr unsigned bound_shift = 24;

  HubId hub;
  std::uint32_t lower_bound;  // `lower_bound << bound_shift` is at most the length of any entry
  std::uint32_t first_via;
};

/// The entries for one hub of those `vertices` of a block whose paths to it start with an edge to `corner`.
struct Via {
  Word vertices;
  Length length;  // from the corner to the hub
  PackedVertex corner;
  std::uint32_t turn;
};

/// Divides the vertices of a map into blocks of 8 × 8, with one bit of a word for each.
///
/// The two sides of a pinch have different labels. So between corners there is a second layer of blocks, for
/// the upper sides alone.
class BlockLayout {
 public:
  static constexpr int side = 8;

  BlockLayout(int width, int height, Vertices vertices)
      : across_(static_cast<std::size_t>(width / side + 1)),
        layer_size_(across_ * static_cast<std::size_t>(height / side + 1)),
        layers_(vertices == Vertices::corners ? 2 : 1) {}

  [[nodiscard]] std::size_t layer_size() const { return layer_size_; }
  [[nodiscard]] std::size_t size() const { return layers_ * layer_size_; }

  /// The block of the first layer.
  [[nodiscard]] std::size_t block_of(Vertex at) const {
    return static_cast<std::size_t>(at.y) / side * across_ + static_cast<std::size_t>(at.x) / side;
  }
  [[nodiscard]] Vertex origin_of(std::size_t block) const {
    return {static_cast<int>(block % across_) * side, static_cast<int>(block % layer_size_ / across_) * side};
  }

  static Word bit_of(Vertex at) { return Word{1} << ((at.y & 7) * side + (at.x & 7)); }
  static Vertex vertex_of(Vertex origin, unsigned bit) {
    return {origin.x + static_cast<int>(bit % side), origin.y + static_cast<int>(bit / side)};
  }

 private:
  std::size_t across_;
  std::size_t layer_size_;
  std::size_t layers_;
};

/// The tables of the form `landmarks`.
struct LandmarkTables {
  Moves moves = Moves::eight;
  std::span<const double> unit;                  // one record: what a distance of 1 costs, in `straight_step`
  std::span<const LandmarkDistances> distances;  // by `BorderLayout`

  // What they were measured with, for each cell row by row.
  std::span<const float> costs;
  std::span<const std::uint8_t> steps;
};

/// Spans over an index's tables. Each form leaves the tables of the others empty.
struct Tables {
  IndexForm form = IndexForm::search;
  std::uint32_t corner_count = 0;

  std::span<const HubTurn> turns;  // for blocks and labels

  ListsView<BlockHub> block_hubs;  // by block, with one more record to end the last one's vias
  std::span<const Via> vias;

  ListsView<LabelEntry> labels;  // by corner

  LandmarkTables landmarks;
};

/// Calls `visit(span)` for each table, in the order of the file.
template <class SomeTables, class Visit>
void for_each_table(SomeTables& tables, Visit visit) {
  if (tables.form == IndexForm::landmarks) {
    visit(tables.landmarks.unit);
    visit(tables.landmarks.distances);
    visit(tables.landmarks.costs);
    visit(tables.landmarks.steps);
    return;
  }
  visit(tables.turns);
  visit(tables.block_hubs.starts);
  visit(tables.block_hubs.items);
  visit(tables.vias);
  visit(tables.labels.starts);
  visit(tables.labels.items);
}

inline constexpr std::size_t table_count = 6;

}  // namespace taut::detail
