#include <fmt/core.h>
#include <spawn.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <nlohmann/json.hpp>
#include <string>
#include <system_error>

#include "command.hpp"
#include "map_arguments.hpp"
#include "readers.hpp"
#include "taut/io.hpp"
#include "viewer_page.hpp"

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): macOS does not declare it

namespace taut::cli {
namespace {

struct ViewRequest {
  std::filesystem::path map;
  std::filesystem::path out;
  MapArguments reading;
};

constexpr int max_viewer_side = 2048;

/// JSON with no '<' in it, so that nothing in a name can end the script element or open a comment.
std::string embedded_map(const ViewRequest& request) {
  const LoadedMap loaded = request.reading.load(request.map, {request.out});
  const Grid& grid = loaded.grid;
  if (grid.width() > max_viewer_side || grid.height() > max_viewer_side) {
    throw FileError(request.map,
                    fmt::format("the map is {}×{}, and the viewer shows at most {} cells a side; `taut path "
                                "--tree --out FILE.png` draws a search on any map",
                                grid.width(), grid.height(), max_viewer_side));
  }
  const nlohmann::json map{{"name", request.map.filename().string()}, {"world", format_world(loaded)}};
  std::string escaped;
  for (const char letter : map.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace)) {
    if (letter == '<') {
      escaped += "\\u003c";
    } else {
      escaped += letter;
    }
  }
  return escaped;
}

std::string page_with_map(const ViewRequest& request) {
  constexpr std::string_view slot = R"(<script id="taut-map" type="application/json">null)";
  constexpr std::string_view placeholder = "null";
  std::string page(viewer_page());
  if (request.map.empty()) return page;
  const std::size_t found = page.find(slot);
  if (found == std::string::npos) throw std::logic_error("the embedded viewer has no place for a map");
  return page.replace(found + slot.size() - placeholder.size(), placeholder.size(), embedded_map(request));
}

/// In a new folder that only this user can read.
std::filesystem::path write_temporary(std::string_view page) {
  std::string folder = (std::filesystem::temp_directory_path() / "taut-XXXXXX").string();
  if (mkdtemp(folder.data()) == nullptr) throw std::system_error(errno, std::generic_category(), folder);
  std::filesystem::path file = std::filesystem::absolute(folder) / "viewer.html";
  try {
    write_file(file, page);
  } catch (...) {
    rmdir(folder.c_str());
    throw;
  }
  return file;
}

/// The opener is not awaited, since some stay until the browser closes.
bool open_in_browser(const std::filesystem::path& page) {
#ifdef __APPLE__
  std::string opener = "open";
#else
  std::string opener = "xdg-open";
#endif
  std::string file = page.string();
  char* const arguments[] = {opener.data(), file.data(), nullptr};
  pid_t child = 0;
  return posix_spawnp(&child, opener.c_str(), nullptr, nullptr, arguments, environ) == 0;
}

int run_view(const ViewRequest& request) {
  if (viewer_page().empty()) {
    throw UsageError(
        "this taut was built without the browser viewer, which needs Emscripten and npm.\n"
        "Run `make view` in Taut's source folder: it installs them and rebuilds build/taut with the viewer.");
  }
  if (request.map.empty()) request.reading.require_none();
  const std::string page = page_with_map(request);
  if (!request.out.empty()) {
    write_file(request.out, page);
    return exit_success;
  }
  const std::filesystem::path file = write_temporary(page);
  if (open_in_browser(file)) {
    fmt::print(stderr, "Opening {} in your browser.\n", file.string());
  } else {
    fmt::print(stderr, "Open {} in a browser.\n", file.string());
  }
  return exit_success;
}

}  // namespace

Command view_command() {
  const auto request = std::make_shared<ViewRequest>();
  Command command{
      .name = "view",
      .summary = "Watch the algorithms search, in a browser",
      .examples = R"(  taut view
  taut view maps/harbor.txt --out harbor.html)",
      .arguments =
          {
              {"MAP", "", "The map that the viewer opens with", read_file_name(request->map)},
              {"--out", "FILE", "Only write the page, which needs no other file and no network",
               read_file_name(request->out)},
          },
      .run = [request] { return run_view(*request); },
  };
  request->reading.declare(command.arguments);
  return command;
}

}  // namespace taut::cli
