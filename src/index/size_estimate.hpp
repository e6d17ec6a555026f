#pragma once

#include <cstdint>

#include "index/corner_set.hpp"
#include "index/hub_labels.hpp"
#include "index/stage_runner.hpp"

// Estimates that show early whether hub labels would exceed their budget, from the quickest to the most
// reliable.

namespace taut::detail {

bool may_fit_labels(std::uint64_t corner_count, LabelBudget budget);

/// Labels a few small parts of the map, and extrapolates their memory and work to the whole.
bool do_trials_fit(const Surface& surface, const CornerSet& corners, LabelBudget budget, StageRunner& runner);

/// The largest number of edges for which the labels could fit.
std::uint64_t max_edges_to_label(std::uint32_t corner_count, LabelBudget budget);

}  // namespace taut::detail
