// The layers of a picture that show what a map has besides cells.

#include <algorithm>
#include <cmath>
#include <utility>

#include "io/scene.hpp"
#include "taut/maps/shape.hpp"

namespace taut::detail {
namespace {

constexpr Rgb one_way_orange = 0xE07B1A;
constexpr Rgb link_blue = 0x1596C9;
constexpr Rgb cliff_brown = 0x8A5A2B;
constexpr Rgb stop_red = 0xC9372C;

/// Calls `visit(cell, side)` with each side of each cell.
template <class Visit>
void for_each_side(const Grid& grid, Visit visit) {
  const std::vector<Compass> sides = sides_of(grid.hex());
  for (int row = 0; row < grid.height() * grid.floors(); ++row) {
    for (int x = 0; x < grid.width(); ++x) {
      for (const Compass side : sides) visit(Cell{x, row % grid.height(), row / grid.height()}, side);
    }
  }
}

Compass side_across_from(Compass side) { return static_cast<Compass>((static_cast<int>(side) + 4) % 8); }

/// A short arrow across a side whose ends run clockwise around the cell that it leaves.
void add_crossing(Strokes& strokes, Stroke side) {
  const double scale = 0.13 / std::hypot(side.to.x - side.from.x, side.to.y - side.from.y);
  const Point out{(side.to.y - side.from.y) * scale, (side.from.x - side.to.x) * scale};
  const Point middle{(side.from.x + side.to.x) / 2, (side.from.y + side.to.y) / 2};
  add_arrowhead(strokes, {middle, {middle.x + 1.8 * out.x, middle.y + 1.8 * out.y}}, 0.22);
}

}  // namespace

Stroke Scene::side_of(Cell cell, Compass side) const {
  const auto [from, to] = ends_of_side(grid_.hex(), cell, side);
  return {sheet_.place(from, cell.floor), sheet_.place(to, cell.floor)};
}

void Scene::add_hex_borders() {
  Layer borders{"borders", grid_line_color, 1 / scale(), {}, 2 * grid_line_opacity};
  for_each_side(grid_, [&](Cell cell, Compass side) {
    if (side < Compass::w) borders.strokes.push_back(side_of(cell, side));
  });
  layers_.push_back(std::move(borders));
}

void Scene::add_floor_numbers() {
  const double band = sheet_.heading();
  Layer numbers{"floors", white, width_of(0.07 * band, 1)};
  for (int floor = 0; band > 0 && floor < grid_.floors(); ++floor)
    add_number(numbers.strokes, floor, sheet_.place({0.1 * band, -0.75 * band}, floor), 0.5 * band);
  layers_.push_back(std::move(numbers));
}

/// A dashed line runs just outside each border that wraps.
void Scene::add_wrapping_borders() {
  Layer borders{"wrap", link_blue, width_of(0.06, 2)};
  const Point end = plane_extent(grid_);
  const double out = 2 * borders.width;
  for (int floor = 0; floor < grid_.floors(); ++floor) {
    const auto add = [&](Point from, Point to) {
      add_dashes(borders.strokes, {sheet_.place(from, floor), sheet_.place(to, floor)}, 2 * out);
    };
    if (grid_.wrap() == Wrap::x || grid_.wrap() == Wrap::xy) {
      for (const double x : {-out, end.x + out}) add({x, 0}, {x, end.y});
    }
    if (grid_.wrap() == Wrap::y || grid_.wrap() == Wrap::xy) {
      for (const double y : {-out, end.y + out}) add({0, y}, {end.x, y});
    }
  }
  layers_.push_back(std::move(borders));
}

/// The sides that are too high to climb, or too deep to drop.
void Scene::add_cliffs(const StepLimit& limit) {
  if (limit == StepLimit()) return;
  Layer cliffs{"cliffs", cliff_brown, width_of(0.08, 1)};
  for_each_side(grid_, [&](Cell cell, Compass side) {
    const std::optional<Cell> next = grid_.neighbor(cell, side);
    if (!next || !grid_.is_free(cell) || !grid_.is_free(*next)) return;
    if (double{grid_.height_at(*next)} - grid_.height_at(cell) > std::min(limit.up, limit.down))
      cliffs.strokes.push_back(side_of(cell, side));
  });
  layers_.push_back(std::move(cliffs));
}

void Scene::add_closed_sides() {
  Layer walls{"thin-walls", Shading::wall_color, width_of(0.14, 1)};
  Layer one_way{"one-way", one_way_orange, width_of(0.07, 1)};
  const auto add = [&](Cell cell, Compass side, Passage passage) {
    const Stroke line = side_of(cell, side);
    (passage == Passage::wall ? walls : one_way).strokes.push_back(line);
    if (passage != Passage::wall && has_grid_lines())
      add_crossing(one_way.strokes, passage == Passage::out ? line : Stroke{line.to, line.from});
  };
  for (const auto& [cell, side, passage] : grid_.closed_sides()) {
    add(cell, side, passage);
    // A side on a border that wraps is also on the opposite one.
    const std::optional<Cell> next = grid_.neighbor(cell, side);
    if (next && std::max(std::abs(next->x - cell.x), std::abs(next->y - cell.y)) > 1)
      add(*next, side_across_from(side), grid_.side(*next, side_across_from(side)));
  }
  layers_.push_back(std::move(one_way));
  layers_.push_back(std::move(walls));
}

/// A ring at each end and a faint line between them, with an arrow if the link is one-way.
void Scene::add_links() {
  for (const bool is_enabled : {false, true}) {
    const Rgb color = is_enabled ? link_blue : grid_line_color;
    Layer lines{"links", color, width_of(0.05, 1), {}, 0.55};
    Layer heads{"link-arrows", color, width_of(0.08, 1.5)};
    Layer ends{"link-ends", color, width_of(0.62, 8)};
    for (const Link& link : grid_.links()) {
      if (link.is_enabled != is_enabled) continue;
      const Stroke line{sheet_.center(link.from), sheet_.center(link.to)};
      lines.strokes.push_back(line);
      ends.strokes.insert(ends.strokes.end(), {{line.from, line.from}, {line.to, line.to}});
      if (!link.is_one_way || line.from == line.to) continue;
      const double share =
          std::min(0.5, 0.6 * ends.width / std::hypot(line.to.x - line.from.x, line.to.y - line.from.y));
      const Point tip{std::lerp(line.to.x, line.from.x, share), std::lerp(line.to.y, line.from.y, share)};
      add_arrowhead(heads.strokes, {line.from, tip}, 0.4 * ends.width);
    }
    Layer holes{"link-holes", white, 0.6 * ends.width, ends.strokes};
    for (Layer* layer : {&lines, &heads, &ends, &holes}) layers_.push_back(std::move(*layer));
  }
}

void Scene::add_stops(const std::vector<Cell>& stops) {
  Layer bars{"stops", stop_red, width_of(0.14, 2)};
  for (const Cell cell : stops) {
    if (grid_.contains(cell)) add_line_through(bars.strokes, {{-0.25, 0}, {0.25, 0}}, sheet_.center(cell));
  }
  layers_.push_back(std::move(bars));
}

/// The outline of a rectangle of cells, and its reach as a band around the centers of those on its border.
void Scene::add_regions(const std::vector<Goal>& goals) {
  const std::vector<Compass> sides = sides_of(grid_.hex());
  for (const Goal& goal : goals) {
    const Cell first = cell_on(grid_, goal.at).value_or(Cell{grid_.width(), grid_.height()});
    const Cell last{std::min(first.x + goal.width, grid_.width()) - 1,
                    std::min(first.y + goal.height, grid_.height()) - 1};
    const auto is_inside = [&](Cell cell) {
      return cell.x >= first.x && cell.x <= last.x && cell.y >= first.y && cell.y <= last.y;
    };
    Layer reach{
        "within", goal_violet, 2 * std::min<double>(goal.within, sheet_.width() + sheet_.height()), {}, 0.16};
    Layer outline{"region", goal_violet, width_of(0.08, 2)};
    for (int y = first.y; y <= last.y; ++y) {
      const int stride = y == first.y || y == last.y ? 1 : std::max(1, last.x - first.x);
      for (Cell cell{first.x, y, first.floor}; cell.x <= last.x; cell.x += stride) {
        if (goal.within > 0) reach.strokes.push_back({sheet_.center(cell), sheet_.center(cell)});
        for (const Compass side : sides) {
          if (!is_inside(grid_.neighbor(cell, side).value_or(Cell{-1, -1})))
            outline.strokes.push_back(side_of(cell, side));
        }
      }
    }
    layers_.push_back(std::move(reach));
    layers_.push_back(std::move(outline));
  }
}

}  // namespace taut::detail
