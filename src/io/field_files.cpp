#include "taut/io/field_files.hpp"

#include <span>
#include <type_traits>
#include <vector>

#include "io/table_files.hpp"

namespace taut {
namespace {

template <class ValueAt>
void save_cell_values(const Grid& grid, const std::filesystem::path& file, ValueAt value_at) {
  detail::require_table_name(file);
  std::vector<std::invoke_result_t<ValueAt, Cell>> row(grid.width());
  detail::write_table(grid.width(), grid.height(), file, [&, width = grid.width()](int y) {
    for (int x = 0; x < width; ++x) row[x] = value_at({x, y});
    return std::span(row);
  });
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
  }
}

}  // namespace taut
