#pragma once

#include "query/request.hpp"
#include "search/problem.hpp"
#include "taut/path.hpp"

namespace taut::detail {

struct Placement {
  /// The status that the path will have if the search finds one, or else the reason why there is none.
  Status status = Status::found;
  bool has_snapped = false;

  [[nodiscard]] bool has_goals() const { return status == Status::found || status == Status::partial; }
};

/// Turns the endpoints of a request into the start and the goals of a problem: snaps a blocked start, spreads
/// a goal over its region, drops the goals that are cut off, and finds the nearest reachable places for them.
///
/// On a surface that is not whole, it takes every goal to be reachable, and moves no endpoint.
Placement place_endpoints(const AgentSurface& surface, const Request& request, Problem& problem);

}  // namespace taut::detail
