#pragma once

#include <cmath>
#include <span>

#include "search/theta/theta_tree.hpp"
#include "search/wave.hpp"

namespace taut::detail {

struct ThetaEntry {
  double g;
  PackedVertex at;
  AnchorId parent;
};

/// A vertex that is being expanded, with notes on its parent.
struct alignas(64) ThetaMember : ThetaEntry {
  double parent_g;
  double dx;  // from the parent
  double dy;
  Id id;
};

/// A g must fall to this share of itself to count as better: the rest is rounding.
inline constexpr double better_share = 1 - 1e-12;

inline constexpr std::array<double, direction_count> real_step_x{1, 1, 0, -1, -1, -1, 0, 1};
inline constexpr std::array<double, direction_count> real_step_y{0, 1, 1, 1, 0, -1, -1, -1};

/// Sorts out, on equal costs, the few steps of a wave that can lead to anything new.
template <class Mode>
class ThetaSieve {
 public:
  /// Gives each unseen neighbor of the wave a parent, on trust, and returns the steps that did so.
  TAUT_INLINE std::span<const Offer> claim_unseen(ThetaTree<Mode>& tree, const Layout& layout,
                                                  const std::uint8_t* legal, std::span<ThetaMember> wave) {
    // A neighbor with the same parent has nothing to gain.
    const std::ptrdiff_t stride = layout.stride();
    const auto offers = fan_out(wave, offers_, [&](const ThetaMember& from) TAUT_INLINE_LAMBDA {
      return legal[from.id] & tree.neighbors_with_other_parent(from.id, stride, from.parent);
    });
    Shortlist unseen(unseen_.data());
    Shortlist seen(offers_.data());
    for (const Offer offer : offers) {
      const ThetaMember& from = wave[member_of(offer)];
      const auto [is_unseen, is_rival] =
          tree.claim(from.id + layout.offset(direction_of(offer)), from.parent);
      unseen.add_if(is_unseen, offer);
      seen.add_if(is_rival, offer);
    }
    rivals_ = seen.items();
    return unseen.items();
  }

  /// Once those have their g: the steps to the other neighbors that a shortcut would improve, were it clear.
  TAUT_INLINE std::span<const Offer> promising(ThetaTree<Mode>& tree, const Layout& layout, double cell_cost,
                                               std::span<ThetaMember> wave) {
    const double per_cost = 1 / cell_cost;
    Shortlist kept(offers_.data());
    for (const Offer offer : rivals_) {
      const ThetaMember& from = wave[member_of(offer)];
      const Direction d = direction_of(offer);
      const Id id = from.id + layout.offset(d);
      const double dx = from.dx + real_step_x[d];
      const double dy = from.dy + real_step_y[d];
      const double room = (tree.g(id) * better_share - from.parent_g) * per_cost;
      const Flag may_change = Flag(!tree.is_closed(id)) | Flag(from.g + cell_cost < tree.g(id));
      kept.add_if(may_change & Flag(dx * dx + dy * dy < room * std::abs(room)), offer);
    }
    return kept.items();
  }

 private:
  StepRoom<Offer> offers_{};
  StepRoom<Offer> unseen_{};
  std::span<const Offer> rivals_;
};

}  // namespace taut::detail
