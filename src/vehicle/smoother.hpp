#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>

#include "vehicle/course.hpp"
#include "vehicle/ends.hpp"

namespace taut::detail::driving {

/// Lowers the price of a course, and keeps it clear. Each round cuts the course into short legs, replaces
/// runs of them by single curves, and then nudges the waypoints that are left.
class Smoother {
 public:
  /// The driver and the goal must outlive it.
  Smoother(const Driver& driver, const GoalRegion& goal, Course course);

  /// Tries one shortcut, or one size of nudge on one waypoint, and says whether all is done.
  bool step();

  [[nodiscard]] const Course& course() const { return course_; }

 private:
  enum class Stage : std::uint8_t { shortcuts, nudges, removals };

  /// What comes before or after some legs.
  struct Neighbor {
    std::optional<Move> move;
    int gear = 0;
  };

  /// The legs from `first` up to `last`, and what they cost in their place.
  struct Window {
    std::size_t first = 0;
    std::size_t last = 0;
    Neighbor before;
    Neighbor after;
    double price = 0;
  };

  [[nodiscard]] Window window(std::size_t first, std::size_t last) const;
  [[nodiscard]] double price_in(const Window& window, std::span<const Leg> legs) const;
  [[nodiscard]] Leg leg(const Stance& from, const Curve& curve) const;

  bool begin_round();
  void subdivide();
  bool shortcut(std::size_t first, std::size_t last);
  bool steer_across(const Window& window, const Stance& to);
  bool nudge(std::size_t waypoint, double size);
  bool move_waypoint(const Window& window, const Stance& via);

  const Driver& driver_;
  const GoalRegion& goal_;
  Course course_;

  int round_ = 0;
  double price_before_round_ = infinity;
  Stage stage_ = Stage::shortcuts;
  std::size_t place_ = 0;   // the leg or waypoint that is next
  std::size_t stride_ = 0;  // how many legs a shortcut spans
  double nudge_size_ = 0;
  int repeats_ = 0;
};

}  // namespace taut::detail::driving
