#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "taut/coordinates.hpp"
#include "taut/grid.hpp"
#include "taut/names.hpp"
#include "taut/trip.hpp"

namespace taut {

enum class MapKind : std::uint8_t {
  drunkard,  ///< A cave dug by a Drunkard's Walk.
  maze,      ///< A maze with exactly one way between any two places.
  rooms,     ///< Rectangular rooms joined by corridors, with some loops.
  random,    ///< Each cell is blocked with a chance of one in four.
  /// The Cretan Labyrinth, stretched over the map, the same for every seed. Its seven circuits need 31×29
  /// cells. A smaller map gets the classical three, and one under 15×13 is left open.
  labyrinth,
};

template <>
inline constexpr auto names<MapKind> = std::to_array<std::string_view>({"drunkard", "maze", "rooms", "random",
                                                                        "labyrinth"});

/// A map, and two cells that are far apart with a path between them under every movement rule.
struct GeneratedMap {
  Grid grid;
  Cell start;
  Cell goal;
};

/// Makes a map of any size that `Grid::fits`, in time proportional to its area. The same arguments give the
/// same map on every platform. Free cells cost 1 and have the terrain '.'; walls have '@'.
[[nodiscard]] GeneratedMap generate(MapKind kind, int width, int height, std::uint64_t seed = 1);

/// Draws trips at random, the same on every platform. Each start differs from its goal, so there are none
/// on a map where no two free cells share an edge.
[[nodiscard]] std::vector<Trip> random_trips(const Grid& grid, std::size_t count, std::uint64_t seed = 1);

}  // namespace taut
