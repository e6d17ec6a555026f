// A* on a map with little paint. It jumps across each plateau as Jump Point Search does, and takes single
// steps on the rims (after Carlson and others, 2023). Canonical paths are shortest wherever a vertex and its
// neighbors cost the same.

#include <algorithm>

#include "search/tuned/astar/step_tree.hpp"
#include "search/tuned/astar/steps.hpp"
#include "search/tuned/jps/jump_scan.hpp"
#include "search/tuned/jps/jump_tree.hpp"
#include "search/tuned/serial_engine.hpp"

namespace taut::detail {
namespace {

struct PlateauEntry {
  double g;
  PackedVertex at;
  std::uint32_t parent;  // its place in the `JumpTree`
  Direction arrival;
  float cost;  // of its cell, which a jump need not look up
};

template <class Storage>
class PlateauJps final : public SerialEngine<PlateauJps<Storage>, PlateauEntry, Storage> {
 public:
  explicit PlateauJps(NodeTable<Storage>& nodes) : nodes_(nodes) {}

  void warm_up(const Surface& surface, const Problem& problem) override {
    static_cast<void>(surface.steps(problem.rule()));
    static_cast<void>(surface.plateau_jumps(problem.steps()));
    static_cast<void>(surface.open_columns());
    nodes_.warm_up(surface.layout().size());
  }

  void begin(const Surface& surface, const Problem& problem) override {
    layout_ = surface.layout();
    successors_ = &canonical_successors(problem.steps(), surface.has_clearance());
    steps_.begin(surface, problem);
    nodes_.begin(layout_.size(), steps_.highest_rank(layout_));
    nodes_.set(layout_.id(problem.start.vertex), 0, east);
    tree_.clear();
    surcharge_.measure(surface, problem, straight_step);
    const Paint& paint = surface.paint();
    least_cost_ = problem.costs.least;
    usual_cost_ = paint.usual_cost;
    unweighted_ = std::min(1 / problem.weight, 1.0);
    savings_ = paint.savings * straight_step;
    const double usual_step = straight_step * usual_cost_;
    constexpr bool f_seldom_falls = true;  // see `weight_on_plateaus`
    this->start(problem,
                {0, PackedVertex(problem.start.vertex), 0, east,
                 surface.cost({problem.start.vertex.x, problem.start.vertex.y})},
                {problem.goals, problem.heuristic, straight_step * problem.weight},
                straight_step / surface.cost_unit(),
                {2 * usual_step, 3 * usual_step * std::max(layout_.width(), layout_.height())},
                f_seldom_falls);
  }

  void bind(const Surface& surface) {
    surface_ = &surface;
    legal_ = surface.steps(this->problem().rule()).data();
    steps_.bind(surface, this->problem());
    jumps_ = &surface.plateau_jumps(this->problem().steps());
  }

  /// The greater of two lower bounds: all the way at the least cost, or at the usual one less the savings.
  [[nodiscard]] TAUT_INLINE double heuristic_of(const PlateauEntry& entry) const {
    const Vertex at = entry.at.unpack();
    const double distance = this->heuristic(at);
    const double by_least = distance * least_cost_ + (surcharge_.is_zero() ? 0 : surcharge_(at));
    return std::max(by_least, distance * unweighted_ * usual_cost_ - savings_);
  }

  [[nodiscard]] Vertex parent_of(const PlateauEntry& entry) const {
    return entry.g == 0 ? entry.at.unpack() : tree_.vertex(entry.parent);
  }

  TAUT_INLINE bool is_current(const PlateauEntry& entry) {
    return nodes_.has(layout_.id(entry.at.unpack()), steps_.rank_of(entry.g));
  }

  void expand_start(const PlateauEntry& start) { open_successors(start, true); }

  TAUT_INLINE bool expand(const PlateauEntry& entry, std::uint64_t /*budget*/) {
    open_successors(entry, false);
    return false;
  }

  void trace(const PlateauEntry& last, Route& route) const {
    tree_.trace_back(last.at.unpack(), last.parent, this->problem().steps(), route);
  }

 private:
  TAUT_NOINLINE void open_successors(const PlateauEntry& entry, bool is_start) {
    const Vertex from = entry.at.unpack();
    const Id id = layout_.id(from);
    parent_ = tree_.add(entry.at, entry.parent);
    const Directions legal = legal_[id] & directions_of(this->problem().moves);
    if (jumps_->rims().test(from.x, from.y)) {
      for (Directions left = legal; left != 0;) {
        const Direction direction = take_first(left);
        open(from.step(direction), entry.g + steps_.cost(id, direction), direction,
             surface_->cost({from.x + step_x[direction], from.y + step_y[direction]}));
      }
      return;
    }
    const Directions directions = is_start ? legal : (*successors_)[entry.arrival][legal_[id]];
    if (this->problem().moves == Moves::four) return jump<false>(entry, directions);
    jump<true>(entry, directions);
  }

  template <bool HasDiagonals>
  TAUT_INLINE void jump(const PlateauEntry& entry, Directions directions) {
    const Vertex from = entry.at.unpack();
    const auto found = [&](Vertex at, std::int64_t length, Direction direction) TAUT_INLINE_LAMBDA {
      open(at, entry.g + static_cast<double>(length) * entry.cost, direction, entry.cost);
    };
    const auto report = [&](Vertex at, Vertex before) {
      this->reporter().line(EventKind::jump_found, at, before);
    };
    const JumpScan<HasDiagonals, true> scan(*surface_, jumps_->planes());
    constexpr bool is_unrolled = Storage::is_dense && HasDiagonals;
    const Reach reach = scan.template jump_all<is_unrolled>(from, directions, found, report);
    for (const Goals::Goal& goal : this->goals().all()) {
      const std::int64_t length = scan.cost_to_goal(from, reach, goal.vertex);
      if (length != 0 && stays_on_plateau(CanonicalPath(from, goal.vertex, this->problem().steps())))
        found(goal.vertex, length, east);
    }
  }

  /// Its primary steps are within reach of a jump, and so on the plateau.
  [[nodiscard]] TAUT_NOINLINE bool stays_on_plateau(const CanonicalPath& path) const {
    Vertex at = path.turn();
    const Direction direction = direction_of(path.to.x - at.x, path.to.y - at.y);
    while (at != path.to && !jumps_->rims().test(at.x, at.y)) at = at.step(direction);
    return at == path.to;
  }

  TAUT_NOINLINE void open(Vertex at, double g, Direction arrival, float cost) {
    const Id id = layout_.id(at);
    const std::uint64_t rank = steps_.rank_of(g);
    if (!nodes_.is_improved_by(rank, id)) return;
    const PlateauEntry next{g, PackedVertex(at), parent_, arrival, cost};
    if (this->reporter().is_on()) this->report(opening_event(nodes_.is_seen(id)), next);
    nodes_.set(id, rank, east);
    prefetch_element(legal_, id);
    this->open_list().push(g + heuristic_of(next), next);
  }

  NodeTable<Storage>& nodes_;
  Layout layout_;
  const Surface* surface_ = nullptr;
  const std::uint8_t* legal_ = nullptr;
  const SuccessorTable* successors_ = nullptr;
  const PlateauJumps* jumps_ = nullptr;
  PricedSteps steps_;
  JumpTree tree_;
  std::uint32_t parent_ = 0;
  GoalSurcharge<double> surcharge_;
  double least_cost_ = 1;
  double usual_cost_ = 1;
  double savings_ = 0;
  double unweighted_ = 1;  // takes the weight out of a distance
};

bool supports_plateaus(const Surface& surface, const Problem& problem) {
  return is_tuned_astar(problem) && !problem.interpolates && problem.landmarks == nullptr &&
         suits_plateaus(surface, problem);
}

}  // namespace

const EngineType plateau_jps{supports_plateaus, make_accelerator<PlateauJps>};

}  // namespace taut::detail
