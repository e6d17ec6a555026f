#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "command.hpp"
#include "taut/coordinates.hpp"
#include "taut/io/map_files.hpp"
#include "taut/option_table.hpp"

namespace taut::cli {

/// A place as it was typed. What its numbers mean depends on the `Ruler`.
struct Place {
  Point at;
  Corner corner = Corner::none;
  std::string text;
  int floor = 0;
  std::optional<double> yaw;  ///< Only a vehicle's ends may have one.
};

/// A goal as it was typed: a place, or the rectangle that starts there, and perhaps the price of ending on
/// it.
struct Target {
  Place place;
  UnitSize size;
  double cost = 0;
};

/// "X,Y" or "X,Y,FLOOR", perhaps with ":CORNER" or "@YAW".
Place to_place(std::string_view text);

/// A place, perhaps with ":WxH" instead of a corner, and with "=COST".
Target to_target(std::string_view text);
Reader read_targets(std::vector<Target>& targets);
std::vector<Place> places_of(std::span<const Target> targets);

/// " on 3 floors", or nothing if there is one.
std::string floors_text(const Grid& grid);

/// "3,7", or on a map with several floors "3,7,1".
std::string cell_text(const Grid& grid, Cell cell);

Reader read_place(std::optional<Place>& target);
Reader read_places(std::vector<Place>& targets);

/// The endpoint as it would be typed, in cells.
Place place_of(const Endpoint& end);

/// What the user's numbers mean on one map: cells, real positions in the plane, or meters.
class Ruler {
 public:
  Ruler(const LoadedMap& map, Units units);

  [[nodiscard]] const LoadedMap& map() const { return *map_; }
  [[nodiscard]] Units units() const { return units_; }

  /// The frame in which the user measures, if that is in meters.
  [[nodiscard]] const Frame* world() const { return units_ == Units::world ? &*map_->frame : nullptr; }

  [[nodiscard]] double to_cells(double distance) const {
    return world() != nullptr ? world()->to_cells(distance) : distance;
  }
  [[nodiscard]] double from_cells(double cells) const {
    return world() != nullptr ? world()->to_meters(cells) : cells;
  }

  /// Puts a path's points, length and cost into the user's units.
  void convert(Path& path) const {
    if (world() != nullptr) path = world()->to_world(std::move(path));
  }

  /// A cell as the user would name it: "cell 3,7", or its center in meters.
  [[nodiscard]] std::string text(Cell cell) const;

  /// It may lie outside the map.
  [[nodiscard]] Endpoint endpoint(const Place& place) const;

  /// The goal that was typed, with its size in cells in any units.
  [[nodiscard]] Goal goal(const Target& target) const;

  /// The cell of the map at a place. `role` names it in an error, as in "the goal".
  [[nodiscard]] Cell cell(const Place& place, std::string_view role) const;

  /// Throws if the place is outside the map.
  void require_inside(const Place& place, std::string_view role) const;

 private:
  [[nodiscard]] Cell cell_at(const Place& place, std::string_view role) const;
  [[nodiscard]] std::string extent() const;

  const LoadedMap* map_;
  Units units_;
};

}  // namespace taut::cli
