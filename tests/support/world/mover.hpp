#pragma once

#include <optional>
#include <vector>

#include "support/map.hpp"
#include "support/plane.hpp"
#include "support/world/world_map.hpp"
#include "taut/options.hpp"

namespace taut::test::world {

/// A step or the use of a link.
struct Move {
  Cell from;
  Cell to;
  Compass side = Compass::none;  ///< `none` for a link.
  std::size_t link = 0;
};

/// What the price of a move depends on, besides the move.
struct Gait {
  Compass heading = Compass::none;
  bool is_next_diagonal_long = false;

  friend bool operator==(Gait, Gait) = default;
};

/// One agent in one world: where it fits, how it may move, and what that costs. A *place* is a cell that its
/// top-left cell may be on.
class Mover {
 public:
  /// `avoid` does not block the cells under it at `start`.
  Mover(const WorldMap& world, const Options& agent, std::optional<Cell> start);

  /// The cells that it may enter, and its places, on one floor.
  [[nodiscard]] const Map& passable(int floor) const { return passable_[floor]; }
  [[nodiscard]] double cost(Cell place) const;
  [[nodiscard]] bool fits(Cell place) const { return cost(place) != impassable; }
  [[nodiscard]] bool has_equal_costs() const;
  [[nodiscard]] bool stops_on(Cell place) const;

  /// The cells under it.
  [[nodiscard]] std::vector<Cell> body(Cell place) const;

  /// Whether each cell under it can cross this side.
  [[nodiscard]] bool can_cross(Cell place, Compass side) const;

  /// Stop cells aside. Under `Moves::any` its steps are those of `eight`.
  [[nodiscard]] bool allows(const Move& move) const;
  [[nodiscard]] std::vector<Move> moves_from(Cell place) const;

  [[nodiscard]] double length(const Move& move) const;
  [[nodiscard]] double price(const Move& move, Gait gait) const;
  [[nodiscard]] Gait after(const Move& move, Gait gait) const;

  const WorldMap& map;
  const Options options;

  /// With what the algorithm and the shape of the cells imply.
  const Moves moves;

 private:
  [[nodiscard]] bool holds_thin_wall(Cell place) const;
  [[nodiscard]] bool is_diagonal(Compass side) const;
  [[nodiscard]] bool has_way_around(const Move& diagonal) const;
  [[nodiscard]] bool can_climb(const Move& step) const;
  [[nodiscard]] double height(Cell place) const { return heights_[map.index(place)]; }

  std::vector<Map> passable_;
  std::vector<Map> places_;
  std::vector<float> costs_;
  std::vector<float> heights_;
};

[[nodiscard]] inline bool is_turn(const Move& move, Gait gait) {
  return move.side != Compass::none && gait.heading != Compass::none && move.side != gait.heading;
}

}  // namespace taut::test::world
