// What an edit adds to the next query:  bench_edits [MAP]
//
// Each figure is the time of an edit and a query together, less the time of the same query again.

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <limits>
#include <stdexcept>
#include <vector>

#include "stopwatch.hpp"
#include "taut/generate.hpp"
#include "taut/io.hpp"
#include "taut/planner.hpp"

namespace taut::bench {
namespace {

struct Cost {
  double query = 0;
  double added = 0;
};

class EditTimer {
 public:
  EditTimer(Grid grid, Algorithm algorithm) : grid_(std::move(grid)), options_{.algorithm = algorithm} {
    planner_.warm_up(options_);
  }

  /// The costs of blocking a free cell and of freeing it again. Each time is the least of several rounds,
  /// since the noise of a long query would drown an edit.
  std::array<Cost, 2> toggle(Cell cell, Trip trip, int rounds) {
    const auto query = [&] { planner_.find(trip.start, trip.goal, options_, path_); };
    constexpr double never = std::numeric_limits<double>::infinity();
    std::array<double, 2> together{never, never};
    std::array<double, 2> alone{never, never};
    query();
    for (int i = 0; i < 2 * rounds; ++i) {
      const int phase = i % 2;
      together[phase] = std::min(together[phase], micros_of([&] {
                                   grid_.set_blocked(cell, phase == 0);
                                   query();
                                 }));
      alone[phase] = std::min(alone[phase], micros_of(query));
    }
    return {{{alone[0], together[0] - alone[0]}, {alone[1], together[1] - alone[1]}}};
  }

 private:
  Grid grid_;
  Options options_;
  Planner planner_{grid_};
  Path path_;
};

/// The mean over edits of random cells, for as many of the trips as fit into about a second.
Cost mean_cost(const Grid& grid, Algorithm algorithm, const std::vector<Trip>& trips, int rounds) {
  EditTimer timer(grid, algorithm);
  const std::vector<Trip> edits = random_trips(grid, trips.size(), 2);
  Cost sum;
  std::size_t count = 0;
  for (; count < trips.size() && sum.query * 2 * rounds < 1e6; ++count) {
    for (const Cost cost : timer.toggle(edits[count].start, trips[count], rounds)) {
      sum = {sum.query + cost.query, sum.added + cost.added};
    }
  }
  const auto samples = static_cast<double>(2 * count);
  return {sum.query / samples, sum.added / samples};
}

std::vector<Trip> short_trips(const Grid& grid) {
  std::vector<Trip> trips = random_trips(grid, 200'000);
  std::erase_if(trips, [](const Trip& trip) {
    return std::max(std::abs(trip.goal.x - trip.start.x), std::abs(trip.goal.y - trip.start.y)) > 32;
  });
  if (trips.empty()) throw std::runtime_error("the map has no short trips");
  trips.resize(std::min<std::size_t>(trips.size(), 500));
  return trips;
}

/// Walls off the map's left half from its right but for one door, which is returned.
Cell divide(Grid& grid) {
  const Trip trip = random_trips(grid, 1).at(0);
  const Cell door{grid.width() / 2, trip.start.y};
  grid.fill({0, door.y, grid.width(), 1}, 1);  // A street through the door joins it to both halves.
  grid.fill({door.x, 0, 1, grid.height()}, blocked);
  grid.set_blocked(door, false);
  return door;
}

void report(const Grid& grid) {
  const std::vector<Trip> nearby = short_trips(grid);
  const std::vector<Trip> anywhere = random_trips(grid, 100);
  Grid divided = grid;
  const Cell door = divide(divided);
  const Trip through_door{{std::max(0, door.x - 8), door.y},
                          {std::min(grid.width() - 1, door.x + 8), door.y}};

  fmt::print("Microseconds of a query, and what an edit before it adds, on a {}x{} map\n", grid.width(),
             grid.height());
  fmt::print("{:<11}{:>20}{:>20}{:>20}{:>20}\n", "algorithm", "short trips", "trips anywhere", "door shuts",
             "door opens");
  for (const Algorithm algorithm : {Algorithm::dijkstra, Algorithm::astar, Algorithm::jps,
                                    Algorithm::astar_ps, Algorithm::theta, Algorithm::lazy_theta}) {
    const auto [shuts, opens] = EditTimer(divided, algorithm).toggle(door, through_door, 5);
    fmt::print("{:<11}", name(algorithm));
    for (const Cost cost :
         {mean_cost(grid, algorithm, nearby, 1), mean_cost(grid, algorithm, anywhere, 3), shuts, opens}) {
      fmt::print("{:>11.1f}{:>+9.1f}", cost.query, cost.added);
    }
    fmt::print("\n");
  }
}

}  // namespace
}  // namespace taut::bench

int main(int argc, char** argv) try {
  if (argc > 2) throw std::runtime_error("usage: bench_edits [MAP]");
  taut::bench::report(argc == 2 ? taut::load(argv[1])
                                : taut::generate(taut::MapKind::drunkard, 1024, 1024).grid);
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "bench_edits: {}\n", error.what());
  return 1;
}
