// A* and Dijkstra on equal costs, a run of vertices at a time.
//
// Only canonical successors are opened, so most vertices have just one: the next in the same direction. That
// one is expanded at once, without a trip through the open list, while its f stays near the least.

#include <algorithm>

#include "search/tuned/astar/step_tree.hpp"
#include "search/tuned/astar/steps.hpp"
#include "search/tuned/serial_engine.hpp"

namespace taut::detail {
namespace {

template <class Storage>
class CanonicalAStar final
    : public StepTree<SerialEngine<CanonicalAStar<Storage>, CanonicalSteps::Entry, Storage>, Storage> {
 public:
  using Entry = CanonicalSteps::Entry;
  using CanonicalAStar::StepTree::StepTree;

  void begin(const Surface& surface, const Problem& problem) override {
    successors_ = &canonical_successors(problem.steps(), surface.has_clearance());
    this->plant(surface, problem, longest_path(surface.layout()));
    this->start(problem, {0, PackedVertex(problem.start.vertex), east},
                {problem.goals, problem.heuristic, straight_step * problem.weight},
                straight_step / double{problem.costs.least},
                {bucket_width, static_cast<double>(most_lead + 4 * diagonal_step)});
  }

  void bind(const Surface& surface) { steps_ = surface.steps(this->problem().rule()).data(); }

  /// It also sets the limit of f for the run that starts at this entry.
  TAUT_INLINE bool is_current(const Entry& entry) {
    const std::int64_t progress = this->open_list().progress();
    lead_left_ = std::min(most_lead, progress);
    f_limit_ = this->open_list().first_f() + progress + bucket_width + lead_left_;
    return this->nodes().has(this->layout().id(entry.at.unpack()), static_cast<std::uint64_t>(entry.g));
  }

  void expand_start(const Entry& entry) {
    open_all(entry, this->problem().start_steps(steps_[this->layout().id(entry.at.unpack())]));
  }

  TAUT_INLINE bool expand(Entry& entry, std::uint64_t& budget) {
    if (!this->reporter().is_on()) budget -= skip_straight_run(entry, budget);
    const Direction onward = entry.arrival;
    const Directions successors = (*successors_)[onward][steps_[this->layout().id(entry.at.unpack())]];
    if (successors != only(onward)) {
      open_all(entry, successors & ~only(onward));
      if (!has(successors, onward)) return false;
    }
    if (!improve(entry, onward, entry)) return false;
    const Vertex at = entry.at.unpack();
    const std::int64_t f = entry.g + this->heuristic(at);
    lead_left_ = f_limit_ - f;
    if (lead_left_ > 0 && !this->goals().may_hold(at)) return true;
    this->open_list().push(f, entry);
    return false;
  }

 private:
  static constexpr std::int64_t bucket_width = CanonicalSteps::bucket_width;

  /// How far the f of a run may exceed the least f. The lead is also at most the search's `progress`, so a
  /// short search wastes little.
  static constexpr std::int64_t most_lead = 64 * straight_step;

  /// More than f can rise in a straight step.
  static constexpr std::int64_t steepest_rise = 4 * bucket_width;

  /// Goes down a straight run as `expand` would, for as long as f cannot reach its limit and no goal is in
  /// line. Gives the number of expansions, which is at most `most`.
  TAUT_INLINE std::uint64_t skip_straight_run(Entry& entry, std::uint64_t most) {
    const Direction onward = entry.arrival;
    if (is_diagonal(onward) || this->goals().may_lie_along(entry.at.unpack(), onward)) return 0;
    most = std::min(most, static_cast<std::uint64_t>(lead_left_ / steepest_rise));
    const auto& successors = (*successors_)[onward];
    const std::uint8_t* const steps = steps_;
    const std::uint64_t count = this->nodes().improve_along(
        this->layout(), this->layout().id(entry.at.unpack()), onward, static_cast<std::uint64_t>(entry.g),
        straight_step, most, [&](Id id) TAUT_INLINE_LAMBDA { return successors[steps[id]] == only(onward); });
    entry.g += static_cast<std::int64_t>(count) * straight_step;
    entry.at.bits += static_cast<std::uint32_t>(count) * packed_steps[onward];
    return count;
  }

  TAUT_INLINE void open_all(const Entry& entry, Directions directions) {
    while (directions != 0) {
      Entry next{};
      if (improve(entry, take_first(directions), next))
        this->open_list().push(next.g + this->heuristic(next.at.unpack()), next);
    }
  }

  /// Takes a step, if it is the best way so far to where it leads.
  TAUT_INLINE bool improve(Entry from, Direction direction, Entry& next) {
    const Vertex at = from.at.unpack().step(direction);
    const Id id = this->layout().id(at);
    const std::int64_t g = from.g + step_length(direction);
    if (!this->nodes().is_improved_by(static_cast<std::uint64_t>(g), id)) return false;
    if (this->goals().turns_away(at, from.at.unpack())) return false;
    next = {g, PackedVertex(at), direction};
    if (this->reporter().is_on()) this->report(opening_event(this->nodes().is_seen(id)), next);
    this->nodes().set(id, static_cast<std::uint64_t>(g), direction);
    return true;
  }

  const std::uint8_t* steps_ = nullptr;
  const SuccessorTable* successors_ = nullptr;

  std::int64_t f_limit_ = 0;
  std::int64_t lead_left_ = 0;  // `f_limit_` less the f of the entry that is expanded next
};

}  // namespace

const EngineType canonical_astar{has_canonical_paths, make_accelerator<CanonicalAStar>};

}  // namespace taut::detail
