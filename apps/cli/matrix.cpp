#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "command.hpp"
#include "console.hpp"
#include "map_arguments.hpp"
#include "prepare.hpp"
#include "queries.hpp"
#include "readers.hpp"
#include "search_arguments.hpp"
#include "taut/io.hpp"

namespace taut::cli {
namespace {

struct MatrixRequest {
  std::filesystem::path map;
  std::filesystem::path sites;
  std::filesystem::path goals;
  std::filesystem::path out;
  MapArguments reading;
  SearchArguments search;
  IndexArguments index;
  unsigned threads = 0;
};

SiteList read_sites(const std::filesystem::path& file, const LoadedMap& map, const Ruler& ruler) {
  SiteList list = load_sites(file, map, ruler.units());
  if (list.sites.empty()) throw FileError(file, "there is no site below the header");
  for (std::size_t i = 0; i < list.sites.size(); ++i) {
    const Place place = place_of(Endpoint::at(list.given[i], list.sites[i].floor));
    ruler.require_inside(place, fmt::format("{}: the site", file.string()));
  }
  return list;
}

/// Before the work, which may take minutes.
void check_matrix_output(const MatrixRequest& request) {
  if (request.out.empty()) return;
  if (lower_extension(request.out) != ".npy" && lower_extension(request.out) != ".csv")
    throw FileError(request.out, "the name must end in .npy or .csv");
  require_distinct({request.out, request.sites});
  require_distinct({request.out, request.goals});
  const OutputFile trial(request.out);
}

int run_matrix(const MatrixRequest& request) {
  const LoadedMap map = request.reading.load(request.map, {request.out});
  check_matrix_output(request);
  Setup setup = request.search.setup(map);
  const SiteList starts = read_sites(request.sites, map, setup.ruler);
  const SiteList goals = request.goals.empty() ? starts : read_sites(request.goals, map, setup.ruler);
  const std::optional<Index> index = request.index.obtain(request.search, setup, request.threads);

  const Stopwatch stopwatch;
  const std::size_t pairs = starts.sites.size() * goals.sites.size();
  Batch batch = make_batch(setup, {.threads = threads_for(pairs, request.threads)}, index);
  ProgressBar bar(pairs);
  CostMatrix matrix = batch.cost_matrix(starts.sites, goals.sites, bar.follow());
  bar.hide();
  if (!matrix)
    throw UsageError(std::string(matrix.status == Status::refused ? matrix.refusal : name(matrix.status)));
  const double micros = stopwatch.micros();

  for (double& cost : matrix.costs) cost = setup.ruler.from_cells(cost);
  if (request.out.empty()) {
    write_matrix_csv(matrix, starts, goals, print);
  } else {
    save_matrix(matrix, starts, goals, request.out);
  }
  fmt::print(stderr, "{} × {} costs in {} on {} thread{}; {} without a path\n", count_text(matrix.rows),
             count_text(matrix.columns), duration_text(micros), batch.threads(),
             batch.threads() == 1 ? "" : "s",
             count_text(static_cast<std::uint64_t>(std::ranges::count(matrix.costs, CostMatrix::no_path))));
  return exit_success;
}

}  // namespace

Command matrix_command() {
  const auto request = std::make_shared<MatrixRequest>();
  Command command{
      .name = "matrix",
      .summary = "Find the cost from each of many sites to each other",
      .examples = R"(  taut matrix maps/harbor.txt maps/harbor-sites.csv
  taut matrix maps/harbor.txt maps/harbor-sites.csv --moves any --radius 0.4 --out costs.npy)",
      .arguments =
          {
              {"MAP", "", map_help, read_file_name(request->map), true},
              {"SITES", "", "A CSV with the columns x and y, and perhaps floor and name",
               read_file_name(request->sites), true},
              {"--goals", "FILE", "Other sites for the columns, in place of the same ones",
               read_file_name(request->goals)},
              {"--out", "FILE", "Write the costs as .csv or .npy, instead of printing them",
               read_file_name(request->out)},
              threads_argument(request->threads),
          },
      .run = [request] { return run_matrix(*request); },
  };
  request->index.declare_file(command.arguments);
  request->index.declare_preparation(command.arguments);
  request->search.declare(command.arguments);
  std::erase_if(command.arguments, [](const Argument& argument) {
    return argument.name == "--within" || argument.name == "--in-sight" || argument.name == "--nearest" ||
           argument.name == "--max-expansions";
  });
  request->reading.declare(command.arguments);
  return command;
}

}  // namespace taut::cli
