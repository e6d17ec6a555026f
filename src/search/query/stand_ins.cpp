#include "search/query/stand_ins.hpp"

#include <algorithm>
#include <cmath>

#include "geometry/cell_walk.hpp"

namespace taut::detail {
namespace {

/// Goes out from each goal row by row, and asks once for each run of open vertices whether it is reachable.
class StandInFinder {
 public:
  StandInFinder(const Footing& footing, const Terminal& start, Goals& found)
      : footing_(footing),
        open_(*footing.surface().ground().open),
        start_(start),
        region_(footing.region(start)),
        found_(found) {}

  void look_around(const Goal& goal, std::uint32_t index) {
    goal_ = &goal;
    index_ = index;
    target_ = point_of(goal.at, footing_.vertices());
    const Vertex own = vertex_of(goal.at);
    corner_ = {own.x - goal.at.x, own.y - goal.at.y};
    const bool is_open_by_vertex = footing_.surface().has_gates();
    shift_ = is_open_by_vertex ? Vertex{} : corner_;
    consider(is_open_by_vertex ? start_.vertex
                               : Vertex{start_.cell.x + corner_.x, start_.cell.y + corner_.y});
    for (int away = 0; away <= std::min<double>(open_.height(), radius() + 2); ++away) {
      search_row(own.x - shift_.x, own.y - shift_.y - away);
      if (away != 0) search_row(own.x - shift_.x, own.y - shift_.y + away);
    }
  }

 private:
  /// How far from the goal a stand-in may still be.
  [[nodiscard]] double radius() const { return least_gap_ + goal_->within; }

  void search_row(int middle, int y) {
    const double dy = std::max(0.0, std::abs(y + shift_.y - target_.y) - 1);
    if (y < 0 || y >= open_.height() || dy > radius()) return;
    const int reach = static_cast<int>(std::sqrt(radius() * radius() - dy * dy)) + 2;
    const int end = std::min(open_.width(), middle + reach + 1);
    // A real position may be as near to a neighbor of its own vertex.
    const int slack = goal_->at.position ? 1 : 0;
    for (int first = open_.next_set(std::max(0, middle - reach), end, y); first < end;) {
      const int last = open_.next_clear(first, end, y) - 1;
      for (int x = std::clamp(middle - slack, first, last); x <= std::clamp(middle + slack, first, last); ++x)
        consider({x + shift_.x, y + shift_.y});
      first = open_.next_set(last + 1, end, y);
    }
  }

  void consider(Vertex vertex) {
    const double gap = distance(target_, footing_.point(vertex)) - goal_->within;
    if (gap > least_gap_) return;
    const std::optional<Terminal> terminal =
        footing_.in_cell({vertex.x - corner_.x, vertex.y - corner_.y}, vertex);
    if (!terminal || footing_.region(*terminal) != region_) return;
    if (gap < least_gap_) found_.clear();
    least_gap_ = gap;
    found_.add(*terminal, index_);
  }

  const Footing& footing_;
  const BitPlane& open_;
  const Terminal& start_;
  std::uint64_t region_;
  Goals& found_;
  double least_gap_ = 4.0 * Grid::max_side;

  const Goal* goal_ = nullptr;
  std::uint32_t index_ = 0;
  Point target_;
  Vertex corner_;  // from the goal's cell to its vertex; a stand-in is the same corner of another cell
  Vertex shift_;   // from a bit of `open_` to its vertex
};

}  // namespace

void add_stand_ins(const Footing& footing, const Terminal& start, std::span<const Goal> goals,
                   Goals& stand_ins) {
  StandInFinder finder(footing, start, stand_ins);
  for (std::uint32_t index = 0; index < goals.size(); ++index) finder.look_around(goals[index], index);
}

}  // namespace taut::detail
