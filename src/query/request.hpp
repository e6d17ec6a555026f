#pragma once

#include <span>

#include "grid/agent_surface.hpp"
#include "query/world/refusals.hpp"
#include "taut/coordinates.hpp"
#include "taut/implied.hpp"
#include "taut/options.hpp"

namespace taut::detail {

/// A query as the user put it.
struct Request {
  const Endpoint& start;
  std::span<const Goal> goals;
  const Options& options;

  /// Whether to search as a `ShortTrip` does.
  bool is_short_trip = false;

  [[nodiscard]] Moves moves() const { return is_any_angle(options.algorithm) ? Moves::any : options.moves; }

  [[nodiscard]] Vertices vertices() const {
    bool names_corner = start.corner != Corner::none;
    for (const Goal& goal : goals) names_corner |= goal.at.corner != Corner::none;
    return names_corner ? Vertices::corners : options.vertices;
  }

  [[nodiscard]] bool is_for_world(const GridState& grid) const {
    return detail::is_for_world(grid, options, goals, start.floor);
  }

  [[nodiscard]] AgentSurface::Usage usage() const { return {moves(), vertices(), &start}; }
};

}  // namespace taut::detail
