// Jump Point Search, tuned, in two forms that take the same steps: one reads each jump from the jump planes,
// and one keeps what it has read.

#include "search/tuned/jps/jump_graph.hpp"
#include "search/tuned/jps/jump_scan.hpp"
#include "search/tuned/jps/jump_search.hpp"

namespace taut::detail {
namespace {

template <class Search, class Mode, Moves Family>
class TunedJps : public JumpSearch<Search, Mode> {
 public:
  using JumpSearch<Search, Mode>::JumpSearch;

  void bind(const Surface& surface) {
    JumpSearch<Search, Mode>::bind(surface);
    scan_ = JumpScan<Family>(surface, this->problem().steps());
  }

  /// For the start alone.
  void jump_all(const JumpEntry& start, Directions directions) {
    const auto found = [&](const Jump& jump) { arrive_by(start, jump); };
    arrive_at_goals(start, scan_from<false>(start, directions, found));
  }

 protected:
  /// Reads an entry's jumps from the planes, and gives each to `found`.
  template <bool IsUnrolled, class Found>
  TAUT_INLINE Reach scan_from(const JumpEntry& entry, Directions directions, Found found) {
    const auto add = [&](Vertex at, std::int64_t cost, Direction direction) TAUT_INLINE_LAMBDA {
      found(Jump{cost, PackedVertex(at), static_cast<Search*>(this)->place_of(at, direction)});
    };
    const auto report = [&](Vertex at, Vertex from) {
      this->reporter().line(EventKind::jump_found, at, from);
    };
    return scan_.template jump_all<IsUnrolled>(entry.at.unpack(), directions, add, report);
  }

  TAUT_INLINE void arrive_by(const JumpEntry& from, const Jump& jump) {
    this->arrive(jump.at, jump.place, from.g + jump.cost);
  }

  /// Ends the expansion of an entry with the goals and then the first of its `count` jumps, which was held
  /// back in case it is the only one. Says whether that has taken the entry's place.
  TAUT_INLINE bool conclude(JumpEntry& entry, const Reach& reach, const Jump* first, std::size_t count) {
    arrive_at_goals(entry, reach);
    return count != 0 && this->go_on(entry, first->at, first->place, entry.g + first->cost, count == 1);
  }

  [[nodiscard]] const JumpScan<Family>& scan() const { return scan_; }

 private:
  TAUT_INLINE void arrive_at_goals(const JumpEntry& entry, const Reach& reach) {
    for (const Goals::Goal& goal : this->goals().all()) {
      const std::int64_t cost = scan_.cost_to_goal(entry.at.unpack(), reach, goal.vertex);
      if (cost != 0) [[unlikely]] {
        this->arrive(goal.vertex, entry.g + cost, east);
      }
    }
  }

  JumpScan<Family> scan_;
};

template <class Mode, Moves Family>
class ScanningJps final : public TunedJps<ScanningJps<Mode, Family>, Mode, Family> {
  using Base = TunedJps<ScanningJps, Mode, Family>;

 public:
  using Base::Base;

  void warm_up(const Surface& surface, const Problem& problem) override {
    Base::warm_up(surface, problem);
    static_cast<void>(JumpScan<Family>(surface, problem.steps()));
  }

  TAUT_INLINE bool expand(JumpEntry& entry) {
    this->leave(entry);
    Jump first{};
    std::size_t count = 0;
    const auto found = [&](const Jump& jump) TAUT_INLINE_LAMBDA {
      if (count++ == 0) {
        first = jump;
      } else {
        this->arrive_by(entry, jump);
      }
    };
    const Reach reach = this->template scan_from<Mode::is_dense>(entry, this->successors(entry), found);
    return this->conclude(entry, reach, &first, count);
  }
};

template <Moves Family>
class KeepingJps final : public TunedJps<KeepingJps<Family>, Dense, Family> {
  using Base = TunedJps<KeepingJps, Dense, Family>;

 public:
  KeepingJps() : Base(nodes_) {}

  void warm_up(const Surface& surface, const Problem& problem) override {
    graph_.catch_up(surface);
    nodes_.warm_up(graph_.capacity() + spare_nodes);
    const JumpScan<Family> scan(surface, problem.steps());
    const std::uint8_t* const steps = surface.steps(problem.rule()).data();
    const SuccessorTable& successors = canonical_successors(problem.steps(), false);
    surface.jumps(problem.steps()).for_each_forced([&](Vertex at, Direction direction) {
      const Directions legal = steps[surface.layout().id(at)];
      const JumpGraph::Arrival arrival = graph_.arrival(at, direction);
      if (graph_.list(arrival).first == 0) find_list(scan, at, arrival, successors[direction][legal]);
    });
  }

  std::size_t prepare_nodes(const Surface& surface, const Problem& problem) {
    graph_.catch_up(surface);
    problem_ = &problem;
    planes_ = &surface.jumps(problem.steps());
    return graph_.capacity() + std::max(spare_nodes, problem.goals.all().size() + 1);
  }

  /// An endpoint that is no jump point borrows a node past those of the graph.
  TAUT_NOINLINE std::uint32_t place_of(Vertex at, Direction direction) {
    if (planes_->is_jump_point(at)) return graph_.arrival(at, direction);
    const Goals::Goal* const goal = problem_->goals.reached(at, at);
    const std::size_t spare =
        goal == nullptr ? 0 : 1 + static_cast<std::size_t>(goal - problem_->goals.all().data());
    return static_cast<std::uint32_t>(4 * (graph_.capacity() + spare));
  }

  static Id node_of(std::uint32_t place) { return place / 4; }
  static Direction arrival_of(std::uint32_t place) { return place % 4 * 2; }
  TAUT_INLINE void prefetch(std::uint32_t place) const { graph_.prefetch(place); }

  TAUT_INLINE bool expand(JumpEntry& entry) {
    if (graph_.list(entry.place).first == 0) [[unlikely]] {
      find_list(this->scan(), entry.at.unpack(), entry.place, this->successors(entry));
    }
    const JumpGraph::List list = graph_.list(entry.place);
    const std::span<const Jump> jumps = graph_.jumps(list);
    this->leave(entry);
    for (std::size_t i = 1; i < jumps.size(); ++i) this->arrive_by(entry, jumps[i]);
    return this->conclude(entry, list.reach, jumps.data(), jumps.size());
  }

 private:
  TAUT_NOINLINE void find_list(const JumpScan<Family>& scan, Vertex from, JumpGraph::Arrival arrival,
                               Directions directions) {
    const auto add = [&](Vertex at, std::int64_t cost, Direction direction) {
      graph_.add_jump(at, cost, direction);
    };
    const Reach reach = scan.template jump_all<false>(from, directions, add, [](Vertex, Vertex) {});
    graph_.close_list(arrival, from, reach, directions & primary_directions(Family));
  }

  static constexpr std::size_t spare_nodes = 256;

  NodeTable<Dense> nodes_;
  JumpGraph graph_;
  const Problem* problem_ = nullptr;
  const JumpPlanes* planes_ = nullptr;
};

}  // namespace

template <class Mode>
std::unique_ptr<Engine> make_scanning_jps(NodeTable<Mode>& nodes, Moves family) {
  if (family == Moves::four) return std::make_unique<ScanningJps<Mode, Moves::four>>(nodes);
  if (family == Moves::eight) return std::make_unique<ScanningJps<Mode, Moves::eight>>(nodes);
  return std::make_unique<ScanningJps<Mode, Moves::eight_cut>>(nodes);
}

template std::unique_ptr<Engine> make_scanning_jps(NodeTable<Dense>&, Moves);
template std::unique_ptr<Engine> make_scanning_jps(NodeTable<Paged>&, Moves);

std::unique_ptr<Engine> make_keeping_jps(Moves moves) {
  if (moves == Moves::four) return std::make_unique<KeepingJps<Moves::four>>();
  return std::make_unique<KeepingJps<Moves::eight>>();
}

}  // namespace taut::detail
