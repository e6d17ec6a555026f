#pragma once

#include <cmath>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "taut/detail/heap.hpp"
#include "world/places.hpp"
#include "world/prices.hpp"

namespace taut::detail {

/// The heuristic of a world: the least cost to a goal if there were no walls, by way of any links. It is
/// consistent, and infinite on a floor from which no links lead to a goal.
///
/// Each floor has *targets*: the goals, and the ends of the links that are worth going to, each with the
/// least cost from there on. Dijkstra's algorithm finds them, from the goals back through the links.
class WorldDistance {
 public:
  /// How to measure on open ground.
  struct Metric {
    double straight = 0;  // the least cost of such a step; 0 makes every value 0
    double diagonal = 0;
    bool is_euclidean = false;
  };

  /// Reversed, it measures from the goals. If there are many links, values far above that of `start` are cut
  /// down unless that is null.
  void aim(const WorldGround& ground, Metric metric, std::span<const Place> goals, bool is_reversed,
           const Vertex* start);

  [[nodiscard]] TAUT_INLINE double operator()(Vertex at) const {
    if (only_goal_) [[likely]] {
      const Spot spot = spot_of(at, 0);
      return measure(std::abs(spot.x - only_goal_->x), std::abs(spot.y - only_goal_->y));
    }
    const int floor = lattice_.floor_of(at);
    const Spot spot = spot_of(at, floor);
    double least = most_;
    if (has_point_targets_) {
      for (const Target& target : targets_[static_cast<std::size_t>(floor)])
        least = std::min(least, target.price + measure(std::abs(spot.x - target.box.low.x),
                                                       std::abs(spot.y - target.box.low.y)));
      return least;
    }
    for (const Target& target : targets_[static_cast<std::size_t>(floor)])
      least = std::min(least, target.price + between({spot, spot}, target.box));
    return planar_share_ == 0 ? least : std::max(least, planar(spot));
  }

 private:
  /// A place on a floor. Along a row or column of hexes it counts half cells.
  struct Spot {
    int x;
    int y;
  };

  struct Box {
    Spot low;
    Spot high;
  };

  struct Target {
    Box box;
    double price;
  };

  struct OpenBundle {
    double price = std::numeric_limits<double>::infinity();
    std::size_t number = 0;

    [[nodiscard]] bool precedes(const OpenBundle& other) const {
      return price != other.price ? price < other.price : number < other.number;
    }
  };

  [[nodiscard]] TAUT_INLINE Spot spot_of(Vertex at, int floor) const {
    const int y = at.y - floor * lattice_.floor_pitch();
    return {(at.x << halves_x_) + ((y ^ first_push_) & halves_x_),
            (y << halves_y_) + ((at.x ^ first_push_) & halves_y_)};
  }
  [[nodiscard]] Box box_of(Rect cells, int floor) const;

  [[nodiscard]] TAUT_INLINE double between(const Box& a, const Box& b) const {
    int dx = positive_part(b.low.x - a.high.x) | positive_part(a.low.x - b.high.x);
    int dy = positive_part(b.low.y - a.high.y) | positive_part(a.low.y - b.high.y);
    if (lattice_.wrap != Wrap::none) {
      dx = std::min(dx, positive_part(period_.x - dx - (a.high.x - a.low.x) - (b.high.x - b.low.x)));
      dy = std::min(dy, positive_part(period_.y - dy - (a.high.y - a.low.y) - (b.high.y - b.low.y)));
    }
    return measure(dx, dy);
  }

  [[nodiscard]] TAUT_INLINE double measure(int dx, int dy) const {
    const double first = forms_[0] * dx + forms_[1] * dy;
    const double second = forms_[2] * dx + forms_[3] * dy;
    return is_euclidean_ ? std::sqrt(first * first + second * second) : std::max(first, second);
  }

  [[nodiscard]] double planar(Spot spot) const;
  void set_metric(Metric metric);
  void box_goals(std::span<const Place> goals);
  void add_target(int floor, const Target& target);
  void follow_links(const Vertex* start);

  Lattice lattice_;
  int halves_x_ = 0;
  int halves_y_ = 0;
  int first_push_ = 0;
  Spot period_{};
  std::array<double, 4> forms_{};  // two linear functions of an offset, whose greater is its cost
  bool is_euclidean_ = false;

  std::vector<std::vector<Target>> targets_;  // by floor
  double most_ = 0;
  bool has_point_targets_ = false;  // and neither seams nor bundles of several links
  std::optional<Spot> only_goal_;   // if there is nothing more to it

  // Bundles of several links blur their ends. Then the way to a goal as if all floors were one, times this
  // share, is a second bound.
  double planar_share_ = 0;
  std::vector<Target> goal_boxes_;

  std::span<const LinkTable::Bundle> bundles_;
  std::vector<double> prices_;  // by bundle
  Heap<OpenBundle> open_;
  std::vector<int> goal_groups_;
};

}  // namespace taut::detail
