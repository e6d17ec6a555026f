#include "io/sheet.hpp"

#include <algorithm>
#include <cmath>

#include "taut/maps/shape.hpp"

namespace taut::detail {

Sheet::Sheet(const Grid& grid) : grid_(grid) {
  const Point extent = plane_extent(grid);
  const int floors = grid.floors();
  if (floors > 1) gap_ = 1 + std::max(grid.width(), grid.height()) / 16;
  pitch_ = {static_cast<int>(std::ceil(extent.x)) + gap_, static_cast<int>(std::ceil(extent.y)) + gap_};
  const auto rows = [&] { return (floors + columns_ - 1) / columns_; };
  // The sheet is about as wide as it is high, or wider.
  while (columns_ < floors && columns_ * pitch_.x < rows() * pitch_.y) ++columns_;
  width_ = columns_ * pitch_.x - gap_;
  height_ = rows() * pitch_.y;
}

Cell Sheet::origin(int floor) const {
  return {floor % columns_ * pitch_.x, floor / columns_ * pitch_.y + gap_};
}

Point Sheet::place(Point point, int floor) const {
  return {point.x + origin(floor).x, point.y + origin(floor).y};
}

std::vector<Point> Sheet::place_all(const std::vector<Point>& points, const std::vector<int>& floors) const {
  std::vector<Point> places(points.size());
  for (std::size_t i = 0; i < points.size(); ++i)
    places[i] = place(points[i], i < floors.size() ? floors[i] : 0);
  return places;
}

Point Sheet::center(Cell cell) const { return place(position_on(grid_, cell), cell.floor); }

std::vector<Point> Sheet::outline(Cell cell) const {
  std::vector<Point> corners;
  for (const Compass side : sides_of(grid_.hex()))
    corners.push_back(place(ends_of_side(grid_.hex(), cell, side).from, cell.floor));
  return corners;
}

std::optional<Cell> Sheet::cell_at(Point point) const {
  if (point.x < 0 || point.y < 0 || point.x >= width_ || point.y >= height_) return std::nullopt;
  const int floor = static_cast<int>(point.y) / pitch_.y * columns_ + static_cast<int>(point.x) / pitch_.x;
  return cell_on(grid_, Endpoint::at({point.x - origin(floor).x, point.y - origin(floor).y}, floor));
}

}  // namespace taut::detail
