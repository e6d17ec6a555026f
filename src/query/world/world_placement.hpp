#pragma once

#include "query/placement.hpp"
#include "world/problem.hpp"

namespace taut::detail {

/// Regions know nothing of stops. Only a flood finds out what those cut off.
enum class Reachability : std::uint8_t { by_regions, by_flood };

/// `place_endpoints` for a world: it sets the seed and the goals of a problem that is bound.
Placement place_in_world(const AgentSurface& surface, const Request& request, Reachable& reachable,
                         WorldProblem& problem, Reachability how = Reachability::by_regions);

/// Whether an endpoint is a real position at which the agent fits.
bool fits_at_position(const WorldGround& ground, const Options& agent, const Endpoint& end);

}  // namespace taut::detail
