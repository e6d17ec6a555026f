#include <sstream>

#include "support/agent.hpp"
#include "support/judge.hpp"
#include "support/world/verdict.hpp"
#include "taut/names.hpp"

namespace taut::test::world {
namespace {

std::string describe_end(const Endpoint& end) {
  if (!end.position) return text_of(end.cell());
  return text_of(end.cell()) + " at " + std::to_string(end.position->x) + ',' +
         std::to_string(end.position->y);
}

std::string describe_goals(const std::vector<Goal>& goals) {
  std::ostringstream text;
  for (const Goal& goal : goals) {
    text << " (" << describe_end(goal.at);
    if (goal.width * goal.height != 1) text << ", " << goal.width << 'x' << goal.height;
    if (goal.within != 0) text << ", within " << goal.within;
    if (goal.cost != 0) text << ", cost " << goal.cost;
    text << (goal.in_sight ? ", in sight)" : ")");
  }
  return text.str();
}

}  // namespace

std::string describe(const Options& options) {
  std::ostringstream text;
  const auto add = [&](bool is_set, const char* option, const auto&... value) {
    if (is_set) ((text << " --" << option << ' ') << ... << value);
  };
  add(true, "moves", name(options.moves));
  add(options.algorithm != Algorithm::automatic, "algorithm", name(options.algorithm));
  add(options.vertices != Vertices::centers, "vertices", name(options.vertices));
  add(options.heuristic != Heuristic::automatic, "heuristic", name(options.heuristic));
  add(options.weight != 1, "weight", options.weight);
  add(options.max_expansions != unlimited, "max-expansions", options.max_expansions);
  add(options.textbook, "textbook", "");
  add(options.nearest, "nearest", "");
  add(options.snap, "snap", "");
  add(options.radius != 0, "radius", options.radius);
  add(has_size(options), "size", options.size, 'x', rows_of(options));
  add(options.wall_cost != 0, "wall-cost", options.wall_cost);
  for (const TerrainCost entry : options.costs) add(true, "terrain-costs", entry.terrain, '=', entry.cost);
  for (const Cell cell : options.avoid) add(true, "avoid", text_of(cell));
  for (const CellCost entry : options.extra_costs)
    add(true, "extra-costs", text_of(entry.cell), '=', entry.cost);
  add(options.diagonal.alternates, "diagonal", "alternating");
  add(options.diagonal.length != Diagonal().length, "diagonal", options.diagonal.length);
  add(options.pay != Pay::along, "pay", name(options.pay));
  add(options.max_step != StepLimit(), "max-step", options.max_step.up, ',', options.max_step.down);
  add(options.climb_cost != ClimbCost(), "climb-cost", options.climb_cost.up, ',', options.climb_cost.down);
  add(options.turn_cost != 0, "turn-cost", options.turn_cost);
  add(options.heading != Compass::none, "heading", name(options.heading));
  add(options.ties != Ties::any, "ties", name(options.ties));
  for (const Cell cell : options.stop) add(true, "stop", text_of(cell));
  return text.str();
}

std::string describe(const WorldQuery& query) {
  return "from " + describe_end(query.start) + " to" + describe_goals(query.goals) + describe(query.options);
}

std::string describe(const FieldQuery& query) {
  return (query.flow == Flow::inward ? "field to" : "field from") + describe_goals(query.sources) +
         describe(query.options) + " --limit " + std::to_string(query.limit);
}

std::string describe(const Path& path) {
  std::ostringstream text;
  text << test::describe(path) << ", " << text_of(path.first_cell) << " to " << text_of(path.last_cell)
       << ", goal " << path.goal << ", " << path.expansions << " expansions"
       << (path.floors.empty() ? "" : ", floors ");
  for (const int floor : path.floors) text << floor;
  for (const TakenLink taken : path.links) text << ", segment " << taken.segment << " is link " << taken.link;
  for (const std::size_t segment : path.wraps) text << ", segment " << segment << " wraps";
  return text.str();
}

}  // namespace taut::test::world
