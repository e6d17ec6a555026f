#include "world/sight/tightening.hpp"

#include <algorithm>
#include <numeric>

#include "geometry/lattice_segment.hpp"
#include "geometry/path_walk.hpp"
#include "world/farthest_passing.hpp"
#include "world/route.hpp"

namespace taut::detail {
namespace {

constexpr double rounding_share = 1e-12;
constexpr std::size_t most_pulls_per_bend = 16;

/// Positive if `point` is clockwise of the line.
double side_of(Point from, Point to, Point point) {
  return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

/// The x of the ends of a triangle's part at a height.
std::pair<double, double> triangle_span(const std::array<Point, 3>& corners, double y) {
  std::pair<double, double> span{Grid::max_side, 0};
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Point a = corners[i];
    const Point b = corners[(i + 1) % corners.size()];
    if (y < std::min(a.y, b.y) || y > std::max(a.y, b.y)) continue;
    const double x = a.y == b.y ? a.x : a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y);
    span = {std::min(span.first, x), std::max(span.second, x)};
  }
  return span;
}

}  // namespace

void Tightening::run(const WorldGround& ground, const Options& agent, Path& path, Tightness tightness) {
  ground_ = &ground;
  agent_ = &agent;
  rough_ = path;
  clear_points(path);
  path.length = path.cost = 0;
  const Lattice& lattice = ground.lattice;
  auto link = rough_.links.begin();
  auto wrap = rough_.wraps.begin();
  Cell first = rough_.first_cell;
  points_.clear();
  for (std::size_t i = 0; i < rough_.points.size(); ++i) {
    points_.push_back(rough_.points[i]);
    const bool is_link = link != rough_.links.end() && link->segment == i;
    const bool is_wrap = wrap != rough_.wraps.end() && *wrap == i;
    if (!is_link && !is_wrap && i + 1 != rough_.points.size()) continue;
    path.cost += tighten(first, tightness);
    path.length += length_of(points_);
    path.points.insert(path.points.end(), points_.begin(), points_.end());
    if (lattice.floors > 1) path.floors.resize(path.points.size(), first.floor);
    points_.clear();
    if (!is_link && !is_wrap) break;
    first = cell_at_point(lattice, rough_, i + 1);
    if (is_link) {
      path.cost += ground.structure->links()[link->link].cost;
      path.links.push_back({path.points.size() - 1, link++->link});
      continue;
    }
    const Cell last = cell_at_point(lattice, rough_, *wrap++);
    const double length =
        lattice.is_hex() || last.x == first.x || last.y == first.y ? 1 : std::numbers::sqrt2;
    const Surface& surface = *ground.surface;
    path.cost += length * surface.cost_unit() *
                 (double{surface.cost(lattice.stacked(last))} + surface.cost(lattice.stacked(first))) / 2;
    path.length += length;
    path.wraps.push_back(path.points.size() - 1);
  }
}

double Tightening::tighten(Cell first, Tightness tightness) {
  const SegmentWalker walker(*ground_->surface, *ground_->structure, *agent_, first.floor);
  if (tightness == Tightness::shortcuts ||
      (tightness == Tightness::taut && !(can_bend_at_corners() && ground_->surface->is_uniform())))
    add_lattice_points();
  bends_.clear();
  Footing footing = walker.start(first, points_.front());
  for (const Point point : points_) {
    static_cast<void>(walker.follow(footing, point));
    bends_.push_back(footing);
  }
  if (tightness != Tightness::as_it_is) take_shortcuts(walker);
  for (std::size_t i = bends_.size() - 1; i != 0; --i) bends_[i].cost -= bends_[i - 1].cost;
  if (tightness == Tightness::taut) pull_bends(walker, first.floor);
  points_.clear();
  double cost = 0;
  for (const Footing& bend : bends_) {
    if (points_.empty() || points_.back() != bend.at) points_.push_back(bend.at);
    cost += bend.cost;
  }
  return cost;
}

/// Adds the centers that the segments run through.
void Tightening::add_lattice_points() {
  const HexLayout hex = ground_->lattice.hex;
  next_points_.assign(1, points_.front());
  for (std::size_t i = 1; i < points_.size(); ++i) {
    const LatticeSegment segment(points_[i - 1], points_[i]);
    if (hex == HexLayout::none) {
      for (int step = 1; step < segment.steps; ++step) next_points_.push_back(segment.at(step));
    } else if (hex_center(hex, hex_at(hex, segment.from)) == segment.from &&
               hex_center(hex, hex_at(hex, segment.to)) == segment.to) {
      const Axial from = to_axial(hex, hex_at(hex, segment.from));
      const Axial to = to_axial(hex, hex_at(hex, segment.to));
      const int steps = std::gcd(to.q - from.q, to.r - from.r);
      for (int step = 1; step < steps; ++step)
        next_points_.push_back(hex_center(hex, from_axial(hex, {from.q + (to.q - from.q) / steps * step,
                                                                from.r + (to.r - from.r) / steps * step})));
    }
    next_points_.push_back(segment.to);
  }
  points_.swap(next_points_);
}

/// The bends have the cost from the first on.
void Tightening::take_shortcuts(const SegmentWalker& walker) {
  pending_.swap(bends_);
  bends_.assign(1, pending_.front());
  const std::size_t last = pending_.size() - 1;
  for (std::size_t from = 0; from != last;) {
    Footing best = pending_[from + 1];
    const auto is_shortcut = [&](std::size_t to) {
      Footing straight = pending_[from];
      if (!walker.follow(straight, pending_[to].at) || !straight.is_as_free_as(pending_[to]) ||
          straight.cost > pending_[to].cost * (1 + rounding_share))
        return false;
      best = straight;
      return true;
    };
    const std::size_t to =
        from + 1 == last || is_shortcut(last) ? last : farthest_passing(from + 1, last - 1, is_shortcut);
    best.cost += bends_.back().cost - pending_[from].cost;
    bends_.push_back(best);
    from = to;
  }
}

/// Replaces each bend by a straight segment, or by the convex hull of what is in the way of that, and then
/// looks again at the bend before it. Each has the cost of its own segment.
void Tightening::pull_bends(const SegmentWalker& walker, int floor) {
  pending_.assign(bends_.rbegin(), bends_.rend());
  bends_.clear();
  for (std::size_t pulls_left = most_pulls_per_bend * pending_.size(); !pending_.empty();) {
    if (bends_.size() >= 2 && pulls_left != 0 && pull_last_bend(walker, floor)) {
      --pulls_left;
      bends_.pop_back();
    } else {
      bends_.push_back(pending_.back());
      pending_.pop_back();
    }
  }
}

/// If there is a better way past the last bend, it replaces the next pending one, and the result is true.
bool Tightening::pull_last_bend(const SegmentWalker& walker, int floor) {
  const Footing& before = bends_[bends_.size() - 2];
  const Footing after = pending_.back();
  const double cost = bends_.back().cost + after.cost;
  const auto takes_hull = [&](double most_cost) {
    hull_.push_back(after.at);
    detour_.clear();
    Footing footing = before;
    for (const Point point : hull_) {
      footing.cost = 0;
      if (!walker.follow(footing, point)) return false;
      most_cost -= detour_.emplace_back(footing).cost;
    }
    if (most_cost < 0 || !footing.is_as_free_as(after)) return false;
    pending_.pop_back();
    pending_.insert(pending_.end(), detour_.rbegin(), detour_.rend());
    return true;
  };
  hull_.clear();
  if (takes_hull(cost * (1 + rounding_share))) return true;
  if (!can_bend_at_corners()) return false;
  find_hull(before.at, bends_.back().at, after.at, floor);
  return !hull_.empty() && takes_hull(cost * (1 - rounding_share));
}

/// Whether a stacked grid point touches a wall, or a side that is closed in the direction of travel.
bool Tightening::is_obstacle(Vertex corner, Point travel) const {
  const std::uint8_t* const closed = ground_->structure->closed_exits();
  for (const int dy : {-1, 0}) {
    for (const int dx : {-1, 0}) {
      const Cell cell{corner.x + dx, corner.y + dy};
      const Directions sides =
          (dx < 0 ? (travel.x >= 0 ? only(east) : 0) : (travel.x <= 0 ? only(west) : 0)) |
          (dy < 0 ? (travel.y >= 0 ? only(south) : 0) : (travel.y <= 0 ? only(north) : 0));
      if (!ground_->surface->is_free(cell) ||
          (closed != nullptr && (closed[ground_->layout().id(cell.x, cell.y)] & sides) != 0))
        return true;
    }
  }
  return false;
}

/// Sets `hull_` to the chain around the obstacles in a triangle, apart from its own corners.
void Tightening::find_hull(Point from, Point bend, Point to, int floor) {
  const double hand = heading(side_of(from, to, bend));
  const int top = floor * ground_->lattice.floor_pitch();
  const BitPlane& free = ground_->surface->rows();
  obstacles_.clear();
  hull_.clear();
  for (int y = static_cast<int>(std::ceil(std::min({from.y, bend.y, to.y})));
       y <= std::max({from.y, bend.y, to.y}); ++y) {
    const auto [left, right] = triangle_span({from, bend, to}, y);
    const std::size_t earlier = obstacles_.size();
    const int end = static_cast<int>(right + rounding_share) + 1;
    for (int x = static_cast<int>(std::ceil(left - rounding_share)); x < end; x += word_bits) {
      const Word among_free = free.bits(x, top + y) & free.bits(x - 1, top + y) & free.bits(x, top + y - 1) &
                              free.bits(x - 1, top + y - 1);
      for (Word some = (~among_free | ground_->steps->rims().bits(x, top + y)) & low_bits(end - x); some != 0;
           some &= some - 1) {
        const int column = x + std::countr_zero(some);
        const Point point{1.0 * column, 1.0 * y};
        if (point == bend || hand * side_of(from, to, point) <= 0 ||
            !is_obstacle({column, top + y}, {to.x - from.x, to.y - from.y}))
          continue;
        if (obstacles_.size() == earlier + 2) obstacles_.pop_back();  // only the ends of a row count
        obstacles_.push_back(point);
      }
    }
  }
  // Gift wrapping, which takes the farthest of points in a line.
  for (Point last = from; hull_.size() < obstacles_.size();) {
    Point next = to;
    for (const Point point : obstacles_) {
      const double outward = hand * side_of(last, next, point);
      if (outward > 0 || (outward == 0 && runs_straight(last, next, point))) next = point;
    }
    if (next == to) break;
    hull_.push_back(last = next);
  }
}

}  // namespace taut::detail
