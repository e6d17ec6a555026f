#pragma once

#include <array>
#include <vector>

#include "search/tuned/tiles/tile_flood.hpp"
#include "world/space.hpp"

namespace taut::detail {

/// A world's steps as tiles read them: by their offsets, also on hexes. Tiles know no *leaps*, which are
/// links and steps over a seam, so the owner of the flood follows those.
class WorldTileSteps final : public DirectedSteps {
 public:
  /// What a flood is to be bound to until the grid's next edit. The `seed` may be left even if it is a stop.
  /// A flood that runs against the direction of travel must have no stops.
  TileSteps bind(const WorldSpace& space, bool is_reversed, Id seed);

  void read_entries(Vertex origin, TileBytes& entries) const override;

  /// Append the improved vertices that are among some places, and those that may have a leap.
  void find_places(const TileFlood::Gains& gains, const Places& places, std::vector<Vertex>& found) const;
  void find_leaps(const TileFlood::Gains& gains, std::vector<Vertex>& found) const;

  /// As `WorldSpace::for_each_move`.
  void for_each_leap(Vertex at, auto visit) const {
    space_->for_each_move(at, is_reversed_, [&](Vertex next, Direction side, const LinkTable::Arc* arc) {
      if (arc != nullptr || space_->ground().lattice.beside(at, side) != next) visit(next, side, arc);
    });
  }

 private:
  [[nodiscard]] Rect area_of_tile(Vertex origin) const {
    return overlap({origin.x, origin.y, tile_side, tile_side}, space_->layout().bounds());
  }

  const WorldSpace* space_ = nullptr;
  bool is_reversed_ = false;
  Id seed_ = 0;
  HexLayout hex_ = HexLayout::none;
  std::array<std::array<std::uint8_t, all_directions + 1>, 2> offsets_{};  // by parity and sides
};

}  // namespace taut::detail
