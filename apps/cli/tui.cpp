#include <filesystem>
#include <memory>
#include <optional>

#include "command.hpp"
#include "readers.hpp"
#include "taut/io.hpp"
#include "tui.hpp"

namespace taut::cli {

Command tui_command() {
  const auto map = std::make_shared<std::filesystem::path>();
  return {
      .name = "tui",
      .summary = "Watch the algorithms search, in this terminal",
      .examples = R"(  taut tui
  taut tui maps/harbor.txt)",
      .arguments = {{"MAP", "", "The map to search and edit (default: a generated cave)",
                     read_file_name(*map)}},
      .run =
          [map] {
            return tui::run(map->empty() ? std::nullopt : std::optional(load(*map)),
                            map->filename().string());
          },
  };
}

}  // namespace taut::cli
