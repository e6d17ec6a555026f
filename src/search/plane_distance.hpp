#pragma once

#include <cstddef>
#include <limits>
#include <vector>

#include "geometry/cell_walk.hpp"
#include "search/problem.hpp"

namespace taut::detail {

inline constexpr double endless = std::numeric_limits<double>::infinity();

struct Disc {
  Point center;
  double radius = 0;
};

/// Where a path starts or ends in the plane, as finely as sight is tested.
inline Point end_point(const Terminal& terminal, Vertices vertices) {
  return as_sighted(terminal.point(vertices));
}

/// Estimates how far the nearest goal is from any point of the plane.
class PlaneDistance {
 public:
  void measure_to(const Problem& problem);

  /// A lower bound.
  [[nodiscard]] TAUT_INLINE double straight(Point from) const {
    return goals_.size() == 1 ? distance(from, all_.low) : straight_to_many(from);
  }

  /// The problem's heuristic, weighted.
  [[nodiscard]] TAUT_INLINE double estimate(Point from) const {
    return weight_ * (heuristic_ == Heuristic::euclidean ? straight(from) : to_boxes(heuristic_, from));
  }

  [[nodiscard]] double weight() const { return weight_; }
  void drop_weight() { weight_ = 1; }

  /// Whether the estimate is the lower bound, times a weight above 1.
  [[nodiscard]] bool is_greedy() const { return heuristic_ == Heuristic::euclidean && weight_ > 1; }

  /// Whether the estimate is the lower bound.
  [[nodiscard]] bool is_straight() const { return heuristic_ == Heuristic::euclidean && weight_ == 1; }

  /// A disc around the goals that a path of at most this length can reach.
  [[nodiscard]] Disc disc_within(double length) const;

 private:
  /// Boxes suit goals that lie together. Of scattered ones, those nearest to the start are measured singly.
  static constexpr std::size_t most_singles = 8;

  struct Box {
    Point low{endless, endless};
    Point high{-endless, -endless};

    void include(Point point);
  };

  [[nodiscard]] double straight_to_many(Point from) const;
  [[nodiscard]] double to_boxes(Heuristic heuristic, Point from) const;

  Point start_;
  std::vector<Point> goals_;  // the `single_count_` nearest to the start come first
  std::size_t single_count_ = 0;
  double to_others_ = endless;  // from the start to the nearest of the rest
  std::vector<Box> boxes_;
  Box all_;
  Heuristic heuristic_ = Heuristic::euclidean;
  double weight_ = 1;
};

}  // namespace taut::detail
