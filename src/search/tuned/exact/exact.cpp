// The shortest path in the plane: A* on the visibility graph, cut down to what a taut string can use (Oh and
// Leong, 2017). It bends only at convex corners, and always toward the wall.
//
// The search goes in rounds, each for longer paths than the last. Under a horizon (see `Ends`) a round looks
// at nothing beyond its own paths, so the next one expands the same corners again.

#include "search/tuned/exact/exact.hpp"

#include <algorithm>
#include <vector>

#include "search/tuned/exact/cache.hpp"
#include "search/tuned/exact/ends.hpp"
#include "search/tuned/exact/gauges.hpp"
#include "search/tuned/exact/rounds.hpp"
#include "search/tuned/exact/shadow.hpp"
#include "search/tuned/tuned_engine.hpp"

namespace taut::detail {
namespace {

struct ExactEntry {
  double g;
  Turn turn;
  Tilt arrival;
};

template <class Mode>
class Exact final : public BestFirst<Exact<Mode>, ExactEntry, Mode> {
 public:
  using Entry = ExactEntry;

  void warm_up(const Surface& surface, const Problem& problem) override {
    if (!caches(problem)) return;
    bind(surface);
    cache_.follow(surface, finder_.ids());
    cache_.fill(surface, finder_);
    tree_.fit_to(finder_.ids());
  }

  void begin(const Surface& surface, const Problem& problem) override {
    tree_.clear();
    expanded_.clear();
    rounds_.clear();
    if constexpr (Mode::is_dense) {
      cache_.follow(surface, finder_.ids());
    } else {
      finder_.ids().clear();
    }
    tree_.fit_to(finder_.ids());
    ends_.begin(surface, problem);
    is_offered_.assign(problem.goals.all().size(), false);
    richness_ = Richness(surface.corner_count());
    patience_ = Patience(ends_.gap().straight(ends_.start()));
    is_greedy_ = ends_.gap().is_greedy() && !problem.is_textbook;
    cell_cost_ = surface.cost_range().least;
    this->start(problem, {0, Turn(CornerIds::start), 0}, 1, 1, {});
  }

  void bind(const Surface& surface) {
    free_ = &surface.rows();
    finder_.bind(surface);
  }

  [[nodiscard]] double estimate_of(const Entry& entry) const {
    return is_goal(entry) ? 0 : ends_.gap().estimate(point(entry.turn.corner()));
  }

  [[nodiscard]] static bool is_goal(const Entry& entry) { return entry.turn.corner() == CornerIds::goal; }

  void announce(EventKind kind, const Entry& entry) {
    const CornerId id = entry.turn.corner();
    const double g = entry.g * cell_cost_;
    const double h = estimate_of(entry) / ends_.gap().weight() * cell_cost_;
    this->problem().observer->on_event(
        {kind, point(id), point(tree_.parent(id)), g, h, g + this->problem().weight * h});
  }

  TAUT_INLINE bool pop(Entry& entry) {
    while (!this->open_list().pop(entry)) {
      if (this->open_list().has_bound() || !(is_bounded() || rounds_.has_waiting())) return false;
      start_round(is_bounded());
    }
    return true;
  }

  TAUT_INLINE bool settle(const Entry& entry) { return is_current(entry); }

  void expand_start(const Entry& /*entry*/) {
    if (ends_.sees_nearest_goal() && !this->problem().is_textbook) {
      offer_goal(CornerIds::start, ends_.in_sight().length, ends_.in_sight().goal);
      return;
    }
    close_corner_at(ends_.start());
    for (std::uint32_t goal = 0; goal < is_offered_.size(); ++goal) close_corner_at(ends_.goal(goal));
    slack_ = 0;
    start_round(true);
  }

  TAUT_INLINE bool expand(const Entry& entry) {
    if (is_greedy_) [[unlikely]] {
      try_patience(entry);
    }
    if (is_bounded()) expanded_.push_back(entry);
    if (const auto* approach = ends_.approaches().from(entry.turn)) [[unlikely]] {
      follow(entry, *approach);
    }
    if (richness_.is_excessive()) [[unlikely]] {
      expand_into_shadow(entry);
      return false;
    }
    std::span<const Edge> edges;
    if (!caches(this->problem()) || !cache_.find(entry.turn, entry.arrival, edges)) edges = scan(entry);
    for (const Edge& edge : edges) {
      if (edge.departure > entry.arrival) break;
      relax(entry.turn.corner(), entry.g, edge);
    }
    if (richness_.is_due()) [[unlikely]] {
      sample_richness(entry, edges);
    }
    return false;
  }

  void trace(const Entry& /*last*/, Route& route) const {
    route.add(this->goals().all()[goal_].position.value_or(point(CornerIds::goal)));
    for (CornerId id = tree_.parent(CornerIds::goal); id != CornerIds::start; id = tree_.parent(id))
      route.add(point(id));
    route.add(this->problem().start.position.value_or(ends_.start()));
  }

 private:
  /// A round's paths fill an ellipse, the square of whose width is twice the slack times the straight line.
  /// Its width doubles with each round. The horizon stays while it is narrow and a round gets far under it.
  static constexpr double first_ellipse = 64;
  static constexpr double wide_ellipse = 4000;
  static constexpr std::size_t thriving = 12;

  static bool caches(const Problem& problem) { return Mode::is_dense && !problem.is_textbook; }

  [[nodiscard]] bool is_bounded() const { return ends_.longest() != endless; }

  [[nodiscard]] TAUT_INLINE bool is_under_horizon(Point at, double g) const {
    return !is_bounded() || g + ends_.gap().straight(at) <= ends_.longest();
  }

  [[nodiscard]] Horizon horizon_from(const Entry& entry) const {
    Horizon horizon;
    horizon.aim(point(entry.turn.corner()), ends_.target(), ends_.longest() - entry.g);
    return horizon;
  }

  [[nodiscard]] bool is_current(const Entry& entry) const { return tree_.has(entry.turn.corner(), entry.g); }

  [[nodiscard]] Point point(CornerId id) const {
    if (id == CornerIds::start) return ends_.start();
    return id == CornerIds::goal ? ends_.goal(goal_) : corner_point(finder_.ids().place(id));
  }

  /// A corner at an end of the path is that end, and no vertex of its own.
  void close_corner_at(Point end) {
    const Vertex at{static_cast<int>(end.x), static_cast<int>(end.y)};
    if (corner_point(at) != end || !convex_corner_at(*free_, at)) return;
    const CornerId id = finder_.ids().id(at);
    tree_.fit_to(finder_.ids());
    tree_.adopt(id, CornerIds::start, 0);
  }

  TAUT_NOINLINE void start_round(bool scans_ends) {
    const double straight = ends_.gap().straight(ends_.start());
    const double floor = straight + slack_;
    const bool keeps_horizon =
        slack_ == 0 || (expanded_.size() >= thriving && slack_ * straight < wide_ellipse);
    slack_ += slack_ == 0 ? first_ellipse / std::max(straight, 8.0)
                          : std::min(3 * slack_, Rounds<Entry>::longest_range);
    if (ends_.gap().is_straight() && !this->problem().is_textbook)
      rounds_.start(this->open_list(), floor, straight + slack_);
    if (!scans_ends) return;

    const std::span<const Edge> from_start = ends_.scan(straight + slack_, keeps_horizon, finder_);
    tree_.fit_to(finder_.ids());
    for (const Entry& entry : expanded_) {
      if (is_current(entry)) push(EventKind::improve, entry, estimate_of(entry));
    }
    expanded_.clear();
    offer_goal(CornerIds::start, ends_.in_sight().length, ends_.in_sight().goal);
    for (const Edge& edge : from_start) relax(CornerIds::start, 0, edge);
  }

  TAUT_NOINLINE std::span<const Edge> scan(const Entry& entry) {
    Horizon horizon = horizon_from(entry);
    const std::span<const Edge> edges =
        caches(this->problem())
            ? cache_.scan(entry.turn, entry.arrival, finder_, horizon)
            : finder_.from_turn(entry.turn, {0, entry.arrival}, this->problem().is_textbook, horizon);
    tree_.fit_to(finder_.ids());
    return edges;
  }

  TAUT_NOINLINE void sample_richness(const Entry& entry, std::span<const Edge> edges) {
    if (this->problem().is_textbook) return;
    const auto is_followed = [&](const Edge& edge) {
      return edge.departure <= entry.arrival &&
             is_under_horizon(point(edge.to.corner()), entry.g + edge.length);
    };
    richness_.sample(static_cast<std::size_t>(std::count_if(edges.begin(), edges.end(), is_followed)),
                     is_bounded());
  }

  TAUT_NOINLINE void expand_into_shadow(const Entry& entry) {
    Horizon horizon = horizon_from(entry);
    for (const Edge& edge : shadow_.edges(entry.turn, entry.arrival, horizon))
      relax(entry.turn.corner(), entry.g, edge);
  }

  /// When it runs out, the search goes on in rounds, without its weight.
  TAUT_NOINLINE void try_patience(const Entry& latest) {
    if (patience_.lasts(ends_.gap().straight(point(latest.turn.corner())))) return;
    is_greedy_ = false;
    ends_.drop_weight();
    for (Entry entry{}; this->open_list().pop(entry);) {
      if (is_current(entry)) rounds_.hold(entry.g + estimate_of(entry), entry);
    }
    const double straight = ends_.gap().straight(ends_.start());
    rounds_.start(this->open_list(), straight, straight + slack_);
  }

  TAUT_NOINLINE void follow(const Entry& entry, const Approaches::Approach& approach) {
    if (approach.edge.departure > entry.arrival) return;
    if (approach.edge.to.corner() == CornerIds::goal) {
      offer_goal(entry.turn.corner(), entry.g + approach.remaining, approach.goal);
    } else {
      relax(entry.turn.corner(), entry.g, approach.edge);
    }
  }

  void offer_goal(CornerId from, double g, std::uint32_t goal) {
    if (g >= tree_.to_beat(CornerIds::goal) || g > ends_.longest()) return;
    goal_ = goal;
    tree_.adopt(CornerIds::goal, from, g);
    push(opening_event(is_offered_[goal]), {g, Turn(CornerIds::goal), 0}, 0);
    is_offered_[goal] = true;
  }

  TAUT_INLINE void relax(CornerId from, double from_g, const Edge& edge) {
    const CornerId id = edge.to.corner();
    const double g = from_g + edge.length;
    if (g >= tree_.to_beat(id)) return;
    const Point at = corner_point(finder_.ids().place(id));
    if (!is_under_horizon(at, g)) return;
    const EventKind kind = opening_event(tree_.to_beat(id) != endless);
    tree_.adopt(id, from, g);
    cache_.prefetch(edge.to);
    push(kind, {g, edge.to, edge.arrival}, ends_.gap().estimate(at));
  }

  TAUT_INLINE void push(EventKind kind, const Entry& entry, double h) {
    this->report(kind, entry);
    rounds_.push(this->open_list(), entry.g + h, entry);
  }

  const BitPlane* free_ = nullptr;
  double cell_cost_ = 1;
  EdgeFinder finder_;
  EdgeCache cache_;
  Ends ends_;
  CornerTree tree_;
  Shadow shadow_{finder_, tree_, ends_};
  Richness richness_;
  Patience patience_;
  bool is_greedy_ = false;

  std::uint32_t goal_ = 0;        // the one that `CornerIds::goal` stands for
  std::vector<bool> is_offered_;  // by goal

  Rounds<Entry> rounds_;
  double slack_ = 0;             // how much longer than a straight line this round's paths may be
  std::vector<Entry> expanded_;  // under this round's horizon
};

}  // namespace

template <class Mode>
std::unique_ptr<Engine> make_exact() {
  return std::make_unique<Exact<Mode>>();
}

template std::unique_ptr<Engine> make_exact<Dense>();
template std::unique_ptr<Engine> make_exact<Paged>();

}  // namespace taut::detail
