#pragma once

#include <fmt/core.h>

#include <filesystem>
#include <span>
#include <string>
#include <type_traits>

#include "io/append.hpp"
#include "io/map_formats.hpp"

namespace taut::detail {

inline void require_table_name(const std::filesystem::path& file) {
  const std::string extension = lower_extension(file);
  if (extension != ".npy" && extension != ".csv")
    throw FileError(file, "a table's name must end in .npy or .csv");
}

/// Writes rows of values, as `.npy` or else as CSV. `row_at(y)` gives a span of them. The rows of each floor
/// follow those of the one before.
template <class RowAt>
void write_table(int width, int height, const std::filesystem::path& file, RowAt row_at, int floors = 1) {
  using Value = typename std::invoke_result_t<RowAt, int>::value_type;
  OutputFile output(file);
  if (lower_extension(file) == ".npy") {
    const char whole = std::is_signed_v<Value> ? 'i' : 'u';
    const std::string type =
        fmt::format("{}{}", std::is_floating_point_v<Value> ? 'f' : whole, sizeof(Value));
    output.write(npy_header(type, width, height, floors));
    for (int y = 0; y < height * floors; ++y) {
      const std::span<const Value> row = row_at(y);
      output.write({reinterpret_cast<const char*>(row.data()), row.size_bytes()});
    }
  } else {
    std::string line(width * max_piece_bytes, '\0');
    for (int y = 0; y < height * floors; ++y) {
      char* end = line.data();
      for (const Value value : row_at(y)) end = put(put(end, value), ",");
      end[-1] = '\n';
      output.write({line.data(), end});
    }
  }
  output.commit();
}

}  // namespace taut::detail
