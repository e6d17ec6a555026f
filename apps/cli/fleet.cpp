#include <fmt/core.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "command.hpp"
#include "console.hpp"
#include "map_arguments.hpp"
#include "option_arguments.hpp"
#include "queries.hpp"
#include "readers.hpp"
#include "taut/io.hpp"

namespace taut::cli {
namespace {

struct FleetRequest {
  std::filesystem::path map;
  std::filesystem::path trips;
  std::filesystem::path check;
  std::vector<std::filesystem::path> outputs;
  MapArguments reading;
  OptionArguments movement;
  FleetOptions options;
  std::optional<std::size_t> agents;
  bool has_no_rotations = false;
  bool has_order = false;
  bool is_json = false;
};

/// While it lives, the first Ctrl-C only sets a flag.
class Interruption {
 public:
  Interruption() : before_(std::signal(SIGINT, &hear)) {
    if (before_ == SIG_IGN) std::signal(SIGINT, SIG_IGN);
  }
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption() { std::signal(SIGINT, before_); }

  [[nodiscard]] static bool has_come() { return has_come_ != 0; }

 private:
  static void hear(int /*signal*/) {
    has_come_ = 1;
    std::signal(SIGINT, SIG_DFL);
  }

  static inline volatile std::sig_atomic_t has_come_ = 0;
  void (*before_)(int);
};

std::vector<Trip> read_trips(const FleetRequest& request, const LoadedMap& map, const Ruler& ruler) {
  const std::vector<Query> queries = read_queries(request.trips, map, ruler).queries;
  const std::size_t count = request.agents.value_or(queries.size());
  if (queries.empty()) throw FileError(request.trips, "there is no query in it");
  if (count > queries.size()) {
    throw FileError(request.trips, fmt::format("it has too few queries for {} agents: {}", count_text(count),
                                               count_text(queries.size())));
  }
  std::vector<Trip> trips;
  for (const Query& query : std::span(queries).first(count))
    trips.push_back({query.start.cell(), query.goal.cell()});
  return trips;
}

/// Before the work, which may take minutes.
void check_fleet_outputs(const FleetRequest& request) {
  for (const std::filesystem::path& file : request.outputs) {
    if (lower_extension(file) != ".svg" && lower_extension(file) != ".json")
      throw FileError(file, "the name must end in .svg or .json");
    require_distinct({file, request.trips});
    require_distinct({file, request.check});
    const OutputFile trial(file);
  }
}

std::string cost_text(std::uint64_t sum_of_costs, std::uint64_t lower_bound) {
  if (sum_of_costs == lower_bound) return count_text(sum_of_costs) + ", the least there is";
  return fmt::format("{}, {:.1f}% above the lower bound of {}", count_text(sum_of_costs),
                     100 * (static_cast<double>(sum_of_costs) / static_cast<double>(lower_bound) - 1),
                     count_text(lower_bound));
}

std::string agents_text(std::size_t count) { return count_text(count) + (count == 1 ? " agent" : " agents"); }

FleetPlan plan_in_view(const Grid& grid, std::span<const Trip> trips, FleetOptions options) {
  const Interruption interruption;
  ProgressBar bar(1);
  options.progress = [&, is_watched = is_terminal(stderr)](const FleetProgress& progress) {
    if (is_watched && progress.sum_of_costs) {
      bar.draw(progress.share,
               fmt::format("sum of costs {}; Ctrl-C takes it", count_text(*progress.sum_of_costs)));
    } else if (is_watched) {
      bar.draw(0, "looking for a first plan");
    }
    return !Interruption::has_come();
  };
  return plan_fleet(grid, trips, options);
}

int run_check(const FleetRequest& request, const Grid& grid, std::span<const Trip> trips,
              const FleetOptions& options) {
  const bool has_json_file = std::ranges::count(request.outputs, ".json", lower_extension) != 0;
  if (options.effort || options.seconds || request.has_order || has_json_file)
    throw UsageError("--check makes no plan: leave out --effort, --seconds, --order and a .json file");
  const std::vector<Timetable> paths = load_timetables(request.check);
  const PlanCheck check = check_plan(grid, paths, options, trips);
  if (check.fault == PlanFault::refused) throw UsageError(check.message);
  for (const std::filesystem::path& file : request.outputs)
    write_file(file, draw_fleet_svg(grid, paths, options.movement));
  if (request.is_json) {
    print(check_json(grid, check));
  } else {
    print(check ? fmt::format("The plan for {} is valid\n", agents_text(paths.size()))
                : fmt::format("The plan is not valid: {}\n", check.message));
  }
  return check ? exit_success : exit_no_path;
}

int run_fleet(const FleetRequest& request) {
  const LoadedMap map = request.reading.load(request.map, request.outputs);
  check_fleet_outputs(request);
  const Ruler ruler(map, Units::cells);
  FleetOptions options = request.options;
  options.rotations = !request.has_no_rotations;
  request.movement.apply(map.grid, ruler, options.movement);
  const std::vector<Trip> trips = read_trips(request, map, ruler);
  if (!request.check.empty()) return run_check(request, map.grid, trips, options);
  if (request.has_order && !request.is_json &&
      std::ranges::count(request.outputs, ".json", lower_extension) == 0)
    throw UsageError("--order is part of the JSON: add --json, or --out with a .json file");

  const Stopwatch stopwatch;
  const FleetPlan plan = plan_in_view(map.grid, trips, options);
  const double micros = stopwatch.micros();
  if (plan.status == Status::refused || plan.status == Status::out_of_bounds) throw UsageError(plan.message);

  const auto json = [&] { return fleet_json(map.grid, plan, micros, request.has_order); };
  for (const std::filesystem::path& file : request.outputs) {
    if (plan)
      write_file(file, lower_extension(file) == ".svg"
                           ? draw_fleet_svg(map.grid, plan.paths, options.movement)
                           : json());
  }
  if (request.is_json) {
    print(json());
  } else if (plan) {
    print(fmt::format("A plan for {} in {}\nsum of costs  {}\nmakespan      {}\n", agents_text(trips.size()),
                      duration_text(micros), cost_text(plan.sum_of_costs, plan.lower_bound),
                      count_text(plan.makespan)));
  } else {
    print(fmt::format("No plan: {}\n", plan.message));
  }
  return plan ? exit_success : exit_no_path;
}

}  // namespace

Command fleet_command() {
  const auto request = std::make_shared<FleetRequest>();
  FleetOptions& options = request->options;
  Command command{
      .name = "fleet",
      .summary = "Plan timed paths for many agents that never collide",
      .examples = R"(  taut fleet maps/depot.txt maps/depot-trips.csv --out fleet.svg
  taut fleet maps/depot.txt maps/depot-trips.csv --agents 20 --seconds 0.5 --json)",
      .arguments =
          {
              {"MAP", "", map_help, read_file_name(request->map), true},
              {"QUERIES", "", "A Moving AI scenario, or a CSV of starts and goals: one for each agent",
               read_file_name(request->trips), true},
              {"--agents", "N", "Take only the first N queries", read_count<std::size_t>(request->agents, 1)},
              {"--effort", "N",
               fmt::format(
                   "Work on a better plan, the same on every machine; 0 takes the first (default: {})",
                   FleetOptions::default_effort),
               read_count<std::uint64_t>(options.effort, 0)},
              {"--seconds", "T", "Work on a better plan until this time is up", read_amount(options.seconds)},
              threads_argument(options.threads),
              {"--no-rotations", "", "No ring of agents moves all at once",
               read_flag(request->has_no_rotations)},
              {"--json", "", "Print the plan as JSON", read_flag(request->is_json)},
              {"--order", "", "Add to the JSON the order in which agents pass each cell",
               read_flag(request->has_order)},
              {"--out", "FILE", "Write the plan as .json, or as an animated .svg",
               read_file_names(request->outputs), false, true},
              {"--check", "FILE", "Check the plan in this JSON file, instead of making one",
               read_file_name(request->check)},
          },
      .run = [request] { return run_fleet(*request); },
  };
  for (const OptionTopic topic : {OptionTopic::search, OptionTopic::agent, OptionTopic::movement})
    request->movement.declare(command.arguments, topic, &OptionFacts::fleet);
  for (Argument& argument : command.arguments) {
    if (argument.name == "--moves") argument.help = "4, 8, 8-cut, 8-squeeze or 6 (default: 4, or 6 on hexes)";
  }
  request->reading.declare(command.arguments);
  return command;
}

}  // namespace taut::cli
