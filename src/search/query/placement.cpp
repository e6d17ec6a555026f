#include "search/query/placement.hpp"

#include <algorithm>
#include <cmath>

#include "geometry/cell_walk.hpp"
#include "search/query/footing.hpp"

namespace taut::detail {
namespace {

double squared_distance(Point a, Point b) { return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y); }

class Placer {
 public:
  Placer(const AgentSurface& surface, const Request& request, Problem& problem)
      : surface_(surface), request_(request), problem_(problem), footing_(*surface, problem) {}

  Placement place() {
    const auto is_outside = [&](const Goal& goal) { return !is_on_map(surface_->layout(), goal.at); };
    if (is_outside({request_.start}) ||
        std::any_of(request_.goals.begin(), request_.goals.end(), is_outside)) {
      return {Status::out_of_bounds};
    }
    std::optional<Terminal> start = footing_.terminal(request_.start);
    const bool snaps = !start && request_.options.snap;
    if (snaps) start = snapped_start();
    if (!start) return {Status::start_blocked};
    problem_.start = *start;
    floods_ = problem_.is_textbook && !request_.options.nearest;
    if (!floods_) region_ = footing_.region(*start);
    return {place_goals(), snaps};
  }

 private:
  Status place_goals() {
    Goals& goals = problem_.goals;
    goals.clear();
    for (std::uint32_t index = 0; index < request_.goals.size(); ++index) {
      const Goal& goal = request_.goals[index];
      if (goal.within > 0) {
        add_surroundings(goal, index);
      } else {
        add_if_reachable(footing_.terminal(goal.at), index);
      }
    }
    const bool is_partial = goals.all().empty();
    if (is_partial && !request_.options.nearest)
      return has_free_goal_ ? Status::unreachable : Status::goal_blocked;
    for (std::uint32_t index = 0; is_partial && index < request_.goals.size(); ++index)
      add_nearest(request_.goals[index], index);
    goals.seal(problem_.start.vertex);
    return is_partial ? Status::partial : Status::found;
  }

  void add_if_reachable(const std::optional<Terminal>& goal, std::uint32_t index, Directions rivals = 0) {
    if (!goal) return;
    has_free_goal_ = true;
    if (floods_ || footing_.region(*goal) == region_) problem_.goals.add(*goal, index, rivals);
  }

  /// A path from outside a disc meets its rim first, so only the vertices there become goals.
  void add_surroundings(const Goal& goal, std::uint32_t index) {
    const Point center = point_of(goal.at, problem_.vertices);
    const Layout& layout = surface_->layout();
    const double reach = std::min(goal.within, 2.0 * Grid::max_side);
    const Terminal& start = problem_.start;
    if (squared_distance(start.position.value_or(footing_.point(start.vertex)), center) <= reach * reach) {
      problem_.goals.add(start, index);
      return;
    }
    // The rim is wider than a step, or than the way from a real position to its vertex.
    const double rim = start.position ? 3 : 1.5;
    const auto is_on_rim = [&](Vertex vertex) {
      const double square = squared_distance(footing_.point(vertex), center);
      return square <= reach * reach && square >= (reach - rim) * std::abs(reach - rim);
    };
    const auto add = [&](Vertex vertex) {
      if (!is_on_rim(vertex)) return;
      Directions rivals = 0;
      for (Direction d = 0; d < direction_count && problem_.algorithm == Algorithm::exact; ++d)
        rivals |= squared_distance(footing_.point(vertex.step(d)), center) <= reach * reach &&
                          footing_.can_step(vertex, d)
                      ? only(d)
                      : 0;
      const int sides = problem_.vertices == Vertices::corners ? 4 : 1;
      for (int side = 0; side < sides; ++side) {
        const std::optional<Terminal> terminal =
            footing_.in_cell({vertex.x - side % 2, vertex.y - side / 2}, vertex);
        add_if_reachable(terminal, index, rivals);
        if (terminal && !terminal->is_on_pinch()) break;
      }
    };
    const auto half_width = [&](double radius, int y) {
      const double dy = footing_.point({0, y}).y - center.y;
      return radius > std::abs(dy) ? std::sqrt(radius * radius - dy * dy) : -1;
    };

    const int last_row = std::min(layout.height(), static_cast<int>(center.y + reach));
    for (int y = std::max(0, static_cast<int>(center.y - reach) - 1); y <= last_row; ++y) {
      const double outer = half_width(reach, y) + 2;
      const double inner = half_width(reach - rim, y) - 1;
      const int last = std::min(layout.width(), static_cast<int>(center.x + outer));
      for (int x = std::max(0, static_cast<int>(center.x - outer)); x <= last; ++x) {
        if (std::abs(x - center.x) < inner) x = static_cast<int>(center.x + inner) + 1;
        add({x, y});
      }
    }
    // A disc too small to hold a vertex still holds its own center.
    if (goal.at.position) add_if_reachable(footing_.terminal(goal.at), index);
  }

  /// Keeps as goals the reachable cells that are nearest to this goal or an earlier one. It goes out row by
  /// row, and asks once for each run of open vertices whether it is reachable.
  void add_nearest(const Goal& goal, std::uint32_t index) {
    const Point target = point_of(goal.at, problem_.vertices);
    const Vertex own = vertex_of(goal.at);
    const Vertex corner{own.x - goal.at.x, own.y - goal.at.y};
    const Vertex plane_shift = surface_->has_gates() ? Vertex{} : corner;
    const auto consider = [&](Vertex vertex) {
      const double gap = std::sqrt(squared_distance(footing_.point(vertex), target)) - goal.within;
      const std::optional<Terminal> terminal =
          gap > least_gap_ ? std::nullopt
                           : footing_.in_cell({vertex.x - corner.x, vertex.y - corner.y}, vertex);
      if (!terminal || footing_.region(*terminal) != region_) return;
      if (gap < least_gap_) problem_.goals.clear();
      least_gap_ = gap;
      problem_.goals.add(*terminal, index);
    };
    const Terminal& start = problem_.start;
    consider(surface_->has_gates() ? start.vertex : Vertex{start.cell.x + corner.x, start.cell.y + corner.y});

    const BitPlane& open = *surface_->ground().open;
    const int middle = own.x - plane_shift.x;
    const auto search_row = [&](int y) {
      const double dy = std::max(0.0, std::abs(y + plane_shift.y - target.y) - 1);
      const double radius = least_gap_ + goal.within;
      if (y < 0 || y >= open.height() || dy > radius) return;
      const int reach = static_cast<int>(std::sqrt(radius * radius - dy * dy)) + 2;
      const int end = std::min(open.width(), middle + reach + 1);
      for (int first = open.next_set(std::max(0, middle - reach), end, y); first < end;) {
        const int last = open.next_clear(first, end, y) - 1;
        // A real position may be as near to a neighbor of its own vertex.
        const int slack = goal.at.position ? 1 : 0;
        for (int x = std::clamp(middle - slack, first, last); x <= std::clamp(middle + slack, first, last);
             ++x) {
          consider({x + plane_shift.x, y + plane_shift.y});
        }
        first = open.next_set(last + 1, end, y);
      }
    };
    for (int away = 0; away <= std::min<double>(open.height(), least_gap_ + goal.within + 2); ++away) {
      search_row(own.y - plane_shift.y - away);
      if (away != 0) search_row(own.y - plane_shift.y + away);
    }
  }

  /// The nearest place to start from; among equals, one from which a goal can be reached.
  [[nodiscard]] std::optional<Terminal> snapped_start() const {
    const Endpoint& start = request_.start;
    const Point from = point_of(start, problem_.vertices);
    const double reach = snap_reach + problem_.radius + (request_.options.size - 1);
    const bool is_in_wall = !surface_.passable().test(start.x, start.y);
    const Rect window =
        overlap(grown({start.x, start.y, 1, 1}, static_cast<int>(reach) + 1), surface_->layout().bounds());
    std::optional<Terminal> best;
    double least = reach * reach;
    for (int y = window.y; y < bottom_of(window); ++y) {
      for (int x = window.x; x < right_of(window); ++x) {
        const Vertex vertex = vertex_of({x, y, start.corner});
        const double square = squared_distance(from, footing_.point(vertex));
        const std::optional<Terminal> candidate =
            square > least ? std::nullopt : footing_.in_cell({x, y}, vertex);
        if (!candidate || (!is_in_wall && !sees_past_walls(from, start.cell(), *candidate))) continue;
        if (best && square == least && (leads_to_goal(*best) || !leads_to_goal(*candidate))) continue;
        best = candidate;
        least = square;
      }
    }
    return best;
  }

  [[nodiscard]] bool sees_past_walls(Point from, Cell cell, const Terminal& to) const {
    CellWalk walk(surface_.passable(), cell);
    return walk.follow(from, footing_.point(to.vertex)) && walk.finish(to.cell, [](Cell) {});
  }

  [[nodiscard]] bool leads_to_goal(const Terminal& start) const {
    return std::any_of(request_.goals.begin(), request_.goals.end(), [&](const Goal& goal) {
      const std::optional<Terminal> terminal = footing_.terminal(goal.at);
      return terminal && footing_.region(*terminal) == footing_.region(start);
    });
  }

  const AgentSurface& surface_;
  const Request& request_;
  Problem& problem_;
  Footing footing_;
  std::uint64_t region_ = 0;
  bool floods_ = false;  // whether goals that are cut off are searched for all the same
  bool has_free_goal_ = false;
  double least_gap_ = 4.0 * Grid::max_side;
};

}  // namespace

Placement place_endpoints(const AgentSurface& surface, const Request& request, Problem& problem) {
  return Placer(surface, request, problem).place();
}

}  // namespace taut::detail
