#pragma once

#include <string_view>

#include "maps/table_sources.hpp"

namespace taut::detail {

/// Whether the text starts with the header of a GIS raster, such as "ncols 3".
bool has_raster_header(std::string_view text);

/// Reads Esri's ASCII grid. A cell without data has infinity, which is the cost of a wall.
std::optional<MapError> read_ascii_grid(std::string_view text, const TableSink& sink);

}  // namespace taut::detail
