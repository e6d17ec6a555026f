// Times worlds beside Boost.Graph:  bench_worlds [KIND [GROUND [SIDE [QUERIES [FOLDER]]]]]
//
// world_plans.hpp has the kinds and grounds, and `all` is each of them or each side. Every query is asked
// once, and its costs must agree. Set-up is the time from plain arrays to the answer of one more query.
//
// With a folder it leaves the world and the times there, for bench/python/worlds.py.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "raw_file.hpp"
#include "stopwatch.hpp"
#include "taut/field.hpp"
#include "taut/planner.hpp"
#include "world_graph.hpp"
#include "world_plans.hpp"

namespace taut::bench {
namespace {

// Both solvers answer with the cost of a path, or with those of all cells for a flee map.

class TautSolver {
 public:
  explicit TautSolver(const WorldPlan& plan) : plan_(plan), grid_(plan.to_grid()), planner_(grid_) {
    if (plan.flee_scale == 0) planner_.warm_up(plan.options);
  }

  std::span<const double> answer(Trip trip) {
    if (plan_.flee_scale == 0) {
      planner_.find(trip.start, trip.goal, plan_.options, path_);
      return {&path_.cost, 1};
    }
    // The peers' fields pay for the cell that the flood enters.
    const Flow flow = plan_.options.pay == Pay::enter ? Flow::outward : Flow::inward;
    const Goal threat{trip.start};
    field_.compute(grid_, {&threat, 1}, plan_.options, Field::unreached, flow);
    field_.compute_from(grid_, field_.costs(), plan_.flee_scale, plan_.options, Field::unreached, flow);
    return field_.costs();
  }

 private:
  const WorldPlan& plan_;
  Grid grid_;
  Planner planner_;
  Path path_;
  Field field_;
};

class BoostSolver {
 public:
  explicit BoostSolver(const WorldPlan& plan) : flees_(plan.flee_scale != 0), graph_(plan) {}

  std::span<const double> answer(Trip trip) {
    if (flees_) return graph_.flee(trip.start);
    cost_ = graph_.cost(trip);
    return {&cost_, 1};
  }

 private:
  bool flees_;
  WorldGraph graph_;
  double cost_ = 0;
};

struct Run {
  double setup_millis = 0;
  double query_millis = 0;
  std::vector<double> costs;
};

/// The first trip is part of the set-up.
template <class Solver>
Run run(const WorldPlan& plan, std::span<const Trip> trips) {
  Run run;
  std::optional<Solver> solver;
  run.setup_millis = micros_of([&] { solver.emplace(plan).answer(trips[0]); }) / 1000;
  for (const Trip trip : trips.subspan(1)) {
    std::span<const double> costs;
    run.query_millis += micros_of([&] { costs = solver->answer(trip); }) / 1000;
    run.costs.insert(run.costs.end(), costs.begin(), costs.end());
  }
  run.query_millis /= static_cast<double>(trips.size() - 1);
  return run;
}

bool agree(const Run& ours, const Run& theirs) {
  return std::equal(ours.costs.begin(), ours.costs.end(), theirs.costs.begin(), theirs.costs.end(),
                    [](double a, double b) { return a == b || std::abs(a - b) < 1e-6; });
}

void save_for_python(const std::filesystem::path& folder, const WorldPlan& plan, std::span<const Trip> trips,
                     const Run& ours, const Run& boost) {
  std::vector<int> ends;
  for (const auto [start, goal] : trips) ends.insert(ends.end(), {plan.index(start), plan.index(goal)});
  save_raw<float>(folder / "costs.f32", plan.costs);
  save_raw<std::uint8_t>(folder / "features.u8", plan.features);
  write_file(folder / "report.json",
             fmt::format(R"({{"moves": "{}", "turn_cost": {}, "stairs_cost": {}, "flee_scale": {}, )"
                         R"("ends": [{}], "taut": [{}, {}], "boost": [{}, {}]}})",
                         name(plan.options.moves), plan.options.turn_cost, WorldPlan::stairs_cost,
                         plan.flee_scale, fmt::join(ends, ", "), ours.query_millis, ours.setup_millis,
                         boost.query_millis, boost.setup_millis));
}

struct Row {
  std::string_view kind;
  std::string_view ground;
  int side = 0;
};

/// Fewer where each takes Boost long.
int usual_queries(const Row& row) {
  const int effort = row.kind == "turns-8" ? 3 : row.kind == "flee" || row.kind == "turns-4" ? 2 : 1;
  return std::max(20, 20'480 / std::max(1, row.side) / effort);
}

void compare(const Row& row, int queries, const std::string& folder) {
  if (row.side < 32 || queries < 1) throw std::runtime_error("it needs a side from 32 up, and a query");
  const WorldPlan plan = make_plan(row.kind, row.ground, row.side);
  const std::vector<Trip> trips = make_trips(plan, queries + 1);
  const Run ours = run<TautSolver>(plan, trips);
  const Run boost = run<BoostSolver>(plan, trips);
  if (!agree(ours, boost))
    throw std::runtime_error(fmt::format("{} {} {}: Boost has other costs", row.kind, row.ground, row.side));
  if (!folder.empty()) save_for_python(folder, plan, trips, ours, boost);
  fmt::print("{:9}{:7}{:5}{:8}{:11.4f}{:11.4f}{:8.1f}x{:14.1f}{:14.1f}\n", row.kind, row.ground, row.side,
             queries, ours.query_millis, boost.query_millis, boost.query_millis / ours.query_millis,
             ours.setup_millis, boost.setup_millis);
  std::fflush(stdout);
}

std::span<const std::string_view> chosen(std::span<const std::string_view> all, std::string_view wanted) {
  if (wanted == "all") return all;
  const auto found = std::find(all.begin(), all.end(), wanted);
  if (found == all.end())
    throw std::runtime_error(fmt::format("{} is none of {} and all", wanted, fmt::join(all, ", ")));
  return {found, 1};
}

}  // namespace
}  // namespace taut::bench

int main(int argc, char** argv) try {
  using namespace taut::bench;
  const auto argument = [&](int i) { return std::string(i < argc ? argv[i] : "all"); };
  const auto kinds = chosen(world_kinds, argument(1));
  const auto grounds = chosen(world_grounds, argument(2));
  const auto sides = argument(3) == "all" ? std::vector{64, 256, 1024} : std::vector{std::stoi(argv[3])};
  fmt::print("{:9}{:7}{:>5}{:>8}{:>11}{:>11}{:>9}{:>14}{:>14}\n", "world", "ground", "side", "queries",
             "Taut ms", "Boost ms", "ratio", "Taut set-up", "Boost set-up");
  for (const std::string_view kind : kinds) {
    for (const std::string_view ground : grounds) {
      for (const int side : sides) {
        const Row row{kind, ground, side};
        compare(row, argc > 4 ? std::stoi(argv[4]) : usual_queries(row), argc > 5 ? argv[5] : "");
      }
    }
  }
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "bench_worlds: {}\n", error.what());
  return 1;
}
