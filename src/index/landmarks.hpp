#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "index/corner_graph.hpp"
#include "index/crew.hpp"

namespace taut::detail {

/// For each corner, its length from each of `count` landmarks around the rim of the graph's largest part;
/// zeros in the other parts. Nothing if it is canceled.
std::optional<std::vector<Length>> measure_from_landmarks(const CornerGraph& graph, std::uint32_t count,
                                                          Crew& crew);

}  // namespace taut::detail
