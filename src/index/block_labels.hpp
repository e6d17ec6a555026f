#pragma once

#include <optional>
#include <vector>

#include "index/hub_labels.hpp"
#include "index/stage_runner.hpp"
#include "index/tables.hpp"

namespace taut::detail {

/// The labels of every vertex of a map, stored by block.
struct BlockLabels {
  Lists<BlockHub> hubs;
  std::vector<Via> vias;
};

/// Nothing if it is canceled or over budget. If it succeeds, it frees `labels.of_corner`.
std::optional<BlockLabels> label_blocks(const Surface& surface, const CornerSet& corners, HubLabels& labels,
                                        LabelBudget budget, StageRunner& runner);

}  // namespace taut::detail
