#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "taut/maps/table.hpp"

namespace taut {

/// The first bytes of a NumPy file.
inline constexpr std::string_view npy_magic = "\x93NUMPY";

/// Reads a NumPy array of two dimensions as a table.
Result<Grid> parse_npy(std::string_view bytes, const TableOptions& options = {});

/// Gives the next bytes of a file, which last until the next call. Fewer than `count` mean that it failed.
using ByteReader = std::function<std::string_view(std::size_t count)>;

/// The same a row at a time, since a file of `size` bytes may be twice as large as its grid.
Result<Grid> read_npy(std::uint64_t size, const ByteReader& take, const TableOptions& options = {});

/// The start of a file whose items, of a type such as "f4", follow row by row in native byte order. Several
/// floors are a first dimension.
[[nodiscard]] std::string npy_header(std::string_view type, int width, int height, int floors = 1);

}  // namespace taut
