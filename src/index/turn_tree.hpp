#pragma once

#include <cstdint>
#include <vector>

#include "index/corner_set.hpp"
#include "index/path_tree.hpp"

namespace taut::detail {

/// The paths of a tree as turning points, in reverse heavy-path order, so that following one to the hub
/// mostly reads consecutive records.
struct TurnTree {
  TurnTree() = default;
  TurnTree(const CornerSet& corners, const PathTree& tree);

  std::vector<HubTurn> turns;
  std::vector<std::uint32_t> turn_of_node;
};

}  // namespace taut::detail
