// Jump Point Search in a world that is mostly flat. Jumps stop on rims, where it takes single steps and
// links.

#include "search/clutter.hpp"
#include "search/tuned/jps/jump_scan.hpp"
#include "world/tuned/accelerator.hpp"

namespace taut::detail {
namespace {

template <class Storage>
class WorldJps final : public WorldAccelerator<WorldJps<Storage>, Storage, SerialList> {
 public:
  static constexpr std::size_t layers = 1;

  void warm_up(const WorldProblem& problem) override {
    WorldJps::WorldAccelerator::warm_up(problem);
    find_planes(problem);
  }

  void bind() {
    surface_ = this->problem().ground.surface;
    moves_ = this->problem().ground.steps->gait().moves;
    jumps_ = nullptr;
  }

  [[nodiscard]] Bucketing bucketing() const {
    const WorldProblem& problem = this->problem();
    const double step = surface_->is_uniform()
                            ? problem.ground.least_cost() * world_unit
                            : surface_->paint().usual_cost * surface_->cost_unit() * world_unit;
    return {2 * step, 3 * step * std::max(problem.ground.lattice.width, problem.ground.lattice.height)};
  }

  TAUT_INLINE Flag is_current(const Reached& entry) {
    return this->keys()[entry.state] == Keys::key_of(entry.g);
  }

  TAUT_INLINE bool improve(const Reached& entry) {
    std::uint64_t& key = this->keys()[entry.state];
    if (Keys::key_of(entry.g) - Keys::slack <= key) return false;
    key = Keys::key_of(entry.g);
    return true;
  }

  TAUT_INLINE void expand(std::uint32_t place, std::span<const Reached> batch) {
    const Reached& entry = batch.front();
    if (jumps_ == nullptr) [[unlikely]] {
      if (entry.arrival == as_seed && opens_direct_path(place)) return;
      find_planes(this->problem());
    }
    const Vertex from = entry.at.unpack();
    if (jumps_->rims().test(from.x, from.y))
      return this->open_moves(place, this->problem().space.prices(), [](Direction) { return 0.0; });
    const Directions legal = legal_[entry.state];
    const Directions directions =
        entry.arrival >= by_link ? legal & directions_of(moves_) : (*successors_)[entry.arrival][legal];
    if (moves_ == Moves::four) return jump<false>(place, directions);
    jump<true>(place, directions);
  }

 private:
  using Keys = KeyTable<Storage>;

  void find_planes(const WorldProblem& problem) {
    const Surface& surface = *problem.ground.surface;
    const Moves moves = problem.ground.steps->gait().moves;
    jumps_ = &problem.ground.steps->jumps(surface);
    legal_ = surface.steps(step_rule(moves, Vertices::centers)).data();
    successors_ = &canonical_successors(moves, surface.has_clearance());
    static_cast<void>(surface.open_columns());
  }

  /// The end of a canonical path from an entry, whose steps cost as they do at its own cell.
  [[nodiscard]] TAUT_INLINE Reached jumped(std::uint32_t place, const Reached& entry, Vertex to,
                                           Direction arrival) const {
    const WorldSpace& space = this->problem().space;
    const int dx = std::abs(to.x - entry.at.unpack().x);
    const int dy = std::abs(to.y - entry.at.unpack().y);
    const int diagonals = moves_ == Moves::four ? 0 : std::min(dx, dy);
    const double cost = (dx + dy - 2 * diagonals) * space.prices().level_step(entry.state, entry.state, 0) +
                        diagonals * space.prices().level_step(entry.state, entry.state, 1);
    return {entry.g + cost,
            PackedVertex(to),
            space.layout().id(to),
            place,
            static_cast<std::uint16_t>(arrival),
            true,
            false};
  }

  /// If the canonical path to the only goal is open and as cheap as h, no jump planes are needed.
  bool opens_direct_path(std::uint32_t place) {
    const WorldProblem& problem = this->problem();
    if (problem.goals.all().size() != 1 || !problem.space.prices().is_uniform()) return false;
    const Reached& start = this->tree()[place];
    const CanonicalPath path(start.at.unpack(), problem.goals.all().front().at.unpack(), moves_);
    const Reached goal = jumped(place, start, path.to, east);
    if (goal.g > this->estimate(start) * (1 + tie_tolerance)) return false;
    const std::uint16_t* const table = problem.ground.steps->table(false);
    Id id = start.state;
    const auto goes_along = [&](Direction side, int steps) {
      const Id offset = problem.space.layout().offset(side);
      for (; steps != 0 && has(table[id], side); --steps) id += offset;
      return steps == 0;
    };
    const Lattice& lattice = problem.ground.lattice;
    if (lattice.floor_of(path.from) != lattice.floor_of(path.to) ||
        !goes_along(path.primary, path.primary_steps) ||
        !goes_along(direction_of(path.to.x - path.turn().x, path.to.y - path.turn().y),
                    path.straight_steps()))
      return false;
    this->open(goal);
    return true;
  }

  template <bool HasDiagonals>
  TAUT_INLINE void jump(std::uint32_t place, Directions directions) {
    const Reached& entry = this->tree()[place];
    const Vertex from = entry.at.unpack();
    const auto found = [&](Vertex at, std::int64_t /*length*/, Direction direction)
                           TAUT_INLINE_LAMBDA { open_jump(place, entry, at, direction); };
    const auto scanned = [&](Vertex at, Vertex before) {
      if (this->is_reporting()) this->report(EventKind::jump_found, at, before);
    };
    const JumpScan<HasDiagonals, true> scan(*surface_, jumps_->planes());
    const Reach reach =
        scan.template jump_all < Storage::is_dense && HasDiagonals > (from, directions, found, scanned);
    for (const Place& goal : this->problem().goals.all()) {
      const Vertex to = goal.at.unpack();
      if (scan.cost_to_goal(from, reach, to) == 0) continue;
      // A goal with a price may be passed through, so it needs its true arrival.
      const CanonicalPath path(from, to, moves_);
      const Vertex turn = path.turn();
      const Direction last = turn == to ? path.primary : direction_of(to.x - turn.x, to.y - turn.y);
      if (turn == to || !meets_rim(turn, last, path.straight_steps())) open_jump(place, entry, to, last);
    }
  }

  /// Whether a jump that starts here would stop before so many steps.
  [[nodiscard]] bool meets_rim(Vertex from, Direction side, int steps) const {
    return jumps_->rims().test(from.x, from.y) ||
           (jumps_->planes().is_onward(from, side) && jumps_->planes().jump_length(from, side) < steps);
  }

  TAUT_NOINLINE void open_jump(std::uint32_t place, const Reached& entry, Vertex to, Direction arrival) {
    const Reached next = jumped(place, entry, to, arrival);
    const bool was_seen = this->is_reporting() && this->keys()[next.state] != 0;
    this->keys().expect(1);
    if (!improve(next)) return;
    prefetch_element(legal_, next.state);
    this->push(next, was_seen);
  }

  const Surface* surface_ = nullptr;
  Moves moves_ = Moves::eight;
  const PlateauJumps* jumps_ = nullptr;  // null until a jump is needed
  const std::uint8_t* legal_ = nullptr;
  const SuccessorTable* successors_ = nullptr;
};

}  // namespace

bool can_jump(const WorldProblem& problem) {
  return !problem.ground.lattice.is_hex() && WorldSpace::layer_count(*problem.options) == 1 &&
         !problem.keeps_ties();
}

bool pays_to_jump(const WorldProblem& problem) {
  constexpr std::size_t most_goals = 64;  // every expansion looks for every goal
  const Surface& surface = *problem.ground.surface;
  return can_jump(problem) && problem.goals.all().size() <= most_goals &&
         problem.ground.steps->has_few_rims() && !has_too_many_specks_to_jump(surface) &&
         (surface.is_uniform() || surface.paint().is_light);
}

const WorldEngineType world_jps{
    [](const WorldProblem& problem) { return problem.algorithm == Algorithm::jps; },
    make_world_accelerator<WorldJps>};

}  // namespace taut::detail
