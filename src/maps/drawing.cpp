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

Alphabet drawing_alphabet() {
  // clang-format off
  return {{{"#", blocked}, {".1", 1}, {"2", 2}, {"3", 3}, {"4", 4},
           {"5", 5}, {"6", 6}, {"7", 7}, {"8", 8}, {"9", 9}},
          "a drawing has . for free cells, # for blocked ones and 1 to 9 for costs"};
  // clang-format on
}

std::optional<MapError> check_alignment(const Lines& row, const Lines& first) {
  // Some people draw free cells as spaces, so an uneven indent may hide cells.
  if (row.indent() != first.indent()) {
    return MapError{"the row is indented differently from the first; draw a free cell as '.'", row.number()};
  }
  if (row.text().size() == first.text().size()) return std::nullopt;
  return MapError{"the row has " + std::to_string(row.text().size()) + " cells, but the first row has " +
                      std::to_string(first.text().size()),
                  row.number()};
}

}  // namespace

Legend drawing_legend() { return drawing_alphabet().legend(); }

Result<Grid> parse_drawing(std::string_view text) {
  Lines first(text);
  if (!first.next()) return MapError{"the map is empty"};
  const auto width = static_cast<std::int64_t>(first.text().size());

  // The size is known only at the end, so everything is checked before anything is allocated.
  const Alphabet alphabet = drawing_alphabet();
  std::int64_t height = 0;
  for (Lines row(text); row.next();) {
    if (auto error = alphabet.check(row)) return *error;
    if (auto error = check_alignment(row, first)) return *error;
    if (!Grid::fits(width, ++height)) return too_large("reaches " + size_text(width, height), row.number());
  }

  std::vector<std::uint8_t> terrain;
  reserve_huge_pages(terrain, static_cast<std::size_t>(width * height));
  for (Lines row(text); row.next();) terrain.insert(terrain.end(), row.text().begin(), row.text().end());
  return Grid::from_terrain(static_cast<int>(width), static_cast<int>(height), std::move(terrain),
                            alphabet.legend());
}

}  // namespace detail

Result<std::string> format_drawing(const Grid& grid) { return detail::drawing_alphabet().format(grid, ""); }

}  // namespace taut
