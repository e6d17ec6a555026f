#pragma once

#include <filesystem>

#include "taut/grid.hpp"
#include "taut/index.hpp"
#include "taut/io/file.hpp"

namespace taut {

/// Reads an index, which must have been prepared for this grid.
[[nodiscard]] Index load_index(const std::filesystem::path& file, const Grid& grid);

/// Writes an index all at once: after a failure, the old file is whole.
void save_index(const Index& index, const std::filesystem::path& file);

}  // namespace taut
