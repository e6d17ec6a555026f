#pragma once

#include "taut/coordinates.hpp"
#include "taut/options.hpp"

namespace taut {

/// Whether the algorithm implies `Moves::any`.
[[nodiscard]] constexpr bool is_any_angle(Algorithm algorithm) { return algorithm >= Algorithm::astar_ps; }

/// What `Heuristic::automatic` stands for. `Algorithm::automatic` counts as an optimal one for the moves.
[[nodiscard]] Heuristic default_heuristic(Algorithm algorithm, Moves moves);

/// Whether the options' heuristic, with their weight, can exceed the cost that their algorithm has yet to
/// pay.
[[nodiscard]] bool can_overestimate(const Options& options);

/// The point of the plane that an endpoint stands for, in a search between these vertices.
[[nodiscard]] Point plane_position(Endpoint endpoint, Vertices vertices);

}  // namespace taut
