#pragma once

// Seeded inputs for property tests. TAUT_TEST_EFFORT=100 in the environment runs a hundred times as many.

#include <array>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <random>
#include <string>

#include "support/judge.hpp"
#include "support/map.hpp"
#include "taut/planner.hpp"

namespace taut::test {

inline constexpr std::array all_algorithms{Algorithm::automatic,  Algorithm::dijkstra, Algorithm::astar,
                                           Algorithm::jps,        Algorithm::astar_ps, Algorithm::theta,
                                           Algorithm::lazy_theta, Algorithm::exact};

/// The value of TAUT_TEST_EFFORT, or 1.
[[nodiscard]] int effort();

class Chance {
 public:
  explicit Chance(std::uint32_t seed) : engine_(seed) {}

  int between(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }
  bool percent(int chance) { return between(0, 99) < chance; }

  template <class T>
  T among(std::initializer_list<T> choices) {
    return choices.begin()[between(0, static_cast<int>(choices.size()) - 1)];
  }

 private:
  std::mt19937 engine_;
};

/// A random map with its grid and a planner, which the queries on that map share.
struct World {
  World(Map cells, Chance& source) : map(std::move(cells)), chance(source) {}

  /// A cell that is nearly always free.
  Cell random_cell();

  /// A query for this algorithm under any rule, placement and form, with the default heuristic.
  FullQuery random_query(Algorithm algorithm);

  /// Gives a query an agent with a few traits, and the grid some terrain for it to price.
  void add_agent(Options& options);

  /// Makes one of the edits that a grid has, on both the map and the grid.
  void edit_at_random();

  Path find(const FullQuery& query) { return planner.find(query.start, query.goal, query.options); }

  Map map;
  Chance& chance;
  Grid grid = map.to_grid();
  Planner planner{grid};
};

/// Checks queries on `maps` random maps: open, cluttered, dense in pinches, longer than a machine word, with
/// and without costs, and a tenth as many of terrain. Small maps come first, and the first failure ends the
/// run and is reported with its input. The check may change the query and edit the world.
void for_random_queries(Algorithm algorithm, int maps, const std::function<void(World&, FullQuery&)>& check);

/// A suite that is instantiated for `all_algorithms`.
using AlgorithmTest = testing::TestWithParam<Algorithm>;
[[nodiscard]] std::string algorithm_label(const testing::TestParamInfo<Algorithm>& info);

}  // namespace taut::test
