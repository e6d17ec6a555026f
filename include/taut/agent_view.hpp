#pragma once

#include <memory>

#include "taut/coordinates.hpp"
#include "taut/grid.hpp"
#include "taut/options.hpp"

namespace taut {

namespace detail {
class AgentSurface;
}

/// A grid's cells as one agent finds them, for drawing or inspection. It holds until the grid's next edit.
/// Its functions take any cell of the map.
class AgentView {
 public:
  /// Options that describe no agent throw `std::invalid_argument`, or abort in a build without exceptions.
  AgentView(const Grid& grid, const Options& agent);
  AgentView(Grid&&, const Options&) = delete;
  AgentView(AgentView&& other) noexcept;
  AgentView& operator=(AgentView&& other) noexcept;
  ~AgentView();

  /// Whether the agent pays the same wherever it can go.
  [[nodiscard]] bool is_uniform() const;

  /// Whether the cell is a wall to this agent: blocked at its costs, or avoided.
  [[nodiscard]] bool is_wall(Cell cell) const;

  /// What the agent pays in the cell, the wall cost included. It is `taut::blocked` in a wall, and wherever
  /// the agent's size or radius keeps it from standing at the center.
  [[nodiscard]] float cost(Cell cell) const;

 private:
  std::unique_ptr<detail::AgentSurface> surface_;
};

}  // namespace taut
