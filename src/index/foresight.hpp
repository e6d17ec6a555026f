#pragma once

#include <cstdint>

#include "index/corner_set.hpp"
#include "index/crew.hpp"
#include "index/hub_labels.hpp"

// Ways to tell early that hub labels would need more than their allowance, from the quickest to the surest.

namespace taut::detail {

bool may_fit_labels(std::uint64_t corner_count, Allowance allowance);

/// Labels a few small parts of the map, and judges the whole by how their needs grow with their size.
bool do_trials_fit(const Surface& surface, const CornerSet& corners, Allowance allowance, Crew& crew);

std::uint64_t most_links_to_label(std::uint32_t corner_count, Allowance allowance);

}  // namespace taut::detail
