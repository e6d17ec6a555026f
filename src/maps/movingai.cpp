#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "maps/alphabet.hpp"
#include "maps/text.hpp"
#include "maps/text_formats.hpp"
#include "taut/huge_pages.hpp"

namespace taut {
namespace detail {
namespace {

constexpr std::string_view header_separators = " \t";

Alphabet movingai_alphabet() {
  return {{{".GS", 1}, {"@OTW", blocked}},
          "a Moving AI map has . G S for free cells of cost 1, and @ O T W for blocked ones"};
}

struct MovingAiHeader {
  std::int64_t width = 0;
  std::int64_t height = 0;
};

/// Reads "width 512" or "height 512" into `side`.
std::optional<MapError> read_side(const Lines& line, std::string_view value, std::int64_t& side) {
  if (side != 0) return MapError{quote(line.text()) + " gives that side a second time", line.number()};
  side = to_integer(value).value_or(0);
  if (side > 0) return std::nullopt;
  return MapError{quote(line.text()) + " needs a whole number from 1 to " + std::to_string(Grid::max_side),
                  line.number()};
}

Result<MovingAiHeader> check_header(MovingAiHeader header, std::size_t line) {
  if (header.width == 0) return MapError{"the header gives no width", line};
  if (header.height == 0) return MapError{"the header gives no height", line};
  if (Grid::fits(header.width, header.height)) return header;
  return too_large("is " + size_text(header.width, header.height), line);
}

/// Reads up to the line "map". Whatever comes before the sizes is a title.
Result<MovingAiHeader> read_header(Lines& lines) {
  MovingAiHeader header;
  while (lines.next()) {
    const auto words = split_fields(lines.text(), header_separators);
    const auto is_setting = [&](std::string_view key) {
      return words.size() == 2 && is_keyword(words[0], key);
    };
    if (is_setting("width") || is_setting("height")) {
      if (auto error = read_side(lines, words[1], is_setting("width") ? header.width : header.height)) {
        return *error;
      }
    } else if (is_setting("type")) {
      if (is_keyword(words[1], "octile")) continue;
      return MapError{"the map's type is " + quote(words[1]) + ", and only 'octile' is known",
                      lines.number()};
    } else if (header.width != 0 || header.height != 0) {
      if (is_keyword(lines.text(), "map")) return check_header(header, lines.number());
      return MapError{"expected 'width N', 'height N' or 'map', but found " + quote(lines.text()),
                      lines.number()};
    }
  }
  return MapError{"the file ends inside the header, which needs 'height N', 'width N' and 'map'",
                  lines.number()};
}

}  // namespace

bool has_movingai_header(std::string_view text) {
  Lines lines(text);
  for (int i = 0; i < max_header_lines && lines.next(); ++i) {
    const std::string_view word = split_fields(lines.text().substr(0, 8), header_separators).front();
    if (is_keyword(word, "type") || is_keyword(word, "height") || is_keyword(word, "width")) return true;
  }
  return false;
}

Result<Grid> parse_movingai(std::string_view text) {
  Lines lines(text);
  const Result<MovingAiHeader> header = read_header(lines);
  if (!header) return header.error();
  const auto width = static_cast<std::size_t>(header->width);
  const auto height = static_cast<std::size_t>(header->height);

  const Alphabet alphabet = movingai_alphabet();
  std::vector<std::uint8_t> terrain;
  reserve_huge_pages(terrain, std::min(width * height, lines.bytes_left()));
  for (std::size_t y = 0; y < height; ++y) {
    if (!lines.next()) {
      return MapError{"the file ends after " + std::to_string(y) + " of the " + std::to_string(height) +
                          " rows that its header gives",
                      lines.number()};
    }
    if (auto error = alphabet.check(lines)) return *error;
    if (lines.text().size() != width) {
      return MapError{"the row has " + std::to_string(lines.text().size()) +
                          " cells, but the header gives a width of " + std::to_string(width),
                      lines.number()};
    }
    terrain.insert(terrain.end(), lines.text().begin(), lines.text().end());
  }
  if (lines.next()) {
    return MapError{"there are more rows than the " + std::to_string(height) + " that the header gives",
                    lines.number()};
  }
  return Grid::from_terrain(static_cast<int>(width), static_cast<int>(height), std::move(terrain),
                            alphabet.legend());
}

}  // namespace detail

Result<std::string> format_movingai(const Grid& grid) {
  return detail::movingai_alphabet().format(grid, "type octile\nheight " + std::to_string(grid.height()) +
                                                      "\nwidth " + std::to_string(grid.width()) + "\nmap\n");
}

}  // namespace taut
