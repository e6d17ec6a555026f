#include "maps/ascii_grid.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "maps/csv_reader.hpp"
#include "maps/text.hpp"
#include "taut/maps/raster.hpp"

namespace taut {
namespace detail {
namespace {

/// What may stand between a key and its value, also in a header that was saved from a spreadsheet.
constexpr std::string_view raster_separators = " \t:;,=";

std::string raster_key(std::string_view line) {
  return normalized_name(line.substr(0, line.find_first_of(raster_separators)));
}

struct RasterHeader {
  std::optional<double> columns, rows, left, bottom, center_x, center_y, cell_width, cell_height, no_data;

  /// The member for a key, if it is one.
  std::optional<double>* find(const std::string& key) {
    if (key == "ncols") return &columns;
    if (key == "nrows") return &rows;
    if (key == "xllcorner") return &left;
    if (key == "yllcorner") return &bottom;
    if (key == "xllcenter") return &center_x;
    if (key == "yllcenter") return &center_y;
    if (key == "cellsize" || key == "dx") return &cell_width;
    if (key == "dy") return &cell_height;
    return key == "nodatavalue" || key == "nodata" ? &no_data : nullptr;
  }

  [[nodiscard]] Frame frame() const {
    const double size = cell_width.value_or(1);
    return {
        size,
        {left.value_or(center_x.value_or(0) - size / 2), bottom.value_or(center_y.value_or(0) - size / 2)},
        static_cast<int>(rows.value_or(0))};
  }

  [[nodiscard]] std::optional<MapError> check() const {
    const auto is_count = [](std::optional<double> value) {
      return value && *value >= 0 && *value < 1e18 && *value == std::floor(*value);
    };
    if (!is_count(columns) || !is_count(rows))
      return MapError{"an ASCII grid needs whole numbers for ncols and nrows"};
    if (auto error = check_map_size(static_cast<std::int64_t>(*columns), static_cast<std::int64_t>(*rows)))
      return error;
    if (left.has_value() == center_x.has_value() || bottom.has_value() == center_y.has_value())
      return MapError{"an ASCII grid needs xllcorner and yllcorner, or else xllcenter and yllcenter"};
    const double size = cell_width.value_or(0);
    if (size <= 0) return MapError{"an ASCII grid needs a positive cellsize"};
    if (std::abs(cell_height.value_or(size) / size - 1) < 1e-6) return std::nullopt;
    return MapError{"the cells are not square, since dx and dy differ; resample the raster"};
  }
};

/// Moves to the first line of a header, past any title.
bool find_raster_header(Lines& lines) {
  for (int i = 0; i < max_header_lines && lines.next(); ++i) {
    const std::string key = raster_key(lines.text().substr(0, 32));
    const bool is_grass = key == "north" && lines.text().find(':') != std::string_view::npos;
    const bool has_number = std::any_of(lines.text().begin(), lines.text().end(), is_digit);
    if (has_number && (is_grass || key == "ncols" || key == "nrows")) return true;
    if (is_digit(lines.text().front()) && lines.text().size() > 256) break;
  }
  return false;
}

/// Leaves `lines` on the first line of values.
Result<RasterHeader> read_raster_header(Lines& lines) {
  if (!find_raster_header(lines) || raster_key(lines.text()) == "north")
    return MapError{
        "a GRASS raster is not read; export it as an Esri ASCII grid, with r.out.gdal format=AAIGrid"};
  RasterHeader header;
  while (std::optional<double>* const member = header.find(raster_key(lines.text().substr(0, 32)))) {
    std::string_view text = lines.text();
    const std::string key = quote(text.substr(0, text.find_first_of(raster_separators)));
    text.remove_prefix(std::min(
        text.find_first_not_of(raster_separators, text.find_first_of(raster_separators)), text.size()));
    if (*member) return MapError{key + " is given twice", lines.number()};
    text = text.substr(0, text.find_last_not_of(raster_separators) + 1);
    *member = member == &header.no_data ? to_table_number(text) : to_decimal(text);
    if (!*member) return MapError{key + " must be a number, not " + quote(text), lines.number()};
    if (!lines.next()) return MapError{"the ASCII grid has no values after its header"};
  }
  if (auto error = header.check()) return *error;
  return header;
}

/// The values after the header. A row may run over several lines.
class RasterValues {
 public:
  explicit RasterValues(const Lines& first) : lines_(first), rest_(first.text()) {}

  /// Empty at the end.
  std::string_view next() {
    if (rest_.empty() && lines_.next()) rest_ = lines_.text();
    std::size_t size = 0;
    while (size < rest_.size() && !is_space(rest_[size])) ++size;
    const std::string_view word = rest_.substr(0, size);
    rest_ = trimmed(rest_.substr(size));
    return word;
  }

  [[nodiscard]] std::size_t line() const { return lines_.number(); }

 private:
  Lines lines_;
  std::string_view rest_;
};

}  // namespace

bool has_raster_header(std::string_view text) {
  Lines lines(text.substr(0, 1 << 14));
  return find_raster_header(lines);
}

std::optional<MapError> read_ascii_grid(std::string_view text, const TableSink& sink) {
  Lines lines(text);
  const Result<RasterHeader> header = read_raster_header(lines);
  if (!header) return header.error();
  const auto width = static_cast<std::int64_t>(header->columns.value_or(0));
  const auto height = static_cast<std::int64_t>(header->rows.value_or(0));
  const auto wrong_count = [&](std::string_view relation, std::size_t line) {
    return MapError{
        "the grid has " + std::string(relation) + " values than its header's " + size_text(width, height),
        line};
  };
  if (static_cast<std::int64_t>(text.size()) < 2 * width * height) return wrong_count("fewer", 0);

  RasterValues values(lines);
  const auto read_row = [&](int y, std::span<double> row) -> std::optional<MapError> {
    for (double& value : row) {
      const std::string_view word = values.next();
      const std::optional<double> number = to_table_number(word);
      if (word.empty()) return wrong_count("fewer", 0);
      if (!number) return MapError{quote(word) + " is not a number", values.line()};
      value = *number;
    }
    block_missing(row, header->no_data.value_or(-9999));
    if (y + 1 == height && !values.next().empty()) return wrong_count("more", values.line());
    return std::nullopt;
  };
  return sink(width, height, read_row);
}

}  // namespace detail

std::optional<Frame> frame_of_table(std::string_view text) {
  if (!detail::has_raster_header(text)) return std::nullopt;
  detail::Lines lines(text);
  const Result<detail::RasterHeader> header = detail::read_raster_header(lines);
  return header ? std::optional(header->frame()) : std::nullopt;
}

}  // namespace taut
