#include "index/corner_neighbors.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace taut::detail {
namespace {

constexpr Directions tangents_of(Direction wall) {
  return all_directions & ~only(wall) & ~only(opposite(wall));
}

const std::uint8_t* eight_steps(const Surface& surface, Metric metric) {
  return surface.steps(step_rule(Moves::eight, metric.vertices)).data();
}

}  // namespace

/// A filter for `Visibility` that prunes nothing. As the scan from a corner goes row by row, it collects the
/// vertices in each visible cone, borders included.
struct CornerNeighbors::VertexCollector {
  static constexpr int rows_between_checks = 0;

  bool admits(Direction diagonal, Cone cone, double rise) {
    quadrant = diagonal;
    const bool wants_centers = vertices == Vertices::centers;
    const double inset = wants_centers ? 0.5 : 0;
    const int columns_to_border = step_x[quadrant] > 0 ? free.width() - origin.x : origin.x;
    constexpr double tolerance = 0x1p-28;
    const double first = std::ceil(cone.low * (rise + inset) - inset - tolerance);
    const double last =
        std::min(cone.high * (rise + inset), static_cast<double>(columns_to_border)) - inset + tolerance;
    if (first > last) return true;
    if (wants_centers) {
      add_centers(static_cast<int>(first), static_cast<int>(last), static_cast<int>(rise));
    } else if (rise > 0) {
      add(static_cast<int>(first), static_cast<int>(last), static_cast<int>(rise));
    }
    return true;
  }

  /// The scan shows a cone clear only up to the near side of the row. This checks the cells of the row that
  /// the line to each center crosses.
  void add_centers(int first, int last, int row) {
    const auto is_clear = [&](int from, int to) {
      const auto entry = static_cast<int>(((2 * std::int64_t{from} + 1) * row - 1) / (2 * row + 1));
      const Vertex a = vertex_at(std::max(entry, 0), row);
      const Vertex b = vertex_at(to, row);
      return free.all_set(std::min(a.x, b.x), std::max(a.x, b.x), a.y);
    };
    if (is_clear(first, last)) return add(first, last, row);
    for (int column = first; column <= last; ++column) {
      if (is_clear(column, column)) {
        add(column, column, row);
      } else if (row == 0) {
        return;
      }
    }
  }

  void add(int first, int last, int row) {
    runs.push_back({vertex_at(first, row), step_x[quadrant] > 0 ? east : west, last - first + 1});
  }

  /// The vertex at a column and a row of the quadrant, counted from the origin.
  [[nodiscard]] Vertex vertex_at(int column, int row) const {
    const int back = vertices == Vertices::centers ? 1 : 0;
    return {step_x[quadrant] > 0 ? origin.x + column : origin.x - column - back,
            step_y[quadrant] > 0 ? origin.y + row : origin.y - row - back};
  }

  const BitPlane& free;
  Vertices vertices;
  Vertex origin;
  std::vector<VertexRun>& runs;
  Direction quadrant = south_east;
};

CornerNeighbors::CornerNeighbors(const Surface& surface, const CornerSet& corners)
    : surface_(&surface), corners_(&corners) {
  if (corners.metric().is_any_angle) {
    visibility_.bind(surface);
  } else {
    steps_ = eight_steps(surface, corners.metric());
  }
}

std::span<const CornerId> CornerNeighbors::corners_from(const Terminal& end) {
  const Metric metric = corners_->metric();
  if (metric.is_any_angle) return corners_seen(metric.end_point(end.vertex), end.exits);
  sweep_steps(end.vertex, end.is_on_pinch() ? end.exits : steps_at(end.vertex));
  return corners_at_ends_of_runs();
}

std::span<const CornerId> CornerNeighbors::corners_from(CornerId corner) {
  if (corners_->metric().is_any_angle)
    return corners_seen(corners_->point(corner), tangents_of(corners_->wall(corner)));
  vertices_from(corner);
  return corners_at_ends_of_runs();
}

std::span<const VertexRun> CornerNeighbors::vertices_from(CornerId corner) {
  const Metric metric = corners_->metric();
  const Vertex origin = corners_->vertex(corner).unpack();
  if (!metric.is_any_angle) {
    sweep_steps(origin, steps_at(origin));
    return runs_;
  }
  runs_.clear();
  visibility_.scan_around(
      plane_point(corners_->point(corner)), tangents_of(corners_->wall(corner)) & diagonals,
      [](const ConvexCorner&) {}, VertexCollector{surface_->rows(), metric.vertices, origin, runs_});
  if (metric.vertices == Vertices::centers) return runs_;
  steps_ = eight_steps(*surface_, metric);
  for (Direction axis = 0; axis < direction_count; axis += 2) {
    int count = 0;
    while (has(steps_at(origin.step(axis, count)), axis)) {
      if (corners_->contains(origin.step(axis, ++count))) break;
    }
    if (count != 0) runs_.push_back({origin.step(axis), axis, count});
  }
  return runs_;
}

/// They are sorted, so that ties between paths do not depend on how the scan works.
std::span<const CornerId> CornerNeighbors::corners_seen(HalfPoint from, Directions exits) {
  found_.clear();
  visibility_.scan_around(plane_point(from), exits,
                          [&](const ConvexCorner& seen) { found_.push_back(corners_->id_of(seen.at)); });
  std::sort(found_.begin(), found_.end());
  return found_;
}

std::span<const CornerId> CornerNeighbors::corners_at_ends_of_runs() {
  found_.clear();
  for (const VertexRun& run : runs_) {
    const Vertex end = run.first.step(run.direction, run.count - 1);
    if (corners_->contains(end)) found_.push_back(corners_->id_of(end));
  }
  return found_;
}

/// Finds the directly reachable vertices, as in a subgoal graph. It covers each octant with straight runs
/// from its diagonal, each no longer than the one before. So every order of the steps to a vertex is legal,
/// and none meets a corner on the way.
void CornerNeighbors::sweep_steps(Vertex from, Directions steps) {
  runs_.clear();
  std::array<int, direction_count> clear_steps{};
  for (Direction d = 0; d < direction_count; d += 2)
    clear_steps[d] = add_straight_run(from, steps, d, Grid::max_side);
  for (Direction d = 1; d < direction_count; d += 2) {
    int left = clear_steps[turned(d, -1)];
    int right = clear_steps[turned(d, 1)];
    Vertex at = from;
    int count = 0;
    for (Directions onward = steps; has(onward, d); ++count) {
      at = at.step(d);
      onward = corners_->contains(at) ? 0 : steps_at(at);
      left = add_straight_run(at, onward, turned(d, -1), left);
      right = add_straight_run(at, onward, turned(d, 1), right);
    }
    if (count != 0) runs_.push_back({from.step(d), d, count});
  }
}

/// Gives the length of the run without the corner that may end it.
int CornerNeighbors::add_straight_run(Vertex from, Directions steps, Direction direction, int limit) {
  if (limit == 0 || !has(steps, direction)) return 0;
  const int count = corners_->straight_run(from, direction, limit);
  runs_.push_back({from.step(direction), direction, count});
  return corners_->contains(from.step(direction, count)) ? count - 1 : count;
}

void warm_up_edges(const Surface& surface, Metric metric) {
  static_cast<void>(surface.columns());
  if (!metric.is_any_angle) eight_steps(surface, metric);
}

bool has_direct_edge(const Surface& surface, Metric metric, const Terminal& start, const Terminal& goal) {
  const int dx = goal.vertex.x - start.vertex.x;
  const int dy = goal.vertex.y - start.vertex.y;
  if (start.coincides_with(goal)) return true;
  if (!start.faces(dx, dy) || !goal.faces(-dx, -dy) ||
      !Sight(surface).is_clear(metric.end_point(start.vertex), metric.end_point(goal.vertex))) {
    return false;
  }
  if (metric.is_any_angle) return true;
  const std::uint8_t* steps = eight_steps(surface, metric);
  for (Vertex at = start.vertex; at != goal.vertex;) {
    const Direction direction = direction_of(goal.vertex.x - at.x, goal.vertex.y - at.y);
    const bool leaves_pinch = at == start.vertex && start.is_on_pinch();
    if (!leaves_pinch && !has(steps[surface.layout().id(at)], direction)) return false;
    at = at.step(direction);
  }
  return true;
}

}  // namespace taut::detail
