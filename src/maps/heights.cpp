#include "taut/maps/heights.hpp"

#include <cmath>
#include <limits>
#include <string>

#include "maps/errors.hpp"
#include "maps/table_sources.hpp"
#include "taut/maps/formats.hpp"
#include "taut/maps/reading.hpp"

namespace taut {
namespace {

MapError wrong_size_of_heights(std::int64_t width, std::int64_t height, const Grid& grid) {
  std::string cause = "the heights are " + reading::size_text(width, height) + ", but the map is " +
                      reading::size_text(grid.width(), grid.height());
  if (grid.floors() > 1) {
    cause += " on " + std::to_string(grid.floors()) + " floors, which need " +
             std::to_string(grid.height() * grid.floors()) + " rows in all";
  }
  return {cause};
}

}  // namespace

Result<std::vector<float>> heights_from_table(std::int64_t width, std::int64_t height,
                                              const RowReader& read_row, const Grid& grid) {
  const int rows = grid.height() * grid.floors();
  if (width != grid.width() || height != rows) return wrong_size_of_heights(width, height, grid);
  std::vector<float> heights;
  std::vector<double> row(static_cast<std::size_t>(width));
  heights.reserve(row.size() * static_cast<std::size_t>(rows));
  for (int y = 0; y < rows; ++y) {
    if (auto error = read_row(y, row)) return *error;
    Cell cell{0, y % grid.height(), y / grid.height()};
    for (const double value : row) {
      const bool fits = std::abs(value) <= std::numeric_limits<float>::max();
      if (!fits && grid.is_free(cell))
        return MapError{detail::cell_text(cell) + " is free, but has no height that fits a 32-bit float"};
      heights.push_back(fits ? static_cast<float>(value) : 0);
      ++cell.x;
    }
  }
  return heights;
}

Result<std::vector<float>> parse_heights(std::string_view bytes, const Grid& grid) {
  using namespace detail;
  const Result<MapFormat> format = map_format_of(bytes, "");
  if (!format) return format.error();
  Result<std::vector<float>> heights = MapError{};
  const auto sink = [&](std::int64_t width, std::int64_t height, const RowReader& read_row) {
    heights = heights_from_table(width, height, read_row, grid);
    return heights ? std::nullopt : std::optional(heights.error());
  };
  std::optional<MapError> error;
  if (*format == MapFormat::npy) {
    error = read_npy_table(bytes.size(), reader_of(bytes), TableRole::layer_of_map, sink);
  } else if (*format == MapFormat::image) {
    error = read_pgm_table(bytes, sink);
  } else {
    error = read_table_text(bytes, TableRole::layer_of_map, sink);
  }
  if (error) return *error;
  return heights;
}

}  // namespace taut
