#pragma once

#include <cstdint>

#include "grid/bit_plane.hpp"
#include "grid/layout.hpp"
#include "grid/step_rule.hpp"
#include "grid/zeroed_array.hpp"

namespace taut::detail {

/// A byte for each vertex: the directions in which it may step.
class StepTable {
 public:
  StepTable(Ground ground, const Layout& layout, StepRule rule);

  /// Follows a change of the cells in `area`.
  void update(Ground ground, Rect area);

  /// Indexed by `Layout::id`.
  [[nodiscard]] const std::uint8_t* data() const { return steps_.data(); }

 private:
  Layout layout_;
  StepRule rule_;
  ZeroedArray<std::uint8_t> steps_;
};

}  // namespace taut::detail
