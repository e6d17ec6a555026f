#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "grid/edit_log.hpp"
#include "grid/lattice.hpp"
#include "grid/zeroed_array.hpp"

namespace taut::detail {

/// What a grid has besides its cells. Each part takes memory only once it is used.
class Structure {
 public:
  explicit Structure(const Lattice& lattice)
      : lattice_(lattice), layout_(lattice.width, lattice.stacked_height()) {}

  [[nodiscard]] const Lattice& lattice() const { return lattice_; }

  /// See `Grid::is_flat`.
  [[nodiscard]] bool is_flat() const { return is_flat_; }

  /// Has the stacked cells that each edit touched.
  [[nodiscard]] const EditLog& edits() const { return edits_; }

  [[nodiscard]] bool has_closed_sides() const { return closed_count_ != 0; }
  [[nodiscard]] std::size_t closed_side_count() const { return closed_count_; }

  /// A quick test of a segment between stacked squares. It is true if a closed side is within `nearness`
  /// cells, and perhaps if one is or was further away.
  static constexpr int nearness = 3;
  [[nodiscard]] bool has_closed_side_near(Point from, Point to) const;

  /// The sides by which a cell cannot be left, by `Layout::id`. Null if none was ever closed.
  [[nodiscard]] const std::uint8_t* closed_exits() const { return closed_exits_.data(); }
  [[nodiscard]] Passage passage(Vertex at, Direction side) const;

  [[nodiscard]] std::span<const Link> links() const { return links_; }
  [[nodiscard]] std::size_t enabled_link_count() const { return enabled_count_; }
  [[nodiscard]] std::uint64_t links_version() const { return links_version_; }

  /// By `Layout::id`. Null if none was ever set.
  [[nodiscard]] const float* heights() const { return heights_.data(); }
  [[nodiscard]] float height(Vertex at) const { return heights_.empty() ? 0 : heights_[layout_.id(at)]; }

  /// These take valid arguments, and say whether they changed anything.
  bool set_shape(HexLayout hex, Wrap wrap);
  bool set_passage(Vertex at, Direction side, Passage passage);
  bool set_heights(Vertex first, std::span<const float> row);

  /// Removes the link at `place` if `removes`, and then inserts `link` there if it is not null.
  void splice_link(std::size_t place, bool removes, const Link* link);

 private:
  void store(Vertex at, Direction side, Passage passage);
  void note(Rect area);
  void mark_blocks_near(Vertex at);
  [[nodiscard]] std::size_t block_of(int x, int y) const {
    return static_cast<std::size_t>(y / block_side) *
               static_cast<std::size_t>(layout_.width() / block_side + 1) +
           static_cast<std::size_t>(x / block_side);
  }

  static constexpr int block_side = 16;

  Lattice lattice_;
  Layout layout_;
  bool is_flat_ = lattice_.floors == 1;
  EditLog edits_;

  // A border that does not wrap has no other cell to hold the way in.
  ZeroedArray<std::uint8_t> closed_exits_;
  ZeroedArray<std::uint8_t> closed_entries_;
  std::size_t closed_count_ = 0;
  ZeroedArray<std::uint8_t> marked_blocks_;

  std::vector<Link> links_;
  std::size_t enabled_count_ = 0;
  std::uint64_t links_version_ = 0;
  ZeroedArray<float> heights_;
};

}  // namespace taut::detail
