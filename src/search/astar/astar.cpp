// A* and Dijkstra (Hart, Nilsson and Raphael, 1968) with every successor: for unequal costs, for heuristics
// that overestimate, and in the textbook form.

#include <cstring>

#include "search/best_first.hpp"
#include "search/step_costs.hpp"
#include "search/waves.hpp"

namespace taut::detail {
namespace {

template <class Mode>
class AStar final : public BestFirst<AStar<Mode>, StepEntry, Mode> {
 public:
  using Entry = StepEntry;

  explicit AStar(NodeTable<Mode>& nodes) : nodes_(nodes) {}

  void warm_up(const Surface& surface, const Problem& problem) override {
    static_cast<void>(surface.steps(problem.rule()));
    nodes_.warm_up(surface.layout());
  }

  void begin(const Surface& surface, const Problem& problem) override {
    layout_ = surface.layout();
    const CostRange range = surface.cost_range();
    least_step_ = straight_step * double{range.least};
    directions_ = directions_of(problem.moves);
    nodes_.begin(layout_);
    if (!problem.start.is_on_pinch()) nodes_.set(layout_.id(problem.start.vertex), 0, east);
    reopens_ = !problem.needs_strict_order();
    this->start(problem, {0, PackedVertex(problem.start.vertex), east}, least_step_, straight_step, {});
    // Buckets are narrower than the least rise of f, so the first holds only what heads straight for the
    // goal.
    const Ordering buckets{least_step_ / 2, diagonal_step * (double{range.most} + range.least)};
    waves_.reset(this->estimate(problem.start.vertex), reopens_ ? buckets : Ordering{});
  }

  void bind(const Surface& surface) {
    steps_ = surface.steps(this->problem().rule()).data();
    step_cost_ = StepCosts(surface, this->problem().vertices, straight_step, diagonal_step);
  }

  [[nodiscard]] Vertex parent_of(const Entry& entry) const {
    return entry.at.unpack().step(entry.arrival, entry.g == 0 ? 0 : -1);
  }

  TAUT_INLINE bool pop(Entry& entry) {
    return waves_.pop(
        this->open_list(), entry, [this](const Entry& next) { open(next); },
        [this](const Entry& next) {
          prefetch_around(layout_.id(next.at.unpack()));
          return is_current(next);
        });
  }

  TAUT_INLINE bool settle(const Entry& entry) {
    if (!is_current(entry)) return false;
    if (!reopens_) nodes_.set(layout_.id(entry.at.unpack()), 0, entry.arrival);  // nothing improves on rank 0
    return true;
  }

  void expand_start(const Entry& entry) {
    const Id id = layout_.id(entry.at.unpack());
    const Directions legal = this->problem().start_steps(steps_[id]);
    Entry* room = waves_.room();
    for (Direction d = 0; d < direction_count; ++d)
      offer(entry.after(d, step_cost_(id, d)), id + layout_.offset(d), legal, room);
    waves_.offer(room);
  }

  TAUT_INLINE bool expand(const Entry& current) {
    const Entry entry = current;
    const Id id = layout_.id(entry.at.unpack());
    const Directions legal = steps_[id];
    Entry* room = waves_.room();
    step_cost_.for_onward_steps(id, entry.arrival, directions_, [&](Direction d, double cost) {
      offer(entry.after(d, cost), id + layout_.offset(d), legal, room);
    });
    waves_.offer(room);
    return false;
  }

  void trace(const Entry& last, Route& route) {
    nodes_.trace_back(layout_, last.at.unpack(), this->problem().start.vertex, route);
  }

 private:
  TAUT_INLINE bool is_current(const Entry& entry) {
    return nodes_.rank(layout_.id(entry.at.unpack())) == rank_of(entry.g);
  }

  /// A wave is scattered along the whole frontier, which on a large map outgrows the nearer caches.
  TAUT_INLINE void prefetch_around(Id id) {
    TAUT_PREFETCH(steps_ + id);
    step_cost_.prefetch(id);
    for (const Id beside : {id - layout_.stride(), id + layout_.stride()}) {
      step_cost_.prefetch(beside);
      nodes_.prefetch(beside);
    }
  }

  /// Writes a successor in any case, and keeps it if its step is legal and the best so far.
  TAUT_INLINE void offer(const Entry& next, Id id, Directions legal, Entry*& room) {
    *room = next;
    room += (rank_of(next.g) < nodes_.rank(id) ? 1U : 0U) & legal >> next.arrival;
  }

  /// Another offer of the same wave may have been better.
  TAUT_INLINE void open(const Entry& next) {
    const Vertex at = next.at.unpack();
    const Id id = layout_.id(at);
    if (rank_of(next.g) >= nodes_.rank(id) || this->goals().turns_away(at, at.step(next.arrival, -1))) return;
    if (this->reporter().is_on()) this->report(opening_event(nodes_.is_seen(id)), next);
    nodes_.set(id, rank_of(next.g), next.arrival);
    waves_.push(this->open_list(), next.g + this->estimate(at), next);
  }

  /// Positive doubles are ordered like their bits. The last few are rounding noise, and not worth a
  /// reopening.
  [[nodiscard]] TAUT_INLINE std::uint64_t rank_of(double g) const {
    constexpr unsigned noise_bits = 12;
    const auto bits_of = [](double value) {
      std::uint64_t bits = 0;
      std::memcpy(&bits, &value, sizeof bits);
      return bits;
    };
    return (bits_of(g + least_step_) - bits_of(least_step_)) >> noise_bits;
  }

  NodeTable<Mode>& nodes_;
  Layout layout_;
  const std::uint8_t* steps_ = nullptr;
  StepCosts step_cost_;
  Directions directions_ = all_directions;
  double least_step_ = 1;
  bool reopens_ = false;
  Waves waves_;
};

}  // namespace

template <class Mode>
std::unique_ptr<Engine> make_astar(NodeTable<Mode>& nodes) {
  return std::make_unique<AStar<Mode>>(nodes);
}

template std::unique_ptr<Engine> make_astar(NodeTable<Direct>&);
template std::unique_ptr<Engine> make_astar(NodeTable<Flexible>&);

}  // namespace taut::detail
