#pragma once

#include <cstdint>
#include <vector>

#include "search/field/field_arrays.hpp"
#include "world/problem.hpp"
#include "world/search_tree.hpp"

namespace taut::detail {

/// The arrays of a field in a world, and the entry of its flood's tree that each cell stands for.
class FieldCells {
 public:
  /// Makes every cell unreached. The problem and the tree must stay where they are.
  void reset(const WorldProblem& problem, const SearchTree& tree, bool is_limited, double least_value);

  /// Call it for each entry in order. It shows the entry in its cell, unless that has a cheaper one.
  void write(std::uint32_t first, std::uint32_t end);
  void erase(Vertex at);

  /// Call it once all are written. A walk that took `Options::heading` anew on each cell could go in a
  /// circle.
  void forget_heading_in_steps();

  [[nodiscard]] const FieldArrays& arrays() const { return arrays_; }

  /// These take a vertex in the area of the arrays, and need no grid.
  [[nodiscard]] bool is_reached(Vertex at) const { return arrays_.steps[index_of(at)] != Field::no_step; }
  [[nodiscard]] std::uint32_t place_of(Vertex at) const { return places_[index_of(at)]; }
  [[nodiscard]] Vertex after_step(Vertex at) const;

 private:
  [[nodiscard]] TAUT_INLINE std::size_t index_of(Vertex at) const {
    const Cell cell = lattice_.cell(at);
    return arrays_.index_of({cell.x, cell.y + cell.floor * arrays_.area.height});
  }
  TAUT_INLINE void prefetch(Vertex at) const {
    const std::size_t index = index_of(at);
    prefetch_element(arrays_.costs.data(), index);
    prefetch_element(arrays_.sources.data(), index);
    prefetch_element(arrays_.steps.data(), index);
    prefetch_element(places_.data(), index);
  }
  [[nodiscard]] bool stands_for_cell(const Reached& entry) const;
  void set_step(const Reached& entry, std::size_t index);
  [[nodiscard]] Direction step_toward_source(Vertex at) const;
  [[nodiscard]] Heading direction_of(const Reached& entry) const;

  const WorldProblem* problem_ = nullptr;
  const SearchTree* tree_ = nullptr;
  Lattice lattice_;
  double least_value_ = 0;  // what a g of 0 stands for
  bool has_directions_ = false;
  FieldArrays arrays_;
  ZeroedArray<std::uint32_t> places_;       // in the tree, for each cell of the arrays
  std::vector<std::uint32_t> step_places_;  // the same for its step; empty unless that differs
  std::vector<std::int32_t> sources_;       // for each entry of the tree
};

}  // namespace taut::detail
