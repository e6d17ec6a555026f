#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "command.hpp"
#include "taut/coordinates.hpp"
#include "taut/grid.hpp"

namespace taut::cli {

/// A place as it was typed. What its numbers mean depends on the `Ruler`.
struct Place {
  Point at;
  Corner corner = Corner::none;
  std::string text;
};

/// "X,Y" or "X,Y:CORNER".
Place to_place(std::string_view text);
Reader read_place(Place& target);
Reader read_places(std::vector<Place>& targets);

/// What the user's numbers mean on one map: cells, or real positions in the plane.
class Ruler {
 public:
  Ruler(const Grid& grid, bool is_plane) : grid_(&grid), is_real_(is_plane) {}

  /// Whether places are real positions rather than cells.
  [[nodiscard]] bool is_real() const { return is_real_; }

  /// It may lie outside the map.
  [[nodiscard]] Endpoint endpoint(const Place& place) const;

  /// The cell of the map at a place. `role` names it in an error, as in "the goal".
  [[nodiscard]] Cell cell(const Place& place, std::string_view role) const;

  /// Throws if the place is outside the map.
  void require_inside(const Place& place, std::string_view role) const;

 private:
  const Grid* grid_;
  bool is_real_;
};

}  // namespace taut::cli
