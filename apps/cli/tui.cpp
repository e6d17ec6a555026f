#include <filesystem>
#include <memory>
#include <optional>
#include <utility>

#include "command.hpp"
#include "map_arguments.hpp"
#include "option_arguments.hpp"
#include "readers.hpp"
#include "taut/maps/shape.hpp"
#include "tui.hpp"

namespace taut::cli {
namespace {

struct TuiRequest {
  std::filesystem::path map;
  MapArguments reading;
  OptionArguments agent;
};

/// From the start of a world file's query to its first goal.
std::optional<Trip> saved_trip(const LoadedMap& map) {
  if (!map.query.start || map.query.goals.empty()) return std::nullopt;
  const std::optional<Cell> start = cell_on(map.grid, *map.query.start);
  const std::optional<Cell> goal = cell_on(map.grid, map.query.goals.front().at);
  if (!start || !goal) return std::nullopt;
  return Trip{*start, *goal};
}

int run_tui(const TuiRequest& request) {
  if (request.map.empty()) {
    request.reading.require_none();
    if (!request.agent.is_empty()) throw UsageError("the agent's options need a MAP");
    return tui::run(std::nullopt, "", {});
  }
  LoadedMap map = request.reading.load(request.map);
  Options agent;
  request.agent.apply(map.grid, Ruler(map, Units::cells), agent);
  for (const OptionTopic topic : {OptionTopic::agent, OptionTopic::movement}) {
    const std::string_view objection = objection_to_ranges(agent, topic);
    if (!objection.empty()) throw UsageError(std::string(objection));
  }
  const std::optional<Trip> trip = saved_trip(map);
  return tui::run(std::move(map.grid), request.map.filename().string(), std::move(agent), trip);
}

}  // namespace

Command tui_command() {
  const auto request = std::make_shared<TuiRequest>();
  Command command{
      .name = "tui",
      .summary = "Watch the algorithms search, in this terminal",
      .examples = R"(  taut tui
  taut tui maps/harbor.txt
  taut tui maps/harbor.txt --size 3x1)",
      .arguments = {{"MAP", "", "The map to search and edit (default: a generated cave)",
                     read_file_name(request->map)}},
      .run = [request] { return run_tui(*request); },
  };
  request->agent.declare(command.arguments, OptionTopic::agent);
  request->agent.declare(command.arguments, OptionTopic::movement);
  request->reading.declare(command.arguments);
  return command;
}

}  // namespace taut::cli
