#include "taut/io/field_files.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <string>
#include <type_traits>
#include <vector>

#include "io/npy.hpp"

namespace taut {
namespace {

template <class Value>
std::string npy_type_of() {
  if constexpr (std::is_floating_point_v<Value>) return fmt::format("f{}", sizeof(Value));
  return fmt::format("{}{}", std::is_signed_v<Value> ? 'i' : 'u', sizeof(Value));
}

template <class Value>
void write_csv_row(OutputFile& output, const std::vector<Value>& row) {
  fmt::memory_buffer line;
  for (const Value value : row) fmt::format_to(fmt::appender(line), FMT_COMPILE("{},"), value);
  line[line.size() - 1] = '\n';
  output.write({line.data(), line.size()});
}

template <class ValueAt>
void save_cell_values(const Grid& grid, const std::filesystem::path& file, ValueAt value_at) {
  using Value = std::invoke_result_t<ValueAt, Cell>;
  const std::string extension = lower_extension(file);
  if (extension != ".npy" && extension != ".csv")
    throw FileError(file, "a table's name must end in .npy or .csv");
  OutputFile output(file);
  if (extension == ".npy")
    output.write(detail::npy_header(npy_type_of<Value>(), grid.width(), grid.height()));
  const int width = grid.width();
  std::vector<Value> row(width);
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < width; ++x) row[x] = value_at({x, y});
    if (extension == ".npy") {
      output.write({reinterpret_cast<const char*>(row.data()), row.size() * sizeof(Value)});
    } else {
      write_csv_row(output, row);
    }
  }
  output.commit();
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
