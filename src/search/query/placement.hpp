#pragma once

#include "grid/view_cache.hpp"
#include "search/problem.hpp"
#include "search/query/request.hpp"
#include "taut/path.hpp"

namespace taut::detail {

struct Placement {
  /// The status that the path will have if the search finds one, or else the reason why there is none.
  Status status = Status::found;
  bool has_snapped = false;

  [[nodiscard]] bool has_goals() const { return status == Status::found || status == Status::partial; }
};

/// Turns the endpoints of a request into the start and the goals of a problem: snaps a blocked start, spreads
/// a goal over its surroundings, drops the goals that are cut off, and finds the nearest stand-ins for them.
Placement place_endpoints(const AgentSurface& surface, const Request& request, Problem& problem);

}  // namespace taut::detail
