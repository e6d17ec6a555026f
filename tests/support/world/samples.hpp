#pragma once

// Seeded worlds and queries. TAUT_TEST_WORLD=N in the environment runs only the world that a failure names.

#include <functional>

#include "support/samples.hpp"
#include "support/world/verdict.hpp"

namespace taut::test::world {

enum class Scale : std::uint8_t {
  tiny,   ///< Up to 12 cells a side, and often crowded.
  large,  ///< 70 to 200 cells a side, and mostly with few features.
};

enum class Motion : std::uint8_t { steps, any_angle, either };

/// A random world with its grid and a planner, which the queries in that world share.
class Sample {
 public:
  Sample(WorldMap world, Chance& source) : map(std::move(world)), chance(source) {}

  /// A cell that is nearly always free.
  Cell random_cell();

  /// An agent and rules of movement that this world accepts.
  Options random_options(Motion motion);

  /// One plain goal, or several of any shape and price.
  std::vector<Goal> random_goals(const Options& options);

  WorldQuery random_query(Motion motion);
  FieldQuery random_field(Motion motion);

  /// Makes one edit on both the map and the grid, near a cell. Its paths keep their meaning.
  void edit_near(Cell cell);

  /// The same anywhere. This may also remove a link or change the shape.
  void edit();

  Path find(const WorldQuery& query) {
    return planner.find_cheapest(query.start, query.goals, query.options);
  }

  WorldMap map;
  Chance& chance;
  Grid grid = map.to_grid();
  Planner planner{grid};

 private:
  Cell cell_near(Cell cell, int reach);
  void add_agent(Options& options);
  void add_rules(Options& options);
  void change_shape();
};

/// Checks `count` worlds, the smallest first. The first failure ends the run, and is reported with its world.
void for_random_worlds(Scale scale, int count, const std::function<void(Sample&)>& check);

/// The same on both scales, with one large world for every 40 tiny ones.
void for_random_worlds(int count, const std::function<void(Sample&)>& check);

}  // namespace taut::test::world
