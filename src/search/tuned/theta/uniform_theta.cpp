// Theta* and Lazy Theta* on equal costs, where a clear shortcut is never dearer than the step.

#include "search/tuned/theta/batched_theta.hpp"
#include "search/tuned/theta/successor_filter.hpp"

namespace taut::detail {
namespace {

template <class Storage, bool IsLazy>
class UniformTheta final : public BatchedTheta<UniformTheta<Storage, IsLazy>, Storage, IsLazy> {
  using Base = BatchedTheta<UniformTheta, Storage, IsLazy>;
  using Tree = ThetaTree<Storage>;
  using Base::layout_, Base::least_cost_, Base::sight_, Base::steps_, Base::tree_;

 public:
  TAUT_INLINE Flag is_current(const ThetaEntry& entry) {
    return tree_.is_open_with(layout_.id(entry.at.unpack()), entry.parent);
  }

  TAUT_INLINE Flag is_surely_verified(const Shortcut& member) {
    return sight_.infers_line_of_sight(tree_, member) | !tree_.is_assumed(member.id);
  }

  TAUT_INLINE bool verify(Shortcut& member) {
    return sight_.tests_line_of_sight(tree_, member.parent, member.at.unpack()) ||
           this->repair(member, Base::unreached);
  }

  /// A goal in sight of the start needs no search.
  void expand_start(const ThetaEntry& start) {
    Base::expand_start(start);
    const Vertex from = start.at.unpack();
    const Vertex goal = this->goals().all().front().vertex;
    if (this->goals().all().size() == 1 && goal != from && !tree_.is_seen(layout_.id(goal)) &&
        sight_.tests_line_of_sight(tree_, start.parent, goal))
      this->open(goal, start.parent, least_cost_ * length_of(goal.x - from.x, goal.y - from.y),
                 Tree::verified);
  }

  TAUT_INLINE void expand(std::span<Shortcut> batch) {
    if (this->goals().has_pinch()) [[unlikely]] {
      return expand_each_edge(batch);
    }
    open_unseen(batch, filter_.claim_unseen(tree_, layout_, steps_, batch));
    for (const BatchEdge edge : filter_.improvable(tree_, layout_, least_cost_, batch))
      update_vertex(batch[member_of(edge)], direction_of(edge));
  }

 private:
  /// The filter knows nothing of the sides of a goal on a pinch.
  TAUT_NOINLINE void expand_each_edge(std::span<Shortcut> batch) {
    for (const Shortcut& from : batch) {
      for (Directions left = steps_[from.id]; left != 0;) update_vertex(from, take_first(left));
    }
  }

  TAUT_INLINE void update_vertex(const Shortcut& from, Direction direction) {
    const Shortcut next = from.to_neighbor(layout_, direction);
    const Vertex at = next.at.unpack();
    const bool is_seen = tree_.is_seen(next.id);
    const double to_beat = this->g_to_beat(next.id);
    const double by_step = from.g + this->step_cost_(from.id, direction);
    const double by_shortcut = this->least_g(next);
    if (is_seen && tree_.is_closed(next.id)) {
      const bool is_worth_it =
          by_step < to_beat || (!IsLazy && by_shortcut + saving_worth_reopening * least_cost_ < to_beat);
      if (!this->reopens_ || !is_worth_it) return;
    }
    if (by_shortcut >= to_beat || this->goals().turns_away(at, from.at.unpack())) return;

    if (IsLazy && (!is_seen || tree_.is_assumed(next.id))) {
      this->open(at, from.parent, by_shortcut, Tree::assumed);
    } else if (sight_.has_line_of_sight(tree_, next)) {
      this->open(at, from.parent, by_shortcut, Tree::verified);
    } else if (by_step < to_beat) {
      this->open_by_step(from, at, by_step);
    }
  }

  /// `update_vertex` for the successors that were unseen, which gain in any case.
  TAUT_INLINE void open_unseen(std::span<Shortcut> batch, std::span<const BatchEdge> edges) {
    FilterBuffer unverified(unverified_.data());
    ThetaEntry* opened = opened_.data();
    for (const BatchEdge edge : edges) {
      Shortcut next = batch[member_of(edge)].to_neighbor(layout_, direction_of(edge));
      next.g = this->least_g(next);
      tree_.set_g(next.id, next.g);
      if (!IsLazy) {
        const Flag is_verified = sight_.infers_line_of_sight(tree_, next);
        tree_.mark_if(is_verified, next.id, Tree::verified);
        unverified.add_if(!is_verified, opened);
      }
      *opened++ = {next.g, next.at, next.parent};
    }
    for (ThetaEntry* const next : unverified.items()) {
      if (sight_.tests_line_of_sight(tree_, next->parent, next->at.unpack())) {
        tree_.mark_if(true, layout_.id(next->at.unpack()), Tree::verified);
      } else {
        this->take_best_neighbor(*next, Base::unreached);
      }
    }
    for (const ThetaEntry& next : std::span(opened_.data(), opened)) {
      this->report(EventKind::generate, next);
      this->push(next);
    }
  }

  SuccessorFilter<Storage, IsLazy> filter_;
  SuccessorBuffer<ThetaEntry> opened_{};
  SuccessorBuffer<ThetaEntry*> unverified_{};
};

template <class Storage>
using UniformBasicTheta = UniformTheta<Storage, false>;
template <class Storage>
using UniformLazyTheta = UniformTheta<Storage, true>;

template <Algorithm Which>
bool supports_uniform(const Surface& surface, const Problem& problem) {
  return problem.may_accelerate(Which) && surface.is_uniform();
}

}  // namespace

const EngineType uniform_theta{supports_uniform<Algorithm::theta>, make_accelerator<UniformBasicTheta>};
const EngineType uniform_lazy_theta{supports_uniform<Algorithm::lazy_theta>,
                                    make_accelerator<UniformLazyTheta>};

}  // namespace taut::detail
