// A* and Dijkstra on equal costs, a run of vertices at a time.
//
// Only canonical successors are opened, so most vertices have just one: the next in the same direction. That
// one is expanded at once, without a trip through the open list, while its f stays near the least.

#include <algorithm>

#include "search/tuned/astar/steps.hpp"
#include "search/tuned/tuned_engine.hpp"

namespace taut::detail {
namespace {

template <class Mode>
class CanonicalAStar final : public BestFirst<CanonicalAStar<Mode>, CanonicalSteps::Entry, Mode> {
 public:
  using Entry = CanonicalSteps::Entry;

  explicit CanonicalAStar(NodeTable<Mode>& nodes) : nodes_(nodes) {}

  void warm_up(const Surface& surface, const Problem& problem) override {
    static_cast<void>(surface.steps(problem.rule()));
    nodes_.warm_up(surface.layout().size());
  }

  void begin(const Surface& surface, const Problem& problem) override {
    layout_ = surface.layout();
    successors_ = &canonical_successors(problem.steps(), surface.has_clearance());

    nodes_.begin(layout_.size(), longest_path(layout_));
    if (!problem.start.is_on_pinch()) nodes_.set(layout_.id(problem.start.vertex), 0, east);

    this->start(problem, {0, PackedVertex(problem.start.vertex), east}, straight_step,
                straight_step / double{surface.cost_range().least},
                {bucket_width, static_cast<double>(most_lead + 4 * diagonal_step)});
  }

  void bind(const Surface& surface) { steps_ = surface.steps(this->problem().rule()).data(); }

  [[nodiscard]] Vertex parent_of(const Entry& entry) const {
    return entry.at.unpack().step(entry.arrival, entry.g == 0 ? 0 : -1);
  }

  TAUT_INLINE bool settle(const Entry& entry) {
    const std::int64_t progress = this->open_list().progress();
    lead_left_ = std::min(most_lead, progress);
    f_limit_ = this->open_list().first_f() + progress + bucket_width + lead_left_;
    return nodes_.has(layout_.id(entry.at.unpack()), static_cast<std::uint64_t>(entry.g));
  }

  void expand_start(const Entry& entry) {
    open_all(entry, this->problem().start_steps(steps_[layout_.id(entry.at.unpack())]));
  }

  TAUT_INLINE bool expand(Entry& entry) {
    const Direction onward = entry.arrival;
    const Directions successors = (*successors_)[onward][steps_[layout_.id(entry.at.unpack())]];
    if (successors != only(onward)) {
      open_all(entry, successors & ~only(onward));
      if (!has(successors, onward)) return false;
    }
    if (!improve(entry, onward, entry)) return false;
    const Vertex at = entry.at.unpack();
    const std::int64_t f = entry.g + this->estimate(at);
    lead_left_ = f_limit_ - f;
    if (lead_left_ > 0 && !this->goals().may_hold(at)) return true;
    this->open_list().push(f, entry);
    return false;
  }

  /// Goes down a straight run as `expand` would, for as long as f cannot reach its limit and no goal is near.
  TAUT_INLINE std::uint64_t coast(Entry& entry, std::uint64_t most) {
    const Direction onward = entry.arrival;
    if (is_diagonal(onward) || this->goals().may_lie_along(entry.at.unpack(), onward)) return 0;
    most = std::min(most, static_cast<std::uint64_t>(lead_left_ / steepest_rise));
    const auto& successors = (*successors_)[onward];
    const std::uint8_t* const steps = steps_;
    const std::uint64_t count = nodes_.improve_along(
        layout_, layout_.id(entry.at.unpack()), onward, static_cast<std::uint64_t>(entry.g), straight_step,
        most, [&](Id id) TAUT_INLINE_LAMBDA { return successors[steps[id]] == only(onward); });
    entry.g += static_cast<std::int64_t>(count) * straight_step;
    entry.at.bits += static_cast<std::uint32_t>(count) * packed_steps[onward];
    return count;
  }

  void trace(const Entry& last, Route& route) {
    nodes_.trace_back(layout_, last.at.unpack(), this->problem().start.vertex, route);
  }

 private:
  static constexpr std::int64_t bucket_width = CanonicalSteps::bucket_width;

  /// How far a run may get ahead of the least f. The lead grows with the search, so a short one wastes
  /// little.
  static constexpr std::int64_t most_lead = 64 * straight_step;

  /// More than f can rise in a straight step.
  static constexpr std::int64_t steepest_rise = 4 * bucket_width;

  TAUT_INLINE void open_all(const Entry& entry, Directions directions) {
    while (directions != 0) {
      Entry next{};
      if (improve(entry, take_first(directions), next))
        this->open_list().push(next.g + this->estimate(next.at.unpack()), next);
    }
  }

  /// Takes a step, if it is the best way so far to where it leads.
  TAUT_INLINE bool improve(Entry from, Direction direction, Entry& next) {
    const Vertex at = from.at.unpack().step(direction);
    const Id id = layout_.id(at);
    const std::int64_t g = from.g + step_length(direction);
    if (!nodes_.is_improved_by(static_cast<std::uint64_t>(g), id)) return false;
    if (this->goals().turns_away(at, from.at.unpack())) return false;
    next = {g, PackedVertex(at), direction};
    if (this->reporter().is_on()) this->report(opening_event(nodes_.is_seen(id)), next);
    nodes_.set(id, static_cast<std::uint64_t>(g), direction);
    return true;
  }

  NodeTable<Mode>& nodes_;
  Layout layout_;
  const std::uint8_t* steps_ = nullptr;
  const SuccessorTable* successors_ = nullptr;

  std::int64_t f_limit_ = 0;
  std::int64_t lead_left_ = 0;  // by the entry that is expanded next
};

}  // namespace

template <class Mode>
std::unique_ptr<Engine> make_canonical_astar(NodeTable<Mode>& nodes) {
  return std::make_unique<CanonicalAStar<Mode>>(nodes);
}

template std::unique_ptr<Engine> make_canonical_astar(NodeTable<Dense>&);
template std::unique_ptr<Engine> make_canonical_astar(NodeTable<Paged>&);

}  // namespace taut::detail
