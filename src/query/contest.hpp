#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "geometry/relaxation.hpp"
#include "search/problem.hpp"

namespace taut::detail {

/// Among narrow passages a path has so many bends that moving them would take longer than the search.
inline Relaxation::Freedom freedom_of(const Surface& surface, const Problem& problem) {
  return {problem.is_short_trip || !has_narrow_passages(surface), problem.may_leave_vertices,
          !problem.is_short_trip};
}

/// Tuned post smoothing on unequal costs searches up to three times, and keeps the route that is cheapest
/// once relaxed. A round is left out if the earlier ones show that it has little to gain.
class Contest {
 public:
  /// Starts one if it suits the problem.
  void begin(const Surface& surface, const Problem& problem);

  /// Whether one with a single goal starts with `exact`.
  static bool has_flat_round(const Surface& surface, const Problem& problem);

  [[nodiscard]] bool is_on() const { return round_ != Round::over; }
  void end() { round_ = Round::over; }

  /// What this round is to search.
  [[nodiscard]] Problem& problem() { return trial_; }

  /// Takes the round's route and its engine's `found_cost`, and begins the next round if there is one.
  void judge(const Surface& surface, const Problem& problem, std::span<const Point> route, double found_cost);

  [[nodiscard]] const std::vector<Point>& winner() const { return winner_; }

 private:
  /// In their order.
  enum class Round : std::uint8_t {
    /// `exact`, as if all cells had the usual cost. It is for a map with little paint.
    flat,
    /// A* with `Problem::interpolates`, which finds the best way where single steps can miss it by 8%.
    interpolated,
    /// A*, so that no answer is dearer than the best path of single steps.
    steps,
    over,
  };

  void enter(Round round, const Problem& problem);
  [[nodiscard]] Round round_after_flat(const Paint& paint, const Problem& problem, double flat_cost) const;

  Round round_ = Round::over;
  Problem trial_;
  Relaxation relaxation_;
  Path contender_;
  std::vector<Point> winner_;
  double winning_cost_ = 0;
};

}  // namespace taut::detail
