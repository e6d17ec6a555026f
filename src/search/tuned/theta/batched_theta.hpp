#pragma once

// Theta* and Lazy Theta*, tuned. Read search/textbook/theta.cpp first. The differences:
//
// - A batch of vertices is expanded at a time, and a closed vertex is reopened if a step improves it. So no
//   path costs more than the best one of single steps.
// - Line of sight is tested only where it would improve g, and is often inferred: see `ParentSight`.

#include <limits>
#include <numbers>

#include "search/step_costs.hpp"
#include "search/tuned/batched_engine.hpp"
#include "search/tuned/theta/parent_sight.hpp"

namespace taut::detail {

/// What the forms for equal and for unequal costs share. `Search` provides, for Lazy Theta*:
///
///     Flag is_surely_verified(Shortcut)     a quick test that spares most members `verify`
///     bool verify(Shortcut&)                the paper's SetVertex; false if the vertex is not to be expanded
///     now
template <class Search, class Storage, bool IsLazy>
class BatchedTheta : public BatchedEngine<Search, ThetaEntry, Storage, Shortcut> {
 public:
  using Tree = ThetaTree<Storage>;

  void warm_up(const Surface& surface, const Problem& problem) override {
    static_cast<void>(surface.steps(problem.rule()));
    static_cast<void>(surface.columns());
    begin_tree(surface);
    tree_.commit();
  }

  void begin(const Surface& surface, const Problem& problem) override {
    begin_tree(surface);
    const PackedVertex at(problem.start.vertex);
    const AnchorId root = tree_.add_anchor({0, at, tree_.root()});
    if (!problem.start.is_on_pinch()) tree_.set(layout_.id(problem.start.vertex), root, Tree::closed, 0);
    least_cost_ = problem.costs.least;
    reopens_ = !problem.overestimates();
    this->start(surface, problem, {0, at, root}, least_cost_,
                {least_cost_ * bucket_width, 8.0 * problem.costs.most});
  }

  void bind(const Surface& surface) {
    surface_ = &surface;
    steps_ = surface.steps(this->problem().rule()).data();
    sight_.bind(surface, this->problem());
    step_cost_ = StepCosts(surface, this->problem().vertices, 1, std::numbers::sqrt2);
  }

  [[nodiscard]] Vertex parent_of(const ThetaEntry& entry) const {
    return tree_.anchor(entry.parent).at.unpack();
  }

  TAUT_INLINE std::span<Shortcut> close(std::span<Shortcut> batch) {
    FilterBuffer unverified(unverified_members_.data());
    for (Shortcut& member : batch) {
      tree_.complete(member, layout_);
      Flag is_verified = true;
      // A repair can push the twin of an entry, and then the second of the two in a batch is closed already.
      if constexpr (IsLazy)
        is_verified = this->search().is_surely_verified(member) & !tree_.is_closed(member.id);
      tree_.mark_if(is_verified, member.id, Tree::closed);
      if (IsLazy) unverified.add_if(!is_verified, &member);
    }
    for (std::size_t i = unverified.items().size(); i-- != 0;) {
      Shortcut& member = *unverified.items()[i];
      if (this->search().is_current(member).is_set() && this->search().verify(member)) {
        tree_.mark_if(true, member.id, Tree::closed);
      } else {
        member = batch.back();
        batch = batch.first(batch.size() - 1);
      }
    }
    return batch;
  }

  void expand_start(const ThetaEntry& entry) {
    const Vertex from = entry.at.unpack();
    const Id from_id = layout_.id(from);
    for (Directions left = this->problem().start_steps(steps_[from_id]); left != 0;) {
      const Direction direction = take_first(left);
      if (!this->goals().turns_away(from.step(direction), from))
        open(from.step(direction), entry.parent, step_cost_(from_id, direction), Tree::verified);
    }
  }

  void trace(const ThetaEntry& last, Route& route) const {
    route.add(last.at.unpack());
    tree_.trace_back(last.parent, route);
  }

 protected:
  static constexpr double unreached = std::numeric_limits<double>::infinity();

  /// The g at the end of a line, were every cell as cheap as the cheapest.
  [[nodiscard]] TAUT_INLINE double least_g(const Shortcut& line) const {
    return line.parent_g + least_cost_ * line.length();
  }

  /// What a new g must be below to improve a vertex.
  [[nodiscard]] TAUT_INLINE double g_to_beat(Id id) {
    return tree_.is_seen(id) ? tree_.g(id) * beyond_rounding : unreached;
  }

  TAUT_INLINE void open(Vertex at, AnchorId parent, double g, typename Tree::State state) {
    const Id id = layout_.id(at);
    const ThetaEntry next{g, PackedVertex(at), parent};
    if (this->reporter().is_on()) this->report(opening_event(tree_.is_seen(id)), next);
    tree_.set(id, parent, state, g);
    push(next);
  }

  /// The paper's path 1: the expanded vertex becomes the parent.
  TAUT_INLINE void open_by_step(const Shortcut& from, Vertex at, double g) {
    open(at, tree_.find_or_add_anchor({from.g, from.at, from.parent}), g, Tree::verified);
  }

  TAUT_INLINE void push(const ThetaEntry& entry) {
    this->open_list().push(entry.g + this->heuristic_of(entry), entry);
  }

  /// Lazy Theta*: gives a member its true g, which is `by_shortcut` unless a neighbor offers less. Says
  /// whether it is still to be expanded now.
  TAUT_INLINE bool repair(Shortcut& member, double by_shortcut) {
    if (!take_best_neighbor(member, by_shortcut)) return false;
    this->report(EventKind::repair, member);
    if (this->open_list().is_ahead(member.g + this->heuristic_of(member))) {
      push(member);
      return false;
    }
    tree_.complete(member, layout_);
    return true;
  }

  /// Gives a vertex the best verified neighbor as its parent, unless `by_shortcut` is less. It is false only
  /// if an edit has cut the vertex off.
  TAUT_NOINLINE bool take_best_neighbor(ThetaEntry& entry, double by_shortcut) {
    const Vertex at = entry.at.unpack();
    const Id id = layout_.id(at);
    double least = by_shortcut * beyond_rounding;
    Direction best = direction_count;
    Directions candidates = 0;
    for (Direction d = 0; d < direction_count; ++d) {
      const Id neighbor = id - layout_.offset(d);
      candidates |= steps_[neighbor] & (static_cast<Directions>(tree_.is_verified(neighbor)) << d);
    }
    while (candidates != 0) {
      const Direction direction = take_first(candidates);
      const Id neighbor = id - layout_.offset(direction);
      const double by_step = tree_.g(neighbor) + step_cost_(neighbor, direction);
      if (by_step >= least || this->goals().turns_away(at, at.step(direction, -1))) continue;
      least = by_step;
      best = direction;
    }
    if (!(least < unreached)) {
      tree_.forget(id);
      return false;
    }
    entry.g = best == direction_count ? by_shortcut : least;
    if (best != direction_count) {
      const Id neighbor = id - layout_.offset(best);
      entry.parent = tree_.find_or_add_anchor(
          {tree_.g(neighbor), PackedVertex(at.step(best, -1)), tree_.parent(neighbor)});
    }
    tree_.set(id, entry.parent, Tree::verified, entry.g);
    return true;
  }

 private:
  friend Search;

  /// In steps. Wider buckets expand more vertices and find longer paths; narrower ones are no quicker.
  static constexpr double bucket_width = 0.25;

  void begin_tree(const Surface& surface) {
    layout_ = surface.layout();
    if (tree_.begin(layout_)) sight_.forget();
  }

  Tree tree_;
  Layout layout_;
  const Surface* surface_ = nullptr;
  const std::uint8_t* steps_ = nullptr;
  ParentSight<Storage> sight_;
  StepCosts step_cost_;
  double least_cost_ = 1;
  bool reopens_ = false;
  std::array<Shortcut*, batch_size> unverified_members_{};
};

}  // namespace taut::detail
