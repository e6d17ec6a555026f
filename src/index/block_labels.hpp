#pragma once

#include <optional>
#include <vector>

#include "index/crew.hpp"
#include "index/hub_labels.hpp"
#include "index/tables.hpp"

namespace taut::detail {

/// The labels of every vertex of a map, stored by block.
struct BlockLabels {
  Lists<BlockHub> hubs;
  std::vector<Via> vias;
};

/// Nothing if it is canceled or would need more. It uses up the labels of the corners only if it succeeds.
std::optional<BlockLabels> label_blocks(const Surface& surface, const CornerSet& corners, HubLabels& labels,
                                        Allowance allowance, Crew& crew);

}  // namespace taut::detail
