// Theta* (Daniel, Nash, Koenig and Felner, 2010) and Lazy Theta* (Nash, Koenig and Tovey, 2010): A* in which
// a successor takes the parent of the expanded vertex as its own whenever it can see it. Theta* looks when it
// opens the successor; Lazy Theta* assumes that it can, and looks when the successor's turn comes.
//
// No vertex ends up worse than a single step from an expanded neighbor would make it, so no path costs more
// than the best one of single steps.

#include <array>
#include <limits>
#include <numbers>

#include "geometry/pricing.hpp"
#include "search/step_costs.hpp"
#include "search/tuned/theta/theta_sieve.hpp"
#include "search/tuned/theta/theta_sight.hpp"
#include "search/tuned/tuned_engine.hpp"

namespace taut::detail {
namespace {

/// `IsPlain` compiles the tuned form for a point on equal costs, with the tests for all else left out.
template <class Mode, bool IsLazy, bool IsPlain>
class BatchedTheta final : public BestFirst<BatchedTheta<Mode, IsLazy, IsPlain>, ThetaEntry, Mode, Shortcut> {
  using Tree = ThetaTree<Mode>;
  using Wave = std::span<Shortcut>;

 public:
  using Entry = ThetaEntry;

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
    const CostRange range = problem.costs;
    least_cost_ = range.least;
    surcharge_.measure(surface, problem, 1);
    reopens_ = !problem.needs_strict_order();
    this->start(problem, {0, at, root}, range.least, 1 / surface.cost_unit(),
                problem.step_ordering(range.least, {range.least * bucket_width, 8.0 * range.most}),
                &surcharge_);
  }

  void bind(const Surface& surface) {
    surface_ = &surface;
    steps_ = surface.steps(this->problem().rule()).data();
    sight_.bind(surface, this->problem());
    step_cost_ = StepCosts(surface, this->problem().vertices, 1, std::numbers::sqrt2);
    is_uniform_ = surface.is_uniform();
  }

  [[nodiscard]] Vertex parent_of(const Entry& entry) const { return tree_.anchor(entry.parent).at.unpack(); }

  TAUT_INLINE Flag is_current(const Entry& entry) {
    const Id id = layout_.id(entry.at.unpack());
    return tree_.is_open_with(id, entry.parent) && (is_uniform() || tree_.g(id) == entry.g);
  }

  /// Closes a wave. This is when Lazy Theta* looks.
  TAUT_INLINE Wave settle(Wave wave) {
    Shortlist doubtful(doubtful_members_.data());
    for (Shortcut& member : wave) {
      tree_.complete(member, layout_);
      const Flag is_sure = IsLazy ? needs_no_look(member) : Flag(true);
      tree_.mark_if(is_sure, member.id, Tree::closed);
      if (IsLazy) doubtful.add_if(!is_sure, &member);
    }
    for (std::size_t i = doubtful.items().size(); i-- != 0;) {
      Shortcut& member = *doubtful.items()[i];
      if (is_current(member).is_set() && verify(member)) continue;
      member = wave.back();
      wave = wave.first(wave.size() - 1);
    }
    return wave;
  }

  void expand_start(const Entry& entry) {
    const Vertex from = entry.at.unpack();
    const Id from_id = layout_.id(from);
    for (Directions left = this->problem().start_steps(steps_[from_id]); left != 0;) {
      const Direction direction = take_first(left);
      if (this->goals().turns_away(from.step(direction), from)) continue;
      open(from.step(direction), entry.parent, step_cost_(from_id, direction), Tree::verified);
    }
    if (!is_uniform() || this->goals().all().size() > 1) return;
    // A goal in plain sight needs no search.
    const Vertex goal = this->goals().all().front().vertex;
    if (goal == from || tree_.is_seen(layout_.id(goal)) || !sight_.look(tree_, entry.parent, goal)) return;
    open(goal, entry.parent, least_cost_ * length_of(goal.x - from.x, goal.y - from.y), Tree::verified);
  }

  TAUT_INLINE void expand(Wave wave) {
    if (!is_uniform() || this->goals().has_pinch()) {
      for (const Shortcut& from : wave) {
        for (Directions left = steps_[from.id]; left != 0;) relax(from, take_first(left));
      }
      return;
    }
    open_unseen(wave, sieve_.claim_unseen(tree_, layout_, steps_, wave));
    for (const Offer offer : sieve_.promising(tree_, layout_, least_cost_, wave))
      relax(wave[member_of(offer)], direction_of(offer));
  }

  void trace(const Entry& last, Route& route) const {
    route.add(last.at.unpack());
    tree_.trace_back(last.parent, route);
  }

 private:
  static constexpr double unreached = std::numeric_limits<double>::infinity();

  /// In steps. Wider buckets expand more vertices and find longer paths; narrower ones are no quicker.
  static constexpr double bucket_width = 0.25;

  [[nodiscard]] bool is_uniform() const { return IsPlain || is_uniform_; }

  void begin_tree(const Surface& surface) {
    layout_ = surface.layout();
    if (tree_.begin(layout_)) sight_.forget();
  }

  /// Offers a neighbor the better of the step to it and the shortcut from the parent.
  TAUT_INLINE void relax(const Shortcut& from, Direction direction) {
    const Shortcut next = from.to_neighbor(layout_, direction);
    const Vertex at = next.at.unpack();
    const bool is_seen = tree_.is_seen(next.id);
    const double to_beat = is_seen ? tree_.g(next.id) * better_share : unreached;
    const double by_step = from.g + step_cost_(from.id, direction);
    if (is_seen && tree_.is_closed(next.id) && !reopens_for(next, by_step, to_beat)) return;
    if (this->goals().turns_away(at, from.at.unpack())) return;

    const double at_best = least_g(next);
    if (at_best >= to_beat) return;
    if (IsLazy && (!is_seen || tree_.is_assumed(next.id))) {
      // On unequal costs it assumes the way by the step, less the length that the shortcut saves.
      const auto saving = [&] {
        return from.length() + length_of(step_x[direction], step_y[direction]) - next.length();
      };
      const double assumed = is_uniform() ? at_best : by_step - least_cost_ * saving();
      if (assumed < to_beat) open(at, from.parent, assumed, Tree::assumed);
      return;
    }
    const bool is_priced = !is_uniform() && is_seen && tree_.parent(next.id) == from.parent;
    const double by_shortcut = !is_priced && sees(next) ? price(next) : unreached;
    if (by_shortcut * better_share <= by_step) {
      if (by_shortcut < to_beat) open(at, from.parent, by_shortcut, Tree::verified);
    } else if (by_step < to_beat) {
      open(at, tree_.find_or_add_anchor({from.g, from.at, from.parent}), by_step, Tree::verified);
    }
  }

  [[nodiscard]] TAUT_INLINE bool reopens_for(const Shortcut& next, double by_step, double to_beat) const {
    return reopens_ &&
           (by_step < to_beat ||
            (!IsLazy && is_uniform() && least_g(next) + saving_worth_reopening * least_cost_ < to_beat));
  }

  /// What `relax` does, on equal costs, for neighbors that were unseen, and so gain in any case.
  TAUT_INLINE void open_unseen(Wave wave, std::span<const Offer> offers) {
    Shortlist doubtful(doubtful_.data());
    Entry* opened = opened_.data();
    for (const Offer offer : offers) {
      Shortcut next = wave[member_of(offer)].to_neighbor(layout_, direction_of(offer));
      next.g = least_g(next);
      tree_.set_g(next.id, next.g);
      if (!IsLazy) {
        const Flag is_sure = sight_.infer(tree_, next);
        tree_.mark_if(is_sure, next.id, Tree::verified);
        doubtful.add_if(!is_sure, opened);
      }
      *opened++ = {next.g, next.at, next.parent};
    }
    for (Entry* const next : doubtful.items()) {
      if (sight_.look(tree_, next->parent, next->at.unpack())) {
        tree_.mark_if(true, layout_.id(next->at.unpack()), Tree::verified);
      } else {
        take_best_neighbor(*next, unreached);
      }
    }
    for (const Entry& next : std::span(opened_.data(), opened)) {
      this->report(EventKind::generate, next);
      push(next);
    }
  }

  TAUT_INLINE void open(Vertex at, AnchorId parent, double g, typename Tree::State state) {
    const Id id = layout_.id(at);
    const Entry next{g, PackedVertex(at), parent};
    if (this->reporter().is_on()) this->report(opening_event(tree_.is_seen(id)), next);
    tree_.set(id, parent, state, g);
    push(next);
  }

  TAUT_INLINE void push(const Entry& entry) {
    this->open_list().push(entry.g + this->estimate_of(entry), entry);
  }

  TAUT_INLINE bool sees(const Shortcut& line) {
    return sight_.infer(tree_, line).is_set() || sight_.look(tree_, line.parent, line.at.unpack());
  }

  /// The g at the end of a line, were every cell as cheap as the cheapest.
  [[nodiscard]] TAUT_INLINE double least_g(const Shortcut& line) const {
    return line.parent_g + least_cost_ * line.length();
  }

  /// The g at the end of a clear line.
  [[nodiscard]] TAUT_INLINE double price(const Shortcut& line) const {
    if (is_uniform()) return least_g(line);
    return line.parent_g +
           price_clear_segment(*surface_, parent_of(line), line.at.unpack(), this->problem().vertices);
  }

  /// A repair can bring back the twin of an entry, and then the second of them in a wave is closed already.
  TAUT_INLINE Flag needs_no_look(const Shortcut& member) {
    const Flag is_inferred = is_uniform() ? sight_.infer(tree_, member) : Flag(false);
    return (is_inferred | !tree_.is_assumed(member.id)) & !tree_.is_closed(member.id);
  }

  /// Lazy Theta*'s late look. Says whether the vertex is closed, and can be expanded now.
  TAUT_INLINE bool verify(Shortcut& member) {
    const bool is_clear = is_uniform() ? sight_.look(tree_, member.parent, member.at.unpack()) : sees(member);
    if (!is_clear || !is_uniform()) {
      if (!take_best_neighbor(member, is_clear ? price(member) : unreached)) return false;
      this->report(EventKind::repair, member);
      if (this->open_list().is_ahead(member.g + this->estimate_of(member))) {
        push(member);
        return false;
      }
      tree_.complete(member, layout_);
    }
    tree_.mark_if(true, member.id, Tree::closed);
    return true;
  }

  /// Gives a vertex the best neighbor as its parent, unless its shortcut is better still.
  TAUT_NOINLINE bool take_best_neighbor(Entry& entry, double by_shortcut) {
    const Vertex at = entry.at.unpack();
    const Id id = layout_.id(at);
    double least = by_shortcut * better_share;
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
    if (!(least < unreached)) {  // only an edit can have cut it off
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

  Tree tree_;
  Layout layout_;
  const Surface* surface_ = nullptr;
  const std::uint8_t* steps_ = nullptr;
  ThetaSight<Mode, IsPlain> sight_;
  StepCosts step_cost_;
  double least_cost_ = 1;
  ThetaSieve<Mode, IsLazy> sieve_;
  StepRoom<Entry> opened_{};
  StepRoom<Entry*> doubtful_{};
  std::array<Shortcut*, longest_wave> doubtful_members_{};
  bool is_uniform_ = true;
  GoalSurcharge<double> surcharge_;
  bool reopens_ = false;
};

}  // namespace

template <class Mode>
std::unique_ptr<Engine> make_theta(bool is_lazy) {
  if (is_lazy) return std::make_unique<BatchedTheta<Mode, true, false>>();
  return std::make_unique<BatchedTheta<Mode, false, false>>();
}

template std::unique_ptr<Engine> make_theta<Dense>(bool);
template std::unique_ptr<Engine> make_theta<Paged>(bool);

std::unique_ptr<Engine> make_plain_theta(bool is_lazy) {
  if (is_lazy) return std::make_unique<BatchedTheta<Dense, true, true>>();
  return std::make_unique<BatchedTheta<Dense, false, true>>();
}

}  // namespace taut::detail
