#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "command.hpp"
#include "console.hpp"
#include "map_arguments.hpp"
#include "queries.hpp"
#include "readers.hpp"
#include "search_arguments.hpp"
#include "taut/batch.hpp"
#include "taut/generate.hpp"
#include "taut/implied.hpp"
#include "taut/io.hpp"

namespace taut::cli {
namespace {

struct BenchRequest {
  std::vector<std::filesystem::path> files;
  MapArguments reading;
  SearchArguments search;
  std::size_t queries = 100;
};

struct Contender {
  std::string label;
  Options options;
};

/// Means over the queries; the cost is over those with a path.
struct Score {
  double micros = 0;
  double expansions = 0;
  double cost = 0;
  std::size_t found = 0;
  std::string_view refusal;
};

/// A* comes first, as the yardstick. A named algorithm is the only other one that runs.
std::vector<Contender> contenders(const Options& chosen) {
  const auto with = [&](Algorithm algorithm) {
    Options options = chosen;
    options.algorithm = algorithm;
    if (options.moves == Moves::any && !is_any_angle(algorithm)) options.moves = Moves::eight;
    return Contender{std::string(name(algorithm)), options};
  };
  std::vector<Contender> list = {with(Algorithm::astar)};
  if (!chosen.textbook) {
    list.push_back({"astar --textbook", list.front().options});
    list.back().options.textbook = true;
  }
  for (std::size_t i = 0; i < names<Algorithm>.size(); ++i) {
    const auto algorithm = static_cast<Algorithm>(i);
    if (algorithm == Algorithm::automatic || algorithm == Algorithm::astar) continue;
    if (chosen.algorithm == Algorithm::automatic || chosen.algorithm == algorithm)
      list.push_back(with(algorithm));
  }
  return list;
}

/// One pass on one thread. A second would find the caches, and any lazily derived data, unfairly warm.
Score score(Setup setup, const std::vector<Query>& queries, const Options& options) {
  setup.options = options;
  Batch batch = make_batch(setup, {.threads = 1, .keep_points = false, .share_searches = false});
  ProgressBar bar(queries.size());
  Score sum;
  for (const auto& [path, micros] : batch.solve(queries, bar.follow())) {
    if (path.status == Status::refused) return {.refusal = path.refusal};
    sum.micros += micros;
    sum.expansions += static_cast<double>(path.expansions);
    if (!path) continue;
    sum.cost += setup.ruler.from_cells(path.cost);
    ++sum.found;
  }
  const auto count = static_cast<double>(queries.size());
  return {sum.micros / count, sum.expansions / count,
          sum.cost / std::max(1.0, static_cast<double>(sum.found)), sum.found};
}

std::string ratio_text(double top, double bottom) {
  return bottom > 0 ? fmt::format("{:.2f}×", top / bottom) : "-";
}

std::string table_row(const std::string& label, const Score& score, const Score& astar) {
  if (!score.refusal.empty()) return fmt::format("{:<17}refused: {}\n", label, score.refusal);
  std::string row =
      fmt::format("{:<17}{:>9}{:>9}{:>14}{:>9}{:>12.2f}", label, duration_text(score.micros),
                  ratio_text(astar.micros, score.micros), count_text(std::llround(score.expansions)),
                  ratio_text(score.expansions, astar.expansions), score.cost);
  // Means over different queries cannot be compared.
  if (score.found != astar.found) return row + fmt::format("  ({} found)\n", count_text(score.found));
  // Rounding first keeps a difference in the last bit from showing as -0.00%.
  const double percent = astar.cost > 0 ? std::round(1e4 * (score.cost / astar.cost - 1)) / 100 + 0.0 : 0;
  return row + fmt::format("{:>+8.2f}%\n", percent);
}

void compare(const std::string& title, const Setup& setup, const std::vector<Query>& queries) {
  const Grid& grid = setup.grid;
  const Options& options = setup.options;
  if (queries.empty()) throw UsageError(title + ": there are no queries to time");
  const std::vector<Contender> list = contenders(options);
  const Score astar = score(setup, queries, list.front().options);
  if (!astar.refusal.empty()) throw UsageError(std::string(astar.refusal));
  print(fmt::format("{} ({}×{}): means of {} queries, {} with a path, on one thread\n", title, grid.width(),
                    grid.height(), count_text(queries.size()), count_text(astar.found)));
  print(fmt::format("{:<17}{:>9}{:>9}{:>14}{:>9}{:>12}{:>9}\n", "algorithm", "time", "speed", "expansions",
                    "vs A*", "path cost", "vs A*"));
  for (const Contender& contender : list) {
    const Score result = &contender == list.data() ? astar : score(setup, queries, contender.options);
    if (!result.refusal.empty() && options.algorithm != Algorithm::automatic)
      throw UsageError(std::string(result.refusal));
    print(table_row(contender.label, result, astar));
  }
  print("\n");
}

/// Scenarios run from short queries to long ones, so a sample must span the file.
std::vector<Query> evenly_spaced(const std::vector<Query>& queries, std::size_t count) {
  count = std::min(count, queries.size());
  std::vector<Query> sample;
  for (std::size_t i = 0; i < count; ++i)
    sample.push_back(queries[(2 * i + 1) * queries.size() / (2 * count)]);
  return sample;
}

int run_bench(const BenchRequest& request) {
  const std::vector<std::filesystem::path>& files = request.files;
  if (files.size() > 1 && files.size() % 2 == 1)
    throw UsageError("give a scenario after each map: MAP SCEN MAP SCEN ...");
  const auto compare_at_random = [&](const std::string& title, const LoadedMap& map) {
    const Setup setup = request.search.setup(map);
    if (setup.ruler.units() == Units::plane) throw UsageError("--plane is about queries in a CSV: give one");
    compare(title, setup, to_queries(random_trips(map.grid, request.queries)));
  };
  if (files.empty()) {
    request.reading.require_none();
    for (const MapKind kind : {MapKind::rooms, MapKind::drunkard, MapKind::random})
      compare_at_random(fmt::format("Generated: {}", name(kind)), {generate(kind, 256, 256).grid});
  }
  if (files.size() == 1) compare_at_random(files[0].string(), request.reading.load(files[0]));
  for (std::size_t i = 1; i < files.size(); i += 2) {
    const LoadedMap map = request.reading.load(files[i - 1]);
    const Setup setup = request.search.setup(map);
    compare(files[i - 1].string(), setup,
            evenly_spaced(read_queries(files[i], map, setup.ruler).queries, request.queries));
  }
  return exit_success;
}

}  // namespace

Command bench_command() {
  const auto request = std::make_shared<BenchRequest>();
  Command command{
      .name = "bench",
      .summary = "Compare the algorithms' time, expansions and paths with A*'s",
      .examples = R"(  taut bench
  taut bench maps/harbor.txt maps/harbor.scen
  taut bench maps/harbor.txt --algorithm jps --textbook --queries 1000)",
      .arguments =
          {
              {.name = "FILES",
               .help = "MAP SCEN pairs. A lone map gets random queries, and no file means generated maps",
               .read = read_file_names(request->files),
               .repeats = true},
              {"--queries", "N", "Time at most N queries a map, evenly spaced (default: 100)",
               read_count(request->queries, std::size_t{1}, max_queries)},
          },
      .run = [request] { return run_bench(*request); },
  };
  request->search.declare(command.arguments);
  request->reading.declare(command.arguments);
  return command;
}

}  // namespace taut::cli
