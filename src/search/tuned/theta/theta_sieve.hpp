#pragma once

#include <cmath>
#include <span>

#include "search/tuned/batch.hpp"
#include "search/tuned/theta/theta_tree.hpp"

namespace taut::detail {

/// Sorts out, on equal costs, the few steps of a wave that can lead to anything new.
template <class Mode, bool IsLazy>
class ThetaSieve {
 public:
  /// Gives each unseen neighbor of the wave a parent, on trust, and returns the steps that did so.
  TAUT_INLINE std::span<const Offer> claim_unseen(ThetaTree<Mode>& tree, const Layout& layout,
                                                  const std::uint8_t* legal, std::span<Shortcut> wave) {
    // A neighbor with the same parent has nothing to gain.
    const std::ptrdiff_t stride = layout.stride();
    const auto offers = fan_out(wave, offers_, [&](const Shortcut& from) TAUT_INLINE_LAMBDA {
      return legal[from.id] & tree.neighbors_with_other_parent(from.id, stride, from.parent);
    });
    Shortlist unseen(unseen_.data());
    Shortlist rivals(offers_.data());
    for (const Offer offer : offers) {
      const Shortcut& from = wave[member_of(offer)];
      const auto claim = tree.claim(from.id + layout.offset(direction_of(offer)), from.parent);
      unseen.add_if(claim.was_unseen, offer);
      rivals.add_if(claim.has_other_parent, offer);
    }
    rivals_ = rivals.items();
    return unseen.items();
  }

  /// Once those have their g: the steps to the other neighbors that a shortcut would improve, were it clear.
  TAUT_INLINE std::span<const Offer> promising(ThetaTree<Mode>& tree, const Layout& layout, double cell_cost,
                                               std::span<Shortcut> wave) {
    const double per_cost = 1 / cell_cost;
    Shortlist kept(offers_.data());
    for (const Offer offer : rivals_) {
      const Shortcut& from = wave[member_of(offer)];
      const Shortcut next = from.to_neighbor(layout, direction_of(offer));
      const double g = tree.g(next.id);
      const double room = (g * better_share - from.parent_g) * per_cost;
      // This is about twice the saving times the room, and takes no root.
      const double spare = room * std::abs(room) - (next.dx * next.dx + next.dy * next.dy);
      const Flag takes_any_gain = Flag(!tree.is_closed(next.id)) | Flag(from.g + cell_cost < g);
      const Flag gains = takes_any_gain & Flag(spare > 0);
      kept.add_if(IsLazy ? gains : gains | Flag(spare > 2 * saving_worth_reopening * std::abs(room)), offer);
    }
    return kept.items();
  }

 private:
  StepRoom<Offer> offers_{};
  StepRoom<Offer> unseen_{};
  std::span<const Offer> rivals_;
};

}  // namespace taut::detail
