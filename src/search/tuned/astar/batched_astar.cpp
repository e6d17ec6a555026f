// A* and Dijkstra's algorithm, a batch of vertices at a time.

#include "search/clutter.hpp"
#include "search/tuned/astar/step_tree.hpp"
#include "search/tuned/astar/steps.hpp"
#include "search/tuned/batched_engine.hpp"

namespace taut::detail {
namespace {

template <class Storage, class Steps, class Entry = typename Steps::Entry>
class BatchedAStar final
    : public StepTree<BatchedEngine<BatchedAStar<Storage, Steps>, Entry, Storage>, Storage> {
 public:
  using BatchedAStar::StepTree::StepTree;

  void begin(const Surface& surface, const Problem& problem) override {
    steps_.begin(surface, problem);
    this->plant(surface, problem, steps_.highest_rank(surface.layout()));
    reopens_ = !problem.overestimates();
    this->start(surface, problem, {0, PackedVertex(problem.start.vertex), east}, steps_.least_step(),
                steps_.bucketing());
  }

  void bind(const Surface& surface) {
    legal_ = surface.steps(this->problem().rule()).data();
    steps_.bind(surface, this->problem());
  }

  TAUT_INLINE Flag is_current(const Entry& entry) {
    const Id id = this->layout().id(entry.at.unpack());
    const Id ahead = id + prefetch_steps * this->layout().offset(entry.arrival);
    this->nodes().prefetch(ahead);
    steps_.prefetch(ahead);
    return this->nodes().has(id, steps_.rank_of(entry.g));
  }

  TAUT_INLINE std::span<Entry> close(std::span<Entry> batch) {
    if (reopens_) return batch;
    // Nothing improves on rank 0, so this closes them for good.
    for (const Entry& entry : batch)
      this->nodes().set(this->layout().id(entry.at.unpack()), 0, entry.arrival);
    return batch;
  }

  void expand_start(const Entry& start) {
    const Directions legal = this->problem().start_steps(legal_[this->layout().id(start.at.unpack())]);
    relax(&start, list_edges(std::span(&start, 1), edges_, [&](const Entry&) { return legal; }));
  }

  TAUT_INLINE void expand(std::span<Entry> batch) {
    relax(batch.data(), list_edges(batch, edges_, [this](const Entry& entry) TAUT_INLINE_LAMBDA {
            const Id id = this->layout().id(entry.at.unpack());
            return steps_.worth_taking(entry, id, legal_[id], this->nodes());
          }));
  }

 private:
  TAUT_NOINLINE void relax(const Entry* batch, std::span<const BatchEdge> edges) {
    if (this->goals().has_pinch()) [[unlikely]] {
      edges = without_wrong_sides(batch, edges);
    }
    FilterBuffer improved(improved_.data());
    for (const BatchEdge edge : edges) {
      const Entry& from = batch[member_of(edge)];
      const Direction direction = direction_of(edge);
      const Id from_id = this->layout().id(from.at.unpack());
      const Id id = from_id + this->layout().offset(direction);
      const Entry next{from.g + steps_.cost(from_id, direction), stepped(from.at, direction), direction};
      const bool was_seen = this->reporter().is_on() && this->nodes().is_seen(id);
      const Flag is_better = this->nodes().improve(id, steps_.rank_of(next.g), direction);
      if (this->reporter().is_on() && is_better.is_set()) this->report(opening_event(was_seen), next);
      improved.add_if(is_better, next);
    }
    for (const Entry& next : improved.items())
      this->open_list().push(next.g + this->heuristic(next.at.unpack()), next);
  }

  /// Drops the edges that would meet a goal on the wrong side of its pinch.
  TAUT_NOINLINE std::span<const BatchEdge> without_wrong_sides(const Entry* batch,
                                                               std::span<const BatchEdge> edges) {
    FilterBuffer kept(edges_.data());
    for (const BatchEdge edge : edges) {
      const PackedVertex from = batch[member_of(edge)].at;
      kept.add_if(!this->goals().turns_away(stepped(from, direction_of(edge)).unpack(), from.unpack()), edge);
    }
    return kept.items();
  }

  const std::uint8_t* legal_ = nullptr;
  Steps steps_;
  bool reopens_ = false;
  SuccessorBuffer<BatchEdge> edges_{};
  SuccessorBuffer<Entry> improved_{};
};

template <class Storage>
using BatchedPricedAStar = BatchedAStar<Storage, PricedSteps>;
template <class Storage>
using BatchedCanonicalAStar = BatchedAStar<Storage, CanonicalSteps>;

}  // namespace

const EngineType batched_astar{[](const Surface&, const Problem& problem) { return is_tuned_astar(problem); },
                               make_accelerator<BatchedPricedAStar>};

// Among dense specks the runs of `canonical_astar` are short. Without diagonals so are batches, since most
// vertices of equal f are never expanded.
const EngineType batched_canonical_astar{[](const Surface& surface, const Problem& problem) {
                                           return has_canonical_paths(surface, problem) &&
                                                  problem.moves != Moves::four && !problem.is_short_trip &&
                                                  has_dense_specks(surface);
                                         },
                                         make_accelerator<BatchedCanonicalAStar>};

}  // namespace taut::detail
