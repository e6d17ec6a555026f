// A* and Dijkstra's algorithm on unequal costs, a tile at a time. Each row of a tile in which a vertex is
// improved counts as one expansion.

#include <vector>

#include "grid/sorting.hpp"
#include "search/clutter.hpp"
#include "search/tuned/astar/step_tree.hpp"
#include "search/tuned/tiles/descent.hpp"
#include "search/tuned/tiles/landmarks.hpp"
#include "search/tuned/tuned_engine.hpp"

namespace taut::detail {
namespace {

TileSteps steps_of(const Surface& surface, const Problem& problem) {
  TileSteps steps(surface, problem.rule(), problem.moves);
  steps.interpolates = problem.interpolates;
  return steps;
}

class TileAStar final : public TunedEngine<TileAStar, StepEntry, Paged, TileFlood> {
 public:
  void warm_up(const Surface& surface, const Problem& problem) override {
    static_cast<void>(surface.steps(problem.rule()));
    open_list().begin(surface.layout());
  }

  void begin(const Surface& surface, const Problem& problem) override {
    GoalDistance<double> distance(problem.goals, problem.heuristic,
                                  straight_step * double{problem.costs.least} * problem.weight);
    surcharge_.measure(surface, problem, straight_step);
    distance.add(surcharge_);
    landmarks_ = problem.landmarks == nullptr
                     ? LandmarkHeuristic()
                     : problem.landmarks->aim(surface, steps_of(surface, problem), problem.goals);
    unpaid_ = 0;
    if (problem.observer != nullptr) seen_ = PagedArray<bool>(surface.layout().size());
    open_list().begin(surface.layout(), problem.overestimates());
    start(problem, {0, PackedVertex(problem.start.vertex), east}, distance,
          straight_step / surface.cost_unit());
  }

  void bind(const Surface& surface) {
    open_list().bind(steps_of(surface, problem()));
    descent_ = Descent(surface, open_list());
  }

  void expand_start(const StepEntry& first) {
    open_list().add_source(first.at.unpack(), heuristic_of(first));
  }

  /// Says whether no tile is left that could beat the incumbent.
  bool run(std::uint64_t& budget) {
    for (;;) {
      for (; unpaid_ != 0 && budget != 0; --budget) report(EventKind::expand, rows_[--unpaid_]);
      if (unpaid_ != 0) return false;
      if (!(open_list().least_f() < incumbent_cost() * beyond_rounding)) return true;
      if (budget == 0) return false;
      take(open_list().expand([this](Vertex at)
                                  TAUT_INLINE_LAMBDA { return std::max(heuristic(at), landmarks_(at)); }));
    }
  }

  [[nodiscard]] static Vertex parent_of(const StepEntry& entry) {
    return entry.at.unpack().step(entry.arrival, entry.g == 0 ? 0 : -1);
  }

  void trace(const StepEntry& goal, Route& route) const { descent_.trace_back(goal.at.unpack(), route); }

  [[nodiscard]] double found_cost() const override { return incumbent_cost() / straight_step; }

 private:
  [[nodiscard]] StepEntry entry_at(Vertex at) {
    return {open_list().g(at), PackedVertex(at), opposite(descent_.step_back(at))};
  }

  void take(TileFlood::Gains gains) {
    if (reporter().is_on()) report_openings(gains);
    const auto meets_tile = [&](const Goals::Box& box) {
      const Vertex middle = gains.origin.step(south_east, tile_side / 2);
      return std::max(box.gap_x(middle), box.gap_y(middle)) <= tile_side / 2;
    };
    if (std::any_of(goals().boxes().begin(), goals().boxes().end(), meets_tile)) {
      gains.for_each([&](Vertex at) {
        if (!goals().holds(at)) return;
        admit(entry_at(at));
        gains.vertices[at.y - gains.origin.y] ^= 1U << (at.x - gains.origin.x);
      });
    }
    for (int y = 0; y < tile_side; ++y) {
      const std::uint32_t row = gains.vertices[y];
      if (reporter().is_on() && row != 0)
        rows_[unpaid_] = entry_at({gains.origin.x + std::countr_zero(row), gains.origin.y + y});
      unpaid_ += row != 0 ? 1 : 0;
    }
  }

  /// Parents come before their children.
  TAUT_NOINLINE void report_openings(const TileFlood::Gains& gains) {
    std::vector<StepEntry> opened;
    gains.for_each([&](Vertex at) { opened.push_back(entry_at(at)); });
    sort_by(opened, [](const StepEntry& a, const StepEntry& b) {
      return std::tie(a.g, a.at.bits) < std::tie(b.g, b.at.bits);
    });
    for (const StepEntry& entry : opened) {
      bool& was_seen = seen_[open_list().steps().layout.id(entry.at.unpack())];
      report(opening_event(std::exchange(was_seen, true)), entry);
    }
  }

  GoalSurcharge<double> surcharge_;
  LandmarkHeuristic landmarks_;
  Descent descent_;
  std::size_t unpaid_ = 0;  // rows of the last tile

  // For an observer: the first improved vertex of each such row, and the vertices that it has heard of.
  std::array<StepEntry, tile_side> rows_{};
  PagedArray<bool> seen_;
};

}  // namespace

const EngineType tile_astar{
    [](const Surface& surface, const Problem& problem) {
      return is_tuned_astar(problem) && is_long_trip_on_costs(surface, problem) &&
             (problem.landmarks != nullptr || problem.interpolates || !has_narrow_passages(surface));
    },
    make_engine<TileAStar>};

}  // namespace taut::detail
