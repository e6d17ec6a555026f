#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/structure.hpp"

namespace taut::detail {

/// The enabled links of a grid by cell, for a search in one direction.
class LinkTable {
 public:
  /// One direction of a link.
  struct Arc {
    Id from;
    Vertex to;
    std::uint32_t link;
    double cost;
  };

  /// Arcs with nearby ends, as a heuristic sees them: the stacked cells around each end, and the least cost.
  struct Bundle {
    Rect from;
    Rect to;
    int from_floor;
    int to_floor;
    double cost;
  };

  LinkTable() = default;

  /// In a reversed table each arc leads from the link's end to its beginning.
  LinkTable(const Structure& structure, const Layout& layout, bool is_reversed);

  [[nodiscard]] std::span<const Arc> arcs() const { return arcs_; }

  /// Those that start on the cells from `first` to `last`, in order of their links.
  [[nodiscard]] std::span<const Arc> arcs_from(Id first, Id last) const {
    const auto begin =
        std::partition_point(arcs_.begin(), arcs_.end(), [&](const Arc& arc) { return arc.from < first; });
    const auto end = std::find_if(begin, arcs_.end(), [&](const Arc& arc) { return arc.from > last; });
    return arcs().subspan(static_cast<std::size_t>(begin - arcs_.begin()),
                          static_cast<std::size_t>(end - begin));
  }

  /// In order of `to_floor`. There is one for each arc, unless those are many.
  [[nodiscard]] std::span<const Bundle> bundles() const { return bundles_; }

  /// No link costs less for each column and row between its ends.
  [[nodiscard]] double least_cost_per_cell() const { return least_cost_per_cell_; }

 private:
  void bundle(const Lattice& lattice, const Layout& layout, int shift);

  std::vector<Arc> arcs_;
  std::vector<Bundle> bundles_;
  double least_cost_per_cell_ = std::numeric_limits<double>::infinity();
};

}  // namespace taut::detail
