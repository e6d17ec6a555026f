#include "index/oracle.hpp"

#include <algorithm>
#include <optional>

namespace taut::detail {

void Oracle::trace(const Terminal& start, const Terminal& goal, Path& path) const {
  std::vector<Point>& points = path.points;
  add_arm(metric_.end_point(start.vertex), start_turn_, points);
  const auto start_arm = static_cast<std::ptrdiff_t>(points.size());
  add_arm(metric_.end_point(goal.vertex), goal_turn_, points);
  points.pop_back();
  const auto hub = points.begin() + start_arm - 1;
  std::reverse(hub + 1, points.end());
  if (runs_straight(hub[-1], hub[0], hub[1])) points.erase(hub);
}

/// Appends the turning points from an end to the hub: two at least.
void Oracle::add_arm(HalfPoint end, std::uint32_t first_turn, std::vector<Point>& points) const {
  const HubTurn* turns = tables_.turns.data();
  const Metric metric = metric_;
  const HubTurn first = turns[first_turn];
  const Approach approach = metric.approach(
      end, metric.corner_point(first.at),
      first.next == nothing ? std::nullopt : std::optional(metric.corner_point(turns[first.next].at)));
  points.push_back(plane_point(end));
  if (approach.elbow) points.push_back(plane_point(*approach.elbow));
  for (std::uint32_t turn = approach.runs_through ? first.next : first_turn; turn != nothing;
       turn = turns[turn].next)
    points.push_back(plane_point(metric.corner_point(turns[turn].at)));
}

void Oracle::tabulate(std::span<const Terminal> starts, std::span<const Terminal> goals,
                      std::span<Length> lengths) {
  start_to_hub_.resize(tables_.corner_count, no_path);
  std::vector<std::vector<Label>> goal_labels(goals.size());
  for (std::size_t goal = 0; goal < goals.size(); ++goal) add_labels(goals[goal], goal_labels[goal]);
  std::vector<Label> start_labels;
  auto entry = lengths.begin();
  for (const Terminal& start : starts) {
    start_labels.clear();
    add_labels(start, start_labels);
    for (const Label& label : start_labels) start_to_hub_[label.hub] = label.length;
    for (const std::vector<Label>& labels : goal_labels) {
      Length best = no_path;
      for (const Label& label : labels) best = std::min(best, start_to_hub_[label.hub] + label.length);
      *entry++ = best;
    }
    for (const Label& label : start_labels) start_to_hub_[label.hub] = no_path;
  }
}

}  // namespace taut::detail
