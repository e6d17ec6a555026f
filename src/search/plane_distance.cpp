#include "search/plane_distance.hpp"

#include <algorithm>
#include <numbers>
#include <tuple>

namespace taut::detail {
namespace {

double span_of(Heuristic heuristic, double dx, double dy) {
  switch (heuristic) {
    case Heuristic::euclidean:
      return length_of(dx, dy);
    case Heuristic::octile:
      return std::max(dx, dy) + (std::numbers::sqrt2 - 1) * std::min(dx, dy);
    case Heuristic::manhattan:
      return dx + dy;
    case Heuristic::chebyshev:
      return std::max(dx, dy);
    default:
      return 0;
  }
}

}  // namespace

void PlaneDistance::Box::include(Point point) {
  low = {std::min(low.x, point.x), std::min(low.y, point.y)};
  high = {std::max(high.x, point.x), std::max(high.y, point.y)};
}

void PlaneDistance::measure_to(const Problem& problem) {
  heuristic_ = problem.heuristic;
  weight_ = problem.weight;
  start_ = end_point(problem.start, problem.vertices);
  goals_.clear();
  all_ = {};
  // The goals' own boxes, shrunk or stretched to the points that each holds.
  const auto boxes = problem.goals.boxes();
  boxes_.assign(boxes.size(), {});
  for (const Terminal& goal : problem.goals.all()) {
    const auto holder = std::find_if(boxes.begin(), boxes.end() - 1,
                                     [&](const Goals::Box& box) { return box.holds(goal.vertex); });
    goals_.push_back(end_point(goal, problem.vertices));
    boxes_[static_cast<std::size_t>(holder - boxes.begin())].include(goals_.back());
    all_.include(goals_.back());
  }
  const auto ranked = static_cast<std::ptrdiff_t>(std::min(goals_.size(), most_singles + 1));
  std::partial_sort(goals_.begin(), goals_.begin() + ranked, goals_.end(), [&](Point a, Point b) {
    return std::tuple(squared_distance(start_, a), a.y, a.x) <
           std::tuple(squared_distance(start_, b), b.y, b.x);
  });
  single_count_ = std::min(goals_.size(), most_singles);
  to_others_ = single_count_ < goals_.size() ? distance(start_, goals_[single_count_]) : endless;
}

Disc PlaneDistance::disc_within(double length) const {
  const double limit = length * (1 + 1e-9);
  Box box = all_;
  if (limit < to_others_) {
    box = {goals_.front(), goals_.front()};
    for (std::size_t i = 1; i < single_count_ && distance(start_, goals_[i]) <= limit; ++i)
      box.include(goals_[i]);
  }
  return {{(box.low.x + box.high.x) / 2, (box.low.y + box.high.y) / 2}, distance(box.low, box.high) / 2};
}

double PlaneDistance::straight_to_many(Point from) const {
  double least = to_others_ - distance(start_, from);
  for (std::size_t i = 0; i < single_count_; ++i) least = std::min(least, distance(from, goals_[i]));
  return to_others_ == endless ? least : std::max(least, to_boxes(Heuristic::euclidean, from));
}

double PlaneDistance::to_boxes(Heuristic heuristic, Point from) const {
  double least = endless;
  for (const Box& box : boxes_) {
    const double dx = std::max({box.low.x - from.x, from.x - box.high.x, 0.0});
    const double dy = std::max({box.low.y - from.y, from.y - box.high.y, 0.0});
    least = std::min(least, span_of(heuristic, dx, dy));
  }
  return least;
}

}  // namespace taut::detail
