#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "search/field/stencil.hpp"
#include "search/tuned/batch_queue.hpp"

namespace taut::detail {

/// The labels of all vertices of a snapshot: Dijkstra's algorithm on a `Stencil`, and its repair.
///
/// Each label is the best that its neighbors offer, and offers only come from lower labels. Just one set of
/// labels is like that, so a flood, its slices and any repair all end with the same.
class Wavefront {
 public:
  /// Forgets the seeds. The labels mean nothing until they are cleared.
  void reset(const FieldSnapshot& snapshot, bool has_one_source);

  /// Clears some more labels, and says whether all are.
  bool clear(std::size_t count);

  /// Starts a flood or a repair on the snapshot as it is now. It reaches what costs less than `beyond`.
  void begin(double beyond, bool is_strict);

  /// Before a flood: makes a cell of the window belong to a source, unless it has one. It is a seed whenever
  /// it is open.
  void plant(Cell cell, std::int32_t source);

  /// Before a repair: for each vertex whose steps or their costs have changed.
  void disturb(Vertex at);

  /// These expand up to `most` vertices, and say how many: 0 once nothing is left to do.
  std::uint64_t flood(std::uint64_t most);
  std::size_t repair_batch(std::size_t most);

  /// The vertices whose label or source the last `repair_batch` changed.
  [[nodiscard]] std::span<const Vertex> changed() const { return changed_; }

  [[nodiscard]] const FieldSnapshot& snapshot() const { return *snapshot_; }
  [[nodiscard]] const Label* labels() const { return labels_.data(); }  // by `Layout::id`
  [[nodiscard]] const Label& label(Vertex at) const { return labels_[layout_.id(at)]; }

  /// The g of a way that costs one `cost_unit` of the snapshot.
  [[nodiscard]] double g_per_cost() const { return stencil_.straight() * snapshot_->scale(); }
  [[nodiscard]] double beyond() const { return beyond_; }

  [[nodiscard]] bool has_one_source() const { return has_one_source_; }

  /// The source of a reached vertex.
  [[nodiscard]] std::int32_t source(Vertex at) const {
    return has_one_source_ ? 0 : sources_[layout_.id(at)];
  }

  /// The source that a cell of the window is a seed of, or -1.
  [[nodiscard]] std::int32_t seed_source(Cell cell) const {
    const std::int32_t claimed = claims_[cells_.id(cell.x, cell.y)];
    return claimed != 0 && snapshot_->is_open(cell) ? claimed - 1 : -1;
  }

  /// The neighbor that a reached vertex leads to, unless it is a seed.
  [[nodiscard]] Direction way_back(Vertex at) const;

  /// The cell that makes a vertex a seed.
  [[nodiscard]] Cell seed_cell(Vertex at) const;

 private:
  struct Entry {
    double g;
    PackedVertex at;
    Id id;
  };

  /// The flags of `Label::repair`.
  static constexpr std::uint8_t is_queued = 1;
  static constexpr std::uint8_t has_changed = 2;

  [[nodiscard]] Label seed_label(Vertex at) const;
  [[nodiscard]] Label best_offer(Vertex at) const;
  [[nodiscard]] std::int32_t inherited_source(Vertex at) const;
  void expand(const Stencil& stencil, std::span<Entry> batch);
  void repair(Vertex at);
  void enqueue(Vertex at);
  void replace(Vertex at, const Label& label);
  void wake_neighbors(Vertex at, double least_g);

  const FieldSnapshot* snapshot_ = nullptr;
  Layout layout_;  // of the vertices
  Layout cells_;   // of the window
  bool has_one_source_ = true;
  double beyond_ = 0;
  std::size_t cleared_ = 0;
  ZeroedArray<Label> labels_;
  ZeroedArray<std::int32_t> sources_;              // only if there are several
  ZeroedArray<std::int32_t, Use::patchy> claims_;  // for each cell, 1 more than its source
  Stencil stencil_;
  BatchQueue<Entry> open_;
  std::array<Entry, batch_size> batch_{};
  SuccessorBuffer<BatchEdge> edges_{};
  Rays<4 * batch_size> rays_{};
  SuccessorBuffer<Entry> improved_{};
  std::vector<Vertex> changed_;
};

}  // namespace taut::detail
