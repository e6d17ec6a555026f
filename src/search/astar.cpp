// A* and Dijkstra (Hart, Nilsson and Raphael, 1968) with every successor: for unequal costs, for heuristics
// that overestimate, and in the textbook form.

#include <cstring>

#include "search/best_first.hpp"
#include "search/step_costs.hpp"
#include "search/tune.hpp"

namespace taut::detail {
namespace {

struct AStarEntry {
  double g;
  PackedVertex at;
  Direction arrival;
};

template <class Mode>
class AStar final : public BestFirst<AStar<Mode>, AStarEntry, Mode> {
 public:
  using Entry = AStarEntry;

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
    const Ordering ordering =
        ordering_for(least_step_ * TUNE("AW", 0.5), 2 * diagonal_step * double{range.most});
    reopens_ = !problem.needs_strict_order() && ordering.bucket_width != 0;
    this->start(problem, {0, PackedVertex(problem.start.vertex), east}, least_step_, straight_step, ordering);
  }

  void bind(const Surface& surface) {
    steps_ = surface.steps(this->problem().rule()).data();
    step_cost_ = StepCosts(surface, this->problem().vertices, straight_step, diagonal_step);
  }

  [[nodiscard]] Vertex parent_of(const Entry& entry) const {
    return entry.at.unpack().step(entry.arrival, entry.g == 0 ? 0 : -1);
  }

  TAUT_INLINE bool settle(const Entry& entry) {
    const Id id = layout_.id(entry.at.unpack());
    if (nodes_.rank(id) != rank_of(entry.g)) return false;
    if (!reopens_) nodes_.set(id, 0, entry.arrival);  // nothing improves on rank 0
    return true;
  }

  void expand_start(const Entry& entry) {
    open_all(entry, this->problem().start_steps(steps_[layout_.id(entry.at.unpack())]));
  }

  TAUT_INLINE bool expand(const Entry& entry) {
    open_all(entry, steps_[layout_.id(entry.at.unpack())] & directions_);
    return false;
  }

  void trace(const Entry& last, Route& route) {
    nodes_.trace_back(layout_, last.at.unpack(), this->problem().start.vertex, route);
  }

 private:
  TAUT_INLINE void open_all(const Entry& entry, Directions directions) {
    const Vertex from = entry.at.unpack();
    const Id from_id = layout_.id(from);
    while (directions != 0) {
      const Direction direction = take_first(directions);
      const Id id = from_id + layout_.offset(direction);
      const double g = entry.g + step_cost_(from_id, direction);
      if (rank_of(g) >= nodes_.rank(id)) continue;
      const Vertex at = from.step(direction);
      if (this->goals().turns_away(at, from)) continue;
      const Entry next{g, PackedVertex(at), direction};
      if (this->reporter().is_on()) this->report(opening_event(nodes_.is_seen(id)), next);
      nodes_.set(id, rank_of(g), direction);
      this->open_list().push(g + this->estimate(at), next);
    }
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
};

}  // namespace

template <class Mode>
std::unique_ptr<Engine> make_astar(NodeTable<Mode>& nodes) {
  return std::make_unique<AStar<Mode>>(nodes);
}

template std::unique_ptr<Engine> make_astar(NodeTable<Direct>&);
template std::unique_ptr<Engine> make_astar(NodeTable<Flexible>&);

}  // namespace taut::detail
