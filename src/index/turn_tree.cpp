#include "index/turn_tree.hpp"

#include <optional>

namespace taut::detail {

TurnTree::TurnTree(const CornerSet& corners, const PathTree& tree) : turn_of_branch(tree.size()) {
  struct Bend {
    HalfPoint at;
    std::uint32_t parent;
  };
  std::vector<Bend> bends;
  bends.reserve(2 * tree.size());
  const auto add = [&](HalfPoint at, std::uint32_t parent) {
    bends.push_back({at, parent});
    return static_cast<std::uint32_t>(bends.size() - 1);
  };

  add(corners.point(tree.front().corner), nothing);
  for (std::size_t i = 1; i < tree.size(); ++i) {
    const HalfPoint from = corners.point(tree[i].corner);
    std::uint32_t next = turn_of_branch[tree[i].parent];
    const Bend to = bends[next];
    const Approach approach = corners.metric().approach(
        from, to.at, to.parent == nothing ? std::nullopt : std::optional(bends[to.parent].at));
    if (approach.runs_through) next = to.parent;
    turn_of_branch[i] = add(from, approach.elbow ? add(*approach.elbow, next) : next);
  }

  const Preorder order(bends);
  const auto place = [&](std::size_t bend) {
    return static_cast<std::uint32_t>(bends.size() - 1 - order.places[bend]);
  };
  turns.resize(bends.size());
  for (std::size_t i = 0; i < bends.size(); ++i) {
    const PackedVertex at(Vertex{bends[i].at.x / 2, bends[i].at.y / 2});
    turns[place(i)] = {at, i == 0 ? nothing : place(bends[i].parent)};
  }
  for (std::uint32_t& turn : turn_of_branch) turn = place(turn);
}

}  // namespace taut::detail
