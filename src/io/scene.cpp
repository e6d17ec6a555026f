#include "io/scene.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "taut/option_table.hpp"

namespace taut::detail {
namespace {

constexpr int preferred_pixels = 1600;
constexpr int max_pixels = 4096;
constexpr int max_pixels_per_cell = 40;
constexpr int least_pixels_for_arrows = 14;

constexpr Rgb white = 0xFFFFFF;
constexpr Rgb expanded_red = 0xE2685F;
constexpr Rgb generated_beige = 0xD9BF8C;
constexpr Rgb open_blue = 0x2F74E0;
constexpr Rgb path_green = 0x0E9F5B;
constexpr Rgb goal_violet = 0x8B3FD9;

int longer_side(const Grid& grid) { return std::max(grid.width(), grid.height()); }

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

std::vector<Stroke> line_through(const std::vector<Point>& points, Point shift = {}) {
  std::vector<Stroke> line;
  const auto shifted = [&](std::size_t i) { return Point{points[i].x + shift.x, points[i].y + shift.y}; };
  for (std::size_t i = 1; i < points.size(); ++i) line.push_back({shifted(i - 1), shifted(i)});
  return line;
}

/// The box from `low` to `high` around each point, and the tracks of its corners between them.
std::vector<Stroke> swept_box(const std::vector<Point>& points, Point low, Point high) {
  const std::vector<Point> corners{low, {high.x, low.y}, high, {low.x, high.y}, low};
  std::vector<Stroke> strokes;
  const auto add = [&](const std::vector<Stroke>& more) {
    strokes.insert(strokes.end(), more.begin(), more.end());
  };
  for (const Point point : points) add(line_through(corners, point));
  for (std::size_t i = 1; i < corners.size(); ++i) add(line_through(points, corners[i]));
  return strokes;
}

}  // namespace

Scene::Scene(const Grid& grid, const Overlay& overlay)
    : grid_(grid),
      pixels_per_cell_(std::clamp(preferred_pixels / longer_side(grid), 1, max_pixels_per_cell)),
      cells_per_pixel_((longer_side(grid) + max_pixels - 1) / max_pixels),
      zoom_(std::max(1.0, longer_side(grid) * scale() / preferred_pixels)),
      margin_(static_cast<int>(16 * zoom_)),
      shading_(grid, overlay) {
  if (overlay.field != nullptr && pixels_per_cell_ >= least_pixels_for_arrows) add_arrows(*overlay.field);
  if (overlay.within > 0) {
    const double reach = std::min(overlay.within, 2.0 * longer_side(grid));
    layers_.push_back({"within", goal_violet, 2 * reach, dots_at(overlay.goals), 0.16});
  }
  if (overlay.path != nullptr && overlay.agent != nullptr) add_body(*overlay.path, *overlay.agent);
  if (overlay.tree != nullptr) add_tree(*overlay.tree, overlay.path);
  if (overlay.path != nullptr) add_path(*overlay.path, overlay.tree != nullptr || overlay.field != nullptr);
  add_marks("start", overlay.starts, path_green);
  add_marks("goal", overlay.goals, goal_violet);
}

int Scene::to_pixels(int cells) const {
  return (cells * pixels_per_cell_ + cells_per_pixel_ - 1) / cells_per_pixel_ + 2 * margin_;
}

double Scene::width_of(double cells, double least_pixels) const {
  return std::max(cells, least_pixels * zoom_ / scale());
}

void Scene::add_arrows(const Field& field) {
  Layer arrows{"steps", Shading::wall_color, 0.055, {}, 0.5};
  for (int y = 0; y < grid_.height(); ++y) {
    for (int x = 0; x < grid_.width(); ++x) {
      if (field.step({x, y}) >= Field::offsets.size()) continue;
      const Heading way = field.direction({x, y});
      // Hundredths of a cell keep an SVG short.
      const auto at = [&](double ahead, double aside) {
        return Point{std::round(100 * x + 50 + (ahead * way.x - aside * way.y)) / 100,
                     std::round(100 * y + 50 + (ahead * way.y + aside * way.x)) / 100};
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
  if (columns == 1 && rows == 1) {
    if (agent.radius > 0)
      layers_.push_back({"body", path_green, 2 * agent.radius, line_through(path.points), 0.2});
    return;
  }
  if (agent.radius > 0.5) {
    const double width = std::max(2 * agent.radius, std::numbers::sqrt2);
    layers_.push_back(
        {"margin", path_green, width, swept_box(path.points, {}, {columns - 1.0, rows - 1.0}), 0.2});
  }
  layers_.push_back({"body", path_green, width_of(0.06, 1),
                     swept_box(path.points, {-0.5, -0.5}, {columns - 0.5, rows - 0.5}), 0.5});
}

void Scene::add_tree(const SearchTree& tree, const Path* path) {
  Layer generated{"generated", generated_beige, width_of(0.06, 0.8)};
  Layer expanded{"expanded", expanded_red, width_of(0.04, 0.7)};
  Layer open{"open", open_blue, width_of(0.26, 2.5)};
  const bool has_jumps = path != nullptr && path->algorithm == Algorithm::jps;
  for (const auto& [at, parent, is_expanded] : tree.vertices()) {
    std::vector<Stroke>& strokes = (is_expanded ? expanded : generated).strokes;
    const Point bend = has_jumps ? bend_of_jump(parent, at, path->moves) : at;
    if (bend != parent) strokes.push_back({parent, bend});
    if (bend != at) strokes.push_back({bend, at});
    if (!is_expanded) open.strokes.push_back({at, at});
  }
  for (Layer* layer : {&generated, &expanded, &open}) layers_.push_back(std::move(*layer));
}

void Scene::add_path(const Path& path, bool has_edge) {
  Layer line{"path", path_green, width_of(0.18, 4), line_through(path.points)};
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
