#pragma once

#include <string_view>
#include <vector>

#include "grid/body.hpp"
#include "taut/options.hpp"

namespace taut::detail {

/// One kind of agent, and the lattice that it moves on. Equal agents find a grid the same, so this is the key
/// of a `View`.
struct Agent {
  int width = 1;
  int height = 1;
  double radius = 0;
  double wall_cost = 0;
  double wall_range = 0;
  std::vector<TerrainCost> costs;
  bool avoids_cells = false;  // or adds costs to some
  Vertices vertices = Vertices::centers;
  bool uses_half_lattice = false;

  /// Becomes the agent of valid options, without allocating if it had as many costs before. Traits that make
  /// no difference to a view are evened out, so that more queries share one.
  void describe(const Options& options, Moves moves, Vertices between);

  [[nodiscard]] bool has_size() const { return width > 1 || height > 1; }

  /// The radius of the `Clearance` that limits its steps; 0 if the free cells alone do.
  [[nodiscard]] double clearance_radius() const;

  friend bool operator==(const Agent&, const Agent&) = default;
};

/// Whether the options describe a point that finds the grid as it is.
inline bool is_default_agent(const Options& options) {
  return options.costs.empty() && options.avoid.empty() && options.extra_costs.empty() && options.size == 1 &&
         options.size_y <= 1 && options.radius == 0 && options.wall_cost == 0;
}

/// The rows that the agent of valid options covers.
inline int rows_covered(const Options& options) {
  return options.size_y == 0 ? options.size : options.size_y;
}

Body body_of(const Options& options);

/// The vertices that a search runs between. A body on an any-angle path always turns on or near centers,
/// where no gap is too narrow for the lattice, and takes an endpoint on a corner as a real position.
inline Vertices lattice_for(Body body, Moves moves, Vertices vertices) {
  return moves == Moves::any && !body.is_point() ? Vertices::centers : vertices;
}

/// Why the options describe no agent; empty if they do.
std::string_view objection_to_agent(const Options& options);

/// For functions that have no status to refuse with: gives the options back, or fails with the objection.
const Options& valid_agent(const Options& options);

}  // namespace taut::detail
