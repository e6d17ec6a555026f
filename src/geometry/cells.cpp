#include "geometry/cells.hpp"

#include <algorithm>
#include <cstdlib>

#include "geometry/path_surface.hpp"
#include "geometry/path_walk.hpp"

namespace taut::detail {
namespace {

constexpr Cell cell_around(Point center) { return {static_cast<int>(center.x), static_cast<int>(center.y)}; }

/// How many cells a path has if it runs between centers, along the directions of its moves; otherwise 0.
std::size_t count_stepped_cells(const Layout& layout, const Path& path) {
  std::size_t count = 1;
  Cell at = path.first_cell;
  if (path.points.empty() || path.points.front() != Point{at.x + 0.5, at.y + 0.5}) return 0;
  for (const Point point : path.points) {
    if (!is_on_map(layout, point)) return 0;
    const Cell to = cell_around(point);
    if (point != Point{to.x + 0.5, to.y + 0.5}) return 0;
    const int across = std::abs(to.x - at.x);
    const int down = std::abs(to.y - at.y);
    if (across != 0 && down != 0 && (across != down || path.moves == Moves::four)) return 0;
    count += static_cast<std::size_t>(std::max(across, down));
    at = to;
  }
  return at == path.last_cell ? count : 0;
}

/// The cells of a path that takes only legal single steps between centers, many times quicker than by a
/// `CellWalk`. Empty for any other path.
std::vector<Cell> cells_of_steps(const Surface& surface, const Path& path) {
  const std::size_t count = count_stepped_cells(surface.layout(), path);
  if (count == 0) return {};
  const int sides_needed = path.moves == Moves::eight_squeeze ? 0 : path.moves == Moves::eight_cut ? 1 : 2;
  const auto free_at = [&](int x, int y) { return static_cast<int>(surface.is_free({x, y})); };
  std::vector<Cell> walk(count);
  Cell* next = walk.data();
  Cell at = *next++ = path.first_cell;
  int is_clear = free_at(at.x, at.y);
  for (const Point point : path.points) {
    const Cell to = cell_around(point);
    const Cell step{heading(to.x - at.x), heading(to.y - at.y)};
    const bool has_sides = sides_needed != 0 && step.x != 0 && step.y != 0;
    for (int left = std::max(std::abs(to.x - at.x), std::abs(to.y - at.y)); left != 0; --left) {
      if (has_sides && free_at(at.x + step.x, at.y) + free_at(at.x, at.y + step.y) < sides_needed) return {};
      *next++ = at = {at.x + step.x, at.y + step.y};
      is_clear &= free_at(at.x, at.y);
    }
  }
  if (is_clear == 0) walk.clear();
  return walk;
}

}  // namespace

std::vector<Cell> cells_on_flat_map(const Grid& grid, const Path& path, const Options& agent) {
  const PathSurface surface(grid, agent, path);
  const bool may_cut = path.moves == Moves::eight_cut || path.moves == Moves::eight_squeeze;
  std::vector<Cell> walk = agent.radius == 0 ? cells_of_steps(*surface, path) : std::vector<Cell>();
  if (!walk.empty()) return walk;
  const auto is_diagonal_step = [&](Cell from, Cell to) {
    return std::abs(to.x - from.x) == 1 && std::abs(to.y - from.y) == 1 && surface->is_free({to.x, from.y}) &&
           surface->is_free({from.x, to.y});
  };
  const auto add = [&](Cell next) {
    // A slanted segment enters cells by their sides, and two such steps at a right angle make one diagonal.
    if (path.moves == Moves::any && walk.size() >= 2 && is_diagonal_step(walk[walk.size() - 2], next))
      walk.pop_back();
    if (!walk.empty() && !may_cut && next.x != walk.back().x && next.y != walk.back().y) {
      const Cell across{next.x, walk.back().y};
      const Cell down{walk.back().x, next.y};
      if (path.moves == Moves::four || !is_diagonal_step(walk.back(), next))
        walk.push_back(surface->is_free(across) ? across : down);
    }
    walk.push_back(next);
  };
  if (!walk_path(*surface, path, body_of(agent), add)) walk.clear();
  return walk;
}

}  // namespace taut::detail
