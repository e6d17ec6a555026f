#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "index/corner_graph.hpp"
#include "index/lists.hpp"
#include "index/path_tree.hpp"

namespace taut::detail {

/// A sample of shortest-path trees, for ranking the corners. A path is covered once it contains a hub, and
/// the next hub is the corner on the most uncovered paths (Delling, Goldberg, Pajor and Werneck, 2014).
class SampleForest {
 public:
  explicit SampleForest(std::uint32_t corner_count) : counts_(corner_count) {}

  /// How many paths are not covered.
  [[nodiscard]] std::size_t size() const { return size_; }

  /// To add trees, call these in order, with `add` once for each tree.
  void drop_covered();
  void add(const PathTree& tree);
  void count_paths();

  /// The best hub, whose paths count as covered from now on. Nothing if no path is left.
  std::optional<CornerId> take_best();

 private:
  static constexpr std::size_t groups = 8;

  /// A node stands for the path from its tree's root. The nodes of a tree lie in preorder.
  struct Node {
    CornerId corner;
    std::uint32_t parent;
    std::uint32_t subtree_size;
    std::uint32_t paths : 29;  // the nodes of its subtree that are not covered
    std::uint32_t group : 3;   // of its tree
  };

  [[nodiscard]] std::uint64_t score(CornerId corner) const;
  void cover(std::uint32_t first);

  std::vector<Node> nodes_;
  std::size_t size_ = 0;
  std::size_t tree_count_ = 0;
  std::vector<std::array<std::uint32_t, groups>> counts_;  // of the paths through each corner, by group
  Lists<std::uint32_t> nodes_of_corner_;
  CornerQueue best_;
};

}  // namespace taut::detail
