// `tile_astar` for worlds. The tiles relax the steps, and this carries their gains over links and seams.

#include <algorithm>
#include <vector>

#include "search/clutter.hpp"
#include "taut/detail/node_ids.hpp"
#include "world/tuned/accelerator.hpp"
#include "world/tuned/world_tile_steps.hpp"

namespace taut::detail {
namespace {

class SweepingAStar final : public WorldEngine {
 public:
  [[nodiscard]] bool has_lost_way() const override { return best_goal_ && !goal(); }

 protected:
  void start() override {
    flood_.begin(problem().space.layout());
    leaps_.clear();
    leap_numbers_.clear();
    best_goal_.reset();
    best_cost_ = TileFlood::unreached;
    unpaid_ = 0;
    bind();
    const Vertex seed = problem().seeds.all().front().at.unpack();
    lower({seed, seed, as_seed, 0});
    follow_leaps();
  }

  bool run(std::uint64_t& budget) override {
    bind();
    for (;;) {
      for (; unpaid_ != 0 && budget != 0; --budget) {
        if (--unpaid_, is_observed()) report_at(EventKind::expand, rows_[unpaid_]);
      }
      if (unpaid_ != 0) return false;
      if (!(flood_.least_f() < best_cost_ * (1 - tie_tolerance))) break;
      if (budget == 0) return false;
      take(flood_.expand([this](Vertex at) TAUT_INLINE_LAMBDA { return estimate(at); }));
    }
    if (best_goal_ && tree().size() == 0) build_tree(*best_goal_);
    return true;
  }

 private:
  /// A move that gives a vertex its g. The tiles know none but plain steps, so the others are kept.
  struct Leap {
    Vertex to;
    Vertex from;
    Direction side;
    double g;
  };

  void bind() { flood_.bind(steps_.bind(problem().space, false, problem().seeds.all().front().id)); }

  [[nodiscard]] TAUT_INLINE double estimate(Vertex at) const { return problem().distance(at); }
  [[nodiscard]] Id id_of(Vertex at) const { return problem().space.layout().id(at); }

  [[nodiscard]] bool may_leave(Vertex at) const {
    return problem().space.stops().find(id_of(at)) == nullptr ||
           id_of(at) == problem().seeds.all().front().id;
  }

  [[nodiscard]] double price(Vertex from, Vertex to, Direction side, const LinkTable::Arc* arc) const {
    return arc != nullptr ? arc->cost * world_unit
                          : problem().space.prices().step(id_of(from), id_of(to), side);
  }

  void take(const TileFlood::Gains& gains) {
    steps_.find_places(gains, problem().goals, gained_);
    steps_.find_leaps(gains, gained_);
    if (is_observed()) report_openings(gains);
    follow_leaps();
    for (int y = 0; y < tile_side; ++y) {
      const std::uint32_t row = gains.vertices[y];
      if (row != 0) rows_[unpaid_++] = {gains.origin.x + std::countr_zero(row), gains.origin.y + y};
    }
  }

  void lower(const Leap& leap) {
    if (leap.g >= flood_.g(leap.to) * (1 - 0x1p-48)) return;
    flood_.add_source(leap.to, leap.g + estimate(leap.to), leap.g);
    const auto [number, is_new] = leap_numbers_.insert(id_of(leap.to));
    if (is_new) leaps_.emplace_back();
    leaps_[number] = leap;
    gained_.push_back(leap.to);
    if (is_observed()) report_at(EventKind::generate, leap.to);
  }

  /// Goes on from the vertices whose g fell, if they are goals or have links or seams.
  void follow_leaps() {
    while (!gained_.empty()) {
      const Vertex at = gained_.back();
      gained_.pop_back();
      const double g = flood_.g(at);
      if (const Place* const goal = problem().goals.find(id_of(at));
          goal != nullptr && g + goal->price < best_cost_) {
        best_cost_ = g + goal->price;
        best_goal_ = at;
      }
      if (!may_leave(at)) continue;
      steps_.for_each_leap(at, [&](Vertex next, Direction side, const LinkTable::Arc* arc) {
        lower({next, at, side, g + price(at, next, side, arc)});
      });
    }
  }

  /// How a vertex is best reached. Of equally cheap steps it takes `onward`, which makes the fewest turns.
  [[nodiscard]] std::optional<Leap> move_into(Vertex at, Direction onward) const {
    const double g = flood_.g(at);
    if (const std::optional<NodeId> number = leap_numbers_.find(id_of(at)); number && leaps_[*number].g == g)
      return leaps_[*number];
    const Lattice& lattice = problem().ground.lattice;
    std::optional<Leap> best;
    const auto consider = [&](Direction side) {
      const Vertex from = lattice.beside(at, opposite(side));
      if (!problem().space.layout().contains({from.x, from.y}) || flood_.g(from) >= g || !may_leave(from))
        return;
      const double total = flood_.g(from) + price(from, at, side, nullptr);
      if (!best || total < best->g) best = {at, from, side, total};
    };
    const Directions entries = problem().ground.steps->table(true)[id_of(at)] & all_directions;
    if (onward < by_link && has(entries, opposite(onward))) consider(onward);
    if (best && best->g <= g * (1 + 0x1p-50)) return best;
    for (Directions left = entries; left != 0;) consider(opposite(take_first(left)));
    return best;
  }

  /// Puts just the path in the tree, unless the way back is lost.
  void build_tree(Vertex last) {
    way_.clear();
    for (Leap move{last, last, by_link, 0}; move.side != as_seed; way_.push_back(move)) {
      const std::optional<Leap> before = move_into(move.from, move.side);
      if (!before) return;
      move = *before;
    }
    std::reverse(way_.begin(), way_.end());
    for (const Leap& move : way_) {
      const std::uint32_t place = tree().size();
      *tree().room_for(1) = {flood_.g(move.to),
                             PackedVertex(move.to),
                             id_of(move.to),
                             place == 0 ? 0 : place - 1,
                             static_cast<std::uint16_t>(move.side),
                             false,
                             false};
      tree().keep(1);
      if (move.side == by_link || move.to == last) admit(place);
    }
  }

  void report_at(EventKind kind, Vertex at) const {
    const std::optional<Leap> move = move_into(at, by_link);
    report(kind, at, move ? move->from : at, flood_.g(at), estimate(at));
  }

  /// Parents come before their children.
  TAUT_NOINLINE void report_openings(const TileFlood::Gains& gains) const {
    std::vector<std::pair<double, Id>> opened;
    gains.for_each([&](Vertex at) { opened.emplace_back(flood_.g(at), id_of(at)); });
    sort_by(opened, std::less());
    for (const auto& [g, id] : opened) report_at(EventKind::generate, problem().space.layout().vertex(id));
  }

  WorldTileSteps steps_;
  TileFlood flood_;
  NodeIds<Id> leap_numbers_;
  std::vector<Leap> leaps_;
  std::vector<Vertex> gained_;
  std::vector<Leap> way_;
  std::optional<Vertex> best_goal_;
  double best_cost_ = 0;
  std::size_t unpaid_ = 0;  // rows of the last tile, each of which counts as an expansion
  std::array<Vertex, tile_side> rows_{};
};

/// On equal costs a heuristic leads straight to the goal, unless thin walls or floors are in the way.
bool pays_to_sweep(const WorldProblem& problem) {
  const Surface& surface = *problem.ground.surface;
  const bool is_open =
      problem.space.prices().is_uniform() && problem.ground.lattice.floors == 1 &&
      (problem.ground.steps->has_few_rims() || !problem.ground.structure->has_closed_sides());
  constexpr double least_steps = 8;
  return !is_open && !has_narrow_passages(surface) &&
         (problem.metric.straight == 0 ||
          problem.distance(problem.seeds.all().front().at.unpack()) >= least_steps * problem.metric.straight);
}

}  // namespace

const WorldEngineType sweeping_astar{
    [](const WorldProblem& problem) {
      return may_accelerate(problem, Algorithm::astar) && problem.options->turn_cost == 0 &&
             !problem.is_flood() && !problem.keeps_ties() && problem.may_use_tiles && pays_to_sweep(problem);
    },
    [](const WorldProblem&) -> std::unique_ptr<WorldEngine> { return std::make_unique<SweepingAStar>(); }};

}  // namespace taut::detail
