#include <filesystem>
#include <memory>
#include <optional>

#include "command.hpp"
#include "map_arguments.hpp"
#include "readers.hpp"
#include "tui.hpp"

namespace taut::cli {
namespace {

struct TuiRequest {
  std::filesystem::path map;
  MapArguments reading;
};

int run_tui(const TuiRequest& request) {
  if (!request.map.empty())
    return tui::run(request.reading.load(request.map).grid, request.map.filename().string());
  request.reading.require_none();
  return tui::run(std::nullopt, "");
}

}  // namespace

Command tui_command() {
  const auto request = std::make_shared<TuiRequest>();
  Command command{
      .name = "tui",
      .summary = "Watch the algorithms search, in this terminal",
      .examples = R"(  taut tui
  taut tui maps/harbor.txt)",
      .arguments = {{"MAP", "", "The map to search and edit (default: a generated cave)",
                     read_file_name(request->map)}},
      .run = [request] { return run_tui(*request); },
  };
  request->reading.declare(command.arguments);
  return command;
}

}  // namespace taut::cli
