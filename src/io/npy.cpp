#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>
#include <vector>

#include "io/little_endian.hpp"
#include "io/map_formats.hpp"
#include "io/npy.hpp"
#include "maps/text.hpp"

namespace taut::detail {
namespace {

struct HalfFloat {
  std::uint16_t bits;

  explicit operator double() const {
    const int exponent = bits >> 10 & 31;
    const int fraction = bits & 1023;
    double size = std::ldexp(exponent == 0 ? 2 * fraction : 1024 + fraction, exponent - 25);
    if (exponent == 31) size = fraction == 0 ? blocked : std::numeric_limits<double>::quiet_NaN();
    return bits >> 15 == 0 ? size : -size;
  }
};

template <class Item>
void read_npy_items(const char* first, std::size_t stride, bool is_swapped, std::span<double> row) {
  for (std::size_t x = 0; x < row.size(); ++x) {
    std::array<char, sizeof(Item)> bytes{};
    std::memcpy(bytes.data(), first + x * stride, bytes.size());
    if (is_swapped) std::reverse(bytes.begin(), bytes.end());
    row[x] = static_cast<double>(std::bit_cast<Item>(bytes));
  }
}

struct NpyType {
  std::string_view code;
  void (*read)(const char*, std::size_t, bool, std::span<double>);

  [[nodiscard]] std::size_t size() const { return code[1] - '0'; }
};

const NpyType& npy_type(std::string_view descr) {
  static constexpr std::array<NpyType, 12> types = {{
      {"b1", read_npy_items<std::uint8_t>},
      {"u1", read_npy_items<std::uint8_t>},
      {"u2", read_npy_items<std::uint16_t>},
      {"u4", read_npy_items<std::uint32_t>},
      {"u8", read_npy_items<std::uint64_t>},
      {"i1", read_npy_items<std::int8_t>},
      {"i2", read_npy_items<std::int16_t>},
      {"i4", read_npy_items<std::int32_t>},
      {"i8", read_npy_items<std::int64_t>},
      {"f2", read_npy_items<HalfFloat>},
      {"f4", read_npy_items<float>},
      {"f8", read_npy_items<double>},
  }};
  for (const NpyType& type : types) {
    if (descr.size() == 3 && descr.find_first_of("<>|=") == 0 && descr.ends_with(type.code)) return type;
  }
  throw BadFile(
      fmt::format("the array's type is {}, and a map needs booleans, integers or floats", quote(descr)));
}

/// A value of the header, which is a Python dictionary, without its quotes or parentheses.
std::string_view npy_value(std::string_view header, std::string_view key) {
  const std::size_t colon = header.find(':', header.find(key));
  if (colon == std::string_view::npos) throw BadFile(fmt::format("the array's header has no '{}'", key));
  const std::string_view rest = trimmed(header.substr(colon + 1));
  if (rest.find_first_of("('\"") != 0) return trimmed(rest.substr(0, rest.find_first_of(",}")));
  return rest.substr(1, rest.find_first_of(")'\"", 1) - 1);
}

/// The height and the width.
std::array<std::int64_t, 2> npy_shape(std::string_view shape) {
  const auto sides = split_fields(shape, ", L");
  if (sides.size() != 2 || !to_integer(sides[0]) || !to_integer(sides[1]))
    throw BadFile(fmt::format("the array's shape is {}, and a map needs rows and columns", quote(shape)));
  return {to_integer(sides[0]).value_or(0), to_integer(sides[1]).value_or(0)};
}

}  // namespace

Grid decode_npy(std::string_view bytes, const TableOptions& options) {
  if (!bytes.starts_with(npy_magic) || bytes.size() < 12) throw BadFile("the file is not a NumPy array");
  if (bytes[6] < 1 || bytes[6] > 3) throw BadFile("the file is of an unknown version of the .npy format");
  const std::size_t length_bytes = bytes[6] == 1 ? 2 : 4;
  const std::uint64_t header_size = little_endian(bytes.substr(8, length_bytes));
  bytes.remove_prefix(8 + length_bytes);
  if (header_size > bytes.size()) throw BadFile("the array's header is cut short");
  const std::string_view header = bytes.substr(0, header_size);
  const std::string_view data = bytes.substr(header_size);

  const std::string_view descr = npy_value(header, "descr");
  const NpyType& type = npy_type(descr);
  const bool is_swapped = descr[0] == (std::endian::native == std::endian::little ? '>' : '<');
  const std::string_view order = npy_value(header, "fortran_order");
  if (order != "True" && order != "False") throw BadFile("the array's fortran_order must be True or False");
  const auto [height, width] = npy_shape(npy_value(header, "shape"));
  require_map_size(width, height);
  if (const std::size_t expected = width * height * type.size(); data.size() != expected)
    throw BadFile(fmt::format("the array has {} bytes, but its header gives {}", data.size(), expected));

  const std::size_t x_stride = type.size() * (order == "True" ? height : 1);
  const std::size_t y_stride = type.size() * (order == "True" ? 1 : width);
  const auto read_row = [&](int y, std::span<double> row) -> std::optional<MapError> {
    type.read(&data[y * y_stride], x_stride, is_swapped, row);
    return std::nullopt;
  };
  return value_or_throw(grid_from_table(width, height, read_row, options));
}

std::string npy_header(std::string_view type, int width, int height) {
  constexpr std::size_t size = 128;
  constexpr std::size_t preamble = 10;
  std::string header = std::string(npy_magic) + std::string{1, 0, size - preamble, 0};
  header += fmt::format("{{'descr': '{}{}', 'fortran_order': False, 'shape': ({}, {}), }}",
                        std::endian::native == std::endian::little ? '<' : '>', type, height, width);
  header.resize(size - 1, ' ');
  return header + '\n';
}

void write_npy(const Grid& grid, OutputFile& file) {
  const int width = grid.width();
  file.write(npy_header("f4", width, grid.height()));
  std::vector<float> row(width);
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < width; ++x) row[x] = grid.cost({x, y});
    file.write({reinterpret_cast<const char*>(row.data()), row.size() * sizeof(float)});
  }
}

}  // namespace taut::detail
