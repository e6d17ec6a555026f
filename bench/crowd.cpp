// The mean and the worst tick of crowds at the default budget, and how many agents get to their goals.
//
//   bench_crowd [MAP...]
//
// Without a map it takes generated ones of 512 x 512 cells. Runs are deterministic, so each tick counts with
// its best time of three.

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <string>
#include <taut/io.hpp>
#include <vector>

#include "stopwatch.hpp"

namespace {

constexpr std::size_t tick_count = 1000;
constexpr int repeats = 3;

struct Task {
  std::size_t agents;
  std::size_t goals;
  bool has_edits;
};

/// Lowers the time of each tick, and gives the share of agents that are no longer under way.
double run(taut::Grid grid, const std::vector<taut::Trip>& trips, Task task, std::vector<double>& micros) {
  taut::Crowd crowd(grid);
  for (std::size_t next = 0; crowd.cells().size() < task.agents && next < trips.size(); ++next) {
    const std::size_t id = crowd.cells().size();
    crowd.add({.at = trips[next].start, .goal = trips[id % task.goals].goal});
  }
  // In each tick one cell becomes a wall, and the wall of 20 ticks ago goes.
  const auto site = [&](std::size_t tick) { return trips[trips.size() - 1 - tick].goal; };
  for (std::size_t tick = 0; tick < tick_count; ++tick) {
    if (task.has_edits && !crowd.agent_at(site(tick))) grid.set_blocked(site(tick));
    if (task.has_edits && tick >= 20) grid.set_blocked(site(tick - 20), false);
    micros[tick] = std::min(micros[tick], taut::bench::micros_of([&] { crowd.tick(); }));
  }
  return 1 - static_cast<double>(crowd.under_way()) / static_cast<double>(crowd.cells().size());
}

void measure(const std::string& name, const taut::Grid& grid) {
  const std::vector<taut::Trip> trips = taut::random_trips(grid, 30000);
  for (const std::size_t agents : {100, 1000, 10000}) {
    for (const Task task :
         {Task{agents, 8, false}, {agents, 8, true}, {agents, agents, false}, {agents, agents, true}}) {
      std::vector<double> micros(tick_count, 1e18);
      double arrived = 0;
      for (int repeat = 0; repeat < repeats && !trips.empty(); ++repeat)
        arrived = run(grid, trips, task, micros);
      fmt::print("{:<20} {:>6} {:>6} {:>5} {:>8.0f} {:>8.0f} {:>7.0f}%\n", name, agents, task.goals,
                 task.has_edits ? "yes" : "no",
                 std::accumulate(micros.begin(), micros.end(), 0.0) / tick_count,
                 *std::max_element(micros.begin(), micros.end()), 100 * arrived);
    }
  }
}

}  // namespace

int main(int argc, char** argv) try {
  fmt::print("{:<20} {:>6} {:>6} {:>5} {:>8} {:>8} {:>8}\n", "map", "agents", "goals", "edits", "mean us",
             "worst us", "arrived");
  for (const std::filesystem::path file : std::span(argv + 1, argv + argc))
    measure(file.stem().string(), taut::load_map(file).grid);
  if (argc > 1) return 0;
  for (const taut::MapKind kind : {taut::MapKind::drunkard, taut::MapKind::rooms, taut::MapKind::random})
    measure(std::string(taut::name(kind)), taut::generate(kind, 512, 512).grid);
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
