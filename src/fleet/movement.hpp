#pragma once

#include <optional>
#include <string_view>

#include "taut/option_table.hpp"
#include "world/space.hpp"

namespace taut::detail {

/// Why a fleet or a crowd cannot move under the options; empty if it can.
std::string_view objection_to_movement(const GridState& grid, const Options& options);

/// The steps and prices that the agents of a fleet or a crowd find. It holds until the grid's next edit.
class Movement {
 public:
  Movement(const GridState& grid, const Options& valid_options);
  Movement(const Movement&) = delete;
  Movement& operator=(const Movement&) = delete;
  ~Movement() = default;

  [[nodiscard]] const WorldGround& ground() const { return ground_; }
  [[nodiscard]] const WorldSpace& space() const { return space_; }
  [[nodiscard]] const Lattice& lattice() const { return ground_.lattice; }
  [[nodiscard]] const Layout& layout() const { return space_.layout(); }

  [[nodiscard]] bool has_diagonals() const {
    return !lattice().is_hex() && ground_.steps->gait().moves != Moves::four;
  }

  /// Whether a step or a link leads from one place to another.
  [[nodiscard]] bool joins(Vertex from, Vertex to) const;

 private:
  AgentSurface surface_;
  WorldGround ground_;
  WorldSpace space_;
};

}  // namespace taut::detail
