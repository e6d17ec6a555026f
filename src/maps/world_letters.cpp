// A world file's floor as rows of letters: one for each cell, or two if there are many kinds of cells.

#include <algorithm>
#include <cstring>
#include <utility>
#include <vector>

#include "maps/errors.hpp"
#include "maps/grid_rows.hpp"
#include "maps/text_formats.hpp"
#include "maps/world_parts.hpp"

namespace taut::detail {
namespace {

/// The letters that JSON need not escape, in the order in which they are assigned. Those of a drawing come
/// last.
constexpr std::string_view symbol_letters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ!$%&'()*+,-/:;<=>?@[]^_`{|}~0123456789#.";
constexpr std::size_t max_cell_kinds = symbol_letters.size() * symbol_letters.size();

/// Numbers the kinds of cells in the order in which they are met.
class KindNumbers {
 public:
  /// It must not be called once there are more than `max_cell_kinds`.
  std::size_t of(CellKind kind) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, &kind.cost, sizeof bits);
    std::size_t slot = ((bits ^ bits >> 15U ^ kind.terrain) * 0x9E3779B1U) >> (32 - slot_bits);
    for (; slots_[slot] != 0; slot = (slot + 1) % (1U << slot_bits)) {
      if (kinds[slots_[slot] - 1] == kind) return slots_[slot] - 1;
    }
    kinds.push_back(kind);
    slots_[slot] = static_cast<std::uint16_t>(kinds.size());
    return kinds.size() - 1;
  }

  std::vector<CellKind> kinds;

 private:
  static constexpr unsigned slot_bits = 15;
  std::vector<std::uint16_t> slots_ = std::vector<std::uint16_t>(1U << slot_bits);  // a number + 1, or 0
};

/// A kind gets its terrain's letter if it can, then a drawing's letter for its cost, then any that is left.
std::string single_letters(std::span<const CellKind> kinds) {
  const Legend drawing = drawing_legend();
  std::string unused(symbol_letters);
  std::string letters(kinds.size(), '\0');
  const auto assign_where = [&](const auto& suits) {
    for (std::size_t i = 0; i < kinds.size(); ++i) {
      const auto found = std::find_if(unused.begin(), unused.end(),
                                      [&](unsigned char letter) { return suits(kinds[i], letter); });
      if (letters[i] != '\0' || found == unused.end()) continue;
      letters[i] = *found;
      unused.erase(found);
    }
  };
  assign_where([&](CellKind kind, unsigned char letter) {
    return kind == CellKind{drawing[letter], letter};
  });
  assign_where(
      [&](CellKind kind, unsigned char letter) { return kind.terrain == letter && drawing[letter] == 0; });
  assign_where(
      [&](CellKind kind, unsigned char letter) { return kind.cost == drawing[letter] && letter != '1'; });
  assign_where([](CellKind, unsigned char) { return true; });
  return letters;
}

/// The symbols of all kinds, one after the other.
std::string symbols_for(std::span<const CellKind> kinds) {
  if (kinds.size() <= symbol_letters.size()) return single_letters(kinds);
  std::string pairs;
  for (std::size_t i = 0; i < kinds.size(); ++i)
    pairs += {symbol_letters[i / symbol_letters.size()], symbol_letters[i % symbol_letters.size()]};
  return pairs;
}

Json::Object legend_for(std::span<const CellKind> kinds, const std::string& symbols) {
  const Legend drawing = drawing_legend();
  const std::size_t length = symbols.size() / kinds.size();
  Json::Object legend;
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    const auto [cost, terrain] = kinds[i];
    const auto implied_terrain = static_cast<std::uint8_t>(length == 1 ? symbols[i] : 0);
    if (terrain == implied_terrain && cost == drawing[terrain]) continue;
    Json entry = json_from_cost(cost);
    if (terrain != implied_terrain)
      entry = {Json::Object{{"cost", entry}, {"terrain", {static_cast<double>(terrain)}}}};
    legend.push_back({symbols.substr(i * length, length), std::move(entry)});
  }
  return legend;
}

/// Checks a row, and appends its terrains.
void read_lettered_row(const JsonCursor& row, const SymbolTable& symbols, std::size_t width,
                       std::vector<std::uint8_t>& terrain) {
  const std::string_view text = row.text("a row of letters");
  const std::size_t length = symbols.length();
  const std::size_t cells = std::min(width, text.size() / length);
  terrain.resize(terrain.size() + cells);
  std::uint8_t* const terrains = terrain.data() + terrain.size() - cells;
  for (std::size_t x = 0; x < cells; ++x) {
    const CellKind kind = symbols.at(text.data(), x);
    terrains[x] = kind.terrain;
    if (kind.cost != 0) continue;
    row.fail({quote(text.substr(x * length, length)) + ", at x = " + std::to_string(x) +
              ", is neither in the legend nor one of . # and 1 to 9"});
    return;
  }
  if (text.size() == width * length) return;
  row.fail({"the row has " + std::to_string(text.size()) + " letters, but " + std::to_string(width) +
            " cells take " + std::to_string(width * length)});
}

}  // namespace

SymbolTable::SymbolTable(const JsonCursor& legend) {
  const auto entries = legend.is_given() ? legend.members("an object") : std::span<const JsonMember>();
  if (!entries.empty() && entries.front().key.size() == 2) length_ = 2;
  kinds_.resize(std::size_t{1} << 8 * length_);
  const Legend drawing = drawing_legend();
  for (std::size_t letter = 0; length_ == 1 && letter < drawing.size(); ++letter)
    kinds_[letter] = {drawing[letter], static_cast<std::uint8_t>(letter)};
  for (std::size_t i = 0; i < entries.size() && !legend.has_failed(); ++i) define(entries[i], legend);
}

void SymbolTable::define(const JsonMember& member, const JsonCursor& legend) {
  const std::string& symbol = member.key;
  const auto is_ascii = [](char letter) { return letter >= ' ' && letter <= '~'; };
  if (symbol.size() != length_ || !std::all_of(symbol.begin(), symbol.end(), is_ascii)) {
    legend.fail({quote(symbol) + " cannot be a key: all are one ASCII letter, or all are two"});
    return;
  }
  const JsonCursor entry = legend[member];
  const bool has_keys = entry.json().as<Json::Object>() != nullptr;
  if (has_keys) entry.allow_keys({"cost", "terrain"});
  CellKind& kind = kinds_[code_of(symbol.data())];
  kind = {read_world_cost(has_keys ? entry["cost"] : entry),
          static_cast<std::uint8_t>(length_ == 1 ? symbol[0] : 0)};
  const JsonCursor terrain = entry["terrain"];
  if (const auto* name = terrain.json().as<std::string>()) {
    kind.terrain = read_terrain_name(*name, terrain);
  } else if (terrain.is_given()) {
    kind.terrain = static_cast<std::uint8_t>(terrain.whole(0, UINT8_MAX));
  }
}

std::optional<Grid> read_lettered_floor(const JsonCursor& floor, const SymbolTable& symbols) {
  const JsonCursor rows = floor["rows"];
  const std::size_t height = rows.items("a list of rows").size();
  const std::size_t width = height == 0 ? 0 : rows[0].text("a row of letters").size() / symbols.length();
  if (auto error = check_map_size(static_cast<std::int64_t>(width), static_cast<std::int64_t>(height)))
    rows.fail(*error);
  std::vector<std::uint8_t> terrain;
  for (std::size_t y = 0; y < height && !floor.has_failed(); ++y)
    read_lettered_row(rows[y], symbols, width, terrain);
  if (floor.has_failed()) return std::nullopt;

  const auto fill_row = [&](int y, std::span<float> costs) {
    const std::string_view row = rows[static_cast<std::size_t>(y)].text("");
    float* const values = costs.data();
    for (std::size_t x = 0; x < width; ++x) values[x] = symbols.at(row.data(), x).cost;
    return true;
  };
  return with_terrain(Grid::from_rows(static_cast<int>(width), static_cast<int>(height), fill_row),
                      std::move(terrain));
}

std::optional<LetteredFloors> lettered_floors(const Grid& grid) {
  GridRows rows(grid);
  KindNumbers numbers;
  const auto width = static_cast<std::size_t>(grid.width());
  for (int y = 0; y < grid.height() * grid.floors(); ++y) {
    const float* const costs = rows.costs(y).data();
    const std::uint8_t* const terrain = rows.terrain(y).data();
    for (std::size_t x = 0; x < width; ++x) {
      if (numbers.of({costs[x], terrain[x]}) == max_cell_kinds) return std::nullopt;
    }
  }

  const std::string symbols = symbols_for(numbers.kinds);
  const std::size_t length = symbols.size() / numbers.kinds.size();
  LetteredFloors floors{.legend = legend_for(numbers.kinds, symbols)};
  for (int y = 0; y < grid.height() * grid.floors(); ++y) {
    const float* const costs = rows.costs(y).data();
    const std::uint8_t* const terrain = rows.terrain(y).data();
    std::string row(width * length, '\0');
    char* letter = row.data();
    for (std::size_t x = 0; x < width; ++x) {
      const char* const symbol = symbols.data() + numbers.of({costs[x], terrain[x]}) * length;
      *letter++ = symbol[0];
      if (length == 2) *letter++ = symbol[1];
    }
    if (y % grid.height() == 0) floors.rows.emplace_back();
    floors.rows.back().push_back({std::move(row)});
  }
  return floors;
}

}  // namespace taut::detail
