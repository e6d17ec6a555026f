#pragma once

#include <cmath>
#include <span>

#include "search/tuned/batch.hpp"
#include "search/tuned/theta/theta_tree.hpp"

namespace taut::detail {

/// Filters, on equal costs, the few edges of a batch that can improve a successor.
template <class Storage, bool IsLazy>
class SuccessorFilter {
 public:
  /// Gives each unseen successor its member's parent as an assumed one, and returns the edges that did so.
  TAUT_INLINE std::span<const BatchEdge> claim_unseen(ThetaTree<Storage>& tree, const Layout& layout,
                                                      const std::uint8_t* legal, std::span<Shortcut> batch) {
    // A neighbor with the same parent has nothing to gain.
    const std::ptrdiff_t stride = layout.stride();
    const auto edges = list_edges(batch, edges_, [&](const Shortcut& from) TAUT_INLINE_LAMBDA {
      return legal[from.id] & tree.neighbors_with_other_parent(from.id, stride, from.parent);
    });
    FilterBuffer unseen(unseen_.data());
    FilterBuffer contested(edges_.data());
    for (const BatchEdge edge : edges) {
      const Shortcut& from = batch[member_of(edge)];
      const auto claim = tree.claim(from.id + layout.offset(direction_of(edge)), from.parent);
      unseen.add_if(claim.was_unseen, edge);
      contested.add_if(claim.has_other_parent, edge);
    }
    contested_ = contested.items();
    return unseen.items();
  }

  /// Call it once those have their g. It gives the edges to successors with another parent that the shortcut
  /// would improve, were it clear.
  TAUT_INLINE std::span<const BatchEdge> improvable(ThetaTree<Storage>& tree, const Layout& layout,
                                                    double cell_cost, std::span<Shortcut> batch) {
    const double per_cost = 1 / cell_cost;
    FilterBuffer kept(edges_.data());
    for (const BatchEdge edge : contested_) {
      const Shortcut& from = batch[member_of(edge)];
      const Shortcut next = from.to_neighbor(layout, direction_of(edge));
      const double g = tree.g(next.id);
      const double longest = (g * beyond_rounding - from.parent_g) * per_cost;
      // The shortcut improves g if its length < longest. Without a root: margin = longest^2 - length^2, which
      // is about 2 * longest * (longest - length).
      const double margin = longest * std::abs(longest) - (next.dx * next.dx + next.dy * next.dy);
      const Flag takes_any_gain = Flag(!tree.is_closed(next.id)) | Flag(from.g + cell_cost < g);
      const Flag gains = takes_any_gain & Flag(margin > 0);
      kept.add_if(IsLazy ? gains : gains | Flag(margin > 2 * saving_worth_reopening * std::abs(longest)),
                  edge);
    }
    return kept.items();
  }

 private:
  SuccessorBuffer<BatchEdge> edges_{};
  SuccessorBuffer<BatchEdge> unseen_{};
  std::span<const BatchEdge> contested_;
};

}  // namespace taut::detail
