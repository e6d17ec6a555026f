#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "index/tables.hpp"

namespace taut::detail {

/// A corner in a tree of shortest paths.
struct PathTreeNode {
  CornerId corner;
  std::uint32_t parent;  // a lower index; `no_index` for the root
  Length length;
};

using PathTree = std::vector<PathTreeNode>;

/// A preorder of a tree that visits the largest child first, as in a heavy path decomposition. So the path
/// from any node to the root consists of O(log n) runs of consecutive nodes.
struct Preorder {
  /// Node 0 is the root, and every other node's `parent` is a lower index.
  template <class Node>
  explicit Preorder(const std::vector<Node>& nodes) : positions(nodes.size()), sizes(nodes.size(), 1) {
    std::vector<std::uint32_t> largest_child(nodes.size(), no_index);
    for (auto node = static_cast<std::uint32_t>(nodes.size()); node-- > 1;) {
      std::uint32_t& largest = largest_child[nodes[node].parent];
      sizes[nodes[node].parent] += sizes[node];
      if (largest == no_index || sizes[node] > sizes[largest]) largest = node;
    }
    std::vector<std::uint32_t> free_end = sizes;  // other children fill a node's range from its end
    for (std::size_t node = 1; node < nodes.size(); ++node) {
      const std::uint32_t parent = nodes[node].parent;
      positions[node] =
          positions[parent] + (largest_child[parent] == node ? 1 : free_end[parent] -= sizes[node]);
    }
  }

  std::vector<std::uint32_t> positions;  // of each node in the order
  std::vector<std::uint32_t> sizes;      // of each node's subtree
};

}  // namespace taut::detail
