// A* with a cost for turning. A cell keeps, for each heading, the least cost of standing there and facing
// that way, turns on the spot included. So an arrival that is dearer than turning after another one is never
// opened, and each side of a cell is left only by the arrival that does so most cheaply.

#include "world/tuned/accelerator.hpp"

namespace taut::detail {
namespace {

template <class Storage, bool HasDiagonals>
class TurningAStar final : public WorldAccelerator<TurningAStar<Storage, HasDiagonals>, Storage, BatchList> {
 public:
  static constexpr Direction sides_per_layer = HasDiagonals ? 1 : 2;
  static constexpr std::size_t layers = direction_count / sides_per_layer;

  void bind() {
    const WorldProblem& problem = this->problem();
    table_ = problem.ground.steps->table(false);
    prices_ = problem.space.prices();
    offsets_ = StepOffsets(problem.ground);
    for (Direction side = 0; side < direction_count; ++side) {
      for (Direction heading = 0; heading < direction_count; ++heading)
        turns_[heading][side] = prices_.turn(heading, side);
      turns_[as_seed][side] = prices_.turn(static_cast<Direction>(problem.options->heading), side);
    }
    aim_turns();
  }

  [[nodiscard]] Bucketing bucketing() const {
    const double least_step = this->problem().ground.least_cost() * world_unit;
    return {least_step / 2, 64 * least_step + 4 * turns_[east][west]};
  }

  TAUT_INLINE Flag is_current(const Reached& entry) {
    this->prefetch_ahead(entry, offsets_, table_, prices_);
    return Flag(entry.arrival >= by_link) |
           Flag(keys_of(entry.state)[entry.arrival / sides_per_layer % layers] == Keys::key_of(entry.g));
  }

  TAUT_INLINE bool improve(const Reached& entry) {
    const auto is_lowered = [&](Direction side) {
      return is_lower(entry.g + turns_[entry.arrival][side], keys_of(entry.state)[side / sides_per_layer]);
    };
    if (entry.arrival < by_link ? !is_lowered(entry.arrival)
                                : directions_where(HasDiagonals, is_lowered) == 0)
      return false;
    lower_keys(entry);
    return true;
  }

  [[nodiscard]] TAUT_INLINE double estimate(const Reached& entry) const {
    const Vertex at = entry.at.unpack();
    return this->problem().distance(at) +
           turns_to_goal_[sector_of(goal_.x - at.x, goal_.y - at.y)][entry.arrival];
  }

  TAUT_INLINE void expand(std::uint32_t first, std::span<const Reached> batch) {
    const auto owned_sides = [&](const Reached& from) TAUT_INLINE_LAMBDA -> Directions {
      const unsigned word = table_[from.state];
      const auto& turns = turns_[from.arrival];
      if ((word & (WorldSteps::has_links | WorldSteps::is_on_seam)) != 0 || from.is_final) [[unlikely]] {
        if (!from.is_final)
          this->open_moves(first + static_cast<std::uint32_t>(&from - batch.data()), prices_,
                           [&](Direction side) { return turns[side]; });
        return 0;
      }
      const std::uint64_t* const keys = keys_of(from.state);
      return word & directions_where(HasDiagonals, [&](Direction side) TAUT_INLINE_LAMBDA {
               return Keys::key_of(from.g + turns[side]) >= keys[side / sides_per_layer] - Keys::slack;
             });
    };
    const StepPrices prices = prices_;  // a copy stays in registers
    FilterBuffer promising(promising_.data());
    for (const BatchEdge edge : list_edges(batch, edges_, owned_sides)) {
      const Reached& from = batch[member_of(edge)];
      const Direction side = direction_of(edge);
      const StepOffsets::Offset offset = offsets_.from(from.at)[side];
      Reached& next = promising.next();
      offset.step(from, first + static_cast<std::uint32_t>(member_of(edge)), side,
                  turns_[from.arrival][side] + prices.step(from.state, from.state + offset.id, side), next);
      promising.keep_if(is_lower(next.g, keys_of(next.state)[side / sides_per_layer]));
    }
    this->keys().expect(promising.items().size());
    for (const Reached& next : promising.items()) {
      const bool was_seen = this->is_reporting() && *keys_of(next.state) != 0;
      if (improve(next)) this->push(next, was_seen);
    }
  }

 private:
  using Keys = KeyTable<Storage>;
  using ByArrival = std::array<double, as_seed + 1>;

  TAUT_INLINE std::uint64_t* keys_of(Id cell) { return &this->keys()[std::size_t{cell} * layers]; }

  TAUT_INLINE static bool is_lower(double g, std::uint64_t key) {
    return Keys::key_of(g) - Keys::slack > key;
  }

  TAUT_INLINE void lower_keys(const Reached& entry) {
    std::uint64_t* const keys = keys_of(entry.state);
    for (Direction layer = 0; layer < layers; ++layer) {
      const double g = entry.g + turns_[entry.arrival][std::size_t{layer} * sides_per_layer];
      keys[layer] = std::max(keys[layer], Keys::key_of(g));
    }
  }

  /// Tells apart the eight directions, the eighths between them, and no offset.
  TAUT_INLINE static std::size_t sector_of(int dx, int dy) {
    const int sector = 9 * sign(dx) + 3 * sign(dy) + sign(std::abs(dx) - std::abs(dy)) + 13;
    return static_cast<std::size_t>(sector);
  }

  /// On its way to one goal, a path must at some time face each of the two steps between which the goal lies.
  void aim_turns() {
    const WorldProblem& problem = this->problem();
    turns_to_goal_ = {};
    goal_ = problem.goals.all().front().at.unpack();
    if (problem.goals.all().size() != 1 || problem.ground.lattice.is_hex() ||
        problem.ground.lattice.wrap != Wrap::none || !problem.ground.steps->links(false).arcs().empty())
      return;
    for (Direction first = 0; first < direction_count; ++first) {
      for (const Direction second : {first, turned(first, 1)}) {
        // Without diagonals, the steps around a diagonal take its place.
        const Direction left = HasDiagonals ? first : first & ~1U;
        const Direction right = HasDiagonals ? second : turned(second, static_cast<int>(second % 2));
        ByArrival& turns =
            turns_to_goal_[sector_of(step_x[first] + step_x[second], step_y[first] + step_y[second])];
        for (Direction arrival = 0; arrival <= as_seed; ++arrival) {
          turns[arrival] =
              std::min(turns_[east][west],
                       std::min(turns_[arrival][left], turns_[arrival][right]) + turns_[left][right]);
        }
      }
    }
  }

  const std::uint16_t* table_ = nullptr;
  StepPrices prices_;
  StepOffsets offsets_;
  std::array<std::array<double, direction_count>, as_seed + 1> turns_{};  // by arrival and side
  Vertex goal_;
  std::array<ByArrival, 27> turns_to_goal_{};  // by sector
  SuccessorBuffer<BatchEdge> edges_{};
  SuccessorBuffer<Reached> promising_{};
};

template <class Storage>
using TurningAStar4 = TurningAStar<Storage, false>;
template <class Storage>
using TurningAStar8 = TurningAStar<Storage, true>;

template <bool HasDiagonals>
bool supports_turning(const WorldProblem& problem) {
  return may_accelerate(problem, Algorithm::astar) && problem.options->turn_cost != 0 &&
         (problem.ground.steps->gait().moves != Moves::four) == HasDiagonals;
}

}  // namespace

const WorldEngineType turning_astar_4{supports_turning<false>, make_world_accelerator<TurningAStar4>};
const WorldEngineType turning_astar_8{supports_turning<true>, make_world_accelerator<TurningAStar8>};

}  // namespace taut::detail
