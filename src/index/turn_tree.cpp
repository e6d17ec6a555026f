#include "index/turn_tree.hpp"

#include <optional>

namespace taut::detail {

TurnTree::TurnTree(const CornerSet& corners, const PathTree& tree) : turn_of_node(tree.size()) {
  struct TurnNode {
    HalfPoint at;
    std::uint32_t parent;
  };
  std::vector<TurnNode> nodes;
  nodes.reserve(2 * tree.size());
  const auto add = [&](HalfPoint at, std::uint32_t parent) {
    nodes.push_back({at, parent});
    return static_cast<std::uint32_t>(nodes.size() - 1);
  };

  add(corners.point(tree.front().corner), no_index);
  for (std::size_t i = 1; i < tree.size(); ++i) {
    const HalfPoint from = corners.point(tree[i].corner);
    std::uint32_t next = turn_of_node[tree[i].parent];
    const TurnNode to = nodes[next];
    const EdgeShape shape = corners.metric().edge_shape(
        from, to.at, to.parent == no_index ? std::nullopt : std::optional(nodes[to.parent].at));
    if (shape.continues_straight) next = to.parent;
    turn_of_node[i] = add(from, shape.elbow ? add(*shape.elbow, next) : next);
  }

  const Preorder order(nodes);
  const auto position = [&](std::size_t node) {
    return static_cast<std::uint32_t>(nodes.size() - 1 - order.positions[node]);
  };
  turns.resize(nodes.size());
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const PackedVertex at(Vertex{nodes[i].at.x / 2, nodes[i].at.y / 2});
    turns[position(i)] = {at, i == 0 ? no_index : position(nodes[i].parent)};
  }
  for (std::uint32_t& turn : turn_of_node) turn = position(turn);
}

}  // namespace taut::detail
