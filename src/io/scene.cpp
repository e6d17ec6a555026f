#include "io/scene.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "taut/frame.hpp"
#include "taut/maps/shape.hpp"
#include "taut/option_table.hpp"

namespace taut::detail {
namespace {

constexpr int preferred_pixels = 1600;
constexpr int max_pixels = 4096;
constexpr int max_pixels_per_cell = 40;
constexpr int least_pixels_for_arrows = 14;

constexpr Rgb expanded_red = 0xE2685F;
constexpr Rgb generated_beige = 0xD9BF8C;
constexpr Rgb open_blue = 0x2F74E0;
constexpr Rgb path_green = 0x0E9F5B;

int longer_side(const Sheet& sheet) { return std::max(sheet.width(), sheet.height()); }

/// A jump point may lie two scans from its parent: a diagonal one (a vertical one under four moves), then a
/// straight one. A line drawn directly between them could cross a wall.
Point bend_of_jump(Point from, Point to, Moves moves) {
  if (moves == Moves::four) return {from.x, to.y};
  const double steps = std::min(std::abs(to.x - from.x), std::abs(to.y - from.y));
  return {from.x + std::copysign(steps, to.x - from.x), from.y + std::copysign(steps, to.y - from.y)};
}

std::vector<Stroke> dots_at(const std::vector<Point>& points) {
  std::vector<Stroke> dots;
  dots.reserve(points.size());
  for (const Point point : points) dots.push_back({point, point});
  return dots;
}

using Stretches = std::vector<std::vector<Point>>;

Strokes lines_through(const Stretches& stretches) {
  Strokes strokes;
  for (const std::vector<Point>& points : stretches) add_line_through(strokes, points);
  return strokes;
}

/// The box from `low` to `high` around each point, and the tracks of its corners between them.
Strokes swept_box(const Stretches& stretches, Point low, Point high) {
  const std::vector<Point> corners{low, {high.x, low.y}, high, {low.x, high.y}, low};
  Strokes strokes;
  for (const std::vector<Point>& points : stretches) {
    for (const Point point : points) add_line_through(strokes, corners, point);
    for (std::size_t i = 1; i < corners.size(); ++i) add_line_through(strokes, points, corners[i]);
  }
  return strokes;
}

/// Whether the way from its parent to a vertex is a link, or a step over the border.
bool is_leap(const Grid& grid, const SearchTree::Vertex& vertex) {
  if (grid.is_flat()) return false;
  const Cell a = cell_on(grid, Endpoint::at(vertex.parent, vertex.parent_floor)).value_or(Cell{});
  const Cell b = cell_on(grid, Endpoint::at(vertex.at, vertex.floor)).value_or(Cell{});
  if (a.floor != b.floor) return true;
  const Cell gap{std::abs(a.x - b.x), std::abs(a.y - b.y)};
  if (gap.x <= 1 && gap.y <= 1) return false;
  const auto is_step = [](int span, int size) { return span <= 1 || span == size - 1; };
  if (grid.wrap() != Wrap::none && is_step(gap.x, grid.width()) && is_step(gap.y, grid.height())) return true;
  return std::ranges::any_of(grid.links(), [&](const Link& link) {
    return (link.from == a && link.to == b) || (link.from == b && link.to == a);
  });
}

}  // namespace

Scene::Scene(const Grid& grid, const Overlay& overlay)
    : grid_(grid),
      sheet_(grid),
      pixels_per_cell_(std::clamp(preferred_pixels / longer_side(sheet_), 1, max_pixels_per_cell)),
      cells_per_pixel_((longer_side(sheet_) + max_pixels - 1) / max_pixels),
      zoom_(std::max(1.0, longer_side(sheet_) * scale() / preferred_pixels)),
      margin_(static_cast<int>(16 * zoom_)),
      shading_(grid, overlay) {
  const std::vector<Point> goals = sheet_.place_all(overlay.goals, overlay.goal_floors);
  if (grid.hex() != HexLayout::none && has_grid_lines()) add_hex_borders();
  if (overlay.field != nullptr && pixels_per_cell_ >= least_pixels_for_arrows) add_arrows(*overlay.field);
  if (overlay.within > 0) {
    const double reach = std::min(overlay.within, 2.0 * longer_side(sheet_));
    layers_.push_back({"within", goal_violet, 2 * reach, dots_at(goals), 0.16});
  }
  add_regions(overlay.regions);
  if (overlay.path != nullptr && overlay.agent != nullptr) add_body(*overlay.path, *overlay.agent);
  if (overlay.tree != nullptr) add_tree(*overlay.tree, overlay.path);
  if (overlay.agent != nullptr) {
    add_cliffs(overlay.agent->max_step);
    add_stops(overlay.agent->stop);
  }
  add_floor_numbers();
  add_wrapping_borders();
  add_closed_sides();
  add_links();
  if (overlay.path != nullptr) add_path(*overlay.path, overlay.tree != nullptr || overlay.field != nullptr);
  if (overlay.drive != nullptr) add_drive(*overlay.drive);
  add_marks("start", sheet_.place_all(overlay.starts, overlay.start_floors), path_green);
  add_marks("goal", goals, goal_violet);
}

/// A step over a border that wraps goes out on one side of the floor, and comes in on the other.
std::array<Stroke, 2> Scene::halves_of_wrap(Point from, Point to, int floor) const {
  const Point origin = position_on(grid_, Cell{});
  const Point period{position_on(grid_, Cell{grid_.width(), 0}).x - origin.x,
                     position_on(grid_, Cell{0, grid_.height()}).y - origin.y};
  const Point half{std::remainder(to.x - from.x, period.x) / 2, std::remainder(to.y - from.y, period.y) / 2};
  from = sheet_.place(from, floor);
  to = sheet_.place(to, floor);
  return {{{from, {from.x + half.x, from.y + half.y}}, {{to.x - half.x, to.y - half.y}, to}}};
}

/// The parts of a path between its links and wraps, on the sheet.
std::vector<std::vector<Point>> Scene::stretches_of(const Path& path) const {
  const std::vector<Point> points = sheet_.place_all(path.points, path.floors);
  const std::vector<bool> leaps = leaps_of(path);
  Stretches stretches;
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (i == 0 || leaps[i - 1]) stretches.emplace_back();
    stretches.back().push_back(points[i]);
  }
  return stretches;
}

int Scene::to_pixels(int cells) const {
  return (cells * pixels_per_cell_ + cells_per_pixel_ - 1) / cells_per_pixel_ + 2 * margin_;
}

double Scene::width_of(double cells, double least_pixels) const {
  return std::max(cells, least_pixels * zoom_ / scale());
}

void Scene::add_arrows(const Field& field) {
  Layer arrows{"steps", Shading::wall_color, 0.055, {}, 0.5};
  for (int row = 0; row < grid_.height() * grid_.floors(); ++row) {
    for (int x = 0; x < grid_.width(); ++x) {
      const Cell cell{x, row % grid_.height(), row / grid_.height()};
      if (field.step(cell) >= Field::offsets.size()) continue;
      const Heading way = field.direction(cell);
      // Hundredths of a cell keep an SVG short.
      const auto at = [&, center = sheet_.center(cell)](double ahead, double aside) {
        return Point{std::round(100 * center.x + (ahead * way.x - aside * way.y)) / 100,
                     std::round(100 * center.y + (ahead * way.y + aside * way.x)) / 100};
      };
      for (const Point tail : {at(-22, 0), at(7, -13), at(7, 13)})
        arrows.strokes.push_back({tail, at(22, 0)});
    }
  }
  layers_.push_back(std::move(arrows));
}

/// A radius is a band. A unit with a size is an outline, inside the band if its radius reaches past it.
void Scene::add_body(const Path& path, const Options& agent) {
  const auto [columns, rows] = size_option.get(agent);
  const Stretches stretches = stretches_of(path);
  if (columns == 1 && rows == 1) {
    if (agent.radius > 0)
      layers_.push_back({"body", path_green, 2 * agent.radius, lines_through(stretches), 0.2});
    return;
  }
  if (agent.radius > 0.5) {
    const double width = std::max(2 * agent.radius, std::numbers::sqrt2);
    layers_.push_back(
        {"margin", path_green, width, swept_box(stretches, {}, {columns - 1.0, rows - 1.0}), 0.2});
  }
  layers_.push_back({"body", path_green, width_of(0.06, 1),
                     swept_box(stretches, {-0.5, -0.5}, {columns - 0.5, rows - 0.5}), 0.5});
}

void Scene::add_tree(const SearchTree& tree, const Path* path) {
  Layer generated{"generated", generated_beige, width_of(0.06, 0.8)};
  Layer expanded{"expanded", expanded_red, width_of(0.04, 0.7)};
  Layer open{"open", open_blue, width_of(0.26, 2.5)};
  const bool has_jumps = path != nullptr && path->algorithm == Algorithm::jps;
  for (const SearchTree::Vertex& vertex : tree.vertices()) {
    const Point at = sheet_.place(vertex.at, vertex.floor);
    const Point parent = sheet_.place(vertex.parent, vertex.floor);
    if (!vertex.expanded) open.strokes.push_back({at, at});
    if (is_leap(grid_, vertex)) continue;
    Strokes& strokes = (vertex.expanded ? expanded : generated).strokes;
    const Point bend = has_jumps ? bend_of_jump(parent, at, path->moves) : at;
    if (bend != parent) strokes.push_back({parent, bend});
    if (bend != at) strokes.push_back({bend, at});
  }
  for (Layer* layer : {&generated, &expanded, &open}) layers_.push_back(std::move(*layer));
}

void Scene::add_path(const Path& path, bool has_edge) {
  Layer line{"path", path_green, width_of(0.18, 4), lines_through(stretches_of(path))};
  for (const std::size_t segment : path.wraps) {
    for (const Stroke half : halves_of_wrap(path.points[segment], path.points[segment + 1],
                                            path.floors.empty() ? 0 : path.floors[segment]))
      line.strokes.push_back(half);
  }
  Layer leaps{"taken-links", path_green, 0.6 * line.width};
  const std::vector<Point> points = sheet_.place_all(path.points, path.floors);
  for (const TakenLink link : path.links)
    add_dashes(leaps.strokes, {points[link.segment], points[link.segment + 1]}, 1.5 * line.width);
  layers_.push_back(std::move(leaps));
  // A pale edge parts the path from a dense tree. In a narrow maze it would hide the walls.
  if (has_edge) layers_.push_back({"path-edge", white, 1.7 * line.width, line.strokes});
  layers_.push_back(std::move(line));
}

void Scene::add_marks(std::string_view name, const std::vector<Point>& points, Rgb color) {
  Layer dots{name, color, width_of(0.55, 16), dots_at(points)};
  layers_.push_back({"ring", white, 1.3 * dots.width, dots.strokes});
  layers_.push_back(std::move(dots));
}

}  // namespace taut::detail
