#pragma once

#include "taut/coordinates.hpp"
#include "taut/options.hpp"

namespace taut {

/// Whether the algorithm implies `Moves::any`.
[[nodiscard]] constexpr bool is_any_angle(Algorithm algorithm) { return algorithm >= Algorithm::astar_ps; }

/// The point of the plane that an endpoint stands for, in a search between these vertices.
[[nodiscard]] Point plane_position(Endpoint endpoint, Vertices vertices);

}  // namespace taut
