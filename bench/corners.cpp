// Looks for slow corners, by timing every kind of query on odd maps:
//
//     bench_corners [FEATURES [MAP...]]
//
// FEATURES is a regular expression, and a MAP is a file or a name such as maze:512x512. Each row starts on a
// cold copy of the map, and takes as many trips as fit into a moment.

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <regex>
#include <span>
#include <string>
#include <vector>

#include "odd_maps.hpp"
#include "stopwatch.hpp"
#include "taut/taut.hpp"

namespace taut::bench {
namespace {

constexpr std::size_t trip_count = 200;
constexpr double micros_a_column = 4e4;

/// What the queries of one row share.
struct Stage {
  Grid grid;
  std::span<const Trip> trips;
  Options options;
  Planner planner{grid};
  Path path;
  Field field;
  std::vector<Goal> goals;
  std::unique_ptr<IndexPlanner> indexed;
  std::unique_ptr<Batch> batch;

  double find(Endpoint start, Endpoint goal) {
    return micros_of([&] { planner.find(start, goal, options, path); });
  }
  double find(Trip trip) { return find(trip.start, trip.goal); }
  double find_cheapest(Trip trip) {
    return micros_of([&] { planner.find_cheapest(trip.start, goals, options, path); });
  }
  void block_around(Cell cell) {
    for (const Cell step : Field::offsets) {
      if (const Cell next{cell.x + step.x, cell.y + step.y}; grid.contains(next)) grid.set_blocked(next);
    }
  }
};

double plain(Stage& stage, Trip trip) { return stage.find(trip); }

double between_positions(Stage& stage, Trip trip) {
  return stage.find(Endpoint::at({trip.start.x + 0.3, trip.start.y + 0.8}),
                    Endpoint::at({trip.goal.x + 0.9, trip.goal.y + 0.2}));
}

template <int Count>
double to_many_goals(Stage& stage, Trip trip) {
  stage.goals = {{trip.goal}};
  for (const Trip other : std::span(stage.trips).last(Count - 1)) stage.goals.push_back({other.goal});
  return stage.find_cheapest(trip);
}

double to_within(Stage& stage, Trip trip) {
  stage.goals = {{trip.goal, 10}};
  return stage.find_cheapest(trip);
}

double avoiding(Stage& stage, Trip trip) {
  stage.options.avoid.clear();
  for (int i = 2; i < 10; ++i) stage.options.avoid.push_back({trip.start.x + i, trip.start.y + i % 3});
  return stage.find(trip);
}

double after_edit(Stage& stage, Trip trip) {
  const Cell cell{(trip.start.x + trip.goal.x) / 2, (trip.start.y + trip.goal.y) / 2};
  const float cost = stage.grid.cost(cell);
  const double micros = micros_of([&] { stage.grid.set_blocked(cell, cost != blocked); }) + stage.find(trip);
  stage.grid.set_cost(cell, cost);
  return micros;
}

double in_slices(Stage& stage, Trip trip) {
  return micros_of([&] {
    Search search(stage.grid, trip.start, trip.goal, stage.options);
    while (!search.resume(100)) continue;
  });
}

/// A field that just reaches the start.
double flooding(Stage& stage, Trip trip) {
  stage.find(trip);
  stage.goals = {{trip.goal}};
  return micros_of([&] { stage.field.compute(stage.grid, stage.goals, stage.options, stage.path.cost); });
}

/// The first plan or, if `IsRepair`, the one after the path is blocked near its start.
template <bool IsRepair>
double replanning(Stage& stage, Trip trip) {
  Replanner replanner(stage.grid, trip.goal, stage.options);
  const auto plan = [&] { replanner.find(trip.start, stage.path); };
  const double first = micros_of(plan);
  if (!IsRepair || !stage.path) return first;
  const std::vector<Cell> ahead = cells(stage.grid, stage.path);
  const Cell cell = ahead[std::min<std::size_t>(5, ahead.size() / 2)];
  const float cost = stage.grid.cost(cell);
  stage.grid.set_blocked(cell);
  const double repair = micros_of(plan);
  stage.grid.set_cost(cell, cost);
  return repair;
}

/// Each of 1,000 times the same trip, as a share of the whole batch.
template <unsigned Threads>
double in_batch(Stage& stage, Trip trip) {
  if (!stage.batch) stage.batch = std::make_unique<Batch>(stage.grid, stage.options, BatchOptions{Threads});
  const auto count = static_cast<std::size_t>(std::clamp(2000 / stage.find(trip), 2.0, 1000.0));
  const std::vector<Query> queries(count, {trip.start, trip.goal});
  return micros_of([&] { static_cast<void>(stage.batch->solve(queries)); }) / static_cast<double>(count);
}

double from_index(Stage& stage, Trip trip) {
  return micros_of([&] {
    if (!stage.indexed) {
      const Result<Index> index = Index::prepare(stage.grid, {.moves = stage.options.moves});
      if (!index) throw std::runtime_error(index.error().message());
      stage.indexed = std::make_unique<IndexPlanner>(stage.grid, *index);
    }
    stage.indexed->find(trip.start, trip.goal, stage.options, stage.path);
  });
}

void leave(Stage& /*stage*/) {}

void wall_in_goals(Stage& stage) {
  for (const Trip trip : stage.trips) stage.block_around(trip.goal);
}

void block_starts(Stage& stage) {
  for (const Trip trip : stage.trips) stage.grid.set_blocked(trip.start);
}

void lay_terrain(Stage& stage) {
  for (const Trip trip : stage.trips) stage.grid.fill({trip.goal.x, trip.goal.y, 1, 1}, 1, 1);
}

struct Feature {
  std::string name;
  Options options = {};
  double (*time)(Stage&, Trip) = plain;
  void (*set_up)(Stage&) = leave;
};

std::vector<Feature> all_features() {
  std::vector<Feature> features{{"4", {.moves = Moves::four}},
                                {"8-cut", {.moves = Moves::eight_cut}},
                                {"8-squeeze", {.moves = Moves::eight_squeeze}},
                                {"8 field", {}, flooding}};
  const std::vector<Feature> under_both_rules{{"plain"},
                                              {"corners", {.vertices = Vertices::corners}},
                                              {"positions", {}, between_positions},
                                              {"weight", {.weight = 1.5}},
                                              {"unreachable", {}, plain, wall_in_goals},
                                              {"nearest", {.nearest = true}, plain, wall_in_goals},
                                              {"snap", {.snap = true}, plain, block_starts},
                                              {"4 goals", {}, to_many_goals<4>},
                                              {"100 goals", {}, to_many_goals<100>},
                                              {"within", {}, to_within},
                                              {"radius", {.nearest = true, .snap = true, .radius = 0.7}},
                                              {"size", {.nearest = true, .snap = true, .size = 2}},
                                              {"avoid", {}, avoiding},
                                              {"wall cost", {.wall_cost = 2}},
                                              {"terrain", {.costs = {{1, 3}}}, plain, lay_terrain},
                                              {"edit", {}, after_edit},
                                              {"sliced", {}, in_slices},
                                              {"first plan", {}, replanning<false>},
                                              {"replan", {}, replanning<true>},
                                              {"batch of 1 thread", {}, in_batch<1>},
                                              {"batch of 2 threads", {}, in_batch<2>},
                                              {"index", {}, from_index}};
  for (const Moves moves : {Moves::eight, Moves::any}) {
    for (Feature feature : under_both_rules) {
      feature.name = fmt::format("{} {}", name(moves), feature.name);
      feature.options.moves = moves;
      features.push_back(feature);
    }
  }
  return features;
}

/// Trips of at most 24 steps, and then as many between any two places.
std::vector<Trip> draw_trips(const Grid& grid) {
  std::vector<Trip> trips = random_trips(grid, 2 * trip_count);
  if (trips.empty()) throw std::runtime_error("the map has no trips");
  std::mt19937 random(1);
  for (Trip& trip : std::span(trips).first(trip_count)) {
    const Field field(grid, trip.start, {}, 24 * grid.cost(trip.start));
    const Rect area = field.area();
    do {
      trip.goal = {area.x + static_cast<int>(random() % area.width),
                   area.y + static_cast<int>(random() % area.height)};
    } while (!field.reaches(trip.goal));
  }
  return trips;
}

void time_feature(const Grid& grid, std::span<const Trip> trips, const Feature& feature) {
  Stage stage{grid, trips, feature.options};
  feature.set_up(stage);
  fmt::print("{:<24}{:>12.0f}", feature.name, feature.time(stage, trips.front()));
  for (const std::span<const Trip> column : {trips.first(trip_count), trips.last(trip_count)}) {
    double elapsed = 0;
    double sum = 0;
    double worst = 0;
    std::size_t count = 0;
    for (; count < column.size() && (count < 3 || elapsed < micros_a_column); ++count) {
      double micros = 0;
      elapsed += micros_of([&] { micros = feature.time(stage, column[count]); });
      sum += micros;
      worst = std::max(worst, micros);
    }
    fmt::print("{:>12.1f}{:>10.0f}{:>5}", sum / static_cast<double>(count), worst, count);
  }
  fmt::print("\n");
  std::fflush(stdout);
}

}  // namespace
}  // namespace taut::bench

int main(int argc, char** argv) try {
  using namespace taut::bench;
  const std::regex wanted(argc > 1 ? argv[1] : "");
  std::vector<std::string> maps(argv + std::min(argc, 2), argv + argc);
  if (maps.empty())
    maps = {"rooms:32x32",    "empty:8192x8192", "spiral:512x512",
            "specks:512x512", "maze:512x512",    "random:16384x8"};
  for (const std::string& map : maps) {
    const taut::Grid grid = make_map(map);
    const std::vector<taut::Trip> trips = draw_trips(grid);
    fmt::print("\n{}, in microseconds\n{:>36}{:>12}{:>10}{:>5}{:>12}{:>10}{:>5}\n", map, "first", "short",
               "worst", "of", "long", "worst", "of");
    for (const Feature& feature : all_features()) {
      if (std::regex_search(feature.name, wanted)) time_feature(grid, trips, feature);
    }
  }
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "bench_corners: {}\n", error.what());
  return 1;
}
