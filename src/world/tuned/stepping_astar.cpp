// A* and floods over the single steps and the links of any world, a batch of cells at a time.

#include "grid/canonical_order.hpp"
#include "world/tuned/accelerator.hpp"

namespace taut::detail {
namespace {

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
    const Options& options = *problem.options;
    const bool is_canonical = prices_.is_uniform() && !problem.ground.lattice.is_hex() &&
                              options.stop.empty() && problem.diagonal > 1 && problem.diagonal < 2;
    successors_ = is_canonical ? &canonical_successors(problem.ground.steps->gait().moves,
                                                       problem.ground.surface->has_clearance())
                               : nullptr;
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
                   IsUniform ? prices_.uniform_step(side) : prices_.level_step(from.state, id, side % 2);
               return Keys::key_of(from.g + cost) > this->keys()[id];
             });
    };
    const std::span<const BatchEdge> edges = list_edges(batch, edges_, worth_taking);
    this->keys().expect(edges.size());
    FilterBuffer improved(improved_.data());
    for (const BatchEdge edge : edges) {
      const Reached& from = batch[member_of(edge)];
      const Direction side = direction_of(edge);
      const StepOffsets::Offset offset = offsets_.from(from.at)[side];
      Reached& next = improved.next();
      next.state = from.state + offset.id;
      next.g = from.g + (IsUniform ? prices_.uniform_step(side) : prices_.step(from.state, next.state, side));
      next.at.bits = from.at.bits + offset.packed;
      next.parent = first + static_cast<std::uint32_t>(member_of(edge));
      next.arrival = static_cast<std::uint8_t>(side);
      if (this->is_reporting()) {
        this->open(next);
      } else {
        improved.keep_if(lower(next));
      }
    }
    for (const Reached& next : improved.items()) this->push(next, false);
  }

  const std::uint16_t* table_ = nullptr;
  StepPrices prices_;
  StepOffsets offsets_;
  bool has_diagonals_ = true;
  const SuccessorTable* successors_ = nullptr;  // null unless only canonical steps need be taken off the rims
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
