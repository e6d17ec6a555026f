#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <istream>
#include <limits>
#include <string>

#include "io/little_endian.hpp"
#include "io/map_formats.hpp"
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
  const auto item_at = [&](std::size_t offset) {
    std::array<char, sizeof(Item)> bytes{};
    std::memcpy(bytes.data(), first + offset, bytes.size());
    return bytes;
  };
  // The usual case has a loop of its own, which takes several items at once.
  if (stride == sizeof(Item) && !is_swapped) {
    for (std::size_t x = 0; x < row.size(); ++x)
      row[x] = static_cast<double>(std::bit_cast<Item>(item_at(x * sizeof(Item))));
    return;
  }
  for (std::size_t x = 0; x < row.size(); ++x) {
    auto bytes = item_at(x * stride);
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

/// Gives the rows of an array that is stored column by column. It gathers a few at a time, since the items of
/// one row are a page apart.
class ColumnBand {
 public:
  static constexpr std::size_t stride = 64;

  ColumnBand(std::string_view data, std::size_t item_bytes, std::size_t width, std::size_t height)
      : data_(data), item_bytes_(item_bytes), width_(width), column_bytes_(height * item_bytes) {}

  /// The first item of a row, whose others follow `stride` bytes apart. Rows must be taken in order.
  const char* row(int y) {
    const std::size_t offset = y * item_bytes_;
    if (offset % stride == 0) {
      band_.resize(width_ * stride);
      for (std::size_t x = 0; x < width_; ++x)
        data_.copy(&band_[x * stride], stride, x * column_bytes_ + offset);
    }
    return &band_[offset % stride];
  }

 private:
  std::string_view data_;
  std::size_t item_bytes_;
  std::size_t width_;
  std::size_t column_bytes_;
  std::string band_;
};

}  // namespace

Grid decode_npy(std::istream& stream, std::uint64_t size, const TableOptions& options) {
  std::string bytes;
  const auto take = [&](std::uint64_t count) -> std::string_view {
    if (count > size) throw BadFile("the array's header is cut short");
    size -= count;
    bytes.resize(count);
    if (!stream.read(bytes.data(), static_cast<std::streamsize>(count)))
      throw BadFile("the array cannot be read to its end");
    return bytes;
  };
  if (size < 12 || !take(8).starts_with(npy_magic)) throw BadFile("the file is not a NumPy array");
  if (bytes[6] < 1 || bytes[6] > 3) throw BadFile("the file is of an unknown version of the .npy format");
  const std::string header(take(little_endian(take(bytes[6] == 1 ? 2 : 4))));

  const std::string_view descr = npy_value(header, "descr");
  const NpyType& type = npy_type(descr);
  const bool is_swapped = descr[0] == (std::endian::native == std::endian::little ? '>' : '<');
  const std::string_view order = npy_value(header, "fortran_order");
  if (order != "True" && order != "False") throw BadFile("the array's fortran_order must be True or False");
  const auto [height, width] = npy_shape(npy_value(header, "shape"));
  require_map_size(width, height);
  if (const std::size_t expected = width * height * type.size(); size != expected)
    throw BadFile(fmt::format("the array has {} bytes, but its header gives {}", size, expected));

  ColumnBand band(order == "True" ? take(size) : "", type.size(), width, height);
  const auto read_row = [&, row_bytes = width * type.size()](
                            int y, std::span<double> row) -> std::optional<MapError> {
    if (order == "True") {
      type.read(band.row(y), ColumnBand::stride, is_swapped, row);
    } else {
      type.read(take(row_bytes).data(), type.size(), is_swapped, row);
    }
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

}  // namespace taut::detail
