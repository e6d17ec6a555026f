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
#include "readers.hpp"
#include "taut/io.hpp"
#include "viewer_page.hpp"

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): macOS does not declare it

namespace taut::cli {
namespace {

struct ViewRequest {
  std::filesystem::path map;
  std::filesystem::path out;
};

/// JSON with no '<' in it, so that nothing in a name can end the script element or open a comment.
std::string embedded_map(const std::filesystem::path& file) {
  const Result<std::string> drawing = format_drawing(load(file));
  if (!drawing) throw FileError(file, drawing.error().message());
  const nlohmann::json map = {{"name", file.filename().string()}, {"text", *drawing}};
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

std::string page_with_map(const std::filesystem::path& map) {
  constexpr std::string_view slot = R"(<script id="taut-map" type="application/json">null)";
  constexpr std::string_view placeholder = "null";
  std::string page(viewer_page());
  if (map.empty()) return page;
  const std::size_t found = page.find(slot);
  if (found == std::string::npos) throw std::logic_error("the embedded viewer has no place for a map");
  return page.replace(found + slot.size() - placeholder.size(), placeholder.size(), embedded_map(map));
}

/// In a new folder that only this user can read.
std::filesystem::path temporary_page() {
  std::string folder = (std::filesystem::temp_directory_path() / "taut-XXXXXX").string();
  if (mkdtemp(folder.data()) == nullptr) throw std::system_error(errno, std::generic_category(), folder);
  return std::filesystem::absolute(folder) / "viewer.html";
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
  require_distinct({request.map, request.out});
  const std::string page = page_with_map(request.map);
  const std::filesystem::path file = request.out.empty() ? temporary_page() : request.out;
  write_file(file, page);
  if (!request.out.empty()) return exit_success;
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
  return {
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
}

}  // namespace taut::cli
