// Times the exact any-angle search between corners, in each state of its cache:  bench_exact MAP SCEN

#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "stopwatch.hpp"
#include "taut/io.hpp"
#include "taut/planner.hpp"

namespace taut::bench {
namespace {

constexpr Options exact{.algorithm = Algorithm::exact, .vertices = Vertices::corners};

double micros_for(Planner& planner, const ScenarioQuery& query, Path& path) {
  return micros_of([&] { planner.find(query.start, query.goal, exact, path); });
}

/// The time of a query just after the cell at the middle turn of its path is blocked. The edit is not timed.
double micros_after_edit(Grid& grid, Planner& planner, const ScenarioQuery& query) {
  Path path;
  micros_for(planner, query, path);
  if (!path) return 0;
  const Point turn = path.points[path.points.size() / 2];
  const Cell cell{std::min(static_cast<int>(turn.x), grid.width() - 1),
                  std::min(static_cast<int>(turn.y), grid.height() - 1)};
  const float before = grid.cost(cell);
  grid.set_cost(cell, before == blocked ? 1 : blocked);
  const double micros = micros_for(planner, query, path);
  grid.set_cost(cell, before);
  micros_for(planner, query, path);
  return micros;
}

void time_queries(const std::string& name, Grid& grid, const std::vector<ScenarioQuery>& queries) {
  const auto mean = [&](auto measure) {
    double sum = 0;
    for (const ScenarioQuery& query : queries) sum += measure(query);
    return sum / static_cast<double>(queries.size());
  };
  Path path;
  // What the grid derives is shared by all planners, and is no part of a cold query.
  Planner(grid).find(queries.at(0).start, queries.at(0).goal, exact, path);
  const double cold = mean([&](const ScenarioQuery& query) {
    Planner fresh(grid);
    return micros_for(fresh, query, path);
  });
  Planner planner(grid);
  const double set_up = micros_of([&] { planner.warm_up(exact); });
  const double warm = mean([&](const ScenarioQuery& query) { return micros_for(planner, query, path); });
  const double edited =
      mean([&](const ScenarioQuery& query) { return micros_after_edit(grid, planner, query); });
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  fmt::print(
      "{:<22} set-up {:6.1f} ms  warm {:9.1f} us  after an edit {:9.1f} us  cold {:9.1f} us  peak {} MB\n",
      name, set_up / 1000, warm, edited, cold, usage.ru_maxrss / 1024);
}

}  // namespace
}  // namespace taut::bench

int main(int argc, char** argv) try {
  if (argc != 3) throw std::runtime_error("usage: bench_exact MAP SCEN");
  taut::Grid grid = taut::load(argv[1]);
  taut::bench::time_queries(std::filesystem::path(argv[1]).stem().string(), grid,
                            taut::load_scenario(argv[2], grid));
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 2;
}
