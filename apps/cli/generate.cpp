#include "taut/generate.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "command.hpp"
#include "console.hpp"
#include "queries.hpp"
#include "readers.hpp"
#include "taut/batch.hpp"
#include "taut/io.hpp"

namespace taut::cli {
namespace {

struct GenerateRequest {
  MapKind kind = MapKind::drunkard;
  int width = 0;
  int height = 0;
  std::uint64_t seed = 1;
  std::filesystem::path map;
  std::filesystem::path scenario;
  std::size_t queries = 0;  // 0 until it is chosen
};

Reader read_size(int& width, int& height) {
  return [&width, &height](const std::string& text) {
    const std::size_t cross = text.find_first_of("xX");
    const auto columns = to_number<int>(std::string_view(text).substr(0, cross));
    const auto rows =
        cross == std::string::npos ? std::nullopt : to_number<int>(std::string_view(text).substr(cross + 1));
    if (!columns || !rows) throw expected("a width and a height, such as 80x40", text);
    if (!Grid::fits(*columns, *rows)) {
      throw expected(
          fmt::format("1 to {} cells a side and at most {} in all", Grid::max_side, Grid::max_cells), text);
    }
    width = *columns;
    height = *rows;
  };
}

/// Random queries with their true lengths, from short to long as in the published scenarios.
std::vector<ScenarioQuery> make_scenario(const Grid& grid, std::size_t count, std::uint64_t seed) {
  const std::vector<Trip> trips = random_trips(grid, count, seed);
  if (trips.empty()) throw UsageError("the map is too small for a scenario: no two free cells are neighbors");
  ProgressBar bar(trips.size());
  const std::vector<Answer> answers =
      Batch(grid, {}, {.keep_points = false}).solve(to_queries(trips), bar.follow());
  std::vector<ScenarioQuery> scenario;
  for (std::size_t i = 0; i < trips.size(); ++i)
    scenario.push_back({trips[i].start, trips[i].goal, answers[i].path.length});
  std::stable_sort(scenario.begin(), scenario.end(),
                   [](const auto& a, const auto& b) { return a.length < b.length; });
  return scenario;
}

int run_generate(const GenerateRequest& request) {
  if (request.queries != 0 && request.scenario.empty())
    throw UsageError("--queries go into a scenario: add --scenario FILE");
  require_distinct({request.map, request.scenario});
  const auto [grid, start, goal] = generate(request.kind, request.width, request.height, request.seed);

  // The scenario is drafted first and committed last, so that a failure does not part it from its map.
  std::optional<OutputFile> scenario;
  if (!request.scenario.empty()) {
    const auto queries = make_scenario(grid, request.queries == 0 ? 100 : request.queries, request.seed);
    scenario.emplace(request.scenario).write(format_scenario(queries, grid, request.map.filename().string()));
  }
  save(grid, request.map);
  if (scenario) scenario->commit();
  fmt::print(stderr, "Wrote {}. For a long path on it, try --from {},{} --to {},{}\n", request.map.string(),
             start.x, start.y, goal.x, goal.y);
  return exit_success;
}

}  // namespace

Command generate_command() {
  const auto request = std::make_shared<GenerateRequest>();
  return {
      .name = "generate",
      .summary = "Make a map, and a scenario for it",
      .examples = R"(  taut generate maze --size 63x31 --seed 7 --out maze.txt
  taut generate rooms --size 512x512 --out rooms.map --scenario rooms.map.scen --queries 1000)",
      .arguments =
          {
              {"KIND", "", one_of(names<MapKind>), read_name<MapKind>(request->kind), true},
              {"--size", "WxH", "The width and the height, in cells",
               read_size(request->width, request->height), true},
              {"--out", "FILE", "The map: .map (Moving AI), .txt, .csv, .npy, .png, .pgm or .yaml (ROS)",
               read_file_name(request->map), true},
              {"--seed", "N", "The same seed gives the same files everywhere (default: 1)",
               read_count<std::uint64_t>(request->seed, 0)},
              {"--scenario", "FILE", "Write random queries too, with their shortest lengths",
               read_file_name(request->scenario)},
              {"--queries", "N", "How many (default: 100)",
               read_count(request->queries, std::size_t{1}, max_queries)},
          },
      .run = [request] { return run_generate(*request); },
  };
}

}  // namespace taut::cli
