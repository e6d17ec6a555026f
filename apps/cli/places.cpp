#include "places.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "readers.hpp"

namespace taut::cli {

Place to_place(std::string_view text) {
  const std::size_t colon = text.find(':');
  const std::string_view pair = text.substr(0, colon);
  const std::size_t comma = pair.find(',');
  const auto x = to_number<double>(pair.substr(0, comma));
  const auto y = comma == std::string::npos ? std::nullopt : to_number<double>(pair.substr(comma + 1));
  if (!x || !y || !std::isfinite(*x) || !std::isfinite(*y))
    throw expected("a cell's column and row, such as 3,7 or 3,7:ne, or a position such as 3.2,7.9", text);
  Place place{{*x, *y}, Corner::none, std::string(text)};
  if (colon == std::string::npos) return place;
  place.corner = from_name<Corner>(lower_case(text.substr(colon + 1))).value_or(Corner::none);
  if (place.corner == Corner::none) throw expected("the corner nw, ne, sw or se", text.substr(colon + 1));
  return place;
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
  return {at, end.corner, fmt::format("{},{}{}", at.x, at.y, corner)};
}

Ruler::Ruler(const LoadedMap& map, Units units) : map_(&map), units_(units) {
  if (units == Units::world && !map.frame) {
    throw UsageError(
        "--world needs a map that says where it lies, such as a ROS map's .yaml file; `taut convert` can "
        "make one");
  }
}

std::string Ruler::text(Cell cell) const {
  if (world() == nullptr) return fmt::format("cell {},{}", cell.x, cell.y);
  const Point center = world()->to_world(Point{cell.x + 0.5, cell.y + 0.5});
  return fmt::format("{},{}", center.x, center.y);
}

Endpoint Ruler::endpoint(const Place& place) const {
  const auto [x, y] = place.at;
  if (units_ != Units::cells) {
    if (place.corner != Corner::none) throw expected("a real position, which has no corner", place.text);
    return world() != nullptr ? world()->endpoint(place.at) : Endpoint::at(place.at);
  }
  if (x != std::floor(x) || y != std::floor(y))
    throw expected("a cell's column and row in whole numbers, or else --plane or --world", place.text);
  const auto whole = [](double value) {
    return static_cast<int>(std::clamp<double>(value, -1, Grid::max_side));
  };
  return {whole(x), whole(y), place.corner};
}

Cell Ruler::cell(const Place& place, std::string_view role) const {
  if (place.corner != Corner::none) throw expected(fmt::format("{} without a corner", role), place.text);
  require_inside(place, role);
  const Endpoint end = endpoint(place);
  return {std::clamp(end.x, 0, map_->grid.width() - 1), std::clamp(end.y, 0, map_->grid.height() - 1)};
}

void Ruler::require_inside(const Place& place, std::string_view role) const {
  const Grid& grid = map_->grid;
  const Endpoint end = endpoint(place);
  const Point at = end.position.value_or(Point{end.x + 0.5, end.y + 0.5});
  if (at.x >= 0 && at.y >= 0 && at.x <= grid.width() && at.y <= grid.height()) return;
  throw UsageError(fmt::format("{} {} is outside the map, {}", role, place.text, extent()));
}

std::string Ruler::extent() const {
  const int width = map_->grid.width();
  const int height = map_->grid.height();
  if (units_ == Units::plane) return fmt::format("which spans 0,0 to {},{}", width, height);
  if (units_ == Units::cells) {
    return fmt::format("whose cells run from 0,0 to {},{} (column, row){}", width - 1, height - 1,
                       map_->frame ? "; for meters add --world" : "");
  }
  const Point far = world()->to_world(Point{static_cast<double>(width), 0});
  return fmt::format("which spans {},{} to {},{} m", world()->origin.x, world()->origin.y, far.x, far.y);
}

}  // namespace taut::cli
