#include "taut/io/field_files.hpp"

#include <cmath>
#include <limits>
#include <span>
#include <type_traits>
#include <vector>

#include "io/table_files.hpp"

namespace taut {
namespace {

float angle_of(Heading way) {
  if (way.x == 0 && way.y == 0) return std::numeric_limits<float>::quiet_NaN();
  // Adding 0 turns a y of -0 into 0, so that west is always +π.
  return static_cast<float>(std::atan2(double{way.y} + 0.0, double{way.x}));
}

template <class ValueAt>
void save_cell_values(const Grid& grid, const std::filesystem::path& file, ValueAt value_at) {
  detail::require_table_name(file);
  std::vector<std::invoke_result_t<ValueAt, Cell>> row(grid.width());
  const auto row_at = [&, width = grid.width(), height = grid.height()](int y) {
    for (int x = 0; x < width; ++x) row[x] = value_at({x, y % height, y / height});
    return std::span(row);
  };
  detail::write_table(grid.width(), grid.height(), file, row_at, grid.floors());
}

}  // namespace

void save_field(const Field& field, FieldArray array, const Grid& grid, const std::filesystem::path& file,
                double scale) {
  switch (array) {
    case FieldArray::costs:
      return save_cell_values(grid, file, [&](Cell cell) { return field.cost(cell) * scale; });
    case FieldArray::steps:
      return save_cell_values(grid, file, [&](Cell cell) { return field.step(cell); });
    case FieldArray::sources:
      return save_cell_values(grid, file, [&](Cell cell) { return field.source(cell); });
    case FieldArray::directions:
      return save_cell_values(grid, file, [&](Cell cell) { return angle_of(field.direction(cell)); });
  }
}

}  // namespace taut
