#pragma once

#include <cstdint>

#include "fleet/instance.hpp"
#include "fleet/watch.hpp"

namespace taut::detail::fleet {

struct FirstPlan {
  Plan plan;
  std::uint64_t attempts = 0;  // see `Lacam::attempts`
};

/// A plan that is no dearer than the first, for the effort or the seconds of the options.
///
/// LaCAM with local guidance makes a far better plan in one go where agents crowd, so that comes first, and
/// large neighborhood search takes the rest. If that stalls, both start over.
Plan improve(const Instance& instance, FirstPlan first, const FleetOptions& options, std::size_t threads,
             Watch& watch);

}  // namespace taut::detail::fleet
