#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "command.hpp"
#include "taut/io/map_files.hpp"

namespace taut::cli {

inline constexpr const char* map_help =
    "A world file, or a Moving AI, text, ROS, image, Tiled, CSV, ASC or NumPy map";

/// Refuses outputs that would replace each other, the map's file or one that it names, such as its image.
void require_spared(const LoadedMap& map, std::vector<std::filesystem::path> outputs);

/// The options that say how to read a map.
struct MapArguments {
  LoadOptions options;
  std::filesystem::path heights;
  std::optional<HexLayout> hex;
  std::optional<Wrap> wrap;

  /// Appends the arguments, whose readers write to this object.
  void declare(std::vector<Argument>& arguments);

  /// `others` are the command's outputs: see `require_spared`.
  [[nodiscard]] LoadedMap load(const std::filesystem::path& file,
                               std::vector<std::filesystem::path> others = {}) const;

  /// For a command that was given no map.
  void require_none() const;
};

}  // namespace taut::cli
