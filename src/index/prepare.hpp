#pragma once

#include <memory>

#include "grid/grid_state.hpp"
#include "index/index_data.hpp"
#include "taut/index.hpp"

namespace taut::detail {

/// Whether the form to try is `landmarks`. Searches between corners do not use them.
bool takes_landmarks(const GridState& grid, const PrepareOptions& options);

/// The fastest form that fits the budget, for a uniform surface and valid options. Null if it is canceled.
std::shared_ptr<const IndexData> prepare_data(const GridState& grid, const PrepareOptions& options);

}  // namespace taut::detail
