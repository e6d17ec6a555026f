#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "grid/lattice.hpp"
#include "grid/zeroed_array.hpp"

namespace taut::detail {

/// The `Options::extra_costs` of the query that a view serves now.
class ExtraCosts {
 public:
  [[nodiscard]] bool are(std::span<const CellCost> costs) const {
    return std::equal(costs.begin(), costs.end(), listed_.begin(), listed_.end());
  }

  /// Calls `changed(cell)` with each stacked cell whose extra cost may differ from now on.
  void replace(const Lattice& lattice, std::span<const CellCost> costs, auto changed) {
    if (are(costs)) return;
    listed_.reserve(costs.size());  // so that nothing below can fail halfway
    width_ = lattice.width;
    if (sums_.empty())
      sums_ = ZeroedArray<float, Use::patchy>(cells_in({0, 0, width_, lattice.stacked_height()}));
    const auto for_each_listed = [&](auto visit) {
      for (const CellCost& entry : listed_) {
        if (!lattice.contains(entry.cell)) continue;
        visit(sums_[index_of(lattice.stacked(entry.cell))], entry.cost);
        changed(lattice.stacked(entry.cell));
      }
    };
    for_each_listed([](float& sum, float /*cost*/) { sum = 0; });
    listed_.assign(costs.begin(), costs.end());
    most_ = 0;
    for_each_listed([&](float& sum, float cost) { most_ = std::max(most_, sum = added(sum, cost)); });
  }

  [[nodiscard]] float most() const { return most_; }

  /// The cost of a stacked cell with its extra.
  [[nodiscard]] float cost(Cell cell, float own) const {
    return most_ == 0 ? own : added(own, sums_[index_of(cell)]);
  }

  /// No sum makes a wall.
  static float added(float cost, float extra) {
    return std::max(cost, std::min(cost + extra, std::numeric_limits<float>::max()));
  }

 private:
  [[nodiscard]] std::size_t index_of(Cell cell) const {
    return cells_in({0, 0, width_, cell.y}) + static_cast<std::size_t>(cell.x);
  }

  std::vector<CellCost> listed_;
  ZeroedArray<float, Use::patchy> sums_;
  int width_ = 0;
  float most_ = 0;
};

}  // namespace taut::detail
