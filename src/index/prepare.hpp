#pragma once

#include <memory>

#include "index/index_data.hpp"
#include "taut/index.hpp"

namespace taut::detail {

/// The fastest form that fits the budget, for a uniform surface and valid options. Null if it is canceled.
std::shared_ptr<const IndexData> prepare_data(const Surface& surface, const PrepareOptions& options);

}  // namespace taut::detail
