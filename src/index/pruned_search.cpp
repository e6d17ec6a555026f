#include "index/pruned_search.hpp"

#include <algorithm>

#include "grid/prefetch.hpp"

namespace taut::detail {

PrunedSearch::PrunedSearch(const CornerGraph& graph, const HubLabels& labels)
    : graph_(graph),
      labels_(&labels),
      nodes_(graph.corners.size()),
      root_to_hub_(graph.corners.size(), no_path) {}

std::uint64_t PrunedSearch::grow(CornerId root, PathTree& tree) {
  for (const LabelEntry& entry : labels_->of_corner[root]) root_to_hub_[entry.hub] = entry.length;
  work_ = 0;
  tree.clear();
  nodes_[root] = {0, no_index};
  touched_.assign(1, root);
  queue_.push(0, root);
  while (!queue_.empty()) {
    const auto [length, corner] = queue_.pop();
    if (!queue_.empty()) prefetch(queue_.first().corner);
    if (length != nodes_[corner].length || labels_->ranks[corner] < labels_->ranks[root] ||
        is_covered(corner, length)) {
      continue;
    }
    tree.push_back({corner, nodes_[corner].parent, length});
    expand(tree);
  }
  for (const CornerId corner : touched_) nodes_[corner] = {};
  for (const LabelEntry& entry : labels_->of_corner[root]) root_to_hub_[entry.hub] = no_path;
  return work_;
}

void PrunedSearch::prefetch(CornerId corner) const {
  constexpr std::size_t max_entries = 32;
  const std::span<const LabelEntry> label = labels_->of_corner[corner];
  prefetch_all(label.first(std::min(label.size(), max_entries)));
  TAUT_PREFETCH(graph_.edges[corner].data());
}

bool PrunedSearch::is_covered(CornerId corner, Length length) {
  const std::vector<LabelEntry>& label = labels_->of_corner[corner];
  work_ += label.size();
  const Length* root_to_hub = root_to_hub_.data();
  return std::any_of(label.begin(), label.end(), [=](const LabelEntry& entry) {
    return root_to_hub[entry.hub] + entry.length <= length;
  });
}

/// A corner that is reached by a path that is not taut is not queued. It still takes that length, which rules
/// out longer paths to it.
void PrunedSearch::expand(const PathTree& tree) {
  constexpr std::uint64_t work_per_edge = 4;
  const CornerSet& corners = graph_.corners;
  const Metric metric = corners.metric();
  const PathTreeNode expanded = tree.back();
  const HalfPoint at = corners.point(expanded.corner);
  const HalfPoint before = expanded.parent == no_index ? at : corners.point(tree[expanded.parent].corner);
  work_ += work_per_edge * graph_.edges[expanded.corner].size();
  for (const CornerId next : graph_.edges[expanded.corner]) {
    const HalfPoint after = corners.point(next);
    const Length length = expanded.length + metric.length(at, after);
    Node& node = nodes_[next];
    if (length >= node.length) continue;
    if (node.length == no_path) touched_.push_back(next);
    node = {length, static_cast<std::uint32_t>(tree.size() - 1)};
    if (corners.is_not_taut(before, expanded.corner, after)) continue;
    queue_.push(length, next);
    TAUT_PREFETCH(&labels_->of_corner[next]);
    TAUT_PREFETCH(&labels_->ranks[next]);
    TAUT_PREFETCH(&graph_.edges.starts[next]);
  }
}

}  // namespace taut::detail
