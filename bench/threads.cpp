// A batch on two threads beside the same on one:  bench_threads

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <stdexcept>
#include <vector>

#include "costs_maps.hpp"
#include "stopwatch.hpp"
#include "taut/taut.hpp"

namespace taut::bench {
namespace {

void compare_threads(std::string_view kind, int side) {
  const Grid grid = Grid::from_costs(side, side, make_costs(kind, side));
  std::vector<Query> queries;
  for (const Trip trip : random_trips(grid, side > 1000 ? 40 : 400))
    queries.push_back({trip.start, trip.goal});

  Batch one(grid, {}, {.threads = 1});
  Batch two(grid, {}, {.threads = 2});
  std::vector<Answer> alone;
  std::vector<Answer> together;
  double on_one = std::numeric_limits<double>::infinity();
  double on_two = on_one;
  for (int pass = 0; pass < 2; ++pass) {
    on_one = std::min(on_one, micros_of([&] { alone = one.solve(queries); }));
    on_two = std::min(on_two, micros_of([&] { together = two.solve(queries); }));
  }
  const auto is_same = [](const Answer& a, const Answer& b) { return a.path.points == b.path.points; };
  if (!std::equal(alone.begin(), alone.end(), together.begin(), together.end(), is_same))
    throw std::runtime_error("two threads found other paths than one");
  fmt::print("{:<8}{:>6}{:>9}{:>12.1f}{:>13.1f}{:>8.2f}x\n", kind, side, queries.size(), on_one / 1000,
             on_two / 1000, on_one / on_two);
}

}  // namespace
}  // namespace taut::bench

int main() try {
  using namespace taut::bench;
  fmt::print("Milliseconds a batch\n{:<8}{:>6}{:>9}{:>12}{:>13}{:>9}\n", "map", "side", "queries",
             "one thread", "two threads", "ratio");
  for (const int side : cost_sides) {
    for (const std::string_view kind : cost_kinds) compare_threads(kind, side);
  }
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "bench_threads: {}\n", error.what());
  return 1;
}
