#include "taut/field.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "answer_writer.hpp"
#include "command.hpp"
#include "console.hpp"
#include "field_output.hpp"
#include "map_arguments.hpp"
#include "readers.hpp"
#include "search_arguments.hpp"
#include "taut/io.hpp"

namespace taut::cli {
namespace {

struct FieldRequest {
  std::filesystem::path map;
  std::vector<Target> goals;
  std::vector<Target> origins;
  std::optional<double> flee;
  MapArguments reading;
  SearchArguments search;
  std::optional<double> limit;
  std::vector<std::filesystem::path> outs;
  std::filesystem::path steps;
  std::filesystem::path sources;
  std::filesystem::path directions;
  std::optional<Place> path_start;

  [[nodiscard]] const std::vector<Target>& targets() const { return origins.empty() ? goals : origins; }
  [[nodiscard]] std::string_view role() const { return origins.empty() ? "goal" : "source"; }
};

void refuse_field_conflicts(const FieldRequest& request) {
  if (request.goals.empty() && request.origins.empty()) throw UsageError("--to is required, or else --from");
  if (!request.goals.empty() && !request.origins.empty())
    throw UsageError("a field leads either --to goals or --from sources: choose one");
  if (request.flee && (request.limit || !request.sources.empty()))
    throw UsageError("under --flee every cell is a goal: leave out --limit and --goals");
}

/// Before anything is written, so that one wrong name does not leave the other files out of step.
std::vector<std::filesystem::path> checked_outputs(const FieldRequest& request) {
  std::vector<std::filesystem::path> files = request.outs;
  files.insert(files.end(), {request.steps, request.sources, request.directions});
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (!files[i].empty()) check_field_file(files[i], i < request.outs.size());
  }
  return files;
}

void write_field(const FieldRequest& request, const Setup& setup, const std::vector<Goal>& sources,
                 const Field& field, const Path* path) {
  for (const std::filesystem::path& file : request.outs) save_field_costs(file, setup, sources, field, path);
  if (!request.steps.empty()) save_field(field, FieldArray::steps, setup.ruler.map(), request.steps);
  if (!request.sources.empty()) save_field(field, FieldArray::sources, setup.ruler.map(), request.sources);
  if (!request.directions.empty())
    save_field(field, FieldArray::directions, setup.ruler.map(), request.directions);
}

/// A blocked goal is passed over, which the user must hear of.
void report_blocked(const FieldRequest& request, const Setup& setup, const std::vector<Goal>& sources,
                    const Field& field) {
  for (std::size_t i = 0; i < sources.size(); ++i) {
    if (sources[i].is_region() || field.reaches(sources[i].at.cell())) continue;
    const bool is_too_dear = request.limit && setup.ruler.from_cells(sources[i].cost) > *request.limit;
    fmt::print(stderr, "The {} {} {}, and was left out\n", request.role(), request.targets()[i].place.text,
               is_too_dear ? "starts beyond the limit" : "is blocked");
  }
}

void report_field(const Ruler& ruler, const Field& field, double micros) {
  std::size_t reached = 0;
  double least = 0;
  double greatest = 0;
  for (const double cost : field.costs()) {
    if (cost == Field::unreached) continue;
    least = reached == 0 ? cost : std::min(least, cost);
    greatest = reached == 0 ? cost : std::max(greatest, cost);
    ++reached;
  }
  fmt::print(stderr, "Reached {} cell{} in {}, at costs from {} to {:.4f}\n", count_text(reached),
             reached == 1 ? "" : "s", duration_text(micros),
             least == 0 ? "0" : fmt::format("{:.4f}", ruler.from_cells(least)), ruler.from_cells(greatest));
}

/// The field whose starting values are the costs of the threats' own, times `-factor`.
Field flee_from(const Field& threats, double factor, const Setup& setup) {
  const Grid& grid = setup.grid;
  std::vector<double> values;
  for (int row = 0; row < grid.height() * grid.floors(); ++row) {
    for (int x = 0; x < grid.width(); ++x)
      values.push_back(threats.cost({x, row % grid.height(), row / grid.height()}));
  }
  Field field;
  field.compute_from(grid, values, -factor, setup.options);
  return field;
}

int run_field(const FieldRequest& request) {
  refuse_field_conflicts(request);
  const LoadedMap map = request.reading.load(request.map, checked_outputs(request));
  const Setup setup = request.search.setup(map);
  const std::vector<Goal> sources = field_sources(setup, request.targets());
  const Cell start = request.path_start ? setup.ruler.cell(*request.path_start, "the path's start") : Cell{};

  const Stopwatch stopwatch;
  Field field(map.grid, sources, setup.options,
              request.limit ? setup.ruler.to_cells(*request.limit) : Field::unreached,
              request.origins.empty() ? Flow::inward : Flow::outward);
  if (field) report_blocked(request, setup, sources, field);
  if (field && request.flee) field = flee_from(field, *request.flee, setup);
  const double micros = stopwatch.micros();

  if (field.status() == Status::refused) throw UsageError(std::string(field.refusal()));
  if (!field) {
    fmt::print(stderr, "No field: {0} {1} is blocked. --within D takes the cells around a {1}.\n",
               sources.size() == 1 ? "the" : "every", request.role());
    return exit_no_path;
  }
  Answer answer{request.path_start ? field.path(start) : Path(), micros};
  write_field(request, setup, sources, field, answer.path ? &answer.path : nullptr);
  report_field(setup.ruler, field, micros);
  if (!request.path_start) return exit_success;
  std::string line;
  append_json(line, answer, setup, {.points = true, .names_goal = sources.size() > 1 && !request.flee});
  print(line);
  return answer.path ? exit_success : exit_no_path;
}

}  // namespace

Command field_command() {
  const auto request = std::make_shared<FieldRequest>();
  Command command{
      .name = "field",
      .summary = "Find every cell's cost to the nearest goal, and its next step",
      .examples = R"(  taut field maps/harbor.txt --to 68,20 --out heat.png
  taut field maps/harbor.txt --to 2,2 --to 68,20 --out costs.npy --steps steps.npy
  taut field maps/harbor.txt --to 68,20 --moves any --out heat.svg --directions ways.npy --path 2,2
  taut field maps/harbor.txt --to 40,12 --flee 1.2 --out flee.png
  taut field maps/harbor.txt --from 2,2 --limit 12 --size 2 --out range.csv --out range.svg)",
      .arguments =
          {
              {"MAP", "", map_help, read_file_name(request->map), true},
              {"--to", "X,Y",
               "A goal, or a rectangle X,Y:WxH; X,Y=COST has a starting value. Repeat it for others",
               read_targets(request->goals), false, true},
              {"--from", "X,Y", "Instead, a source: the costs are those of the ways from it",
               read_targets(request->origins), false, true},
              {"--flee", "K", "Lead away instead: start from those costs times -K, such as 1.2",
               read_amount(request->flee)},
              {"--out", "FILE",
               "The costs as .npy, .csv or .tif, or a heat map as .png or .svg; repeat it for others",
               read_file_names(request->outs), true, true},
              {"--steps", "FILE", "Each cell's next step, 0 to 7 clockwise from east, as .npy, .csv or .tif",
               read_file_name(request->steps)},
              {"--goals", "FILE", "Which goal each cell leads to, from 0, as .npy, .csv or .tif",
               read_file_name(request->sources)},
              {"--directions", "FILE",
               "Each cell's heading, in radians clockwise from east, as .npy, .csv or .tif",
               read_file_name(request->directions)},
              {"--path", "X,Y", "Print the path out of the field from here as JSON, and draw it",
               read_place(request->path_start)},
              {"--limit", "COST", "Reach only the cells that cost at most this: a unit's range",
               read_amount(request->limit)},
          },
      .run = [request] { return run_field(*request); },
  };
  request->search.declare_for_field(command.arguments);
  request->reading.declare(command.arguments);
  return command;
}

}  // namespace taut::cli
