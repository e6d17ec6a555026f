#include "places.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "readers.hpp"
#include "taut/maps/shape.hpp"
#include "taut/maps/vehicle_queries.hpp"

namespace taut::cli {

Place to_place(std::string_view whole_text) {
  const std::string_view text = whole_text.substr(0, whole_text.find('@'));
  const std::size_t colon = text.find(':');
  const std::vector<std::string> numbers = split_at_commas(std::string(text.substr(0, colon)));
  const Point at{to_number<double>(numbers[0]).value_or(NAN),
                 numbers.size() < 2 ? NAN : to_number<double>(numbers[1]).value_or(NAN)};
  const std::optional<int> floor = to_number<int>(numbers.size() < 3 ? "0" : numbers[2]);
  if (!std::isfinite(at.x) || !std::isfinite(at.y) || !floor || numbers.size() > 3) {
    throw expected(
        "a cell's column and row, such as 3,7 or 3,7:ne, or a position such as 3.2,7.9, or with a floor "
        "3,7,1",
        text);
  }
  Place place{at, Corner::none, std::string(whole_text), *floor};
  if (text != whole_text) {
    place.yaw = parse_yaw(whole_text.substr(text.size() + 1));
    if (!place.yaw) throw expected("a heading after the @, such as 3,7@1.57 or 3,7@90deg", whole_text);
  }
  if (colon == std::string::npos) return place;
  place.corner = from_name<Corner>(lower_case(text.substr(colon + 1))).value_or(Corner::none);
  if (place.corner == Corner::none) throw expected("the corner nw, ne, sw or se", text.substr(colon + 1));
  return place;
}

Target to_target(std::string_view text) {
  const std::size_t equals = text.find('=');
  const std::string_view where = text.substr(0, equals);
  const std::size_t colon = where.find(':');
  const std::string_view suffix = colon == std::string::npos ? "" : where.substr(colon + 1);
  const bool has_size = suffix.find_first_of("0123456789") != std::string::npos;
  Target target{to_place(has_size ? where.substr(0, colon) : where)};
  target.place.text = where;
  if (has_size) target.size = to_unit_size(suffix);
  if (equals == std::string::npos) return target;
  target.cost = to_number<double>(text.substr(equals + 1)).value_or(NAN);
  if (!(std::abs(target.cost) <= 1e30))
    throw expected("a number after the =, such as 3,7=2.5 or 3,7=-10", text);
  return target;
}

Reader read_targets(std::vector<Target>& targets) {
  return [&targets](const std::string& text) { targets.push_back(to_target(text)); };
}

std::vector<Place> places_of(std::span<const Target> targets) {
  std::vector<Place> places;
  for (const Target& target : targets) places.push_back(target.place);
  return places;
}

std::string floors_text(const Grid& grid) {
  return grid.floors() > 1 ? fmt::format(" on {} floors", grid.floors()) : "";
}

std::string cell_text(const Grid& grid, Cell cell) {
  return grid.floors() > 1 ? fmt::format("{},{},{}", cell.x, cell.y, cell.floor)
                           : fmt::format("{},{}", cell.x, cell.y);
}

Reader read_place(std::optional<Place>& target) {
  return [&target](const std::string& text) { target = to_place(text); };
}

Reader read_places(std::vector<Place>& targets) {
  return [&targets](const std::string& text) { targets.push_back(to_place(text)); };
}

Place place_of(const Endpoint& end) {
  const Point at = end.position.value_or(Point{static_cast<double>(end.x), static_cast<double>(end.y)});
  const std::string corner = end.corner == Corner::none ? "" : fmt::format(":{}", name(end.corner));
  const std::string floor = end.floor == 0 ? "" : fmt::format(",{}", end.floor);
  return {at, end.corner, fmt::format("{},{}{}{}", at.x, at.y, floor, corner), end.floor};
}

Ruler::Ruler(const LoadedMap& map, Units units) : map_(&map), units_(units) {
  if (units == Units::world && !map.frame) {
    throw UsageError(
        "--world needs a map that says where it lies, such as a ROS map's .yaml file; `taut convert` can "
        "make one");
  }
}

std::string Ruler::text(Cell cell) const {
  if (world() == nullptr) return "cell " + cell_text(map_->grid, cell);
  const Point center = world()->to_world(position_on(map_->grid, cell));
  const std::string floor = map_->grid.floors() > 1 ? fmt::format(",{}", cell.floor) : "";
  return fmt::format("{},{}{}", center.x, center.y, floor);
}

Endpoint Ruler::endpoint(const Place& place) const {
  const auto [x, y] = place.at;
  if (place.yaw)
    throw UsageError(place.text + " has a heading, which only --from and --to of `taut path` take");
  if (units_ != Units::cells) {
    if (place.corner != Corner::none) throw expected("a real position, which has no corner", place.text);
    return world() != nullptr ? world()->endpoint(place.at, place.floor)
                              : Endpoint::at(place.at, place.floor);
  }
  if (x != std::floor(x) || y != std::floor(y))
    throw expected("a cell's column and row in whole numbers, or else --plane or --world", place.text);
  const auto whole = [](double value) {
    return static_cast<int>(std::clamp<double>(value, -1, Grid::max_side));
  };
  return {whole(x), whole(y), place.corner, std::nullopt, place.floor};
}

Goal Ruler::goal(const Target& target) const {
  return {.at = endpoint(target.place),
          .width = target.size.width,
          .height = target.size.height,
          .cost = to_cells(target.cost)};
}

Cell Ruler::cell(const Place& place, std::string_view role) const {
  if (place.corner != Corner::none) throw expected(fmt::format("{} without a corner", role), place.text);
  return cell_at(place, role);
}

void Ruler::require_inside(const Place& place, std::string_view role) const {
  static_cast<void>(cell_at(place, role));
}

Cell Ruler::cell_at(const Place& place, std::string_view role) const {
  const int floors = map_->grid.floors();
  if (const std::optional<Cell> cell = cell_on(map_->grid, endpoint(place))) return *cell;
  std::string reason = extent();
  if (place.floor < 0 || place.floor >= floors)
    reason =
        floors == 1 ? "which has only floor 0" : fmt::format("whose floors run from 0 to {}", floors - 1);
  throw UsageError(fmt::format("{} {} is outside the map, {}", role, place.text, reason));
}

std::string Ruler::extent() const {
  const int width = map_->grid.width();
  const int height = map_->grid.height();
  const Point corner = plane_extent(map_->grid);
  if (units_ == Units::plane) return fmt::format("which spans 0,0 to {:g},{:g}", corner.x, corner.y);
  if (units_ == Units::cells) {
    return fmt::format("whose cells run from 0,0 to {},{} (column, row){}", width - 1, height - 1,
                       map_->frame ? "; for meters add --world" : "");
  }
  const Point far = world()->to_world(Point{corner.x, 0});
  return fmt::format("which spans {},{} to {},{} m", world()->origin.x, world()->origin.y, far.x, far.y);
}

}  // namespace taut::cli
