#include "geometry/relaxation.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "geometry/path_walk.hpp"
#include "geometry/route.hpp"

namespace taut::detail {
namespace {

/// A round moves each bend that may gain. Later ones gain next to nothing.
constexpr int most_rounds = 16;

/// What a move must gain, in cells at the mean cost of what it replaces.
constexpr double least_gain = 0.003;

/// The same for one more bend.
constexpr double least_gain_by_bend = 0.03;

double less_by(double cells, double cost, Point from, Point to) {
  return cost * (1 - cells / std::max(distance(from, to), 1.0));
}

/// `point_beside` for a line that is no steeper than a diagonal.
Point point_beside_shallow(Point from, Point to, double share, Point inner) {
  const double dx = std::trunc((to.x - from.x) * share);
  if (dx == 0) return from;
  const double dy = dx * (to.y - from.y) / (to.x - from.x);
  const bool is_inner_below = inner.y - from.y > (inner.x - from.x) * dy / dx;
  return {from.x + dx, from.y + (is_inner_below ? std::floor(dy) : std::ceil(dy))};
}

/// The point that is whole cells from `from`, about `share` of the way to `to`. It is on that line or just
/// off it, on the side away from `inner`, where the segments that it joins graze nothing new.
Point point_beside(Point from, Point to, double share, Point inner) {
  if (std::abs(to.y - from.y) <= std::abs(to.x - from.x)) return point_beside_shallow(from, to, share, inner);
  const auto transposed = [](Point point) { return Point{point.y, point.x}; };
  return transposed(point_beside_shallow(transposed(from), transposed(to), share, transposed(inner)));
}

}  // namespace

double Relaxation::run(const Surface& surface, Body body, Freedom freedom, Path& path) {
  surface_ = &surface;
  const Shortcuts shortcuts(surface, path, body);
  area_ = surface.layout().bounds();
  if (!freedom.may_go_anywhere) area_ = overlap(area_, grown(cells_around(path.points), reach));
  bends_.clear();
  for (const Point at : path.points) bends_.push_back({at, bends_.empty() ? 0 : price(bends_.back().at, at)});
  for (int round = 0;; ++round) {
    while (drop_bends(shortcuts)) {
    }
    if (round == most_rounds || !freedom.may_move) break;
    if (!move_bends(shortcuts, freedom.may_leave_vertices) && !add_bends(shortcuts)) break;
  }
  path.points.clear();
  Route route(path.points, path.vertices);
  double cost = 0;
  for (const Bend& bend : bends_) {
    route.add(bend.at);
    cost += bend.cost;
  }
  return cost;
}

double Relaxation::price(Point from, Point to) const { return price_segment(*surface_, from, to); }

bool Relaxation::may_go_to(Point at) const {
  return at.x >= area_.x && at.y >= area_.y && at.x <= right_of(area_) && at.y <= bottom_of(area_);
}

/// A pass drops every other bend at most, so that all passes together price a cell only log n times.
bool Relaxation::drop_bends(const Shortcuts& shortcuts) {
  std::size_t kept = 1;
  for (std::size_t i = 1; i < bends_.size(); ++i) {
    if (i + 1 < bends_.size() && std::exchange(bends_[i].may_drop, false)) {
      Bend& before = bends_[kept - 1];
      Bend& after = bends_[i + 1];
      const double cost = price(before.at, after.at);
      if (cost <= (bends_[i].cost + after.cost) * (1 + 1e-12) && shortcuts.is_clear(before.at, after.at)) {
        before = {before.at, before.cost};
        after = {after.at, cost};
        ++i;
      }
    }
    bends_[kept++] = bends_[i];
  }
  const bool has_dropped = kept != bends_.size();
  bends_.resize(kept);
  return has_dropped;
}

/// A pattern search: a move that gains is tried again, twice as far.
bool Relaxation::move_bends(const Shortcuts& shortcuts, bool may_leave_vertices) {
  bool has_moved = false;
  for (std::size_t i = 1; i + 1 < bends_.size(); ++i) {
    if (!std::exchange(bends_[i].may_move, false)) continue;
    for (Direction d = 0; d < direction_count; ++d) {
      const auto by = [&](double far) {
        return Point{bends_[i].at.x + step_x[d] * far, bends_[i].at.y + step_y[d] * far};
      };
      if (may_leave_vertices && is_diagonal(d)) has_moved |= move_bend(shortcuts, i, by(0.5));
      for (double far = 1; move_bend(shortcuts, i, by(far)); far *= 2) has_moved = true;
    }
    // A segment that grazes something lets its bend only slide along it. So does one on a narrow road.
    for (const double share : {0.5, 0.125, -0.125, -0.03125}) {
      const Point before = bends_[i - 1].at;
      const Point after = bends_[i + 1].at;
      has_moved |= move_bend(shortcuts, i, point_beside(bends_[i].at, after, share, before)) ||
                   move_bend(shortcuts, i, point_beside(bends_[i].at, before, share, after));
    }
  }
  return has_moved;
}

bool Relaxation::move_bend(const Shortcuts& shortcuts, std::size_t index, Point to) {
  Bend& before = bends_[index - 1];
  Bend& bend = bends_[index];
  Bend& after = bends_[index + 1];
  if (to == bend.at || !may_go_to(to)) return false;
  const double to_beat = less_by(least_gain, bend.cost + after.cost, before.at, after.at);
  const double first = price(before.at, to);
  if (!(first < to_beat)) return false;
  const double second = price(to, after.at);
  if (!(first + second < to_beat) || !shortcuts.is_clear(before.at, to) || !shortcuts.is_clear(to, after.at))
    return false;
  before = {before.at, before.cost};
  bend = {to, first};
  after = {after.at, second};
  return true;
}

bool Relaxation::add_bends(const Shortcuts& shortcuts) {
  former_.assign(bends_.begin(), bends_.end());
  bends_.resize(1);
  for (std::size_t i = 1; i < former_.size(); ++i) {
    bends_.push_back(former_[i]);
    if (!std::exchange(bends_.back().may_add, false) || refract_last_segment(shortcuts)) continue;
    if (i + 1 < former_.size()) split_last_bend(shortcuts, former_[i + 1]);
  }
  return bends_.size() != former_.size();
}

/// Gives a segment a bend, which gains where it crosses into other costs at a slant.
bool Relaxation::refract_last_segment(const Shortcuts& shortcuts) {
  const Point from = bends_[bends_.size() - 2].at;
  const Bend last = bends_.back();
  if (squared_distance(from, last.at) < 16) return false;
  const double to_beat = less_by(least_gain_by_bend, last.cost, from, last.at);
  const Point normal =
      std::abs(last.at.x - from.x) < std::abs(last.at.y - from.y) ? Point{1, 0} : Point{0, 1};
  const double near_end = 3 / distance(from, last.at);
  for (const double share : {0.5, 0.875, 0.125, 1 - near_end, near_end}) {
    for (const double side : {-1.0, 1.0}) {
      const Point via{from.x + std::round((last.at.x - from.x) * share) + side * normal.x,
                      from.y + std::round((last.at.y - from.y) * share) + side * normal.y};
      if (!may_go_to(via)) continue;
      const std::array costs{price(from, via), price(via, last.at)};
      if (!(costs[0] + costs[1] < to_beat) || !shortcuts.is_clear(from, via) ||
          !shortcuts.is_clear(via, last.at))
        continue;
      bends_.back() = {via, costs[0]};
      bends_.push_back({last.at, costs[1]});
      return true;
    }
  }
  return false;
}

/// Cuts the corner of a bend that cannot move since both of its segments graze something.
void Relaxation::split_last_bend(const Shortcuts& shortcuts, Bend& after) {
  const Point before = bends_[bends_.size() - 2].at;
  const Bend bend = bends_.back();
  const double to_beat = less_by(least_gain_by_bend, bend.cost + after.cost, before, after.at);
  for (const double share : {0.75, 0.5, 0.25, 0.125}) {
    const Point first = point_beside(bend.at, before, share, after.at);
    const Point second = point_beside(bend.at, after.at, share, before);
    if (first == bend.at || second == bend.at || !may_go_to(first) || !may_go_to(second)) return;
    const std::array costs{price(before, first), price(first, second), price(second, after.at)};
    if (!(costs[0] + costs[1] + costs[2] < to_beat) || !shortcuts.is_clear(before, first) ||
        !shortcuts.is_clear(first, second) || !shortcuts.is_clear(second, after.at))
      continue;
    bends_.back() = {first, costs[0]};
    bends_.push_back({second, costs[1]});
    after = {after.at, costs[2]};
    return;
  }
}

}  // namespace taut::detail
