#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "taut/io/map_files.hpp"
#include "taut/path.hpp"

namespace taut {

/// Writes a path on this map as one feature, with its status, length and cost, all in the map's own
/// coordinates. It is cut at each link and wrap. The result has a sentence for each thing that the user
/// should know.
[[nodiscard]] std::vector<std::string> save_geojson(const Path& path, const LoadedMap& map,
                                                    const std::filesystem::path& file);

}  // namespace taut
