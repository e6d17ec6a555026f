#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "index/corner_graph.hpp"
#include "index/lists.hpp"
#include "index/tree.hpp"

namespace taut::detail {

/// Trees of shortest paths that no hub covers yet. The next hub is the corner on most of them (Delling,
/// Goldberg, Pajor and Werneck, 2014).
class SampleForest {
 public:
  explicit SampleForest(std::uint32_t corner_count) : counts_(corner_count) {}

  /// How many paths are not covered.
  [[nodiscard]] std::size_t size() const { return size_; }

  /// Adding trees takes these three steps.
  void drop_covered();
  void add(const PathTree& tree);
  void tally();

  /// The best hub, whose paths count as covered from now on. Nothing if no path is left.
  std::optional<CornerId> take_best();

 private:
  static constexpr std::size_t groups = 8;

  /// The end of a path. The nodes of a tree lie in preorder.
  struct Node {
    CornerId corner;
    std::uint32_t parent;
    std::uint32_t extent;      // of its subtree
    std::uint32_t paths : 29;  // the part of its subtree that is not covered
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
