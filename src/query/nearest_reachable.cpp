#include "query/nearest_reachable.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "query/goal_region.hpp"

namespace taut::detail {
namespace {

/// Goes out from a goal row by row, and asks once for each run of open places whether it is reachable.
class NearestFinder {
 public:
  NearestFinder(const TerminalFinder& terminals, const Terminal& start, Goals& found)
      : terminals_(terminals),
        open_(*terminals.surface().ground().open),
        start_(start),
        region_(terminals.region(start)),
        found_(found),
        corners_per_side_(terminals.has_corners_by_cell() ? 2 : 1) {}

  void look_around(const GoalRegion& goal, Point middle, std::uint32_t index) {
    goal_ = &goal;
    index_ = index;
    consider_start();
    const int own = static_cast<int>(middle.y);
    for (int away = 0; away <= open_.height(); ++away) {
      const Rect near = goal.cells_within(least_gap_ + 1);
      if (own - away < near.y && own + away >= bottom_of(near)) break;
      search_row(own - away);
      if (away != 0) search_row(own + away);
    }
  }

 private:
  /// The start bounds the search, and is all that an agent in a tight spot can reach.
  void consider_start() {
    Terminal here = start_;
    if (!here.is_isolated)
      here.position = here.off_center ? std::optional(plane_point(*here.off_center)) : std::nullopt;
    if (!is_nearest_so_far(terminals_.point(here))) return;
    found_.add(here, index_);
  }

  void search_row(int y) {
    if (y < 0 || y >= open_.height()) return;
    const auto [left, right] = goal_->span_within(least_gap_ + 1, y + 0.5);
    const int begin = std::max(0, static_cast<int>(left) - 1);
    const int end = std::min(open_.width(), static_cast<int>(right) + 2);
    for (int first = open_.next_set(begin, end, y); first < end;) {
      const int last = open_.next_clear(first, end, y) - 1;
      const auto nearest_to = [&](int x, int slack) {
        return std::clamp(static_cast<int>(goal_->nearest_in_core({x + 0.5, 0}).x) + slack, first, last);
      };
      for (int x = nearest_to(first, -1); x <= nearest_to(last, 1); ++x) consider_cell({x, y});
      first = open_.next_set(last + 1, end, y);
    }
    if (const HalfLattice* lattice = terminals_.surface().half_lattice())
      search_gaps(*lattice, begin, end, y);
  }

  void search_gaps(const HalfLattice& lattice, int begin, int end, int y) {
    for (int block = 2 * begin / word_bits; block < words_for(2 * end); ++block) {
      for (Word points =
               lattice.points_off_centers(block, 2 * y) | lattice.points_off_centers(block, 2 * y + 1);
           points != 0; points &= points - 1)
        consider_cell({(block * word_bits + std::countr_zero(points)) / 2, y});
    }
  }

  void consider_cell(Cell cell) {
    for (int corner = 0; corner < corners_per_side_ * corners_per_side_; ++corner) {
      const std::optional<Terminal> terminal =
          terminals_.in_cell_or_gap(cell, {cell.x + corner % 2, cell.y + corner / 2});
      if (terminal && goal_->gap_to(terminals_.point(*terminal)) <= least_gap_ &&
          terminals_.region(*terminal) == region_ && is_nearest_so_far(terminals_.point(*terminal)))
        found_.add(*terminal, index_);
    }
  }

  /// Drops the places that this one is nearer than.
  bool is_nearest_so_far(Point point) {
    const double gap = goal_->gap_to(point);
    if (gap < least_gap_) found_.clear();
    least_gap_ = std::min(least_gap_, gap);
    return gap == least_gap_;
  }

  const TerminalFinder& terminals_;
  const BitPlane& open_;
  const Terminal& start_;
  std::uint64_t region_;
  Goals& found_;
  int corners_per_side_;
  double least_gap_ = 4.0 * Grid::max_side;

  const GoalRegion* goal_ = nullptr;
  std::uint32_t index_ = 0;
};

}  // namespace

void add_nearest_reachable(const TerminalFinder& terminals, const Terminal& start, const Request& request,
                           Goals& nearest) {
  NearestFinder finder(terminals, start, nearest);
  for (std::uint32_t index = 0; index < request.goals.size(); ++index) {
    const Goal& goal = request.goals[index];
    const Point middle = terminals.point(goal.at);
    finder.look_around(GoalRegion(middle, goal, request.options), middle, index);
  }
}

}  // namespace taut::detail
