#include "index/sample_forest.hpp"

#include <algorithm>
#include <numeric>

namespace taut::detail {

void SampleForest::drop_covered() {
  std::uint32_t kept = 0;
  for (Node& old : nodes_) {
    if (old.paths == 0) continue;
    old.subtree_size = old.paths;
    nodes_[kept++] = old;
  }
  nodes_.resize(kept);
  // The parents follow from the subtree sizes, since the nodes are in preorder.
  for (std::uint32_t node = 0; node < kept; ++node) {
    const std::uint32_t end = node + nodes_[node].subtree_size;
    for (std::uint32_t child = node + 1; child < end; child += nodes_[child].subtree_size)
      nodes_[child].parent = node;
  }
}

void SampleForest::add(const PathTree& tree) {
  const Preorder order(tree);
  const auto first = static_cast<std::uint32_t>(nodes_.size());
  const auto group = static_cast<std::uint32_t>(tree_count_++ % groups);
  nodes_.resize(first + tree.size());
  for (std::size_t i = 0; i < tree.size(); ++i) {
    const std::uint32_t parent = i == 0 ? no_index : first + order.positions[tree[i].parent];
    nodes_[first + order.positions[i]] = {tree[i].corner, parent, order.sizes[i], order.sizes[i], group};
  }
  size_ += tree.size();
}

void SampleForest::count_paths() {
  std::fill(counts_.begin(), counts_.end(), std::array<std::uint32_t, groups>{});
  for (const Node& node : nodes_) counts_[node.corner][node.group] += node.paths;
  nodes_of_corner_ = {};
  nodes_of_corner_ = sort_into_lists<std::uint32_t>(counts_.size(), [&](auto put) {
    for (std::uint32_t node = 0; node < nodes_.size(); ++node) put(nodes_[node].corner, node);
  });
  best_.clear();
  for (CornerId corner = 0; corner < counts_.size(); ++corner) {
    if (const std::uint64_t value = score(corner); value != 0) best_.push(no_path - value, corner);
  }
}

/// The number of uncovered paths through a corner. One near a root is on most paths of that single tree, so
/// the group of trees with its highest count weighs only 1/16 as much as the others.
std::uint64_t SampleForest::score(CornerId corner) const {
  constexpr std::uint64_t weight_of_others = 16;
  const auto& counts = counts_[corner];
  const std::uint64_t most = *std::max_element(counts.begin(), counts.end());
  return (std::accumulate(counts.begin(), counts.end(), std::uint64_t{0}) - most) * weight_of_others + most;
}

/// Scores only fall, so an outdated queue entry is queued again with its new score when it comes out.
std::optional<CornerId> SampleForest::take_best() {
  while (!best_.empty()) {
    const auto [key, corner] = best_.pop();
    const std::uint64_t value = score(corner);
    if (key == no_path - value) {
      for (const std::uint32_t node : nodes_of_corner_[corner]) cover(node);
      return corner;
    }
    if (value != 0) best_.push(no_path - value, corner);
  }
  return std::nullopt;
}

/// Removes the paths through a node, which are those that end in its subtree, from all counts.
void SampleForest::cover(std::uint32_t first) {
  const std::uint32_t paths = nodes_[first].paths;
  if (paths == 0) return;
  const auto subtract = [&](Node& node, std::uint32_t by) {
    counts_[node.corner][node.group] -= by;
    node.paths -= by;
  };
  size_ -= paths;
  for (std::uint32_t ancestor = nodes_[first].parent; ancestor != no_index;
       ancestor = nodes_[ancestor].parent)
    subtract(nodes_[ancestor], paths);
  for (std::uint32_t descendant = first; descendant < first + nodes_[first].subtree_size;) {
    Node& node = nodes_[descendant];
    descendant += node.paths == 0 ? node.subtree_size : 1;
    subtract(node, node.paths);
  }
}

}  // namespace taut::detail
