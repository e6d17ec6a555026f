#include "support/drive_reference.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace taut::test {
namespace {

/// A body may touch a wall, so it is taken to be this much smaller.
constexpr double touching = 1e-4;

/// No point of the body moves farther than this from one pose to the next.
constexpr double sweep_step = 0.03;

using Ring = std::vector<Point>;

double side_of_line(Point a, Point b, Point p) {
  return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

double gap_to_edge(Point p, Point a, Point b) {
  const double dx = b.x - a.x;
  const double dy = b.y - a.y;
  const double t =
      a == b ? 0 : std::clamp(((p.x - a.x) * dx + (p.y - a.y) * dy) / (dx * dx + dy * dy), 0.0, 1.0);
  return std::sqrt(std::pow(a.x + t * dx - p.x, 2) + std::pow(a.y + t * dy - p.y, 2));
}

bool ring_holds(const Ring& ring, Point p) {
  bool is_inside = false;
  Point a = ring.back();
  for (const Point b : ring) {
    if ((a.y > p.y) != (b.y > p.y) && p.x < a.x + (b.x - a.x) * (p.y - a.y) / (b.y - a.y))
      is_inside = !is_inside;
    a = b;
  }
  return is_inside;
}

double gap_between_rings(const Ring& first, const Ring& second) {
  if (ring_holds(first, second[0]) || ring_holds(second, first[0])) return 0;
  double gap = INFINITY;
  Point a = first.back();
  for (const Point b : first) {
    Point c = second.back();
    for (const Point d : second) {
      if (side_of_line(a, b, c) * side_of_line(a, b, d) < 0 &&
          side_of_line(c, d, a) * side_of_line(c, d, b) < 0)
        return 0;
      gap = std::min({gap, gap_to_edge(a, c, d), gap_to_edge(c, a, b)});
      c = d;
    }
    a = b;
  }
  return gap;
}

Cell cell_under(Pose pose) {
  return {static_cast<int>(std::floor(pose.x)), static_cast<int>(std::floor(pose.y))};
}

struct Body {
  Body(const Vehicle& vehicle, double radius, Pose pose) : padding(std::max(radius - touching, 0.0)) {
    const double cos = (1 - touching) * std::cos(pose.yaw);
    const double sin = (1 - touching) * std::sin(pose.yaw);
    for (const auto [u, v] : vehicle.footprint)
      ring.push_back({pose.x + u * cos - v * sin, pose.y + u * sin + v * cos});
    if (ring.empty()) ring = {{pose.x, pose.y}};
  }

  [[nodiscard]] std::vector<Cell> cells_around() const {
    const auto [left, right] = std::ranges::minmax(ring, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(ring, {}, &Point::y);
    const Cell first = cell_under({left.x - padding, top.y - padding});
    const Cell last = cell_under({right.x + padding, bottom.y + padding});
    std::vector<Cell> cells;
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) cells.push_back({x, y});
    }
    return cells;
  }

  /// A rectangle from the cell's top left corner: the cell, or one of its sides.
  [[nodiscard]] bool meets(Cell cell, double width, double height) const {
    const double x = cell.x;
    const double y = cell.y;
    return gap_between_rings(ring, {{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}}) <=
           padding;
  }

  Ring ring;
  double padding;
};

std::vector<Pose> dense_poses(const Vehicle& vehicle, const Motion& motion) {
  double reach = 0;
  for (const auto [x, y] : vehicle.footprint) reach = std::max(reach, std::hypot(x, y));
  const int steps = static_cast<int>((motion.length + reach * std::abs(motion.turn)) / sweep_step) + 1;
  std::vector<Pose> poses;
  for (int step = 0; step <= steps; ++step) poses.push_back(pose_on(motion, 1.0 * step / steps));
  return poses;
}

double yaw_gap(double a, double b) { return std::abs(std::remainder(a - b, 2 * std::numbers::pi)); }

bool is_same_pose(Pose a, Pose b) {
  return std::hypot(a.x - b.x, a.y - b.y) < 1e-6 && yaw_gap(a.yaw, b.yaw) < 1e-6;
}

std::size_t count_gear_changes(const std::vector<Motion>& motions) {
  std::vector<bool> gears;
  for (const Motion& motion : motions) {
    if (motion.length != 0 && (gears.empty() || gears.back() != motion.is_reverse))
      gears.push_back(motion.is_reverse);
  }
  return std::max<std::size_t>(gears.size(), 1) - 1;
}

/// Whether a short step between two cells has no way around that its sides allow.
bool is_wrong_way(const Grid& grid, Cell from, Cell to) {
  const auto is_open = [&](Cell a, Cell b) {
    if (a == b || !grid.contains(a)) return a == b;
    const Compass side = b.x > a.x   ? Compass::e
                         : b.x < a.x ? Compass::w
                         : b.y > a.y ? Compass::s
                                     : Compass::n;
    return grid.side(a, side) != Passage::in;
  };
  const auto leads_by = [&](Cell middle) { return is_open(from, middle) && is_open(middle, to); };
  return !leads_by({to.x, from.y}) && !leads_by({from.x, to.y});
}

}  // namespace

Pose pose_on(const Motion& motion, double share) {
  const auto [x, y, yaw] = motion.from;
  const double half = share * motion.turn / 2;
  const double chord =
      share * (motion.is_reverse ? -1 : 1) * motion.length * (half == 0 ? 1 : std::sin(half) / half);
  return {x + chord * std::cos(yaw + half), y + chord * std::sin(yaw + half), yaw + 2 * half};
}

bool DriveReference::collides(Pose pose, double margin) const {
  const Body body(vehicle, options.radius + margin, pose);
  const bool has_sides = !grid.is_flat();
  return std::ranges::any_of(body.cells_around(), [&](Cell cell) {
    if (!grid.is_free(cell) || std::ranges::count(options.avoid, cell) != 0) return body.meets(cell, 1, 1);
    return has_sides && ((grid.side(cell, Compass::n) == Passage::wall && body.meets(cell, 1, 0)) ||
                         (grid.side(cell, Compass::w) == Passage::wall && body.meets(cell, 0, 1)));
  });
}

bool DriveReference::collides(const Motion& motion, double margin) const {
  Cell before = cell_under(motion.from);
  for (const Pose pose : dense_poses(vehicle, motion)) {
    if (collides(pose, margin) || is_wrong_way(grid, before, cell_under(pose))) return true;
    before = cell_under(pose);
  }
  return false;
}

std::vector<Cell> DriveReference::swept_cells(const Motion& motion, double margin) const {
  std::vector<Cell> cells;
  for (const Pose pose : dense_poses(vehicle, motion)) {
    const Body body(vehicle, options.radius + margin, pose);
    for (const Cell cell : body.cells_around()) {
      if (std::ranges::count(cells, cell) == 0 && body.meets(cell, 1, 1)) cells.push_back(cell);
    }
  }
  return cells;
}

double DriveReference::cost(const std::vector<Motion>& motions) const {
  double sum = static_cast<double>(count_gear_changes(motions)) * vehicle.gear_cost;
  for (const Motion& motion : motions) {
    const int steps = static_cast<int>(motion.length / sweep_step) + 1;
    for (int step = 0; step < steps; ++step) {
      const double price = grid.cost(cell_under(pose_on(motion, (step + 0.5) / steps)));
      sum += price * (motion.is_reverse ? vehicle.reverse : 1) * motion.length / steps;
    }
    sum += options.turn_cost * std::abs(motion.turn) / (std::numbers::pi / 2);
  }
  return sum;
}

testing::AssertionResult DriveReference::accepts(const VehiclePath& path, Pose start,
                                                 const VehicleGoal& goal) const {
  const auto fail = [] { return testing::AssertionFailure(); };
  if (!path)
    return fail() << "there is no path: status " << static_cast<int>(path.status) << ' ' << path.refusal;
  if (!path.start_snapped && path.start != start) return fail() << "it starts elsewhere";
  if (!path.goal_snapped &&
      std::hypot(path.end.x - goal.at.x, path.end.y - goal.at.y) > goal.within * (1 + 1e-9))
    return fail() << "it ends elsewhere";
  if (goal.yaw && (goal.yaw_tolerance == 0 ? path.end.yaw != *goal.yaw
                                           : yaw_gap(path.end.yaw, *goal.yaw) > goal.yaw_tolerance + 1e-9))
    return fail() << "it ends at another yaw";
  if (collides(path.start)) return fail() << "its start is blocked";
  Pose at = path.start;
  double length = 0;
  for (const Motion& motion : path.motions) {
    const auto number = &motion - path.motions.data();
    if (!is_same_pose(at, motion.from)) return fail() << "it jumps before motion " << number;
    if (std::abs(motion.turn) * vehicle.turning_radius > motion.length + 1e-9)
      return fail() << "motion " << number << " is too tight";
    if (motion.is_reverse && vehicle.reverse == 0) return fail() << "motion " << number << " is in reverse";
    if (collides(motion)) return fail() << "motion " << number << " collides";
    at = pose_on(motion, 1);
    length += motion.length;
  }
  if (!is_same_pose(at, path.end)) return fail() << "its motions do not lead to its end";
  if (std::abs(length - path.length) > 1e-6) return fail() << "its length is " << length;
  if (path.gear_changes != count_gear_changes(path.motions))
    return fail() << "it miscounts its changes of gear";
  const double plain = cost(path.motions);
  const double slack = grid.is_uniform() ? 1e-6 : 0.01 * plain + 0.3;
  if (path.cost < plain - slack || path.cost > plain * (1 + options.wall_cost) + slack)
    return fail() << "it costs " << plain << ", not " << path.cost;
  return testing::AssertionSuccess();
}

}  // namespace taut::test
