#include "taut/io/field_files.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <type_traits>
#include <vector>

#include "io/file_errors.hpp"
#include "io/geotiff.hpp"
#include "io/table_files.hpp"

namespace taut {
namespace {

float angle_of(Heading way) {
  if (way.x == 0 && way.y == 0) return std::numeric_limits<float>::quiet_NaN();
  // Adding 0 turns a y of -0 into 0, so that west is always +π.
  return static_cast<float>(std::atan2(double{way.y} + 0.0, double{way.x}));
}

/// Calls `write(row_at)`, where `row_at(y)` gives a span of the array's values.
void with_rows(const Field& field, FieldArray array, const Grid& grid, double scale, auto write) {
  const auto write_values = [&](auto value_at) {
    std::vector<decltype(value_at(Cell{}))> row(grid.width());
    write([&, width = grid.width(), height = grid.height()](int y) {
      for (int x = 0; x < width; ++x) row[x] = value_at({x, y % height, y / height});
      return std::span(row);
    });
  };
  switch (array) {
    case FieldArray::costs:
      return write_values([&](Cell cell) { return field.cost(cell) * scale; });
    case FieldArray::steps:
      return write_values([&](Cell cell) { return field.step(cell); });
    case FieldArray::sources:
      return write_values([&](Cell cell) { return field.source(cell); });
    case FieldArray::directions:
      return write_values([&](Cell cell) { return angle_of(field.direction(cell)); });
  }
}

template <class RowAt>
std::string geotiff_of(const LoadedMap& map, RowAt row_at) {
  using Value = typename std::invoke_result_t<RowAt, int>::value_type;
  constexpr int bits = 8 * sizeof(Value);
  const detail::SampleType type =
      std::is_floating_point_v<Value> ? detail::SampleType{SAMPLEFORMAT_IEEEFP, bits, "nan"}
      : std::is_signed_v<Value> ? detail::SampleType{SAMPLEFORMAT_INT, bits, std::to_string(Field::no_source)}
                                : detail::SampleType{SAMPLEFORMAT_UINT, bits, std::to_string(Field::no_step)};
  return detail::encode_geotiff(map, type, [&](int y) {
    const std::span<Value> row = row_at(y);
    if constexpr (std::is_same_v<Value, double>)
      std::ranges::replace(row, Field::unreached, std::numeric_limits<double>::quiet_NaN());
    return row.data();
  });
}

}  // namespace

bool names_geotiff(const std::filesystem::path& file) {
  return lower_extension(file) == ".tif" || lower_extension(file) == ".tiff";
}

void save_field(const Field& field, FieldArray array, const Grid& grid, const std::filesystem::path& file,
                double scale) {
  detail::require_table_name(file);
  with_rows(field, array, grid, scale, [&](auto row_at) {
    detail::write_table(grid.width(), grid.height(), file, row_at, grid.floors());
  });
}

void save_field(const Field& field, FieldArray array, const LoadedMap& map, const std::filesystem::path& file,
                double scale) {
  if (!names_geotiff(file)) return save_field(field, array, map.grid, file, scale);
  detail::naming_the_file(file, [&] {
    with_rows(field, array, map.grid, scale, [&](auto row_at) { write_file(file, geotiff_of(map, row_at)); });
  });
}

}  // namespace taut
