#pragma once

// The parts from which the map readers are made. A reader of another format that uses them, as those of
// taut::io do, accepts the same numbers and words, and refuses in the same terms.

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "taut/maps.hpp"

namespace taut::reading {

/// The error for a size that `Grid::fits` turns down. `size` is such as "is 40000×2".
MapError too_large(const std::string& size, std::size_t line);

/// An error if no grid can have this size.
std::optional<MapError> check_map_size(std::int64_t width, std::int64_t height);

/// An error if the grid has floors, closed sides, links, hexes, a wrap or heights, which only a world file
/// holds.
std::optional<MapError> check_is_plain(const Grid& grid);

/// A piece of a file for a message: in quotes, cut short, with unprintable bytes spelled out.
std::string quote(std::string_view text);

/// "640×480".
std::string size_text(std::int64_t width, std::int64_t height);

/// An error if the bytes are binary or UTF-16.
std::optional<MapError> check_is_text(std::string_view bytes);

/// Whether a word is this lower-case keyword, in any letter case.
bool is_keyword(std::string_view word, std::string_view keyword);

/// Whether `name`, in lower case and without all but letters and digits, is among `words`. Each of those has
/// a space on either side.
bool is_one_of(std::string_view name, std::string_view words);

/// What users of level editors call a layer or a property that stands for walls.
inline constexpr std::string_view wall_words =
    " collision collisions collides collide collider colliders collidable wall walls obstacle obstacles "
    "blocked blocking blocks solid impassable ";

constexpr bool is_space(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

constexpr std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view without_byte_order_mark(std::string_view text);

constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

inline std::optional<std::int64_t> to_integer(std::string_view text) {
  std::int64_t value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

/// Takes a decimal number off the front of the text, and gives the nearest double, whatever the locale. Its
/// mark is a point, or `other_mark`. It fails on a number that is out of range.
bool take_decimal(std::string_view& text, char other_mark, double& value);

/// The decimal number, with a point or a comma, that is the whole text.
inline std::optional<double> to_decimal(std::string_view text) {
  double value = 0;
  return take_decimal(text, ',', value) && text.empty() ? std::optional(value) : std::nullopt;
}

/// The number in up to eight bytes, the least significant first.
inline std::uint64_t little_endian(std::string_view bytes) {
  std::uint64_t number = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i)
    number |= std::uint64_t{static_cast<unsigned char>(bytes[i])} << 8 * i;
  return number;
}

}  // namespace taut::reading
