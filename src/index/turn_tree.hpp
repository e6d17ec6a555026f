#pragma once

#include <cstdint>
#include <vector>

#include "index/corner_set.hpp"
#include "index/tree.hpp"

namespace taut::detail {

/// The paths of a tree as turning points, laid out so that a query reads one mostly from front to back.
struct TurnTree {
  TurnTree() = default;
  TurnTree(const CornerSet& corners, const PathTree& tree);

  std::vector<HubTurn> turns;
  std::vector<std::uint32_t> turn_of_branch;
};

}  // namespace taut::detail
