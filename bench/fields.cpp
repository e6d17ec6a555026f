// Fields in the plane, in slices and across edits:  bench_fields MAP...
//
// A map is a file, or the side of an open square. `bench_fields --export FOLDER MAP` times one any-angle
// field for python/fields.py, and writes it there with the map and the true costs.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include "stopwatch.hpp"
#include "taut/io.hpp"
#include "taut/taut.hpp"

namespace taut::bench {
namespace {

const Options in_the_plane{.moves = Moves::any};

Grid field_map(const std::string& name) {
  return name.find_first_not_of("0123456789") == std::string::npos ? Grid(std::stoi(name), std::stoi(name))
                                                                   : load(name);
}

/// The same cells `parts` times finer, of the middle of a map.
Grid divided(const Grid& grid, int most_side, int parts) {
  const int width = std::min(grid.width(), most_side);
  const int height = std::min(grid.height(), most_side);
  std::vector<float> costs;
  for (int y = 0; y < height * parts; ++y) {
    for (int x = 0; x < width * parts; ++x)
      costs.push_back(
          grid.cost({(grid.width() - width) / 2 + x / parts, (grid.height() - height) / 2 + y / parts}));
  }
  return Grid::from_costs(width * parts, height * parts, costs);
}

template <class Task>
double best_millis_of(Task task) {
  double best = micros_of(task);
  for (int pass = 1; pass < (best < 1e5 ? 9 : 2); ++pass) best = std::min(best, micros_of(task));
  return best / 1000;
}

double median_of(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

void time_live_field(Grid grid, Moves moves, const std::vector<Trip>& trips) {
  constexpr std::uint64_t slice = 4000;
  const Cell source = trips[0].goal;
  const Options options{.moves = moves};
  const double whole = best_millis_of([&] { Field(grid, source, options); });
  std::vector<double> slices;
  std::optional<LiveField> live;
  slices.push_back(micros_of([&] { live.emplace(grid, source, options); }));
  while (!live->is_current()) slices.push_back(micros_of([&] { live->update(slice); }));

  // A building appears on a random cell, and goes again.
  std::vector<double> repairs;
  for (const Trip trip : trips) {
    if (trip.start == source) continue;
    const Rect area{std::min(trip.start.x, grid.width() - 3), std::min(trip.start.y, grid.height() - 3), 3,
                    3};
    grid.fill(area, blocked);
    repairs.push_back(micros_of([&] { live->update(); }));
    grid.unblock(area);
    repairs.push_back(micros_of([&] { live->update(); }));
  }
  const auto sum_of = [](const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0);
  };
  fmt::print("{:>6}{:>9.2f}{:>9.2f}{:>9.3f}{:>9.3f}{:>9.3f}{:>9.3f}\n", name(moves), whole,
             sum_of(slices) / 1000, median_of(slices) / 1000,
             *std::max_element(slices.begin(), slices.end()) / 1000, median_of(repairs) / 1000,
             sum_of(repairs) / 1000 / static_cast<double>(repairs.size()));
}

template <class Value>
void write_raw(const std::filesystem::path& file, std::span<const Value> values) {
  std::ofstream(file, std::ios::binary)
      .write(reinterpret_cast<const char*>(values.data()), static_cast<std::streamsize>(values.size_bytes()));
}

/// The truth is known for some cells at least 30 from the source: by `exact` on equal costs, and otherwise by
/// the field of a map that is five times finer.
void export_field(const std::filesystem::path& folder, const std::string& map) {
  constexpr int parts = 5;
  const Grid whole = field_map(map);
  const Grid grid = divided(whole, whole.is_uniform() ? Grid::max_side : 512, 1);
  const std::vector<Trip> trips = random_trips(grid, 1000);
  const Cell source = trips[0].goal;
  const auto finer = [](Cell cell) { return Cell{parts * cell.x + parts / 2, parts * cell.y + parts / 2}; };
  const Field field(grid, source, in_the_plane);
  const Field fine =
      grid.is_uniform() ? Field() : Field(divided(grid, 512, parts), finer(source), in_the_plane);
  Planner planner(grid);
  std::vector<double> truth(field.costs().size(), std::nan(""));
  for (std::size_t i = 0; i < trips.size(); ++i) {
    // Errors weigh most near the source, so half of the cells are there.
    Cell cell = trips[i].start;
    if (i % 2 == 0) cell = {source.x + cell.x % 121 - 60, source.y + cell.y % 121 - 60};
    if (!field.reaches(cell) || std::hypot(cell.x - source.x, cell.y - source.y) < 30) continue;
    const int index = cell.y * grid.width() + cell.x;
    truth[static_cast<std::size_t>(index)] =
        fine ? fine.cost(finer(cell)) / parts : planner.find(cell, source, in_the_plane).cost;
  }
  std::vector<float> costs;
  costs.reserve(truth.size());
  for (int i = 0; i < grid.width() * grid.height(); ++i)
    costs.push_back(grid.cost({i % grid.width(), i / grid.width()}));
  write_raw<float>(folder / "map.f32", costs);
  write_raw(folder / "field.f64", field.costs());
  write_raw<double>(folder / "truth.f64", truth);
  fmt::print(R"({{"shape": [{}, {}], "source": [{}, {}], "millis": {}}})", grid.height(), grid.width(),
             source.y, source.x, best_millis_of([&] { Field(grid, source, in_the_plane); }));
}

}  // namespace
}  // namespace taut::bench

int main(int argc, char** argv) try {
  using namespace taut::bench;
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.size() == 3 && arguments[0] == "--export") {
    export_field(arguments[1], arguments[2]);
    return 0;
  }
  fmt::print(
      "Milliseconds. Slices are of 4000 expansions, and a repair follows a building of 3 x 3 cells.\n");
  fmt::print("{:<22}{:>6}{:>9}{:>9}{:>18}{:>18}\n{:>55}{:>9}{:>9}{:>9}\n", "map", "moves", "field", "sliced",
             "a slice", "a repair", "median", "longest", "median", "mean");
  for (const std::string& map : arguments) {
    const taut::Grid grid = field_map(map);
    const std::vector<taut::Trip> trips = random_trips(grid, grid.width() > 1500 ? 8 : 25);
    for (const taut::Moves moves : {taut::Moves::eight, taut::Moves::any}) {
      fmt::print("{:<22}", std::filesystem::path(map).stem().string());
      time_live_field(grid, moves, trips);
    }
  }
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "bench_fields: {}\n", error.what());
  return 1;
}
