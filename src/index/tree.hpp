#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "index/tables.hpp"

namespace taut::detail {

/// A corner in a tree of shortest paths.
struct Branch {
  CornerId corner;
  std::uint32_t parent;  // an earlier branch; `nothing` for the root
  Length length;
};

using PathTree = std::vector<Branch>;

/// An order of a tree's nodes in which each is followed by its descendants, those of its largest child first.
/// So the way from any node to the root consists of a few stretches of consecutive nodes.
struct Preorder {
  /// Each node has a `parent` before it, but for the first.
  template <class Node>
  explicit Preorder(const std::vector<Node>& nodes) : places(nodes.size()), sizes(nodes.size(), 1) {
    std::vector<std::uint32_t> largest_child(nodes.size(), nothing);
    for (auto node = static_cast<std::uint32_t>(nodes.size()); node-- > 1;) {
      std::uint32_t& largest = largest_child[nodes[node].parent];
      sizes[nodes[node].parent] += sizes[node];
      if (largest == nothing || sizes[node] > sizes[largest]) largest = node;
    }
    std::vector<std::uint32_t> free_end = sizes;  // other children fill a node's range from its end
    for (std::size_t node = 1; node < nodes.size(); ++node) {
      const std::uint32_t parent = nodes[node].parent;
      places[node] = places[parent] + (largest_child[parent] == node ? 1 : free_end[parent] -= sizes[node]);
    }
  }

  std::vector<std::uint32_t> places;
  std::vector<std::uint32_t> sizes;  // of each node's subtree
};

}  // namespace taut::detail
