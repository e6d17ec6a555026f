// Jump Point Search in a world that is mostly flat. Jumps stop on rims, where it takes single steps and
// links.

#include "search/clutter.hpp"
#include "search/tuned/jps/jump_scan.hpp"
#include "world/tuned/accelerator.hpp"
#include "world/tuned/jump_lists.hpp"

namespace taut::detail {
namespace {

template <class Storage>
class WorldJps final : public WorldAccelerator<WorldJps<Storage>, Storage, SerialList> {
 public:
  static constexpr std::size_t layers = 1;

  void prepare() override {
    const WorldProblem& problem = this->problem();
    WorldJps::WorldAccelerator::prepare();
    bind();
    find_planes(problem);
    if (!Storage::is_dense || !problem.space.prices().is_uniform()) return;
    lists_.commit();
    jumps_->planes().for_each_forced([&](Vertex at, Direction arrival) {
      const Reached entry{
          0,    PackedVertex(at), problem.space.layout().id(at), 0, static_cast<std::uint16_t>(arrival), true,
          false};
      if (lists_.is_full() || jumps_->rims().test(at.x, at.y) || lists_.find(entry.state, arrival) != nullptr)
        return;
      static_cast<void>(moves_ == Moves::four ? add_list<false>(entry) : add_list<true>(entry));
    });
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
    if (moves_ == Moves::four) return jump<false>(place, entry);
    jump<true>(place, entry);
  }

 private:
  using Keys = KeyTable<Storage>;

  void find_planes(const WorldProblem& problem) {
    const Surface& surface = *problem.ground.surface;
    const Moves moves = problem.ground.steps->gait().moves;
    jumps_ = &problem.ground.steps->jumps(surface);
    legal_ = surface.steps(step_rule(moves, Vertices::centers)).data();
    successors_ = &canonical_successors(moves, surface.has_clearance());
    scan_with_diagonals_ = {surface, jumps_->planes()};
    scan_without_diagonals_ = {surface, jumps_->planes()};
    const StepPrices& prices = problem.space.prices();
    keeps_lists_ =
        Storage::is_dense && prices.is_uniform() &&
        lists_.serves(problem.ground, {prices.uniform_step(east), prices.uniform_step(south_east)});
  }

  /// A canonical path from an entry, whose steps cost as they do at its own cell.
  [[nodiscard]] TAUT_INLINE JumpLists::Hop hop_to(const Reached& entry, Vertex to, Direction arrival) const {
    const StepPrices& prices = this->problem().space.prices();
    const int dx = std::abs(to.x - entry.at.unpack().x);
    const int dy = std::abs(to.y - entry.at.unpack().y);
    const int diagonals = moves_ == Moves::four ? 0 : std::min(dx, dy);
    return {(dx + dy - 2 * diagonals) * prices.level_step(entry.state, entry.state, 0) +
                diagonals * prices.level_step(entry.state, entry.state, 1),
            PackedVertex(to), arrival};
  }

  /// If the canonical path to the only goal is open and as cheap as h, no jump planes are needed.
  bool opens_direct_path(std::uint32_t place) {
    const WorldProblem& problem = this->problem();
    if (problem.goals.all().size() != 1 || !problem.space.prices().is_uniform()) return false;
    const Reached& start = this->tree()[place];
    const CanonicalPath path(start.at.unpack(), problem.goals.all().front().at.unpack(), moves_);
    const JumpLists::Hop hop = hop_to(start, path.to, east);
    if (hop.cost > this->estimate(start) * (1 + tie_tolerance)) return false;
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
    open_hop(place, start, hop);
    return true;
  }

  template <bool HasDiagonals>
  [[nodiscard]] TAUT_INLINE const auto& scan() const {
    if constexpr (HasDiagonals) {
      return scan_with_diagonals_;
    } else {
      return scan_without_diagonals_;
    }
  }

  template <bool HasDiagonals>
  TAUT_INLINE void jump(std::uint32_t place, const Reached& entry) {
    const Vertex from = entry.at.unpack();
    const JumpLists::List* list = keeps_lists_ ? lists_.find(entry.state, entry.arrival) : nullptr;
    Reach reach{};
    if (list == nullptr) {
      if (jumps_->rims().test(from.x, from.y))
        return this->open_moves(place, this->problem().space.prices(), [](Direction) { return 0.0; });
      if (keeps_lists_ && entry.arrival < by_link && !lists_.is_full()) {
        list = &add_list<HasDiagonals>(entry);
      } else {
        reach = read_jumps < HasDiagonals,
        Storage::is_dense &&
            HasDiagonals > (entry, [&](const JumpLists::Hop& hop) { open_scanned_hop(place, entry, hop); });
      }
    }
    if (list != nullptr) {
      reach = list->reach;
      for (const JumpLists::Hop& hop : lists_.hops(*list)) open_hop(place, entry, hop);
    }
    for (const Place& goal : this->problem().goals.all()) {
      if (scan<HasDiagonals>().cost_to_goal(from, reach, goal.at.unpack()) != 0) [[unlikely]] {
        open_goal(place, entry, goal.at.unpack());
      }
    }
  }

  template <bool HasDiagonals>
  TAUT_NOINLINE const JumpLists::List& add_list(const Reached& entry) {
    return lists_.add(entry.state, entry.arrival,
                      [&](auto add) { return this->template read_jumps<HasDiagonals, false>(entry, add); });
  }

  template <bool HasDiagonals, bool IsUnrolled>
  TAUT_INLINE Reach read_jumps(const Reached& entry, auto take) const {
    const Directions legal = legal_[entry.state];
    const auto found = [&](Vertex at, std::int64_t /*length*/, Direction direction)
                           TAUT_INLINE_LAMBDA { take(hop_to(entry, at, direction)); };
    const auto scanned = [&](Vertex at, Vertex before) {
      if (this->is_reporting()) this->report(EventKind::jump_found, at, before);
    };
    return scan<HasDiagonals>().template jump_all<IsUnrolled>(
        entry.at.unpack(),
        entry.arrival >= by_link ? legal & directions_of(moves_) : (*successors_)[entry.arrival][legal],
        found, scanned);
  }

  /// A goal with a price may be passed through, so it needs its true arrival.
  TAUT_NOINLINE void open_goal(std::uint32_t place, const Reached& entry, Vertex goal) {
    const CanonicalPath path(entry.at.unpack(), goal, moves_);
    const Vertex turn = path.turn();
    const Direction last = turn == goal ? path.primary : direction_of(goal.x - turn.x, goal.y - turn.y);
    if (turn == goal || !meets_rim(turn, last, path.straight_steps()))
      open_scanned_hop(place, entry, hop_to(entry, goal, last));
  }

  /// Whether a jump that starts here would stop before so many steps.
  [[nodiscard]] bool meets_rim(Vertex from, Direction side, int steps) const {
    return jumps_->rims().test(from.x, from.y) ||
           (jumps_->planes().is_onward(from, side) && jumps_->planes().jump_length(from, side) < steps);
  }

  TAUT_INLINE void open_hop(std::uint32_t place, const Reached& entry, const JumpLists::Hop& hop) {
    const Id id = this->problem().space.layout().id(hop.at.unpack());
    const Reached next{
        entry.g + hop.cost, hop.at, id, place, static_cast<std::uint16_t>(hop.arrival), true, false};
    const bool was_seen = this->is_reporting() && this->keys()[id] != 0;
    this->keys().expect(1);
    if (!improve(next)) return;
    keeps_lists_ ? lists_.prefetch(id) : prefetch_element(legal_, id);
    this->push(next, was_seen);
  }

  TAUT_NOINLINE void open_scanned_hop(std::uint32_t place, const Reached& entry, const JumpLists::Hop& hop) {
    open_hop(place, entry, hop);
  }

  const Surface* surface_ = nullptr;
  Moves moves_ = Moves::eight;
  const PlateauJumps* jumps_ = nullptr;  // null until a jump is needed
  const std::uint8_t* legal_ = nullptr;
  const SuccessorTable* successors_ = nullptr;
  JumpScan<true, true> scan_with_diagonals_;
  JumpScan<false, true> scan_without_diagonals_;
  JumpLists lists_;
  bool keeps_lists_ = false;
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
