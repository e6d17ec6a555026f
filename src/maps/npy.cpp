#include "taut/maps/npy.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>
#include <string>

#include "maps/table_sources.hpp"
#include "maps/text.hpp"
#include "taut/maps/reading.hpp"

namespace taut {
namespace detail {
namespace {

struct HalfFloat {
  std::uint16_t bits;

  explicit operator double() const {
    const int exponent = bits >> 10 & 31;
    const int fraction = bits & 1023;
    double size = (exponent == 0 ? 2 * fraction : 1024 + fraction) * 0x1p-25 * (1U << exponent);
    if (exponent == 31) size = fraction == 0 ? blocked : std::numeric_limits<double>::quiet_NaN();
    return bits >> 15 == 0 ? size : -size;
  }
};

template <class Item>
void read_npy_items(const char* first, std::size_t stride, bool is_swapped, std::span<double> row) {
  const auto item_at = [](const char* bytes) {
    Item item{};
    std::memcpy(&item, bytes, sizeof item);
    return static_cast<double>(item);
  };
  // The usual case has a loop of its own, which vectorizes.
  if (stride == sizeof(Item) && !is_swapped) {
    for (std::size_t x = 0; x < row.size(); ++x) row[x] = item_at(first + x * sizeof(Item));
    return;
  }
  for (std::size_t x = 0; x < row.size(); ++x) {
    std::array<char, sizeof(Item)> bytes{};
    std::memcpy(bytes.data(), first + x * stride, bytes.size());
    if (is_swapped) std::reverse(bytes.begin(), bytes.end());
    row[x] = item_at(bytes.data());
  }
}

struct NpyType {
  std::string_view code;
  void (*read)(const char*, std::size_t, bool, std::span<double>);

  [[nodiscard]] std::size_t size() const { return code[1] - '0'; }
};

const NpyType* npy_type(std::string_view descr) {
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
    if (descr.size() == 3 && descr.find_first_of("<>|=") == 0 && descr.ends_with(type.code)) return &type;
  }
  return nullptr;
}

/// A value of the header, which is a Python dictionary, without its quotes or parentheses.
std::string_view npy_value(std::string_view header, std::string_view key) {
  const std::size_t colon = header.find(':', header.find(key));
  if (colon == std::string_view::npos) return {};
  const std::string_view rest = trimmed(header.substr(colon + 1));
  if (rest.find_first_of("('\"") != 0) return trimmed(rest.substr(0, rest.find_first_of(",}")));
  return rest.substr(1, rest.find_first_of(")'\"", 1) - 1);
}

struct NpyLayout {
  const NpyType* type = nullptr;
  bool is_swapped = false;
  bool is_by_column = false;
  std::int64_t width = 0;
  std::int64_t height = 0;
};

Result<NpyLayout> npy_layout(std::string_view header, TableRole role) {
  const std::string_view descr = npy_value(header, "descr");
  const NpyType* const type = npy_type(descr);
  if (type == nullptr)
    return MapError{"the array's type is " + quote(descr) + ", and a map needs booleans, integers or floats"};
  const std::string_view order = npy_value(header, "fortran_order");
  if (order != "True" && order != "False") return MapError{"the array's fortran_order must be True or False"};
  const std::string_view shape = npy_value(header, "shape");
  std::vector<std::string_view> sides = split_fields(shape, ", L");
  std::int64_t floors = 1;
  if (sides.size() == 3 && role == TableRole::layer_of_map) {
    floors = to_integer(sides[0]).value_or(0);
    sides.erase(sides.begin());
  }
  if (sides.size() != 2 || !to_integer(sides[0]) || !to_integer(sides[1]) || floors < 1 ||
      floors > Grid::max_side)
    return MapError{"the array's shape is " + quote(shape) + ", and a map needs rows and columns"};
  if (floors > 1 && order == "True")
    return MapError{"an array of several floors must be in C order; save numpy.ascontiguousarray of it"};
  NpyLayout layout{type, descr[0] == (std::endian::native == std::endian::little ? '>' : '<'),
                   order == "True", to_integer(sides[1]).value_or(0), to_integer(sides[0]).value_or(0)};
  if (auto error = check_map_size(layout.width, layout.height)) return *error;
  layout.height *= floors;
  return layout;
}

/// Reads the header, and leaves in `size` the number of bytes that follow it.
Result<NpyLayout> take_npy_header(std::uint64_t& size, const ByteReader& take, TableRole role) {
  const std::string_view start = size < 12 ? "" : take(8);
  if (start.size() < 8 || !start.starts_with(npy_magic)) return MapError{"the file is not a NumPy array"};
  if (start[6] < 1 || start[6] > 3) return MapError{"the file is of an unknown version of the .npy format"};
  const std::size_t length_bytes = start[6] == 1 ? 2 : 4;
  const std::uint64_t length = little_endian(take(length_bytes));
  size -= 8 + length_bytes;
  if (length > size) return MapError{"the array's header is cut short"};
  size -= length;
  return npy_layout(take(length), role);
}

/// Gives the rows of a column-major array. It copies a band of `stride` bytes from every column at once,
/// since reading a single row would touch a page for each item.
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

std::optional<MapError> read_npy_table(std::uint64_t size, const ByteReader& take, TableRole role,
                                       const TableSink& sink) {
  const Result<NpyLayout> layout = take_npy_header(size, take, role);
  if (!layout) return layout.error();
  const NpyType& type = *layout->type;
  const std::uint64_t row_bytes = layout->width * type.size();
  if (const std::uint64_t expected = row_bytes * layout->height; size != expected)
    return MapError{"the array has " + std::to_string(size) + " bytes, but its header gives " +
                    std::to_string(expected)};

  const MapError unreadable{"the array cannot be read to its end"};
  const std::string_view columns = layout->is_by_column ? take(size) : "";
  if (layout->is_by_column && columns.size() != size) return unreadable;
  ColumnBand band(columns, type.size(), layout->width, layout->height);
  const auto read_row = [&](int y, std::span<double> row) -> std::optional<MapError> {
    if (layout->is_by_column) {
      type.read(band.row(y), ColumnBand::stride, layout->is_swapped, row);
      return std::nullopt;
    }
    const std::string_view bytes = take(row_bytes);
    if (bytes.size() != row_bytes) return unreadable;
    type.read(bytes.data(), type.size(), layout->is_swapped, row);
    return std::nullopt;
  };
  return sink(layout->width, layout->height, read_row);
}

}  // namespace detail

Result<Grid> read_npy(std::uint64_t size, const ByteReader& take, const TableOptions& options) {
  using namespace detail;
  return grid_from_source(
      options, [&](const TableSink& sink) { return read_npy_table(size, take, TableRole::map, sink); });
}

Result<Grid> parse_npy(std::string_view bytes, const TableOptions& options) {
  return read_npy(bytes.size(), detail::reader_of(bytes), options);
}

std::string npy_header(std::string_view type, int width, int height, int floors) {
  constexpr std::size_t size = 128;
  constexpr std::size_t preamble = 10;
  std::string header = std::string(npy_magic) + std::string{1, 0, size - preamble, 0};
  header.append("{'descr': '").append(std::endian::native == std::endian::little ? "<" : ">").append(type);
  header += "', 'fortran_order': False, 'shape': (";
  if (floors > 1) header += std::to_string(floors) + ", ";
  header += std::to_string(height) + ", " + std::to_string(width) + "), }";
  header.resize(size - 1, ' ');
  return header + '\n';
}

}  // namespace taut
