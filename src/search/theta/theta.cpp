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
#include "search/theta/theta_sight.hpp"

namespace taut::detail {
namespace {

struct ThetaEntry {
  double g;
  PackedVertex at;
  std::uint32_t parent;
};

/// `IsPlain` compiles the tuned form for a point on equal costs, with the tests for all else left out.
template <class Mode, bool IsLazy, bool IsPlain>
class Theta final : public BestFirst<Theta<Mode, IsLazy, IsPlain>, ThetaEntry, Mode> {
  using Tree = ThetaTree<Mode>;
  using AnchorId = typename Tree::AnchorId;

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
    const Ordering ordering = ordering_for(range.least * bucket_width, 8.0 * range.most);
    is_textbook_ = problem.is_textbook;
    reopens_ = !problem.needs_strict_order() && ordering.bucket_width != 0;
    this->start(problem, {0, at, root}, range.least, 1, ordering);
  }

  void bind(const Surface& surface) {
    surface_ = &surface;
    steps_ = surface.steps(this->problem().rule()).data();
    sight_.bind(surface, this->problem());
    vertices_ = this->problem().vertices;

    step_cost_ = StepCosts(surface, vertices_, 1, std::numbers::sqrt2);
    least_cost_ = surface.cost_range().least;
    per_least_cost_ = 1 / least_cost_;
    step_lengths_ = {least_cost_, least_cost_ * std::numbers::sqrt2};
    is_uniform_ = surface.is_uniform();
  }

  [[nodiscard]] Vertex parent_of(const Entry& entry) const { return tree_.anchor(entry.parent).at.unpack(); }

  TAUT_INLINE bool settle(Entry& entry) {
    const Id id = layout_.id(entry.at.unpack());
    if (tree_.parent(id) != entry.parent || tree_.state(id) == Tree::closed) return false;
    if (!is_uniform() && tree_.g(id) != entry.g) return false;
    if (IsLazy && tree_.state(id) == Tree::assumed && !verify(entry, id)) return false;
    tree_.set(id, entry.parent, Tree::closed);
    return true;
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
    if (goal == from || tree_.is_seen(layout_.id(goal)) || !sees(entry.parent, goal)) return;
    open(goal, entry.parent, least_cost_ * length_of(goal.x - from.x, goal.y - from.y), Tree::verified);
  }

  TAUT_INLINE bool expand(const Entry& entry) {
    const Id from_id = layout_.id(entry.at.unpack());
    Directions directions = steps_[from_id];
    own_anchor_ = 0;
    if (is_uniform() && !is_textbook()) {
      // Most neighbors are closed or have this parent already. Sorting them out first saves mispredictions.
      const Directions unseen =
          directions & neighbors_where(from_id, [&](Id id, Direction) { return !tree_.is_seen(id); });
      const double margin = entry.g * (1 - better);
      directions &= ~unseen & neighbors_where(from_id, [&](Id id, Direction d) {
        return tree_.may_gain(id, entry.parent, entry.g + margin + step_lengths_[d % 2]);
      });
      for (Directions left = unseen; left != 0;) relax<false>(entry, take_first(left));
    }
    while (directions != 0) relax<true>(entry, take_first(directions));
    return false;
  }

  void trace(const Entry& last, Route& route) const {
    route.add(last.at.unpack());
    tree_.trace_back(last.parent, route);
  }

 private:
  static constexpr double unreached = std::numeric_limits<double>::infinity();

  /// In steps. Wider buckets expand more vertices and find longer paths; narrower ones are no quicker.
  static constexpr double bucket_width = 0.25;

  /// A g must fall to this share of itself to count as better: the rest is rounding.
  static constexpr double better = 1 - 1e-12;

  [[nodiscard]] bool is_uniform() const { return IsPlain || is_uniform_; }
  [[nodiscard]] bool is_textbook() const { return !IsPlain && is_textbook_; }

  void begin_tree(const Surface& surface) {
    layout_ = surface.layout();
    if (tree_.begin(layout_)) sight_.forget();
  }

  template <class Test>
  TAUT_INLINE Directions neighbors_where(Id id, Test test) const {
    const Id stride = layout_.stride();
    const auto bit = [&](Direction d) TAUT_INLINE_LAMBDA {
      return static_cast<Directions>(
                 test(id + static_cast<Id>(step_y[d]) * stride + static_cast<Id>(step_x[d]), d))
             << d;
    };
    return bit(0) | bit(1) | bit(2) | bit(3) | bit(4) | bit(5) | bit(6) | bit(7);
  }

  template <bool MayBeSeen>
  TAUT_INLINE void relax(const Entry& entry, Direction direction) {
    const Vertex from = entry.at.unpack();
    const Id from_id = layout_.id(from);
    const Vertex at = from.step(direction);
    const Id id = from_id + layout_.offset(direction);
    const bool is_seen = MayBeSeen && tree_.is_seen(id);
    const double to_beat = is_seen ? tree_.g(id) * better : unreached;
    const double by_step =
        entry.g + (IsPlain ? step_lengths_[direction % 2] : step_cost_(from_id, direction));
    if (is_seen && tree_.state(id) == Tree::closed && !(reopens_ && by_step < to_beat)) return;
    if (this->goals().turns_away(at, from)) return;

    const auto& parent = tree_.anchor(entry.parent);
    const double dx = at.x - parent.at.unpack().x;
    const double dy = at.y - parent.at.unpack().y;
    // Compared as squares, so that the branch need not wait for the root.
    const double room = (to_beat - parent.g) * per_least_cost_;
    if (MayBeSeen && dx * dx + dy * dy >= room * std::abs(room) && (IsLazy || !is_textbook())) return;
    const double length = length_of(dx, dy);
    const double at_best = parent.g + least_cost_ * length;
    if (IsLazy && !(is_seen && tree_.state(id) != Tree::assumed)) {
      const double assumed = is_uniform() ? at_best : assume_shortcut(entry, length, by_step, direction);
      if (is_uniform() || assumed < to_beat) open(at, entry.parent, assumed, Tree::assumed);
      return;
    }
    const bool is_priced = !is_uniform() && is_seen && tree_.parent(id) == entry.parent;
    const double by_shortcut = is_priced ? unreached : try_shortcut(entry.parent, at, at_best);
    if (by_shortcut * better <= by_step) {
      if (by_shortcut < to_beat) open(at, entry.parent, by_shortcut, Tree::verified);
    } else if (by_step < to_beat) {
      if (own_anchor_ == 0) own_anchor_ = tree_.add_anchor({entry.g, entry.at, entry.parent});
      open(at, own_anchor_, by_step, Tree::verified);
    }
  }

  TAUT_INLINE void open(Vertex at, AnchorId parent, double g, typename Tree::State state) {
    const Id id = layout_.id(at);
    const Entry next{g, PackedVertex(at), parent};
    if (this->reporter().is_on()) this->report(opening_event(tree_.is_seen(id)), next);
    tree_.set(id, parent, state, g);
    this->open_list().push(g + this->estimate(at), next);
  }

  /// On unequal costs: the way by a step, less the length that the shortcut saves.
  [[nodiscard]] double assume_shortcut(const Entry& entry, double length, double by_step,
                                       Direction direction) const {
    const Vertex from = entry.at.unpack();
    const double rough = length_of(from.x - parent_of(entry).x, from.y - parent_of(entry).y) +
                         length_of(step_x[direction], step_y[direction]);
    return by_step - least_cost_ * (rough - length);
  }

  /// The g of a vertex with this parent, given what it is on equal costs.
  TAUT_INLINE double try_shortcut(AnchorId parent, Vertex at, double on_equal_costs) {
    if (!sees(parent, at)) return unreached;
    if (is_uniform()) return on_equal_costs;
    const auto& anchor = tree_.anchor(parent);
    return anchor.g + price_clear_segment(*surface_, anchor.at.unpack(), at, vertices_);
  }

  TAUT_INLINE bool sees(AnchorId parent, Vertex at) {
    const bool is_clear = (!is_textbook() && ThetaSight<Mode>::lies_between_clear_lines(
                                                 tree_, layout_, parent, at, steps_[layout_.id(at)])) ||
                          sight_.is_clear(tree_, parent, at);
    this->reporter().line(is_clear ? EventKind::sight_clear : EventKind::sight_blocked, at,
                          tree_.anchor(parent).at.unpack());
    return is_clear;
  }

  /// Lazy Theta*'s late look. Says whether the vertex can be expanded now.
  TAUT_INLINE bool verify(Entry& entry, Id id) {
    const double by_shortcut = try_shortcut(entry.parent, entry.at.unpack(), entry.g);
    return (is_uniform() && by_shortcut != unreached) || repair(entry, id, by_shortcut);
  }

  /// Gives a vertex the best neighbor as its parent, unless its shortcut is better still.
  TAUT_NOINLINE bool repair(Entry& entry, Id id, double by_shortcut) {
    const Vertex at = entry.at.unpack();
    double least = by_shortcut * better;
    Direction best = direction_count;
    Directions candidates = 0;
    for (Direction d = 0; d < direction_count; ++d) {
      const Id neighbor = id - layout_.offset(d);
      candidates |= steps_[neighbor] & (static_cast<Directions>(tree_.is_verified(neighbor)) << d);
    }
    while (candidates != 0) {
      const Direction direction = take_first(candidates);
      const Id neighbor = id - layout_.offset(direction);
      if (is_textbook() && tree_.state(neighbor) != Tree::closed) continue;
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
    this->report(EventKind::repair, entry);
    tree_.set(id, entry.parent, Tree::verified, entry.g);
    const double f = entry.g + this->estimate(at);
    if (!this->open_list().is_ahead(f)) return true;
    this->open_list().push(f, entry);
    return false;
  }

  Tree tree_;

  Layout layout_;
  const Surface* surface_ = nullptr;
  const std::uint8_t* steps_ = nullptr;
  ThetaSight<Mode> sight_;
  StepCosts step_cost_;
  double least_cost_ = 1;
  double per_least_cost_ = 1;
  std::array<double, 2> step_lengths_{};  // straight and diagonal, on equal costs

  AnchorId own_anchor_ = 0;  // of the vertex that is being expanded, once a successor needs it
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
