#pragma once

// The parts of a world file. docs/world-file.md defines them.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "maps/json_cursor.hpp"
#include "taut/maps/world.hpp"

namespace taut::detail {

/// A positive number that a float can hold, or "blocked".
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

/// A floor of `rows`, whose letters are those of a drawing or of the legend.
std::optional<Grid> read_lettered_floor(const JsonCursor& floor, const JsonCursor& legend);

struct LetteredFloor {
  Json::List rows;
  Json::Object legend;
};

/// Nothing if the grid has more kinds of cells than two letters can tell apart.
std::optional<LetteredFloor> lettered_floor(const Grid& grid);

/// A floor of `costs`, and perhaps `terrain`.
std::optional<Grid> read_numeric_floor(const JsonCursor& floor);
Json::Object numeric_floor(const Grid& grid);

SavedQuery read_saved_query(const JsonCursor& query, const Grid& grid);
Json json_from_query(const SavedQuery& query, const Grid& grid);

}  // namespace taut::detail
