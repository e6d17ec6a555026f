#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "index/corner_graph.hpp"
#include "index/stage_runner.hpp"
#include "index/tables.hpp"

namespace taut::detail {

/// The hub labels of the corners, complete or under construction.
struct HubLabels {
  std::vector<CornerId> hubs;                      // by rank
  std::vector<HubId> ranks;                        // by corner; `no_index` until it is a hub
  std::vector<std::vector<LabelEntry>> of_corner;  // each label is sorted by hub
  std::vector<HubTurn> turns;
  std::uint64_t entry_count = 0;
  std::uint64_t work = 0;  // in the units of `LabelBudget::work`
  Length longest = 0;

  [[nodiscard]] std::uint64_t bytes() const {
    return entry_count * sizeof(LabelEntry) + turns.size() * sizeof(HubTurn);
  }
};

/// What a preparation may use. Work is counted in steps of a nanosecond or so, never timed, so that every
/// machine builds the same form.
struct LabelBudget {
  std::uint64_t bytes;
  std::uint64_t work;
};

/// Pruned landmark labeling (Akiba, Iwata and Yoshida, 2013). Nothing if it is canceled or over budget.
std::optional<HubLabels> label_corners(const CornerGraph& graph, LabelBudget budget, StageRunner& runner);

}  // namespace taut::detail
