#include "prepare.hpp"

#include <fmt/core.h>

#include <memory>
#include <string>
#include <utility>

#include "console.hpp"
#include "map_arguments.hpp"
#include "readers.hpp"
#include "taut/io.hpp"

namespace taut::cli {
namespace {

/// A number of bytes such as 500k, 64M or 1.5GB. A bare number is megabytes.
Reader read_budget(std::optional<std::uint64_t>& target) {
  return [&target](const std::string& text) {
    const std::string lower = lower_case(text);
    const std::size_t letter = std::min(lower.find_first_of("kmg"), lower.size());
    const std::string unit = letter == lower.size() ? "m" : lower.substr(letter);
    const int shift = unit[0] == 'k' ? 10 : unit[0] == 'm' ? 20 : 30;
    const double bytes = to_number<double>(lower.substr(0, letter)).value_or(0) * (1 << shift);
    const std::string suffix = unit.substr(1);
    if (!(bytes >= 1024 && bytes < 1e18) || !(suffix.empty() || suffix == "b" || suffix == "ib"))
      throw expected("a size of at least 1K, such as 500K, 64M or 2G", text);
    target = static_cast<std::uint64_t>(bytes);
  };
}

Argument budget_argument(std::optional<std::uint64_t>& budget) {
  return {"--memory", "SIZE", "The most that the index may take, such as 64M (default: 1G)",
          read_budget(budget)};
}

Index prepare_and_report(const Grid& grid, PrepareOptions options, std::optional<std::uint64_t> budget) {
  const Stopwatch stopwatch;
  ProgressBar bar(1);
  options.memory_budget = budget.value_or(options.memory_budget);
  if (is_terminal(stderr)) {
    options.progress = [&](std::string_view stage, double share) {
      bar.draw(share, stage);
      return true;
    };
  }
  Result<Index> index = Index::prepare(grid, options);
  bar.hide();
  if (!index) throw UsageError(index.error().message());
  fmt::print(stderr, "Prepared moves {} between {} in {}: form {}, {} bytes\n", name(options.moves),
             name(options.vertices), duration_text(stopwatch.micros()), name(index->form()),
             count_text(index->bytes().size()));
  if (index->form() == IndexForm::search)
    std::fputs("No table fits the budget, so every query will be an ordinary search: see --memory\n", stderr);
  return *std::move(index);
}

void require_plain(const Setup& setup) {
  const Options& options = setup.options;
  if (options == Options{.moves = options.moves, .vertices = options.vertices} &&
      setup.ruler.units() == Units::cells)
    return;
  throw UsageError(
      "an index of equal costs answers with no search option but --moves and --vertices: "
      "leave out the others, or the index");
}

struct PrepareRequest {
  std::filesystem::path map;
  std::filesystem::path out;
  MapArguments reading;
  PrepareOptions options;
  SearchArguments agent;
  std::optional<std::uint64_t> budget;
};

int run_prepare(const PrepareRequest& request) {
  const LoadedMap map = request.reading.load(request.map, {request.out});
  PrepareOptions options = request.options;
  options.agent = request.agent.setup(map).options;
  // The file is opened first, so that a wrong name costs no preparation.
  OutputFile file(request.out);
  file.write(prepare_and_report(map.grid, options, request.budget).bytes());
  file.commit();
  return exit_success;
}

}  // namespace

void IndexArguments::declare_file(std::vector<Argument>& arguments) {
  arguments.push_back(
      {"--index", "FILE", "Answer from an index that `taut prepare` wrote", read_file_name(file_)});
}

void IndexArguments::declare_preparation(std::vector<Argument>& arguments) {
  arguments.push_back({"--prepare", "", "Prepare an index first, and answer from it", read_flag(prepares_)});
  arguments.push_back(budget_argument(budget_));
}

std::optional<Index> IndexArguments::obtain(const SearchArguments& search, Setup& setup,
                                            unsigned threads) const {
  if (prepares_ && !file_.empty()) throw UsageError("choose one of --prepare and --index");
  if (budget_ && !prepares_) throw UsageError("--memory limits a preparation: add --prepare");
  if (!prepares_ && file_.empty()) return std::nullopt;
  if (setup.within != 0)
    throw UsageError("an index leads to the goal itself: leave out --within, or the index");
  const Grid& grid = setup.grid;
  Options& options = setup.options;
  // Before the work, where it is sure that there will be no landmarks.
  if (grid.is_uniform() && prepares_ && options.wall_cost == 0 && options.costs.empty()) require_plain(setup);
  Index index =
      prepares_
          ? prepare_and_report(
                grid,
                {.moves = options.moves, .vertices = options.vertices, .threads = threads, .agent = options},
                budget_)
          : load_index(file_, grid);
  const Options prepared = index.options();
  search.fill_in(options, prepared);
  if (index.form() == IndexForm::landmarks) return index;
  require_plain(setup);
  if (options != prepared) {
    throw FileError(file_,
                    fmt::format("the index is for moves {} between {}, not {} between {}: prepare another",
                                name(prepared.moves), name(prepared.vertices), name(options.moves),
                                name(options.vertices)));
  }
  return index;
}

Command prepare_command() {
  const auto request = std::make_shared<PrepareRequest>();
  PrepareOptions& options = request->options;
  Command command{
      .name = "prepare",
      .summary = "Write an index, which makes the queries on one map far quicker",
      .examples = R"(  taut prepare maps/harbor.txt --out harbor.index
  taut prepare maps/harbor.txt --moves any --vertices corners --memory 64M --out harbor-any.index
  taut prepare maps/harbor.txt --radius 0.4 --wall-cost 2 --out harbor-robot.index)",
      .arguments =
          {
              {"MAP", "", map_help, read_file_name(request->map), true},
              {"--out", "FILE", "The index", read_file_name(request->out), true},
              {"--moves", "RULE", "8 (the default) or any; on unequal costs also 4, 8-cut or 8-squeeze",
               read_name<Moves>(options.moves)},
              {"--vertices", "PLACE", "Paths run between cell centers (the default) or corners",
               read_name<Vertices>(options.vertices)},
              budget_argument(request->budget),
              {"--form", "NAME",
               "The fastest form to try: " + one_of(names<IndexForm>) + " (default: blocks)",
               read_name<IndexForm>(options.fastest_form)},
              {"--threads", "N", "Prepare on N threads (default: 0, one for each core)",
               read_count(options.threads, 0U, max_threads)},
          },
      .run = [request] { return run_prepare(*request); },
  };
  request->agent.declare_agent(command.arguments);
  request->reading.declare(command.arguments);
  return command;
}

}  // namespace taut::cli
