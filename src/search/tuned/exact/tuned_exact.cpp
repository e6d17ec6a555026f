// The shortest path in the plane, tuned. Read search/textbook/exact.cpp first. The differences:
//
// - The edges of a corner are cached (`EdgeCache`), without those into dead ends (`EdgeFinder`).
// - Goals are found by scans from their own side (`Approaches`), not by a test at each expansion.
// - The search goes in rounds, each for longer paths than the last (`Rounds`). Where a point sees very many
//   corners, a round scans only as far as its own paths can go (`Horizon`), and the next expands the same
//   corners again.
// - Behind a speck, edges that a path around its other side beats are left out (`Shadow`).

#include <algorithm>
#include <vector>

#include "search/tuned/exact/cache.hpp"
#include "search/tuned/exact/ends.hpp"
#include "search/tuned/exact/monitors.hpp"
#include "search/tuned/exact/rounds.hpp"
#include "search/tuned/exact/shadow.hpp"
#include "search/tuned/serial_engine.hpp"

namespace taut::detail {
namespace {

struct ExactEntry {
  double g;
  CornerWrap wrap;
  Tilt arrival;
};

template <class Storage>
class TunedExact final : public SerialEngine<TunedExact<Storage>, ExactEntry, Storage> {
 public:
  using Entry = ExactEntry;

  void warm_up(const Surface& surface, const Problem& /*problem*/) override {
    if (!Storage::is_dense) return;
    bind(surface);
    cache_.follow(surface, finder_.ids());
    cache_.fill(surface, finder_);
    tree_.fit_to(finder_.ids());
  }

  void begin(const Surface& surface, const Problem& problem) override {
    tree_.clear();
    expanded_.clear();
    rounds_.clear();
    if constexpr (Storage::is_dense) {
      cache_.follow(surface, finder_.ids());
    } else {
      finder_.ids().clear();
    }
    tree_.fit_to(finder_.ids());
    ends_.begin(surface, problem);
    is_generated_.assign(problem.goals.all().size(), false);
    degree_ = DegreeEstimate(surface.corner_count());
    stall_ = StallDetector(ends_.to_goals().straight(ends_.start()));
    is_greedy_ = ends_.to_goals().is_greedy();
    cell_cost_ = surface.cost_range().least;
    this->start(problem, {0, CornerWrap(CornerIds::start), 0}, {}, 1, {});
  }

  void bind(const Surface& surface) {
    free_ = &surface.rows();
    finder_.bind(surface);
  }

  [[nodiscard]] double heuristic_of(const Entry& entry) const {
    return is_goal(entry) ? 0 : ends_.to_goals().estimate(point(entry.wrap.corner()));
  }

  [[nodiscard]] static bool is_goal(const Entry& entry) { return entry.wrap.corner() == CornerIds::goal; }

  void announce(EventKind kind, const Entry& entry) {
    const CornerId id = entry.wrap.corner();
    const double g = entry.g * cell_cost_;
    const double h = heuristic_of(entry) / ends_.to_goals().weight() * cell_cost_;
    this->problem().observer->on_event(
        {kind, point(id), point(tree_.parent(id)), g, h, g + this->problem().asked_weight * h});
  }

  bool run(std::uint64_t& budget) {
    while (TunedExact::SerialEngine::run(budget)) {
      if (this->has_incumbent() || !(is_bounded() || rounds_.has_waiting())) return true;
      start_round(is_bounded());
    }
    return false;
  }

  [[nodiscard]] TAUT_INLINE bool is_current(const Entry& entry) const {
    return tree_.has(entry.wrap.corner(), entry.g);
  }

  void expand_start(const Entry& /*entry*/) {
    if (ends_.sees_nearest_goal()) {
      relax_goal(CornerIds::start, ends_.in_sight().length, ends_.in_sight().goal);
      return;
    }
    close_corner_at(ends_.start());
    for (std::uint32_t goal = 0; goal < is_generated_.size(); ++goal) close_corner_at(ends_.goal(goal));
    slack_ = 0;
    start_round(true);
  }

  TAUT_INLINE bool expand(const Entry& entry, std::uint64_t /*budget*/) {
    if (is_greedy_) [[unlikely]] {
      drop_weight_if_stalled(entry);
    }
    if (is_bounded()) expanded_.push_back(entry);
    if (const auto* approach = ends_.approaches().from(entry.wrap)) [[unlikely]] {
      follow(entry, *approach);
    }
    if (degree_.is_excessive()) [[unlikely]] {
      expand_into_shadow(entry);
      return false;
    }
    std::span<const Edge> edges;
    if (!Storage::is_dense || !cache_.find(entry.wrap, entry.arrival, edges)) edges = scan(entry);
    for (const Edge& edge : edges) {
      if (edge.departure > entry.arrival) break;
      relax(entry.wrap.corner(), entry.g, edge);
    }
    if (degree_.is_due()) [[unlikely]] {
      sample_degree(entry, edges);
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
  /// The paths of length `straight + slack` fill an ellipse, whose width squared is about 8 * slack *
  /// straight. The first two constants are values of `slack * straight`, which grows fourfold with each
  /// round.
  static constexpr double first_ellipse = 64;

  /// The next round keeps the horizon if the ellipse is below this, and the last round had so many
  /// expansions.
  static constexpr double wide_ellipse = 4000;
  static constexpr std::size_t enough_expansions = 12;

  [[nodiscard]] bool is_bounded() const { return ends_.longest() != endless; }

  [[nodiscard]] TAUT_INLINE bool is_under_horizon(Point at, double g) const {
    return !is_bounded() || g + ends_.to_goals().straight(at) <= ends_.longest();
  }

  [[nodiscard]] Horizon horizon_from(const Entry& entry) const {
    Horizon horizon;
    horizon.aim(point(entry.wrap.corner()), ends_.target(), ends_.longest() - entry.g);
    return horizon;
  }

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
    const double straight = ends_.to_goals().straight(ends_.start());
    const double floor = straight + slack_;
    const bool keeps_horizon =
        slack_ == 0 || (expanded_.size() >= enough_expansions && slack_ * straight < wide_ellipse);
    slack_ += slack_ == 0 ? first_ellipse / std::max(straight, 8.0)
                          : std::min(3 * slack_, Rounds<Entry>::longest_range);
    if (ends_.to_goals().is_straight()) rounds_.start(this->open_list(), floor, straight + slack_);
    if (!scans_ends) return;

    const std::span<const Edge> from_start = ends_.scan(straight + slack_, keeps_horizon, finder_);
    tree_.fit_to(finder_.ids());
    for (const Entry& entry : expanded_) {
      if (is_current(entry)) push(EventKind::improve, entry, heuristic_of(entry));
    }
    expanded_.clear();
    relax_goal(CornerIds::start, ends_.in_sight().length, ends_.in_sight().goal);
    for (const Edge& edge : from_start) relax(CornerIds::start, 0, edge);
  }

  TAUT_NOINLINE std::span<const Edge> scan(const Entry& entry) {
    Horizon horizon = horizon_from(entry);
    const std::span<const Edge> edges =
        Storage::is_dense ? cache_.scan(entry.wrap, entry.arrival, finder_, horizon)
                          : finder_.from_wrap(entry.wrap, {0, entry.arrival}, false, horizon);
    tree_.fit_to(finder_.ids());
    return edges;
  }

  TAUT_NOINLINE void sample_degree(const Entry& entry, std::span<const Edge> edges) {
    const auto is_followed = [&](const Edge& edge) {
      return edge.departure <= entry.arrival &&
             is_under_horizon(point(edge.to.corner()), entry.g + edge.length);
    };
    degree_.sample(static_cast<std::size_t>(std::count_if(edges.begin(), edges.end(), is_followed)),
                   is_bounded());
  }

  TAUT_NOINLINE void expand_into_shadow(const Entry& entry) {
    Horizon horizon = horizon_from(entry);
    for (const Edge& edge : shadow_.edges(entry.wrap, entry.arrival, horizon))
      relax(entry.wrap.corner(), entry.g, edge);
  }

  /// Once a weighted search stalls, it goes on in rounds, without its weight.
  TAUT_NOINLINE void drop_weight_if_stalled(const Entry& latest) {
    if (stall_.is_progressing(ends_.to_goals().straight(point(latest.wrap.corner())))) return;
    is_greedy_ = false;
    ends_.drop_weight();
    for (Entry entry{}; this->open_list().pop(entry);) {
      if (is_current(entry)) rounds_.hold(entry.g + heuristic_of(entry), entry);
    }
    const double straight = ends_.to_goals().straight(ends_.start());
    rounds_.start(this->open_list(), straight, straight + slack_);
  }

  TAUT_NOINLINE void follow(const Entry& entry, const Approaches::Approach& approach) {
    if (approach.edge.departure > entry.arrival) return;
    if (approach.edge.to.corner() == CornerIds::goal) {
      relax_goal(entry.wrap.corner(), entry.g + approach.remaining, approach.goal);
    } else {
      relax(entry.wrap.corner(), entry.g, approach.edge);
    }
  }

  void relax_goal(CornerId from, double g, std::uint32_t goal) {
    if (g >= tree_.to_beat(CornerIds::goal) || g > ends_.longest()) return;
    goal_ = goal;
    tree_.adopt(CornerIds::goal, from, g);
    push(opening_event(is_generated_[goal]), {g, CornerWrap(CornerIds::goal), 0}, 0);
    is_generated_[goal] = true;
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
    push(kind, {g, edge.to, edge.arrival}, ends_.to_goals().estimate(at));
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
  DegreeEstimate degree_;
  StallDetector stall_;
  bool is_greedy_ = false;

  std::uint32_t goal_ = 0;          // the one that `CornerIds::goal` stands for
  std::vector<bool> is_generated_;  // by goal

  Rounds<Entry> rounds_;
  double slack_ = 0;             // how much longer than a straight line this round's paths may be
  std::vector<Entry> expanded_;  // under this round's horizon
};

}  // namespace

const EngineType tuned_exact{[](const Surface&, const Problem& problem) {
                               return problem.may_accelerate(Algorithm::exact) && problem.body.is_point();
                             },
                             make_accelerator<TunedExact>};

}  // namespace taut::detail
