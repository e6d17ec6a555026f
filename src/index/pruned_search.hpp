#pragma once

#include <cstdint>
#include <vector>

#include "index/corner_graph.hpp"
#include "index/hub_labels.hpp"
#include "index/path_tree.hpp"

namespace taut::detail {

/// Dijkstra's algorithm, pruned at each corner whose distance from the root the labels so far already give.
class PrunedSearch {
 public:
  PrunedSearch(const CornerGraph& graph, const HubLabels& labels);

  /// Fills `tree` with the corners that are not pruned, in order of distance, and returns the work that it
  /// took.
  std::uint64_t grow(CornerId root, PathTree& tree);

 private:
  struct Node {
    Length length = no_path;
    std::uint32_t parent = no_index;  // an index into the tree
  };

  void prefetch(CornerId corner) const;
  bool is_covered(CornerId corner, Length length);
  void expand(const PathTree& tree);

  CornerGraph graph_;
  const HubLabels* labels_;
  std::vector<Node> nodes_;
  std::vector<CornerId> touched_;
  std::vector<Length> root_to_hub_;
  CornerQueue queue_;
  std::uint64_t work_ = 0;
};

}  // namespace taut::detail
