// Times the automatic choice beside the quicker of A* and JPS, on maps of random blocks that span the sizes
// and densities where the two cross. It prints each case in which the choice is over 20% behind.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <random>
#include <vector>

#include "stopwatch.hpp"
#include "taut/generate.hpp"
#include "taut/taut.hpp"

namespace taut::bench {
namespace {

Grid scatter_blocks(int side, int block, double blocked_share) {
  std::mt19937 random(7);
  std::uniform_int_distribution place(0, side - block);
  Grid grid(side, side);
  for (double left = -std::log(1 - blocked_share) * side * side / (block * block); left > 0; --left)
    grid.fill({place(random), place(random), block, block}, blocked);
  return grid;
}

/// Trips that go no further than `reach` along either axis.
std::vector<Trip> draw_trips(const Grid& grid, int reach) {
  std::mt19937 random(8);
  std::vector<Trip> trips = random_trips(grid, 100 + 30'000 / static_cast<std::size_t>(reach));
  const auto near = [&](int from) {
    return std::uniform_int_distribution(std::max(0, from - reach),
                                         std::min(grid.width() - 1, from + reach))(random);
  };
  for (Trip& trip : trips) trip.goal = {near(trip.start.x), near(trip.start.y)};
  return trips;
}

double micros_for(const Grid& grid, const std::vector<Trip>& trips, const Options& options) {
  Planner planner(grid);
  planner.warm_up(options);
  Path path;
  return micros_of([&] {
    for (const Trip trip : trips) planner.find(trip.start, trip.goal, options, path);
  });
}

/// The time of the chosen algorithm over that of the quicker one. Timing it anew would only add noise.
double lag_of_choice(const Grid& grid, const std::vector<Trip>& trips, Moves moves) {
  const double astar = micros_for(grid, trips, {.algorithm = Algorithm::astar, .moves = moves});
  const double jps = micros_for(grid, trips, {.algorithm = Algorithm::jps, .moves = moves});
  const Algorithm chosen = Planner(grid).find(trips[0].start, trips[0].goal, {.moves = moves}).algorithm;
  return (chosen == Algorithm::jps ? jps : astar) / std::min(astar, jps);
}

void run() {
  std::vector<double> lags;
  for (const int side : {128, 256, 512, 1024}) {
    for (const int block : {1, 2, 4, 10}) {
      for (const double share : {0.001, 0.005, 0.02, 0.1, 0.2, 0.3}) {
        const Grid grid = scatter_blocks(side, block, share);
        for (const int reach : {16, 100, side}) {
          for (const Moves moves : {Moves::four, Moves::eight}) {
            lags.push_back(lag_of_choice(grid, draw_trips(grid, reach), moves));
            if (lags.back() > 1.2)
              fmt::print("side {}, {}% in blocks of {}, reach {}, moves {}: {:.2f}x\n", side, 100 * share,
                         block, reach, name(moves), lags.back());
          }
        }
      }
    }
  }
  const auto behind = std::count_if(lags.begin(), lags.end(), [](double lag) { return lag > 1.2; });
  fmt::print("{} of {} cases are over 20% behind, and the worst takes {:.2f}x\n", behind, lags.size(),
             *std::max_element(lags.begin(), lags.end()));
}

}  // namespace
}  // namespace taut::bench

int main() { taut::bench::run(); }
