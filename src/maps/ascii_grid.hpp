#pragma once

#include <string_view>

#include "taut/maps/table.hpp"

namespace taut::detail {

/// Whether the text starts with the header of a GIS raster, such as "ncols 3".
bool has_raster_header(std::string_view text);

/// Reads Esri's ASCII grid. Cells without data are walls.
Result<Grid> parse_ascii_grid(std::string_view text, const TableOptions& options);

}  // namespace taut::detail
