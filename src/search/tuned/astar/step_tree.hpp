#pragma once

#include "search/tuned/storage.hpp"

namespace taut::detail {

/// What the forms of A* share: a search tree in which each vertex's parent is one step back, by its
/// `arrival`.
template <class Loop, class Storage>
class StepTree : public Loop {
 public:
  explicit StepTree(NodeTable<Storage>& nodes) : nodes_(nodes) {}

  void warm_up(const Surface& surface, const Problem& problem) override {
    static_cast<void>(surface.steps(problem.rule()));
    nodes_.warm_up(surface.layout().size());
  }

  [[nodiscard]] Vertex parent_of(const auto& entry) const {
    return entry.at.unpack().step(entry.arrival, entry.g == 0 ? 0 : -1);
  }

  void trace(const auto& last, Route& route) {
    nodes_.trace_back(layout_, last.at.unpack(), this->problem().start.vertex, route);
  }

 protected:
  /// A start on a pinch gets no node, so that the other side of the same point can have it.
  void plant(const Surface& surface, const Problem& problem, std::uint64_t highest_rank) {
    layout_ = surface.layout();
    nodes_.begin(layout_.size(), highest_rank);
    if (!problem.start.is_on_pinch()) nodes_.set(layout_.id(problem.start.vertex), 0, east);
  }

  [[nodiscard]] TAUT_INLINE NodeTable<Storage>& nodes() { return nodes_; }
  [[nodiscard]] TAUT_INLINE const Layout& layout() const { return layout_; }

 private:
  NodeTable<Storage>& nodes_;
  Layout layout_;
};

/// Whether a problem is one for A* or Dijkstra's algorithm.
inline bool is_tuned_astar(const Problem& problem) {
  return problem.may_accelerate(Algorithm::astar) || problem.may_accelerate(Algorithm::dijkstra);
}

/// Whether it may also leave out all but the canonical successors. Between corners, the path that would
/// replace a pruned one of orthogonal steps may meet a pinch.
inline bool has_canonical_paths(const Surface& surface, const Problem& problem) {
  return is_tuned_astar(problem) && surface.is_uniform() && !problem.has_gap_steps &&
         !problem.overestimates() && !(problem.moves == Moves::four && problem.vertices == Vertices::corners);
}

}  // namespace taut::detail
