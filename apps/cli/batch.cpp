#include "taut/batch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "answer_writer.hpp"
#include "collator.hpp"
#include "command.hpp"
#include "console.hpp"
#include "map_arguments.hpp"
#include "prepare.hpp"
#include "queries.hpp"
#include "readers.hpp"
#include "search_arguments.hpp"
#include "taut/io.hpp"
#include "vehicle_commands.hpp"

namespace taut::cli {
namespace {

struct BatchRequest {
  std::filesystem::path map;
  std::filesystem::path scenario;
  MapArguments reading;
  SearchArguments search;
  VehicleArguments vehicle;
  IndexArguments index;
  AnswerFormat format;
  bool csv = false;
  bool never_shares = false;
  unsigned threads = 0;
};

/// Each thread keeps one, out of the others' cache lines.
struct alignas(128) Tally {
  std::array<std::size_t, names<Status>.size()> by_status{};
  std::size_t queries = 0;
  double micros = 0;
  std::size_t items_in_block = 0;

  void add(const Answer& answer) {
    ++by_status[static_cast<std::size_t>(answer.path.status)];
    ++queries;
    micros += answer.micros;
  }

  void add(const Tally& other) {
    for (std::size_t i = 0; i < by_status.size(); ++i) by_status[i] += other.by_status[i];
    queries += other.queries;
    micros += other.micros;
  }
};

/// Answers are printed a block at a time. Large blocks keep the threads busy, and small ones keep the text of
/// long paths from filling the memory.
class BlockSize {
 public:
  /// Only the queries of one block share searches. If they may, blocks are larger, and the same for any
  /// number of threads, so that the paths are.
  BlockSize(std::size_t threads, bool may_share, bool prints_lists)
      : threads_(may_share ? 16 : threads), size_((may_share && !prints_lists ? 4096 : 32) * threads_) {}

  [[nodiscard]] std::size_t queries() const { return size_; }

  /// Takes the number of points, cells and poses that the last block printed.
  void adapt(std::size_t listed_items) {
    constexpr std::size_t most_items_a_thread = std::size_t{1} << 17;
    size_ = std::clamp(listed_items > most_items_a_thread * threads_ ? size_ / 2 : 2 * size_, threads_,
                       4096 * threads_);
  }

 private:
  std::size_t threads_;
  std::size_t size_;
};

/// About how many points, cells and poses an answer lists.
std::size_t listed_items(const Path& path, const AnswerFormat& format, const Ruler& ruler) {
  const auto turns = static_cast<double>(path.points.size());
  double items = (format.points ? turns : 0) + (format.cells ? path.length : 0);
  if (format.pose_spacing)
    items += turns + (*format.pose_spacing > 0 ? ruler.from_cells(path.length) / *format.pose_spacing : 0);
  return static_cast<std::size_t>(std::min(items, 1e9));
}

/// Each thread words its own answers, since that takes as long as a short search.
Tally solve_and_print(const BatchRequest& request, const Setup& setup, const QueryList& list, Batch& batch) {
  const AnswerFormat& format = request.format;
  const std::span<const Query> queries = list.queries;
  BlockSize block(batch.threads(), batch.may_share(queries),
                  format.points || format.cells || format.pose_spacing);
  std::vector<Tally> tallies(batch.threads());
  Collator lines(batch.threads());
  std::size_t done = 0;
  const auto word = [&](std::size_t thread, std::size_t index, Answer& answer) {
    throw_if_refused(answer.path);
    tallies[thread].add(answer);
    tallies[thread].items_in_block += listed_items(answer.path, format, setup.ruler);
    if (request.csv) {
      setup.ruler.convert(answer.path);
      append_result_csv(lines.begin_line(thread, index), list, done + index, answer, format.fields(setup));
    } else {
      append_json(lines.begin_line(thread, index), answer, setup, format);
    }
  };
  ProgressBar bar(queries.size());
  std::string text = request.csv ? results_csv_header(list, format.fields(setup)) : "";
  do {
    done += batch.solve_each(queries.subspan(done, std::min(block.queries(), queries.size() - done)), word,
                             bar.follow(done));
    lines.move_to(text);
    bar.hide();
    print(text);
    std::size_t items = 0;
    for (Tally& tally : tallies) items += std::exchange(tally.items_in_block, 0);
    block.adapt(items);
    text.clear();
  } while (done < queries.size());
  Tally total;
  for (const Tally& tally : tallies) total.add(tally);
  return total;
}

int run_batch(const BatchRequest& request) {
  if (request.csv && (request.format.cells || request.format.pose_spacing))
    throw UsageError("--cells and --poses are lists in JSON: leave out --csv");
  const Stopwatch stopwatch;
  const LoadedMap map = request.reading.load(request.map);
  if (request.vehicle.is_given()) {
    if (request.index.is_given() || request.format.cells)
      throw UsageError("a vehicle has no index and no --cells: use --paths or --poses");
    return run_vehicle_batch(
        {request.vehicle, request.search, request.scenario, request.format, request.csv, request.threads},
        map);
  }
  Setup setup = request.search.setup(map);
  const QueryList list = read_queries(request.scenario, map, setup.ruler);
  if (list.has_yaws) fmt::print(stderr, "The yaws are not used: they need --footprint or --turning-radius\n");
  const double loaded = stopwatch.micros();

  const unsigned threads = threads_for(list.queries.size(), request.threads);
  const std::optional<Index> index = request.index.obtain(request.search, setup, request.threads);
  Batch batch = make_batch(setup, {.threads = threads, .share_searches = !request.never_shares}, index);
  const double ready = stopwatch.micros();

  const Tally tally = solve_and_print(request, setup, list, batch);
  fmt::print(stderr, "{}\nLoading {}, set-up {}, solving {} on {} thread{}; {} a query\n",
             outcomes_text(tally.by_status), duration_text(loaded), duration_text(ready - loaded),
             duration_text(stopwatch.micros() - ready), threads, threads == 1 ? "" : "s",
             duration_text(tally.micros / static_cast<double>(std::max<std::size_t>(tally.queries, 1))));
  return exit_success;
}

}  // namespace

Command batch_command() {
  const auto request = std::make_shared<BatchRequest>();
  Command command{
      .name = "batch",
      .summary = "Answer every query of a scenario, one line each",
      .examples = R"(  taut batch maps/harbor.txt maps/harbor.scen > answers.jsonl
  taut batch maps/harbor.txt maps/harbor.scen --radius 0.8 --snap --nearest --csv > answers.csv
  taut batch maps/harbor.txt maps/harbor.scen --algorithm theta --vertices corners --paths --threads 1)",
      .arguments =
          {
              {"MAP", "", map_help, read_file_name(request->map), true},
              {"SCEN", "",
               "A Moving AI scenario, or a CSV with the columns start_x, start_y, goal_x and goal_y, and "
               "perhaps start_floor and goal_floor; for a vehicle, start_yaw and goal_yaw",
               read_file_name(request->scenario), true},
              {"--paths", "", "Print each path's turning points too", read_flag(request->format.points)},
              {"--csv", "", "Print a CSV table instead of JSON", read_flag(request->csv)},
              {"--no-share", "",
               "Search for each query alone, even where several have the same start or goal",
               read_flag(request->never_shares)},
              threads_argument(request->threads),
          },
      .run = [request] { return run_batch(*request); },
  };
  request->format.declare(command.arguments);
  request->index.declare_file(command.arguments);
  request->index.declare_preparation(command.arguments);
  request->search.declare(command.arguments);
  request->vehicle.declare(command.arguments);
  request->reading.declare(command.arguments);
  return command;
}

}  // namespace taut::cli
