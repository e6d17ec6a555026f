// The general search, on a state space that the library does not have.

#include <array>
#include <map>

#include "search/bucket_queue.hpp"
#include "search/replanner/d_star_lite.hpp"
#include "search/textbook/dijkstra.hpp"
#include "support/samples.hpp"

namespace taut::test {
namespace {

using namespace detail;

/// A robot that steps forward, or pays for a right-angle turn. A state is its cell's number times 4, plus its
/// heading.
struct HeadingSpace {
  using State = Id;
  using Cost = double;

  static constexpr std::array<Cell, 4> headings{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

  [[nodiscard]] Cell cell(Id state) const {
    return {static_cast<int>(state / 4) % map->width(), static_cast<int>(state / 4) / map->width()};
  }
  [[nodiscard]] Id state(Cell at, Id heading) const {
    return static_cast<Id>(at.y * map->width() + at.x) * 4 + heading % 4;
  }
  [[nodiscard]] bool is_goal(Id state) const { return cell(state) == goal; }

  void for_each_neighbor(Id from, int sense, auto visit) const {
    const Cell at = cell(from);
    const Cell next{at.x + sense * headings[from % 4].x, at.y + sense * headings[from % 4].y};
    if (map->is_free(at) && map->is_free(next)) visit(state(next, from), map->cost(sense > 0 ? next : at));
    for (const Id turn : {1U, 3U}) visit(state(at, from + turn), 2.5);
  }
  void for_each_successor(Id state, auto visit) const { for_each_neighbor(state, 1, visit); }
  void for_each_predecessor(Id state, auto visit) const { for_each_neighbor(state, -1, visit); }

  static double heuristic(Id /*state*/) { return 0; }
  static std::uint64_t steps_from_start(Id /*state*/) { return 0; }

  const Map* map = nullptr;
  Cell goal;
};

/// Bellman and Ford's algorithm.
double least_cost_by_relaxing(const HeadingSpace& space, Id start) {
  std::map<Id, double> costs{{start, 0}};
  for (bool has_fallen = true; std::exchange(has_fallen, false);) {
    for (const auto& entry : costs) {
      space.for_each_successor(entry.first, [&](Id next, double cost) {
        double& known = costs.try_emplace(next, blocked).first->second;
        has_fallen |= entry.second + cost < known;
        known = std::min(known, entry.second + cost);
      });
    }
  }
  double least = blocked;
  for (const auto& [state, cost] : costs) least = space.is_goal(state) ? std::min(least, cost) : least;
  return least;
}

double cost_in_slices(auto search, auto algorithm, Id start) {
  search.add_start(start);
  for (std::uint64_t budget = 3; !search.run(algorithm, budget);) budget = 3;
  return search.goal() ? search.g(*search.goal()) : blocked;
}

TEST(GeneralSearch, RunsANewStateSpaceOnEitherQueueAndReplansIt) {
  for_random_queries(Algorithm::astar, 40, [](World& world, FullQuery& query) {
    const HeadingSpace space{&world.map, query.goal.cell()};
    const Id start = space.state(query.start.cell(), 0);
    const double least = least_cost_by_relaxing(space, start);
    EXPECT_EQ(cost_in_slices(DijkstraSearch<HeadingSpace>(space), Dijkstra(), start), least);
    SerialQueue<OpenNode<double>> buckets;
    buckets.reset(0, {3, 20});
    EXPECT_EQ(
        cost_in_slices(BestFirstSearch(space, ZeroHeuristic<double>(), buckets), ReopeningAStar(), start),
        least);

    DStarLite<HeadingSpace> replanner;
    const auto state_count = static_cast<Id>(4 * world.map.costs().size());
    replanner.space() = space;
    replanner.restart(state_count);
    replanner.move_start(start, 0);
    const Id goal = space.state(space.goal, 0);
    replanner.replace_goals({}, {goal, goal + 1, goal + 2, goal + 3});
    for (int round = 0; round < 2; ++round) {
      std::uint64_t budget = unlimited;
      replanner.compute_shortest_path(budget);
      EXPECT_EQ(replanner.nodes().peek(start).rhs, least_cost_by_relaxing(space, start));
      world.edit_at_random();
      for (Id state = 0; state < state_count; ++state) replanner.update_vertex(state);
    }
  });
}

}  // namespace
}  // namespace taut::test
