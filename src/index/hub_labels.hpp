#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "index/corner_graph.hpp"
#include "index/crew.hpp"
#include "index/tables.hpp"

namespace taut::detail {

/// Hub labels for the corners, complete or in the making.
struct HubLabels {
  std::vector<CornerId> hubs;
  std::vector<HubId> ranks;                   // by corner; `nothing` until it is a hub
  std::vector<std::vector<Label>> of_corner;  // each in the order of its hubs
  std::vector<HubTurn> turns;
  std::uint64_t label_count = 0;
  std::uint64_t work = 0;  // that it took, as `Allowance` counts it
  Length longest = 0;

  [[nodiscard]] std::uint64_t bytes() const {
    return label_count * sizeof(Label) + turns.size() * sizeof(HubTurn);
  }
};

/// What a preparation may use. Work is counted in steps of a nanosecond or so, never timed, so that every
/// machine builds the same form.
struct Allowance {
  std::uint64_t bytes;
  std::uint64_t work;
};

/// Pruned landmark labeling (Akiba, Iwata and Yoshida, 2013). Nothing if it is canceled or would need more.
std::optional<HubLabels> label_corners(const CornerGraph& graph, Allowance allowance, Crew& crew);

}  // namespace taut::detail
