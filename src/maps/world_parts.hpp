#pragma once

// The parts of a world file. docs/world-file.md defines them.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "maps/json_cursor.hpp"
#include "taut/maps/world.hpp"

namespace taut::detail {

inline constexpr std::string_view cost_form = R"(a positive cost that fits a 32-bit float, or "blocked")";

std::optional<float> cost_in_json(const Json& json);
float read_world_cost(const JsonCursor& cost);

/// The fewest digits that give the same float.
Json json_from_float(float number);
Json json_from_cost(float cost);

/// The float nearest to a number, if that is finite.
std::optional<float> float_in_json(const Json& json);

/// Checks the length of [x, y] or [x, y, floor], and gives the floor.
int read_floor_of(const JsonCursor& place, std::string_view what, const Grid& grid);
Cell read_world_cell(const JsonCursor& cell, const Grid& grid);

/// These name the floor only if the grid has several, or if it is one that the grid lacks.
Json json_from_place(Point point, int floor, const Grid& grid);
Json json_from_cell(Cell cell, const Grid& grid);

/// A letter, or "#" and a number. Anything else is an error at `place`.
std::uint8_t read_terrain_name(std::string_view name, const JsonCursor& place);

struct CellKind {
  float cost = 0;  // 0 for a symbol that stands for nothing
  std::uint8_t terrain = 0;

  friend bool operator==(CellKind, CellKind) = default;
};

/// What each symbol of one or two letters stands for: those of a drawing, and those of the legend.
class SymbolTable {
 public:
  explicit SymbolTable(const JsonCursor& legend);

  [[nodiscard]] std::size_t length() const { return length_; }
  [[nodiscard]] CellKind at(const char* row, std::size_t x) const {
    return kinds_[code_of(row + x * length_)];
  }

 private:
  [[nodiscard]] std::size_t code_of(const char* symbol) const {
    const std::size_t first = static_cast<unsigned char>(symbol[0]);
    return length_ == 1 ? first : first << 8U | static_cast<unsigned char>(symbol[1]);
  }

  void define(const JsonMember& member, const JsonCursor& legend);

  std::size_t length_ = 1;
  std::vector<CellKind> kinds_;
};

/// A floor of `rows`.
std::optional<Grid> read_lettered_floor(const JsonCursor& floor, const SymbolTable& symbols);

struct LetteredFloors {
  std::vector<Json::List> rows;  // by floor
  Json::Object legend;
};

/// Nothing if the grid has more kinds of cells than two letters can tell apart.
std::optional<LetteredFloors> lettered_floors(const Grid& grid);

/// A floor of `costs`, and perhaps `terrain`.
std::optional<Grid> read_numeric_floor(const JsonCursor& floor);
Json::Object numeric_floor(const Grid& grid, int floor);

/// More heights or closed sides than this are packed into rows of text.
inline constexpr std::size_t max_listed = 4096;

/// The `heights` of all floors.
void read_world_heights(const JsonCursor& floors, Grid& grid);
void append_heights(std::span<Json::Object> floors, const Grid& grid);

/// The file's `hex`, `wrap`, `walls`, `one_way` and `links`, and the floors' `closed`.
void read_world_structure(const JsonCursor& file, Grid& grid);
void append_structure(Json::Object& file, std::span<Json::Object> floors, const Grid& grid);

SavedQuery read_saved_query(const JsonCursor& query, const Grid& grid);
Json json_from_query(const SavedQuery& query, const Grid& grid);

}  // namespace taut::detail
