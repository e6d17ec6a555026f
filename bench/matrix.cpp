// A cost matrix, and a batch with one goal, beside a query for each pair:
//
//     bench_matrix SITES MOVES MAP...
//
// A map is a file, or a kind and a side such as patchy:4000. Single queries are timed on a sample of the
// pairs.

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "costs_maps.hpp"
#include "stopwatch.hpp"
#include "taut/io.hpp"

namespace taut::bench {
namespace {

Grid map_named(const std::string& name) {
  const std::size_t colon = name.rfind(':');
  if (colon == std::string::npos) return load(name);
  const std::string kind = name.substr(0, colon);
  const int side = std::stoi(name.substr(colon + 1));
  if (const auto generated = from_name<MapKind>(kind)) return generate(*generated, side, side).grid;
  return Grid::from_costs(side, side, make_costs(kind, side));
}

void compare_with_pairs(const std::string& name, std::size_t count, const Options& options) {
  const Grid grid = map_named(name);
  std::vector<Endpoint> sites;
  for (const Trip trip : random_trips(grid, count)) sites.emplace_back(trip.start);
  std::vector<Query> to_one_goal;
  std::vector<Query> sample;
  for (std::size_t i = 1; i < sites.size(); ++i) {
    to_one_goal.push_back({sites[i], sites[0]});
    if (i <= 40) sample.push_back({sites[i], sites[i - 1]});
  }

  Batch alone(grid, options, {.share_searches = false});
  Batch sharing(grid, options);
  const auto millis_of = [](Batch& batch, const std::vector<Query>& queries) {
    return micros_of([&] { static_cast<void>(batch.solve(queries)); }) / 1000;
  };
  const double all_pairs = millis_of(alone, sample) / static_cast<double>(sample.size()) *
                           static_cast<double>(sites.size() * (sites.size() - 1)) / 2;
  const double matrix = micros_of([&] {
    if (!sharing.cost_matrix(sites)) throw std::runtime_error("the matrix was refused");
  });
  fmt::print("{:<20}{:>12.1f}{:>10.1f}", name.substr(name.rfind('/') + 1), all_pairs, matrix / 1000);
  const double unshared = millis_of(alone, to_one_goal);
  fmt::print("{:>17.2f}{:>10.2f}\n", unshared, millis_of(sharing, to_one_goal));
}

}  // namespace
}  // namespace taut::bench

int main(int argc, char** argv) try {
  using namespace taut;
  const std::vector<std::string> words(argv + 1, argv + argc);
  const auto moves = words.size() >= 3 ? from_name<Moves>(words[1]) : std::nullopt;
  if (!moves || std::stoi(words[0]) < 2)
    throw std::runtime_error("expected SITES MOVES MAP..., with 2 sites or more");
  fmt::print("Milliseconds on {} threads\n{:<20}{:>12}{:>10}{:>17}{:>10}\n", Batch::cores(), "map",
             "each pair", "matrix", "one goal, alone", "shared");
  for (std::size_t i = 2; i < words.size(); ++i)
    bench::compare_with_pairs(words[i], std::stoul(words[0]), {.moves = *moves});
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "bench_matrix: {}\n", error.what());
  return 1;
}
