// Theta* (Daniel, Nash, Koenig and Felner, 2010) and Lazy Theta* (Nash, Koenig and Tovey, 2010): A* in which
// a successor takes the parent of the expanded vertex as its own whenever it can see it. Theta* looks when it
// opens the successor; Lazy Theta* assumes that it can, and looks when the successor's turn comes.
//
// No vertex ends up worse than a single step from an expanded neighbor would make it, so no path costs more
// than the best one of single steps.

#include <array>
#include <limits>
#include <numbers>

#include "geometry/cell_walk.hpp"
#include "geometry/pricing.hpp"
#include "search/best_first.hpp"
#include "search/step_costs.hpp"
#include "search/theta/theta_sieve.hpp"
#include "search/theta/theta_sight.hpp"

namespace taut::detail {
namespace {

/// `IsPlain` compiles the tuned form for a point on equal costs, with the tests for all else left out.
template <class Mode, bool IsLazy, bool IsPlain>
class Theta final : public BestFirst<Theta<Mode, IsLazy, IsPlain>, ThetaEntry, Mode, ThetaMember> {
  using Tree = ThetaTree<Mode>;
  using Wave = std::span<ThetaMember>;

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
    const CostRange range = surface.cost_range();
    is_textbook_ = problem.is_textbook;
    reopens_ = !problem.needs_strict_order();
    this->start(problem, {0, at, root}, range.least, 1,
                problem.step_ordering(range.least, {range.least * bucket_width, 8.0 * range.most}));
  }

  void bind(const Surface& surface) {
    surface_ = &surface;
    steps_ = surface.steps(this->problem().rule()).data();
    sight_.bind(surface, this->problem());
    vertices_ = this->problem().vertices;
    step_cost_ = StepCosts(surface, vertices_, 1, std::numbers::sqrt2);
    least_cost_ = surface.cost_range().least;
    step_lengths_ = {least_cost_, least_cost_ * std::numbers::sqrt2};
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
    for (ThetaMember& member : wave) {
      take_notes(member);
      Flag is_sure = true;
      if (IsLazy) is_sure = !tree_.is_assumed(member.id);
      if (IsLazy && is_tuned())
        is_sure = is_sure | surely_sees(member.parent, member.at, member.id, member.dx, member.dy);
      if (IsLazy) is_sure = is_sure & !tree_.is_closed(member.id);  // a repair can bring back an entry's twin
      tree_.mark_if(is_sure, member.id, Tree::closed);
      if (IsLazy) doubtful.add_if(!is_sure, &member);
    }
    for (auto last = doubtful.items().rbegin(); last != doubtful.items().rend(); ++last) {
      if (is_current(**last).bit() != 0 && verify(**last)) continue;
      **last = wave.back();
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
    if (is_textbook() || !is_uniform() || this->goals().all().size() > 1) return;
    // A goal in plain sight needs no search.
    const Vertex goal = this->goals().all().front().vertex;
    if (goal == from || tree_.is_seen(layout_.id(goal)) || !looks(entry.parent, goal)) return;
    open(goal, entry.parent, least_cost_ * length_of(goal.x - from.x, goal.y - from.y), Tree::verified);
  }

  TAUT_INLINE void expand(Wave wave) {
    if (!is_tuned() || this->goals().has_pinch()) {
      for (const ThetaMember& from : wave) {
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
  [[nodiscard]] bool is_textbook() const { return !IsPlain && is_textbook_; }

  [[nodiscard]] bool is_tuned() const { return is_uniform() && !is_textbook(); }

  void begin_tree(const Surface& surface) {
    layout_ = surface.layout();
    if (tree_.begin(layout_)) sight_.forget();
  }

  TAUT_INLINE void take_notes(ThetaMember& member) {
    const auto& parent = tree_.anchor(member.parent);
    const Vertex at = member.at.unpack();
    member.parent_g = parent.g;
    member.dx = at.x - parent.at.unpack().x;
    member.dy = at.y - parent.at.unpack().y;
    member.id = layout_.id(at);
  }

  /// Offers a neighbor the better of the step to it and the shortcut from the parent.
  TAUT_NOINLINE void relax(const ThetaMember& from, Direction direction) {
    const Vertex at = from.at.unpack().step(direction);
    const Id id = from.id + layout_.offset(direction);
    const bool is_seen = tree_.is_seen(id);
    const double to_beat = is_seen ? tree_.g(id) * better_share : unreached;
    const double by_step = from.g + (IsPlain ? step_lengths_[direction % 2] : step_cost_(from.id, direction));
    if (is_seen && tree_.is_closed(id) && !(reopens_ && by_step < to_beat)) return;
    if (this->goals().turns_away(at, from.at.unpack())) return;

    const double dx = from.dx + real_step_x[direction];
    const double dy = from.dy + real_step_y[direction];
    const double length = length_of(dx, dy);
    const double at_best = from.parent_g + least_cost_ * length;
    if (at_best >= to_beat && (IsLazy || !is_textbook())) return;
    if (IsLazy && (!is_seen || tree_.is_assumed(id))) {
      const double assumed = is_uniform() ? at_best : assume_shortcut(from, length, by_step, direction);
      if (assumed < to_beat) open(at, from.parent, assumed, Tree::assumed);
      return;
    }
    const bool is_priced = !is_uniform() && is_seen && tree_.parent(id) == from.parent;
    const bool is_clear = !is_priced && sees(from.parent, at, id, dx, dy);
    const double by_shortcut = is_clear ? price_shortcut(from.parent, at, at_best) : unreached;
    if (by_shortcut * better_share <= by_step) {
      if (by_shortcut < to_beat) open(at, from.parent, by_shortcut, Tree::verified);
    } else if (by_step < to_beat) {
      open(at, tree_.find_or_add_anchor({from.g, from.at, from.parent}), by_step, Tree::verified);
    }
  }

  /// The same on equal costs for neighbors that were unseen, and so gain in any case.
  TAUT_INLINE void open_unseen(Wave wave, std::span<const Offer> offers) {
    Shortlist doubtful(doubtful_.data());
    Shortlist opened(opened_.data());
    for (const Offer offer : offers) {
      const ThetaMember& from = wave[member_of(offer)];
      const Direction d = direction_of(offer);
      const Id id = from.id + layout_.offset(d);
      const double dx = from.dx + real_step_x[d];
      const double dy = from.dy + real_step_y[d];
      const Entry next{from.parent_g + least_cost_ * length_of(dx, dy), stepped(from.at, d), from.parent};
      tree_.set_g(id, next.g);
      if (!IsLazy) {
        const Flag is_sure = surely_sees(next.parent, next.at, id, dx, dy);
        tree_.mark_if(is_sure, id, Tree::verified);
        doubtful.add_if(!is_sure, &opened.next());
      }
      opened.add_if(true, next);
    }
    for (Entry* const next : doubtful.items()) {
      const Id id = layout_.id(next->at.unpack());
      if (looks(next->parent, next->at.unpack())) {
        tree_.mark_if(true, id, Tree::verified);
      } else {
        take_best_neighbor(*next, id, unreached);
      }
    }
    for (const Entry& next : opened.items()) {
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

  /// On unequal costs: the way by a step, less the length that the shortcut saves.
  [[nodiscard]] double assume_shortcut(const ThetaMember& from, double length, double by_step,
                                       Direction direction) const {
    const double rough = length_of(from.dx, from.dy) + length_of(step_x[direction], step_y[direction]);
    return by_step - least_cost_ * (rough - length);
  }

  /// The g of a vertex that sees this parent, given what it is on equal costs.
  TAUT_INLINE double price_shortcut(AnchorId parent, Vertex at, double on_equal_costs) {
    if (is_uniform()) return on_equal_costs;
    const auto& anchor = tree_.anchor(parent);
    return anchor.g + price_clear_segment(*surface_, anchor.at.unpack(), at, vertices_);
  }

  TAUT_INLINE bool sees(AnchorId parent, Vertex at, Id id, double dx, double dy) {
    return (!is_textbook() && surely_sees(parent, PackedVertex(at), id, dx, dy).bit() != 0) ||
           looks(parent, at);
  }

  TAUT_INLINE Flag surely_sees(AnchorId parent, PackedVertex at, Id id, double dx, double dy) {
    const Flag is_clear = sight_.lies_between_clear_lines(tree_, parent, id, dx, dy);
    if (this->reporter().is_on() && is_clear.bit() != 0)
      this->reporter().line(EventKind::sight_clear, at.unpack(), tree_.anchor(parent).at.unpack());
    return is_clear;
  }

  TAUT_NOINLINE bool looks(AnchorId parent, Vertex at) {
    const bool is_clear = sight_.is_clear(tree_, parent, at);
    this->reporter().line(is_clear ? EventKind::sight_clear : EventKind::sight_blocked, at,
                          tree_.anchor(parent).at.unpack());
    return is_clear;
  }

  /// Lazy Theta*'s late look. Says whether the vertex is closed, and can be expanded now.
  TAUT_INLINE bool verify(ThetaMember& member) {
    const Vertex at = member.at.unpack();
    const bool is_clear =
        is_tuned() ? looks(member.parent, at) : sees(member.parent, at, member.id, member.dx, member.dy);
    if (!is_clear || !is_uniform()) {
      if (!take_best_neighbor(member, member.id, is_clear ? price_shortcut(member.parent, at, 0) : unreached))
        return false;
      this->report(EventKind::repair, member);
      if (this->open_list().is_ahead(member.g + this->estimate(at))) {
        push(member);
        return false;
      }
      take_notes(member);
    }
    tree_.mark_if(true, member.id, Tree::closed);
    return true;
  }

  /// Gives a vertex the best neighbor as its parent, unless its shortcut is better still.
  TAUT_NOINLINE bool take_best_neighbor(Entry& entry, Id id, double by_shortcut) {
    const Vertex at = entry.at.unpack();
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
      if (is_textbook() && !tree_.is_closed(neighbor)) continue;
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
  ThetaSight<Mode> sight_;
  StepCosts step_cost_;
  double least_cost_ = 1;

  std::array<double, 2> step_lengths_{};  // straight and diagonal, on equal costs

  ThetaSieve<Mode> sieve_;
  StepRoom<Entry> opened_{};
  StepRoom<Entry*> doubtful_{};
  std::array<ThetaMember*, longest_wave> doubtful_members_{};
  Vertices vertices_ = Vertices::centers;
  bool is_uniform_ = true;
  bool is_textbook_ = false;
  bool reopens_ = false;
};

}  // namespace

template <class Mode>
std::unique_ptr<Engine> make_theta(bool is_lazy) {
  if (is_lazy) return std::make_unique<Theta<Mode, true, false>>();
  return std::make_unique<Theta<Mode, false, false>>();
}

template std::unique_ptr<Engine> make_theta<Direct>(bool);
template std::unique_ptr<Engine> make_theta<Flexible>(bool);

std::unique_ptr<Engine> make_plain_theta(bool is_lazy) {
  if (is_lazy) return std::make_unique<Theta<Direct, true, true>>();
  return std::make_unique<Theta<Direct, false, true>>();
}

}  // namespace taut::detail
