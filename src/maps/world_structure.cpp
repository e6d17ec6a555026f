// A world file's hex layout, wrap, closed sides and links.

#include <charconv>
#include <limits>
#include <utility>
#include <vector>

#include "maps/errors.hpp"
#include "maps/world_parts.hpp"
#include "taut/maps/shape.hpp"
#include "taut/names.hpp"

namespace taut::detail {
namespace {

constexpr std::string_view hexadecimal_digits = "0123456789abcdef";

/// Closes a side further. `Passage::in` bars leaving, `out` bars entering, and `wall` has both their bits.
void close_side(Grid& grid, Cell cell, Compass side, Passage passage) {
  static_assert((static_cast<int>(Passage::in) | static_cast<int>(Passage::out)) ==
                static_cast<int>(Passage::wall));
  const int both = static_cast<int>(grid.side(cell, side)) | static_cast<int>(passage);
  grid.set_side(cell, side, static_cast<Passage>(both));
}

bool read_optional_flag(const JsonCursor& flag, bool otherwise) {
  return flag.is_given() ? flag.flag() : otherwise;
}

template <class Enum>
Enum read_optional_name(const JsonCursor& value) {
  return value.is_given() ? static_cast<Enum>(value.choice(names<Enum>)) : Enum::none;
}

void read_side_list(const JsonCursor& list, Passage passage, Grid& grid) {
  const std::vector<Compass> sides = sides_of(grid.hex());
  std::vector<std::string_view> side_names;
  side_names.reserve(sides.size());
  for (const Compass side : sides) side_names.push_back(name(side));
  constexpr std::string_view keys[] = {"at", "side", "inward"};
  list.for_each_item(R"(a list such as [{"at": [2, 3], "side": "e"}])", [&](const JsonCursor& entry) {
    entry.allow_keys(std::span<const std::string_view>(keys, passage == Passage::wall ? 2 : 3));
    const Cell cell = read_world_cell(entry["at"], grid);
    const Compass side = sides[entry["side"].choice(side_names)];
    const bool is_inward = read_optional_flag(entry["inward"], false);
    if (!entry.has_failed()) close_side(grid, cell, side, is_inward ? Passage::in : passage);
  });
}

/// A cell's closed exits have a bit for each side, in one hexadecimal digit for a square and two for a hex.
std::size_t digits_per_cell(const Grid& grid) { return grid.hex() == HexLayout::none ? 1 : 2; }

void read_closed_row(const JsonCursor& row, Cell first, std::span<const Compass> sides, Grid& grid) {
  const std::size_t digits = digits_per_cell(grid);
  const std::string what =
      "a text of " + std::to_string(digits * static_cast<std::size_t>(grid.width())) +
      (digits == 1 ? " hexadecimal digits" : " hexadecimal digits, 00 to 3f for each hex");
  std::string_view text = row.text(what);
  if (text.size() != digits * static_cast<std::size_t>(grid.width())) return row.expect(what);
  for (Cell cell = first; !text.empty(); ++cell.x, text.remove_prefix(digits)) {
    unsigned exits = 0;
    const char* const end = text.data() + digits;
    if (std::from_chars(text.data(), end, exits, 16).ptr != end || exits >> sides.size() != 0)
      return row.expect(what);
    for (std::size_t i = 0; exits >> i != 0; ++i) {
      if ((exits >> i & 1U) != 0) close_side(grid, cell, sides[i], Passage::in);
    }
  }
}

void read_closed_rows(const JsonCursor& rows, int floor, Grid& grid) {
  if (!rows.is_given()) return;
  if (std::ssize(rows.items("a list of rows")) != grid.height())
    rows.expect(std::to_string(grid.height()) + " rows");
  const std::vector<Compass> sides = sides_of(grid.hex());
  for (int y = 0; y < grid.height() && !rows.has_failed(); ++y)
    read_closed_row(rows[static_cast<std::size_t>(y)], {0, y, floor}, sides, grid);
}

Link read_world_link(const JsonCursor& entry, const Grid& grid) {
  entry.allow_keys({"from", "to", "cost", "one_way", "enabled"});
  Link link{read_world_cell(entry["from"], grid), read_world_cell(entry["to"], grid)};
  if (entry["cost"].is_given()) link.cost = entry["cost"].non_negative();
  if (link.cost > std::numeric_limits<float>::max()) entry["cost"].expect("a cost that fits a 32-bit float");
  link.is_one_way = read_optional_flag(entry["one_way"], link.is_one_way);
  link.is_enabled = read_optional_flag(entry["enabled"], link.is_enabled);
  return link;
}

/// A side on the border has no cell beyond it whose exit could be closed, so it is left to the lists.
Json::List closed_rows(const Grid& grid, int floor) {
  const std::vector<Compass> sides = sides_of(grid.hex());
  Json::List rows;
  for (int y = 0; y < grid.height(); ++y) {
    std::string row;
    for (int x = 0; x < grid.width(); ++x) {
      unsigned exits = 0;
      for (std::size_t i = 0; i < sides.size(); ++i) {
        const Passage passage = grid.side({x, y, floor}, sides[i]);
        if ((passage == Passage::wall || passage == Passage::in) && grid.neighbor({x, y, floor}, sides[i]))
          exits |= 1U << i;
      }
      if (digits_per_cell(grid) == 2) row += hexadecimal_digits[exits / 16];
      row += hexadecimal_digits[exits % 16];
    }
    rows.push_back({std::move(row)});
  }
  return rows;
}

void append_closed_sides(Json::Object& file, std::span<Json::Object> floors, const Grid& grid) {
  const std::vector<ClosedSide> sides = grid.closed_sides();
  std::vector<bool> is_packed(floors.size());
  Json::List walls;
  Json::List one_way;
  for (const auto& [at, side, passage] : sides) {
    if (sides.size() > max_listed && grid.neighbor(at, side)) {
      is_packed[static_cast<std::size_t>(at.floor)] = true;
      continue;
    }
    Json::Object entry{{"at", json_from_cell(at, grid)}, {"side", {std::string(name(side))}}};
    if (passage == Passage::in) entry.push_back({"inward", {true}});
    (passage == Passage::wall ? walls : one_way).push_back({std::move(entry)});
  }
  if (!walls.empty()) file.push_back({"walls", {std::move(walls)}});
  if (!one_way.empty()) file.push_back({"one_way", {std::move(one_way)}});
  for (std::size_t floor = 0; floor < floors.size(); ++floor) {
    if (is_packed[floor]) floors[floor].push_back({"closed", {closed_rows(grid, static_cast<int>(floor))}});
  }
}

Json json_from_link(const Link& link, const Grid& grid) {
  Json::Object entry{{"from", json_from_cell(link.from, grid)},
                     {"to", json_from_cell(link.to, grid)},
                     {"cost", {link.cost}}};
  if (link.is_one_way) entry.push_back({"one_way", {true}});
  if (!link.is_enabled) entry.push_back({"enabled", {false}});
  return {std::move(entry)};
}

}  // namespace

void read_world_structure(const JsonCursor& file, Grid& grid) {
  const auto hex = read_optional_name<HexLayout>(file["hex"]);
  if (const auto error = reshape(grid, hex, read_optional_name<Wrap>(file["wrap"])))
    file["wrap"].fail(*error);
  read_side_list(file["walls"], Passage::wall, grid);
  read_side_list(file["one_way"], Passage::out, grid);
  for (int floor = 0; floor < grid.floors(); ++floor)
    read_closed_rows(file["floors"][static_cast<std::size_t>(floor)]["closed"], floor, grid);
  file["links"].for_each_item(R"(a list such as [{"from": [2, 3], "to": [2, 3, 1], "cost": 2}])",
                              [&](const JsonCursor& entry) {
                                const Link link = read_world_link(entry, grid);
                                if (!entry.has_failed()) grid.add_link(link);
                              });
}

void append_structure(Json::Object& file, std::span<Json::Object> floors, const Grid& grid) {
  if (grid.hex() != HexLayout::none) file.push_back({"hex", {std::string(name(grid.hex()))}});
  if (grid.wrap() != Wrap::none) file.push_back({"wrap", {std::string(name(grid.wrap()))}});
  append_closed_sides(file, floors, grid);
  Json::List links;
  for (const Link& link : grid.links()) links.push_back(json_from_link(link, grid));
  if (!links.empty()) file.push_back({"links", {std::move(links)}});
}

}  // namespace taut::detail
