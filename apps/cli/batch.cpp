#include "taut/batch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "answer_json.hpp"
#include "command.hpp"
#include "console.hpp"
#include "queries.hpp"
#include "readers.hpp"
#include "search_arguments.hpp"
#include "taut/io.hpp"

namespace taut::cli {
namespace {

constexpr unsigned max_threads = 1024;

struct BatchRequest {
  std::filesystem::path map;
  std::filesystem::path scenario;
  SearchArguments search;
  bool paths = false;
  unsigned threads = 0;
};

struct Tally {
  std::array<std::size_t, names<Status>.size()> by_status{};
  std::size_t queries = 0;
  double micros = 0;

  void add(const Answer& answer) {
    ++by_status[static_cast<std::size_t>(answer.path.status)];
    ++queries;
    micros += answer.micros;
  }
};

/// Prints between blocks of queries, so that printing never evicts what the next query needs.
Tally solve_and_print(Batch& batch, std::span<const Query> queries, bool with_points) {
  const std::size_t block_size = batch.threads() * (with_points ? 256 : 4096);
  Tally tally;
  ProgressBar bar(queries.size());
  std::string text;
  while (!queries.empty()) {
    const std::span<const Query> block = queries.first(std::min(block_size, queries.size()));
    queries = queries.subspan(block.size());
    text.clear();
    for (const Answer& answer : batch.solve(block, bar.follow(tally.queries))) {
      throw_if_refused(answer.path);
      append_json(text, answer, {.points = with_points});
      tally.add(answer);
    }
    bar.hide();
    print(text);
  }
  return tally;
}

std::string outcomes(const Tally& tally) {
  std::string text = count_text(tally.queries) + (tally.queries == 1 ? " query" : " queries");
  std::string_view separator = ": ";
  for (std::size_t status = 0; status < tally.by_status.size(); ++status) {
    if (tally.by_status[status] == 0) continue;
    text += fmt::format("{}{} {}", separator, count_text(tally.by_status[status]), names<Status>[status]);
    separator = ", ";
  }
  return text;
}

int run_batch(const BatchRequest& request) {
  const Options options = request.search.options();
  const Stopwatch stopwatch;
  const Grid grid = load(request.map);
  const std::vector<Query> queries = to_queries(load_scenario(request.scenario, grid));
  const double loaded = stopwatch.micros();

  const unsigned wanted = request.threads == 0 ? Batch::cores() : request.threads;
  const auto threads = static_cast<unsigned>(std::clamp<std::size_t>(queries.size(), 1, wanted));
  Batch batch(grid, options, {.threads = threads, .keep_points = request.paths});
  const double ready = stopwatch.micros();

  const Tally tally = solve_and_print(batch, queries, request.paths);
  fmt::print(stderr, "{}\nLoading {}, set-up {}, solving {} on {} thread{}; {} a query\n", outcomes(tally),
             duration_text(loaded), duration_text(ready - loaded), duration_text(stopwatch.micros() - ready),
             threads, threads == 1 ? "" : "s",
             duration_text(tally.micros / static_cast<double>(std::max<std::size_t>(tally.queries, 1))));
  return exit_success;
}

}  // namespace

Command batch_command() {
  const auto request = std::make_shared<BatchRequest>();
  Command command{
      .name = "batch",
      .summary = "Answer every query of a scenario, one JSON object a line",
      .examples = R"(  taut batch maps/harbor.txt maps/harbor.scen > answers.jsonl
  taut batch maps/harbor.txt maps/harbor.scen --algorithm theta --vertices corners --paths --threads 1)",
      .arguments =
          {
              {"MAP", "", "A Moving AI map or a drawing", read_file_name(request->map), true},
              {"SCEN", "", "A Moving AI scenario for that map", read_file_name(request->scenario), true},
              {"--paths", "", "Print each path's turning points too", read_flag(request->paths)},
              {"--threads", "N", "Search on N threads (default: 0, one for each core)",
               read_count(request->threads, 0U, max_threads)},
          },
      .run = [request] { return run_batch(*request); },
  };
  request->search.declare(command.arguments);
  return command;
}

}  // namespace taut::cli
