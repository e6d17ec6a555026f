#include "index/pruned_search.hpp"

#include <algorithm>

#include "index/prefetch.hpp"

namespace taut::detail {

PrunedSearch::PrunedSearch(const CornerGraph& graph, const HubLabels& labels)
    : graph_(graph),
      labels_(&labels),
      nodes_(graph.corners.size()),
      root_to_hub_(graph.corners.size(), no_path) {}

std::uint64_t PrunedSearch::grow(CornerId root, PathTree& tree) {
  for (const Label& label : labels_->of_corner[root]) root_to_hub_[label.hub] = label.length;
  work_ = 0;
  tree.clear();
  nodes_[root] = {0, nothing};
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
  for (const Label& label : labels_->of_corner[root]) root_to_hub_[label.hub] = no_path;
  return work_;
}

void PrunedSearch::prefetch(CornerId corner) const {
  constexpr std::size_t most_labels = 32;
  const std::span<const Label> labels = labels_->of_corner[corner];
  prefetch_all(labels.first(std::min(labels.size(), most_labels)));
  TAUT_PREFETCH(graph_.links[corner].data());
}

bool PrunedSearch::is_covered(CornerId corner, Length length) {
  const std::vector<Label>& labels = labels_->of_corner[corner];
  work_ += labels.size();
  const Length* root_to_hub = root_to_hub_.data();
  return std::any_of(labels.begin(), labels.end(),
                     [=](const Label& label) { return root_to_hub[label.hub] + label.length <= length; });
}

/// A slack way to a corner is not followed, but it still shuts out the longer ones.
void PrunedSearch::expand(const PathTree& tree) {
  constexpr std::uint64_t work_per_link = 4;
  const CornerSet& corners = graph_.corners;
  const Metric metric = corners.metric();
  const Branch branch = tree.back();
  const HalfPoint at = corners.point(branch.corner);
  const HalfPoint before = branch.parent == nothing ? at : corners.point(tree[branch.parent].corner);
  work_ += work_per_link * graph_.links[branch.corner].size();
  for (const CornerId next : graph_.links[branch.corner]) {
    const HalfPoint after = corners.point(next);
    const Length length = branch.length + metric.length(at, after);
    Node& node = nodes_[next];
    if (length >= node.length) continue;
    if (node.length == no_path) touched_.push_back(next);
    node = {length, static_cast<std::uint32_t>(tree.size() - 1)};
    if (corners.is_slack(before, branch.corner, after)) continue;
    queue_.push(length, next);
    TAUT_PREFETCH(&labels_->of_corner[next]);
    TAUT_PREFETCH(&labels_->ranks[next]);
    TAUT_PREFETCH(&graph_.links.starts[next]);
  }
}

}  // namespace taut::detail
