#pragma once

#include <filesystem>
#include <vector>

#include "taut/grid.hpp"
#include "taut/io/file.hpp"
#include "taut/maps.hpp"

namespace taut {

/// Reads a Moving AI map or a drawing.
[[nodiscard]] Grid load(const std::filesystem::path& file);

/// Writes the format that the extension names: `.map` for Moving AI, `.txt` for a drawing.
/// A grid whose costs the format cannot hold is refused.
void save(const Grid& grid, const std::filesystem::path& file);

/// Reads a Moving AI scenario, which must be for a map of this grid's size.
[[nodiscard]] std::vector<ScenarioQuery> load_scenario(const std::filesystem::path& file, const Grid& grid);

}  // namespace taut
