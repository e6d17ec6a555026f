// A* and floods over the single steps and the links of any world, a batch of cells at a time.

#include "grid/canonical_order.hpp"
#include "world/tuned/accelerator.hpp"

namespace taut::detail {
namespace {

/// Null if any step may be needed, also off the rims.
const SuccessorTable* canonical_steps(const WorldProblem& problem) {
  const WorldGround& ground = problem.ground;
  if (!problem.space.prices().is_uniform() || !problem.options->stop.empty() || ground.lattice.is_hex() ||
      problem.diagonal == 1 || problem.diagonal == 2)
    return nullptr;
  return &canonical_successors(ground.steps->gait().moves, ground.surface->has_clearance());
}

template <class Storage>
class SteppingAStar final : public WorldAccelerator<SteppingAStar<Storage>, Storage, BatchList> {
 public:
  static constexpr std::size_t layers = 1;

  void bind() {
    const WorldProblem& problem = this->problem();
    table_ = problem.ground.steps->table(problem.is_reversed);
    prices_ = problem.is_reversed ? problem.space.prices().reversed() : problem.space.prices();
    offsets_ = StepOffsets(problem.ground);
    has_diagonals_ = problem.ground.steps->gait().moves != Moves::four;
    successors_ = canonical_steps(problem);
  }

  /// In a flood no entry improves another of its bucket (Dinitz, 1978).
  [[nodiscard]] Bucketing bucketing() const {
    const WorldProblem& problem = this->problem();
    const double least_step = problem.ground.least_cost() * world_unit;
    const CostRange costs = problem.ground.surface->cost_range();
    const bool is_even = prices_.is_uniform() && problem.ground.steps->links(false).arcs().empty() &&
                         problem.seeds.all().size() == 1;
    return {problem.is_flood() ? least_step : least_step / 2,
            least_step * (is_even ? 4 : 1024.0 * problem.seeds.all().size()) * costs.most / costs.least};
  }

  TAUT_INLINE Flag is_current(const Reached& entry) {
    this->prefetch_ahead(entry, offsets_, table_, prices_);
    return this->keys()[entry.state] == Keys::key_of(entry.g);
  }

  bool improve(const Reached& entry) { return lower(entry).is_set(); }

  TAUT_INLINE void expand(std::uint32_t first, std::span<const Reached> batch) {
    if (successors_ != nullptr) return expand_at<true, true>(first, batch);
    if (prices_.is_uniform()) return expand_at<true, false>(first, batch);
    expand_at<false, false>(first, batch);
  }

 private:
  using Keys = KeyTable<Storage>;

  TAUT_INLINE Flag lower(const Reached& entry) {
    std::uint64_t& key = this->keys()[entry.state];
    const Flag is_better = Keys::key_of(entry.g) - Keys::slack > key;
    key = is_better.select(Keys::key_of(entry.g), key);
    return is_better;
  }

  template <bool IsUniform, bool IsCanonical>
  TAUT_INLINE void expand_at(std::uint32_t first, std::span<const Reached> batch) {
    const StepPrices prices = prices_;  // a copy stays in registers
    const auto worth_taking = [&](const Reached& from) TAUT_INLINE_LAMBDA -> Directions {
      const unsigned word = table_[from.state];
      if ((word & (WorldSteps::has_links | WorldSteps::is_on_seam)) != 0 || from.is_final) [[unlikely]] {
        if (!from.is_final)
          this->open_moves(first + static_cast<std::uint32_t>(&from - batch.data()), prices_,
                           [](Direction) { return 0.0; });
        return 0;
      }
      if constexpr (IsCanonical) {
        const Flag takes_all = Flag((word & WorldSteps::is_on_rim) != 0) | Flag(from.arrival >= by_link);
        const Directions legal = word & all_directions;
        return takes_all.select(legal, Directions{(*successors_)[from.arrival % direction_count][legal]});
      }
      const auto& offsets = offsets_.from(from.at);
      return word & directions_where(has_diagonals_, [&](Direction side) TAUT_INLINE_LAMBDA {
               const Id id = from.state + offsets[side].id;
               const double cost =
                   IsUniform ? prices.uniform_step(side) : prices.level_step(from.state, id, side % 2);
               return Keys::key_of(from.g + cost) > this->keys()[id];
             });
    };
    FilterBuffer improved(improved_.data());
    for (const BatchEdge edge : list_edges(batch, edges_, worth_taking)) {
      const Reached& from = batch[member_of(edge)];
      const Direction side = direction_of(edge);
      const StepOffsets::Offset offset = offsets_.from(from.at)[side];
      const double cost =
          IsUniform ? prices.uniform_step(side) : prices.step(from.state, from.state + offset.id, side);
      Reached& next = improved.next();
      offset.step(from, first + static_cast<std::uint32_t>(member_of(edge)), side, cost, next);
      if (this->is_reporting()) {
        this->open(next);
      } else {
        improved.keep_if(lower(next));
      }
    }
    this->push_all(improved.items());
  }

  const std::uint16_t* table_ = nullptr;
  StepPrices prices_;
  StepOffsets offsets_;
  bool has_diagonals_ = true;
  const SuccessorTable* successors_ = nullptr;
  SuccessorBuffer<BatchEdge> edges_{};
  SuccessorBuffer<Reached> improved_{};
};

}  // namespace

const WorldEngineType stepping_astar{[](const WorldProblem& problem) {
                                       return may_accelerate(problem, Algorithm::astar) &&
                                              problem.options->turn_cost == 0;
                                     },
                                     make_world_accelerator<SteppingAStar>};

}  // namespace taut::detail
