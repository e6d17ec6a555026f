// Prepares an index for each map, and times its queries beside those of an ordinary search.
//
//   bench_index 8|any centers|corners blocks|labels MAP...
//
// The queries are spread evenly over MAP.scen, or random if there is no such file. Each is timed once, right
// after the preparation, so little of the index is in the cache.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <filesystem>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "stopwatch.hpp"
#include "taut/io.hpp"

namespace {

using namespace taut;
using bench::micros_of;

constexpr std::size_t query_count = 1000;

struct Ends {
  std::vector<Endpoint> starts;
  std::vector<Endpoint> goals;
};

template <class Trip>
Ends spread_over(const std::vector<Trip>& trips) {
  Ends ends;
  for (std::size_t i = 0; i < query_count; ++i) {
    const Trip& trip = trips.at((2 * i + 1) * trips.size() / (2 * query_count));
    ends.starts.push_back(trip.start);
    ends.goals.push_back(trip.goal);
  }
  return ends;
}

/// The mean time of an ordinary search over a sample of the queries, whose costs it checks.
double time_searches(const Grid& grid, const Options& options, const Ends& ends,
                     std::span<const double> costs) {
  constexpr double enough_micros = 1e5;
  constexpr std::size_t scatter = 617;
  Planner planner(grid);
  planner.warm_up(options);
  Path path;
  double micros = 0;
  std::size_t count = 0;
  for (; count < query_count && micros < enough_micros; ++count) {
    const std::size_t i = count * scatter % query_count;
    micros += micros_of([&] { planner.find(ends.starts[i], ends.goals[i], options, path); });
    if (path.optimal && std::abs(path.cost - costs[i]) > 1e-8 * path.cost)
      throw std::runtime_error(fmt::format("query {} costs {}, not {}", i, path.cost, costs[i]));
  }
  return micros / static_cast<double>(count);
}

void compare_on(const std::filesystem::path& map, const PrepareOptions& preparation) {
  const Grid grid = load(map);
  const std::filesystem::path scenario = map.string() + ".scen";
  const Ends ends = exists(scenario) ? spread_over(load_scenario(scenario, grid))
                                     : spread_over(random_trips(grid, query_count));

  Result<Index> index = MapError{};
  const double preparing = micros_of([&] { index = Index::prepare(grid, preparation); });
  if (!index) throw std::runtime_error(index.error().message());
  fmt::print("{:20} {:9} {:8.2f} {:8.1f}", map.stem().string(), name(index->form()), preparing / 1e6,
             static_cast<double>(index->bytes().size()) / 1e6);

  IndexPlanner planner(grid, *index);
  const Options options = index->options();
  std::vector<double> costs(query_count);
  Path path;
  const double finding = micros_of([&] {
    for (std::size_t i = 0; i < query_count; ++i) {
      planner.find(ends.starts[i], ends.goals[i], options, path);
      costs[i] = path.cost;
    }
  });
  fmt::print(" {:10.2f} {:10.1f}", finding / query_count, time_searches(grid, options, ends, costs));
  if (index->form() <= IndexForm::labels) {
    const double measuring = micros_of([&] {
      for (std::size_t i = 0; i < query_count; ++i)
        costs[i] = planner.distance(ends.goals[i], ends.starts[i]);
    });
    const double tabulating = micros_of([&] { costs = planner.distances(ends.starts, ends.goals); });
    fmt::print(" {:12.2f} {:9.3f}", measuring / query_count, tabulating / static_cast<double>(costs.size()));
  }
  fmt::print("\n");
}

}  // namespace

int main(int argc, char** argv) try {
  const std::vector<std::string> words(argv + 1, argv + argc);
  const auto word = [&](std::size_t i) { return i < words.size() ? words[i] : ""; };
  const auto moves = from_name<Moves>(word(0));
  const auto vertices = from_name<Vertices>(word(1));
  const auto form = from_name<IndexForm>(word(2));
  if (!moves || !vertices || !form)
    throw std::runtime_error("usage: bench_index 8|any centers|corners blocks|labels MAP...");
  fmt::print("{:20} {:9} {:>8} {:>8} {:>10} {:>10} {:>12} {:>9}\n", "map", "form", "build s", "MB", "path µs",
             "search µs", "distance µs", "table µs");
  for (const std::string& map : std::span(words).subspan(3))
    compare_on(map, {.moves = *moves, .vertices = *vertices, .fastest_form = *form});
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
