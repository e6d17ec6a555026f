#include <fmt/core.h>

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
#include "prepare.hpp"
#include "readers.hpp"
#include "search_arguments.hpp"
#include "sketch.hpp"
#include "taut/batch.hpp"
#include "taut/io.hpp"
#include "taut/maps/shape.hpp"
#include "vehicle_commands.hpp"

namespace taut::cli {
namespace {

struct PathRequest {
  std::filesystem::path map;
  std::optional<Place> start;
  std::vector<Target> goals;
  bool ignores_saved = false;
  std::filesystem::path world;
  MapArguments reading;
  SearchArguments search;
  VehicleArguments vehicle;
  IndexArguments index;
  bool json = false;
  AnswerFormat format{.points = true};
  std::filesystem::path picture;
  bool tree = false;
  std::filesystem::path trace;
};

/// The request in the library's terms.
struct Question {
  Setup setup;
  Endpoint start;
  std::vector<Goal> goals;
  std::vector<std::string> goal_names;
};

/// What was not typed comes from the map's saved query.
Question ask(const PathRequest& request, const LoadedMap& map) {
  const SavedQuery saved = request.ignores_saved ? SavedQuery() : map.query;
  if (!request.start && !saved.start) throw UsageError("--from is required, unless a world file has a start");
  if (request.goals.empty() && saved.goals.empty())
    throw UsageError("--to is required, unless a world file has a goal");

  std::vector<Place> places = places_of(request.goals);
  for (std::size_t i = 0; request.goals.empty() && i < saved.goals.size(); ++i)
    places.push_back(place_of(saved.goals[i].at));
  std::vector<std::string> goal_names;
  goal_names.reserve(places.size());
  for (const Place& place : places) goal_names.push_back(place.text);
  places.push_back(request.start ? *request.start : place_of(*saved.start));

  Setup setup = request.search.setup(map, places, saved.options);
  std::vector<Goal> goals = request.goals.empty() ? saved.goals : setup.goals(request.goals);
  for (Goal& goal : goals) {
    if (request.search.has_within()) goal.within = setup.within;
    goal.in_sight |= setup.in_sight;
  }
  setup.within = goals.front().within;
  return {setup, request.start ? setup.ruler.endpoint(*request.start) : *saved.start, goals, goal_names};
}

std::string why_no_path(Status status, const Question& question) {
  const Options& options = question.setup.options;
  const std::string goal = question.goals.size() == 1 ? "the goal" : "every goal";
  const std::string is_blocked = options.radius > 0 || size_option.get(options) != UnitSize()
                                     ? " is blocked, or too tight for the agent"
                                     : " is blocked";
  if (status == Status::start_blocked) return "the start" + is_blocked;
  if (status == Status::goal_blocked) return goal + is_blocked;
  return status == Status::budget_exhausted ? "the search reached --max-expansions"
                                            : goal + " is unreachable";
}

/// Where the path starts and ends, if that is not simply as asked.
std::string remarks(const Question& question, const Path& path) {
  const Ruler& ruler = question.setup.ruler;
  const std::vector<std::string>& goals = question.goal_names;
  std::string text;
  if (path.snapped) text += "The start is blocked, and was moved to " + ruler.text(path.first_cell) + '\n';
  if (path.status == Status::partial && path.expansions >= question.setup.options.max_expansions) {
    text += "The search reached --max-expansions; the best path so far ends at " +
            ruler.text(path.last_cell) + '\n';
  } else if (path.status == Status::partial) {
    text += fmt::format("{} cannot be reached; the path ends nearest to it, at {}\n", goals[path.goal],
                        ruler.text(path.last_cell));
  } else if (path && goals.size() > 1) {
    text += fmt::format("The cheapest of {} goals is {}\n", goals.size(), goals[path.goal]);
  }
  return text;
}

/// Each link that the path takes, in a line of its own.
std::string links_taken(const Question& question, const Path& path) {
  const Ruler& ruler = question.setup.ruler;
  const Grid& grid = question.setup.grid;
  std::string text;
  for (const auto [segment, number] : path.links) {
    Link link = grid.links()[number];
    const int floor = path.floors.empty() ? 0 : path.floors[segment];
    if (cell_on(grid, Endpoint::at(path.points[segment], floor)) == link.to) std::swap(link.from, link.to);
    text += fmt::format("Takes link {} from {} to {}\n", number, ruler.text(link.from), ruler.text(link.to));
  }
  return text;
}

std::string verdict(const Answer& answer, const Question& question) {
  const Path& path = answer.path;
  std::string text;
  if (path) {
    const Ruler& ruler = question.setup.ruler;
    const std::string length = fmt::format("{:.4f}", ruler.from_cells(path.length));
    const std::string cost = fmt::format("{:.4f}", ruler.from_cells(path.cost));
    text = "Length " + length + (ruler.world() != nullptr ? " m" : "") +
           (cost == length ? "" : ", cost " + cost);
    text += path.optimal ? " (optimal)" : " (not proven optimal)";
  } else {
    text = "No path: " + why_no_path(path.status, question);
  }
  return fmt::format("{}\n{}, {} moves between {}: {} expansion{} in {}\n", text, answered_by(path),
                     name(path.moves), name(path.vertices), count_text(path.expansions),
                     path.expansions == 1 ? "" : "s", duration_text(answer.micros));
}

void print_for_a_person(const PathRequest& request, const Question& question, const Answer& answer) {
  const Setup& setup = question.setup;
  std::string text = sketch(setup.grid, setup.options, answer.path, question.goals, wants_color()) + '\n' +
                     links_taken(question, answer.path) + remarks(question, answer.path) +
                     verdict(answer, question);
  if (request.format.cells && answer.path) {
    text += "Cells:";
    for (const Cell cell : cells(setup.grid, answer.path, setup.options))
      text += ' ' + cell_text(setup.grid, cell);
    text += '\n';
  }
  print(text);
}

/// The table is alone on standard output.
void print_poses(const PathRequest& request, const Question& question, const Answer& answer) {
  const Ruler& ruler = question.setup.ruler;
  Path path = answer.path;
  ruler.convert(path);
  const PathPoses along = poses_of(path, *request.format.pose_spacing);
  print(poses_csv(along.poses, along.floors));
  fmt::print(stderr, "{}{}", remarks(question, answer.path), verdict(answer, question));
}

void print_json(const PathRequest& request, const Question& question, Answer answer) {
  AnswerFormat format = request.format;
  format.names_goal = question.goals.size() > 1;
  std::string text;
  append_json(text, answer, question.setup, format);
  print(text);
}

/// Observers watch a repeat of the search, so that the reported time is the search's own.
void write_records(const PathRequest& request, const Question& question, Planner& planner, const Path& path) {
  const Setup& setup = question.setup;
  Overlay overlay{.path = &path, .within = question.goals[path.goal].within, .agent = &setup.options};
  overlay.starts = {path ? path.points.front() : position_on(setup.grid, question.start, path.vertices)};
  overlay.start_floors = {question.start.floor};
  mark_goals(overlay, setup.grid, question.goals, path.vertices);
  const auto replay = [&](Observer& observer) {
    Options options = setup.options;
    options.observer = &observer;
    return planner.find_cheapest(question.start, question.goals, options);
  };
  SearchTree tree;
  if (request.tree) {
    replay(tree);
    overlay.tree = &tree;
  }
  if (lower_extension(request.picture) == ".geojson") {
    print_notes(save_geojson(path, setup.ruler.map(), request.picture));
  } else if (!request.picture.empty()) {
    save_picture(setup.grid, overlay, request.picture);
  }
  if (!request.trace.empty()) {
    TraceWriter trace(request.trace, setup.grid, overlay);
    trace.finish(replay(trace));
  }
}

void refuse_conflicts(const PathRequest& request) {
  if (request.tree && (request.picture.empty() || lower_extension(request.picture) == ".geojson"))
    throw UsageError("--tree draws into a picture: add --out FILE.svg");
  if (request.format.pose_spacing && request.format.cells && !request.json)
    throw UsageError("--poses prints a table, which has no place for --cells: add --json");
  if (!request.world.empty() && lower_extension(request.world) != ".json")
    throw UsageError("--save writes a world file, whose name ends in .json");
  if (!request.index.file().empty() && (request.tree || !request.trace.empty()))
    throw UsageError("--tree and --trace show a search without an index: leave out --index");
}

Answer solve(const Question& question, Planner& planner, const std::optional<Index>& index) {
  const Options& options = question.setup.options;
  std::optional<IndexPlanner> indexed;
  if (index) indexed.emplace(question.setup.grid, *index);
  const Stopwatch stopwatch;
  Path path = indexed ? indexed->find(question.start, question.goals.front().at, options)
                      : planner.find_cheapest(question.start, question.goals, options);
  return {std::move(path), stopwatch.micros()};
}

int run_path(const PathRequest& request) {
  refuse_conflicts(request);
  LoadedMap map = request.reading.load(request.map,
                                       {request.index.file(), request.picture, request.trace, request.world});
  if (is_for_vehicle(request.vehicle, request.start, request.goals)) {
    if (!request.index.file().empty() || !request.trace.empty() || !request.world.empty() ||
        request.format.cells)
      throw UsageError("a vehicle has no --index, --trace, --save or --cells: use --json, --poses or --out");
    return run_vehicle_path({request.vehicle, request.search, request.start, request.goals,
                             request.ignores_saved ? Options() : map.query.options, request.format,
                             request.json, request.picture, request.tree},
                            map);
  }
  Question question = ask(request, map);
  if (!request.index.file().empty() && question.goals.size() > 1)
    throw UsageError("an index answers for one goal: leave out --index");
  if (!request.index.file().empty() && question.goals.front().width * question.goals.front().height > 1)
    throw UsageError("an index leads to one cell, and not to a rectangle: leave out --index");
  Planner planner(map.grid);
  const Answer answer = solve(question, planner, request.index.obtain(request.search, question.setup));

  throw_if_refused(answer.path);
  if (request.json && answer.path.status == Status::out_of_bounds) print_json(request, question, answer);
  if (request.start) question.setup.ruler.require_inside(*request.start, "the start");
  for (const Target& goal : request.goals) question.setup.ruler.require_inside(goal.place, "the goal");
  write_records(request, question, planner, answer.path);
  if (!request.world.empty()) {
    map.query = {question.start, question.goals, question.setup.options};
    print_notes(save_map(map, request.world));
  }
  if (request.json) {
    print_json(request, question, answer);
  } else if (request.format.pose_spacing) {
    print_poses(request, question, answer);
  } else {
    print_for_a_person(request, question, answer);
  }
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
  taut path maps/harbor.txt --from 2,2 --to 68,20 --to 40,12 --radius 0.8 --wall-cost 2 --nearest
  taut path maps/harbor.txt --from 2,2 --to 68,20 --within 6 --in-sight --turn-cost 1 --diagonal alternating
  taut path maps/harbor.txt --from 2,2@0 --to 68,20@90deg --footprint 1.4x0.8 --turning-radius 2 --reverse 2
  taut path maps/harbor.txt --from 2,2 --to 68,20 --algorithm astar --textbook --tree --out astar.svg)",
      .arguments =
          {
              {"MAP", "", map_help, read_file_name(request->map), true},
              {"--from", "X,Y",
               "The start's column and row, from 0,0 at the top left; X,Y,FLOOR has a floor, and X,Y:ne is a "
               "corner; X,Y@90deg has a vehicle's heading",
               read_place(request->start)},
              {"--to", "X,Y",
               "The goal, likewise, or a rectangle X,Y:WxH; repeat it for the cheapest of several, with "
               "X,Y=COST for a price",
               read_targets(request->goals), false, true},
              {"--fresh", "", "Leave out a world file's saved query, which otherwise gives what is not typed",
               read_flag(request->ignores_saved)},
              {"--save", "FILE", "Write the map and this query into a world file, *.json",
               read_file_name(request->world)},
              {"--json", "", "Print one JSON object", read_flag(request->json)},
              {"--out", "FILE",
               "Draw the map and the path into an .svg or .png file, or write the path as .geojson",
               read_file_name(request->picture)},
              {"--tree", "", "Draw the search tree too", read_flag(request->tree)},
              {"--trace", "FILE", "Write the search's events for Posthoc; name it *.trace.json",
               read_file_name(request->trace)},
          },
      .run = [request] { return run_path(*request); },
  };
  request->format.declare(command.arguments);
  request->index.declare_file(command.arguments);
  request->search.declare(command.arguments);
  request->vehicle.declare(command.arguments);
  request->reading.declare(command.arguments);
  return command;
}

}  // namespace taut::cli
