// A* and Dijkstra (Hart, Nilsson and Raphael, 1968), a wave of vertices at a time.

#include "search/tuned/astar/steps.hpp"
#include "search/tuned/tuned_engine.hpp"

namespace taut::detail {
namespace {

template <class Mode, class Steps, class Entry = typename Steps::Entry>
class BatchedAStar final : public BestFirst<BatchedAStar<Mode, Steps>, Entry, Mode, Entry> {
 public:
  explicit BatchedAStar(NodeTable<Mode>& nodes) : nodes_(nodes) {}

  void warm_up(const Surface& surface, const Problem& problem) override {
    static_cast<void>(surface.steps(problem.rule()));
    nodes_.warm_up(surface.layout().size());
  }

  void begin(const Surface& surface, const Problem& problem) override {
    layout_ = surface.layout();
    steps_.begin(surface, problem);
    nodes_.begin(layout_.size(), steps_.highest_rank(layout_));
    if (!problem.start.is_on_pinch()) nodes_.set(layout_.id(problem.start.vertex), 0, east);
    reopens_ = !problem.needs_strict_order();
    const double least_step = steps_.least_step();
    surcharge_.measure(surface, problem, straight_step);
    this->start(problem, {0, PackedVertex(problem.start.vertex), east}, least_step,
                least_step / problem.costs.least / surface.cost_unit(),
                problem.step_ordering(least_step, steps_.ordering()), &surcharge_);
  }

  void bind(const Surface& surface) {
    legal_ = surface.steps(this->problem().rule()).data();
    steps_.bind(surface, this->problem());
  }

  [[nodiscard]] Vertex parent_of(const Entry& entry) const {
    return entry.at.unpack().step(entry.arrival, entry.g == 0 ? 0 : -1);
  }

  TAUT_INLINE Flag is_current(const Entry& entry) {
    const Id id = layout_.id(entry.at.unpack());
    const Id ahead = id + prefetch_steps * layout_.offset(entry.arrival);
    nodes_.prefetch(ahead);
    steps_.prefetch(ahead);
    return nodes_.has(id, steps_.rank_of(entry.g));
  }

  TAUT_INLINE std::span<Entry> settle(std::span<Entry> wave) {
    if (reopens_) return wave;
    // Nothing improves on rank 0.
    for (const Entry& entry : wave) nodes_.set(layout_.id(entry.at.unpack()), 0, entry.arrival);
    return wave;
  }

  void expand_start(const Entry& start) {
    const Directions legal = this->problem().start_steps(legal_[layout_.id(start.at.unpack())]);
    relax(&start, fan_out(std::span(&start, 1), offers_, [&](const Entry&) { return legal; }));
  }

  TAUT_INLINE void expand(std::span<Entry> wave) {
    relax(wave.data(), fan_out(wave, offers_, [this](const Entry& entry) TAUT_INLINE_LAMBDA {
            const Id id = layout_.id(entry.at.unpack());
            return steps_.worth_taking(entry, id, legal_[id], nodes_);
          }));
  }

  void trace(const Entry& last, Route& route) {
    nodes_.trace_back(layout_, last.at.unpack(), this->problem().start.vertex, route);
  }

 private:
  TAUT_NOINLINE void relax(const Entry* wave, std::span<const Offer> offers) {
    if (this->goals().has_pinch()) [[unlikely]] {
      offers = without_wrong_sides(wave, offers);
    }
    Shortlist improved(improved_.data());
    for (const Offer offer : offers) {
      const Entry& from = wave[member_of(offer)];
      const Direction direction = direction_of(offer);
      const Id from_id = layout_.id(from.at.unpack());
      const Id id = from_id + layout_.offset(direction);
      const Entry next{from.g + steps_.cost(from_id, direction), stepped(from.at, direction), direction};
      const bool was_seen = this->reporter().is_on() && nodes_.is_seen(id);
      const Flag is_better = nodes_.improve(id, steps_.rank_of(next.g), direction);
      if (this->reporter().is_on() && is_better.is_set()) this->report(opening_event(was_seen), next);
      improved.add_if(is_better, next);
    }
    for (const Entry& next : improved.items())
      this->open_list().push(next.g + this->estimate(next.at.unpack()), next);
  }

  /// Drops the offers that would meet a goal on the wrong side of its pinch.
  TAUT_NOINLINE std::span<const Offer> without_wrong_sides(const Entry* wave, std::span<const Offer> offers) {
    Shortlist kept(offers_.data());
    for (const Offer offer : offers) {
      const PackedVertex from = wave[member_of(offer)].at;
      kept.add_if(!this->goals().turns_away(stepped(from, direction_of(offer)).unpack(), from.unpack()),
                  offer);
    }
    return kept.items();
  }

  NodeTable<Mode>& nodes_;
  Layout layout_;
  const std::uint8_t* legal_ = nullptr;
  Steps steps_;
  GoalSurcharge<double> surcharge_;
  bool reopens_ = false;
  StepRoom<Offer> offers_{};
  StepRoom<Entry> improved_{};
};

}  // namespace

template <class Mode>
std::unique_ptr<Engine> make_astar(NodeTable<Mode>& nodes) {
  return std::make_unique<BatchedAStar<Mode, PricedSteps>>(nodes);
}

template <class Mode>
std::unique_ptr<Engine> make_speckled_astar(NodeTable<Mode>& nodes) {
  return std::make_unique<BatchedAStar<Mode, CanonicalSteps>>(nodes);
}

template std::unique_ptr<Engine> make_astar(NodeTable<Dense>&);
template std::unique_ptr<Engine> make_astar(NodeTable<Paged>&);
template std::unique_ptr<Engine> make_speckled_astar(NodeTable<Dense>&);
template std::unique_ptr<Engine> make_speckled_astar(NodeTable<Paged>&);

}  // namespace taut::detail
