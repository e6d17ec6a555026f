// Theta* and Lazy Theta* on unequal costs, where a shortcut is priced by the cells that it crosses and must
// beat the step.

#include "geometry/pricing.hpp"
#include "search/tuned/theta/batched_theta.hpp"

namespace taut::detail {
namespace {

template <class Storage, bool IsLazy>
class WeightedTheta final : public BatchedTheta<WeightedTheta<Storage, IsLazy>, Storage, IsLazy> {
  using Base = BatchedTheta<WeightedTheta, Storage, IsLazy>;
  using Tree = ThetaTree<Storage>;
  using Base::layout_, Base::tree_;

 public:
  TAUT_INLINE Flag is_current(const ThetaEntry& entry) {
    const Id id = layout_.id(entry.at.unpack());
    return tree_.is_open_with(id, entry.parent) && tree_.g(id) == entry.g;
  }

  TAUT_INLINE Flag is_surely_verified(const Shortcut& member) { return !tree_.is_assumed(member.id); }
  TAUT_INLINE bool verify(Shortcut& member) { return this->repair(member, g_by(member)); }

  TAUT_INLINE void expand(std::span<Shortcut> batch) {
    for (const Shortcut& from : batch) {
      for (Directions left = this->steps_[from.id]; left != 0;) update_vertex(from, take_first(left));
    }
  }

 private:
  TAUT_INLINE void update_vertex(const Shortcut& from, Direction direction) {
    const Shortcut next = from.to_neighbor(layout_, direction);
    const Vertex at = next.at.unpack();
    const bool is_seen = tree_.is_seen(next.id);
    const double to_beat = this->g_to_beat(next.id);
    const double by_step = from.g + this->step_cost_(from.id, direction);
    if (is_seen && tree_.is_closed(next.id) && !(this->reopens_ && by_step < to_beat)) return;
    if (this->goals().turns_away(at, from.at.unpack()) || this->least_g(next) >= to_beat) return;

    if (IsLazy && (!is_seen || tree_.is_assumed(next.id))) {
      const double saved_length =
          from.length() + length_of(step_x[direction], step_y[direction]) - next.length();
      const double assumed = by_step - this->least_cost_ * saved_length;
      if (assumed < to_beat) this->open(at, from.parent, assumed, Tree::assumed);
      return;
    }
    // A vertex that has this parent has had this shortcut priced.
    const double by_shortcut = is_seen && tree_.parent(next.id) == from.parent ? Base::unreached : g_by(next);
    if (by_shortcut * beyond_rounding <= by_step) {
      if (by_shortcut < to_beat) this->open(at, from.parent, by_shortcut, Tree::verified);
    } else if (by_step < to_beat) {
      this->open_by_step(from, at, by_step);
    }
  }

  /// The g at the end of a line; infinite if it is not clear.
  TAUT_INLINE double g_by(const Shortcut& line) {
    if (!this->sight_.has_line_of_sight(tree_, line)) return Base::unreached;
    // The grid of a sliced search may have been replaced by one without costs.
    if (this->surface_->costs() == nullptr) return this->least_g(line);
    const Vertices vertices = this->problem().vertices;
    return line.parent_g + price_lattice_segment(*this->surface_,
                                                 plane_point(this->parent_of(line), vertices),
                                                 plane_point(line.at.unpack(), vertices));
  }
};

template <class Storage>
using WeightedBasicTheta = WeightedTheta<Storage, false>;
template <class Storage>
using WeightedLazyTheta = WeightedTheta<Storage, true>;

template <Algorithm Which>
bool supports_weighted(const Surface& /*surface*/, const Problem& problem) {
  // Where a cheap step is as little as the rounding of g, Lazy Theta* could repair and reopen a vertex
  // forever.
  const bool may_cycle = Which == Algorithm::lazy_theta && problem.costs.most > 0x1p26 * problem.costs.least;
  return problem.may_accelerate(Which) && !may_cycle;
}

}  // namespace

const EngineType weighted_theta{supports_weighted<Algorithm::theta>, make_accelerator<WeightedBasicTheta>};
const EngineType weighted_lazy_theta{supports_weighted<Algorithm::lazy_theta>,
                                     make_accelerator<WeightedLazyTheta>};

}  // namespace taut::detail
