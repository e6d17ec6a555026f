#include "search/tuned/exact/ends.hpp"

#include <algorithm>
#include <utility>

namespace taut::detail {
namespace {

/// How many cones an unlimited scan may take before a horizon is used instead: min(per_cell * length, most).
struct ScanEffort {
  double per_cell;
  double most;

  [[nodiscard]] std::int64_t for_length(double length) const {
    return static_cast<std::int64_t>(std::min(per_cell * length, most));
  }
};

constexpr ScanEffort first_scans{4, 1000};
constexpr ScanEffort later_scans{48, 6000};
constexpr double short_trip = 64;

/// Whether walls are many and solid. Unlimited scans are cheap then, and a long trip's path is seldom
/// straight enough for the first horizon.
bool has_cheap_scans(const Surface& surface) {
  return surface.wall_count() > 2 * surface.corner_count() &&
         12 * surface.wall_count() > surface.layout().size();
}

}  // namespace

void Ends::begin(const Surface& surface, const Problem& problem) {
  problem_ = &problem;
  start_ = end_point(problem.start, problem.vertices);
  to_goals_.measure_to(problem);
  in_sight_ = {};
  nearest_ = longest_ = endless;
  for (std::uint32_t index = 0; index < problem.goals.all().size(); ++index) {
    const double length = distance(start_, goal(index));
    nearest_ = std::min(nearest_, length);
    if (length < in_sight_.length && start_sees(surface, index)) in_sight_ = {index, length};
  }
  widest_horizon_ = nearest_ + surface.layout().width() + surface.layout().height();
  first_effort_ = has_cheap_scans(surface) && nearest_ > short_trip ? first_scans.for_length(nearest_) : 0;
  effort_tried_ = 0;
}

bool Ends::start_sees(const Surface& surface, std::uint32_t index) const {
  const Terminal& from = problem_->start;
  const Terminal& to = problem_->goals.all()[index];
  if (from.position || to.position) {
    CellWalk walk(surface.rows(), from.cell);
    return walk.follow(start_, goal(index)) && walk.finish(to.cell);
  }
  const int dx = to.vertex.x - from.vertex.x;
  const int dy = to.vertex.y - from.vertex.y;
  return from.faces(dx, dy) && to.faces(-dx, -dy) &&
         Sight(surface).is_clear(half_point(from.vertex, problem_->vertices),
                                 half_point(to.vertex, problem_->vertices));
}

std::span<const Edge> Ends::scan(double length, bool keeps_horizon, EdgeFinder& finder) {
  longest_ = endless;
  if (length < widest_horizon_) {
    const std::int64_t effort =
        keeps_horizon ? std::exchange(first_effort_, 0) : later_scans.for_length(length);
    if (effort != 0 && std::exchange(effort_tried_, effort) != effort) {
      if (const auto edges = scan_within(Horizon(effort), finder)) return *edges;
    }
    longest_ = length;
  }
  return scan_within(Horizon(), finder).value_or(std::span<const Edge>());
}

std::optional<std::span<const Edge>> Ends::scan_within(Horizon horizon, EdgeFinder& finder) {
  approaches_.clear();
  for (std::uint32_t index = 0; index < problem_->goals.all().size() && !horizon.is_spent(); ++index) {
    if (distance(start_, goal(index)) <= std::min(longest_, in_sight_.length))
      approaches_.add(*problem_, index, longest_, finder, horizon);
  }
  target_ = to_goals_.disc_within(longest_);
  horizon.aim(start_, target_, longest_);
  const std::span<const Edge> edges = finder.from_end(start_, problem_->start.exits, 0, horizon);
  return horizon.is_spent() ? std::nullopt : std::optional(edges);
}

}  // namespace taut::detail
