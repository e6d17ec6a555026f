#pragma once

#include <array>
#include <cstdint>

#include "grid/layout.hpp"
#include "grid/surface.hpp"

// On unequal costs there is little to jump over, and a search spends its time on the open list and on
// mispredicted branches. So the map is cut into square *tiles* of vertices, and the open list holds tiles.
// Inside one, whole rows of steps are relaxed at once, in *sweeps* across it, until none improves a vertex
// (Chacon and Vladimirsky, 2012).

namespace taut::detail {

/// In vertices. Neighbors share their border, so every step lies inside some tile.
inline constexpr int tile_side = 24;
inline constexpr int tile_pitch = tile_side - 1;

constexpr std::uint32_t tiles_along(std::uint32_t vertices) { return (vertices - 1) / tile_pitch + 1; }

/// The first vertex of the last tile that holds a vertex.
constexpr Vertex tile_of(Vertex at) { return {at.x - at.x % tile_pitch, at.y - at.y % tile_pitch}; }

using TileRow = std::array<double, tile_side>;

/// A number for each vertex of a tile, by row and then column.
struct alignas(64) TileValues : std::array<TileRow, tile_side> {};

/// A bit for each vertex of a tile.
using TileBits = std::array<std::uint32_t, tile_side>;

/// A byte for each vertex of a tile, with room for a vector to read past the last.
using TileBytes = std::array<std::array<std::uint8_t, 2 * tile_side - 8>, tile_side + 1>;

/// Steps that may be legal one way only, or cost more one way than the other.
class DirectedSteps {
 public:
  /// Sets the directions in which each vertex has a neighbor that can step to it.
  virtual void read_entries(Vertex origin, TileBytes& entries) const = 0;

  std::array<double, 2> lengths{};  // of a straight step and of a diagonal
  std::array<double, 2> shares{};   // of the cost of the cell that is left, and of the one that is entered
  const float* heights = nullptr;   // by `Layout::id`; null if climbing is free
  ClimbCost climb;

 protected:
  ~DirectedSteps() = default;
};

/// The steps between the centers of a surface. They last until its next edit.
struct TileSteps {
  TileSteps() = default;
  TileSteps(const Surface& surface, StepRule step_rule, Moves moves)
      : layout(surface.layout()),
        costs(surface.is_uniform() ? nullptr : surface.costs()),
        rule(step_rule),
        legal(surface.steps(rule).data()),
        directions(directions_of(moves)),
        least_cost(surface.cost_range().least) {}

  Layout layout;
  const float* costs = nullptr;  // null if all are `least_cost`
  StepRule rule = StepRule::strict;
  const std::uint8_t* legal = nullptr;
  Directions directions = all_directions;
  float least_cost = 1;

  /// Lets a vertex be reached from between a straight and a diagonal neighbor too, as in Field D* (Ferguson
  /// and Stentz, 2006). Its g is then near the cost in the plane, and no more than that of single steps.
  bool interpolates = false;

  /// If not null, it takes the place of `rule`, `legal` and `directions`.
  const DirectedSteps* directed = nullptr;
};

/// Lowers the g of the tile whose first vertex is `origin` until no step in it gains more than `tolerance`,
/// and gives the vertices that fell. `sweeps` holds the orthogonal directions in which a step may gain at
/// first. A step is `straight_step` or `diagonal_step` long.
TileBits relax_tile(const TileSteps& steps, Vertex origin, Directions sweeps, double tolerance,
                    TileValues& g);

}  // namespace taut::detail
