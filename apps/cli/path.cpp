#include <fmt/core.h>

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "answer_json.hpp"
#include "command.hpp"
#include "console.hpp"
#include "readers.hpp"
#include "search_arguments.hpp"
#include "sketch.hpp"
#include "taut/batch.hpp"
#include "taut/io.hpp"

namespace taut::cli {
namespace {

struct PathRequest {
  std::filesystem::path map;
  Endpoint start;
  Endpoint goal;
  SearchArguments search;
  bool json = false;
  bool cells = false;
  std::filesystem::path picture;
  bool tree = false;
  std::filesystem::path trace;
};

Point position(Endpoint endpoint, Vertices vertices) {
  if (vertices == Vertices::centers) return {endpoint.x + 0.5, endpoint.y + 0.5};
  const bool east = endpoint.corner == Corner::ne || endpoint.corner == Corner::se;
  const bool south = endpoint.corner == Corner::sw || endpoint.corner == Corner::se;
  return {endpoint.x + (east ? 1.0 : 0.0), endpoint.y + (south ? 1.0 : 0.0)};
}

std::string outside_message(const PathRequest& request, const Grid& grid) {
  const bool is_start = !grid.contains(request.start.cell());
  const Endpoint endpoint = is_start ? request.start : request.goal;
  return fmt::format("the {} {},{} is outside the map, whose cells run from 0,0 to {},{} (column, row)",
                     is_start ? "start" : "goal", endpoint.x, endpoint.y, grid.width() - 1,
                     grid.height() - 1);
}

std::string_view why_no_path(Status status) {
  if (status == Status::start_blocked) return "the start is blocked";
  if (status == Status::goal_blocked) return "the goal is blocked";
  return status == Status::budget_exhausted ? "the search reached --max-expansions"
                                            : "the goal is unreachable";
}

std::string verdict(const Answer& answer) {
  const Path& path = answer.path;
  std::string text;
  if (path) {
    text = fmt::format("Length {:.4f}", path.length);
    if (const std::string cost = fmt::format("{:.4f}", path.cost); !text.ends_with(" " + cost))
      text += ", cost " + cost;
    text += path.optimal ? " (optimal)" : " (not proven optimal)";
  } else {
    text = fmt::format("No path: {}", why_no_path(path.status));
  }
  return fmt::format("{}\n{}, {} moves between {}: {} expansion{} in {}\n", text, name(path.algorithm),
                     name(path.moves), name(path.vertices), count_text(path.expansions),
                     path.expansions == 1 ? "" : "s", duration_text(answer.micros));
}

void print_answer(const PathRequest& request, const Grid& grid, const Answer& answer) {
  std::vector<Cell> walk;
  if (answer.path && (request.cells || !request.json)) walk = cells(grid, answer.path);
  std::string text;
  if (request.json) {
    append_json(text, answer, {.points = true, .cells = request.cells ? &walk : nullptr});
  } else {
    text =
        sketch(grid, request.start.cell(), request.goal.cell(), walk, wants_color()) + '\n' + verdict(answer);
    if (request.cells && answer.path) {
      text += "Cells:";
      for (const Cell cell : walk) text += fmt::format(" {},{}", cell.x, cell.y);
      text += '\n';
    }
  }
  print(text);
}

/// Observers watch a repeat of the search, so that the reported time is the search's own.
void write_records(const PathRequest& request, const Grid& grid, Planner& planner, Options options,
                   const Path& path) {
  const Point start = position(request.start, path.vertices);
  const Point goal = position(request.goal, path.vertices);
  const auto replay = [&](Observer& observer) {
    options.observer = &observer;
    return planner.find(request.start, request.goal, options);
  };
  if (!request.picture.empty()) {
    SearchTree tree;
    if (request.tree) replay(tree);
    save_picture(grid, {&path, request.tree ? &tree : nullptr, {start}, {goal}}, request.picture);
  }
  if (!request.trace.empty()) {
    TraceWriter trace(request.trace, start, goal);
    trace.finish(replay(trace));
  }
}

int run_path(const PathRequest& request) {
  if (request.tree && request.picture.empty())
    throw UsageError("--tree draws into a picture: add --out FILE.svg");
  require_distinct({request.map, request.picture, request.trace});
  const Options options = request.search.options({request.start, request.goal});
  const Grid grid = load(request.map);

  Planner planner(grid);
  Answer answer;
  const Stopwatch stopwatch;
  planner.find(request.start, request.goal, options, answer.path);
  answer.micros = stopwatch.micros();

  throw_if_refused(answer.path);
  if (answer.path.status == Status::out_of_bounds) {
    if (request.json) print_answer(request, grid, answer);
    throw UsageError(outside_message(request, grid));
  }
  write_records(request, grid, planner, options, answer.path);
  print_answer(request, grid, answer);
  return answer.path ? exit_success : exit_no_path;
}

}  // namespace

Command path_command() {
  const auto request = std::make_shared<PathRequest>();
  Command command{
      .name = "path",
      .summary = "Find one path, and draw it",
      .examples = R"(  taut path maps/harbor.txt --from 2,2 --to 68,20
  taut path maps/harbor.txt --from 2,2:se --to 68,20:nw --algorithm theta --json
  taut path maps/harbor.txt --from 2,2 --to 68,20 --algorithm astar --textbook --tree --out astar.svg)",
      .arguments =
          {
              {"MAP", "", "A Moving AI map or a drawing", read_file_name(request->map), true},
              {"--from", "X,Y", "The start's column and row, from 0,0 at the top left; X,Y:ne is a corner",
               read_endpoint(request->start), true},
              {"--to", "X,Y", "The goal, likewise", read_endpoint(request->goal), true},
              {"--json", "", "Print one JSON object", read_flag(request->json)},
              {"--cells", "", "List every cell along the path too", read_flag(request->cells)},
              {"--out", "FILE", "Draw the map and the path into an .svg or .png file",
               read_file_name(request->picture)},
              {"--tree", "", "Draw the search tree too", read_flag(request->tree)},
              {"--trace", "FILE", "Write the search's events for Posthoc; name it *.trace.json",
               read_file_name(request->trace)},
          },
      .run = [request] { return run_path(*request); },
  };
  request->search.declare(command.arguments);
  return command;
}

}  // namespace taut::cli
