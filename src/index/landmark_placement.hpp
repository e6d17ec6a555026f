#pragma once

#include <memory>

#include "index/index_data.hpp"
#include "index/stage_runner.hpp"

namespace taut::detail {

/// An index of the form `landmarks` for a whole surface; null if it takes more bytes or is canceled.
std::shared_ptr<const IndexData> prepare_landmarks(const Surface& surface, Moves moves,
                                                   std::uint64_t most_bytes, StageRunner& runner);

}  // namespace taut::detail
