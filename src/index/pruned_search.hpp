#pragma once

#include <cstdint>
#include <vector>

#include "index/corner_graph.hpp"
#include "index/hub_labels.hpp"
#include "index/tree.hpp"

namespace taut::detail {

/// Dijkstra's algorithm over the paths that no more important hub covers yet.
class PrunedSearch {
 public:
  PrunedSearch(const CornerGraph& graph, const HubLabels& labels);

  /// Gives the work that it took.
  std::uint64_t grow(CornerId root, PathTree& tree);

 private:
  struct Node {
    Length length = no_path;
    std::uint32_t parent = nothing;  // a branch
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
