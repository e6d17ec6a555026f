#include "index/oracle.hpp"

#include <algorithm>
#include <optional>

namespace taut::detail {

void Oracle::trace(const Terminal& start, const Terminal& goal, Path& path) const {
  std::vector<Point>& points = path.points;
  add_half_path(metric_.end_point(start.vertex), start_turn_, points);
  const auto start_half = static_cast<std::ptrdiff_t>(points.size());
  add_half_path(metric_.end_point(goal.vertex), goal_turn_, points);
  points.pop_back();
  const auto hub = points.begin() + start_half - 1;
  std::reverse(hub + 1, points.end());
  if (runs_straight(hub[-1], hub[0], hub[1])) points.erase(hub);
}

/// Appends the turning points from an endpoint to the hub, both included.
void Oracle::add_half_path(HalfPoint end, std::uint32_t first_turn, std::vector<Point>& points) const {
  const HubTurn* turns = tables_.turns.data();
  const Metric metric = metric_;
  const HubTurn first = turns[first_turn];
  const EdgeShape shape = metric.edge_shape(
      end, metric.corner_point(first.at),
      first.next == no_index ? std::nullopt : std::optional(metric.corner_point(turns[first.next].at)));
  points.push_back(plane_point(end));
  if (shape.elbow) points.push_back(plane_point(*shape.elbow));
  for (std::uint32_t turn = shape.continues_straight ? first.next : first_turn; turn != no_index;
       turn = turns[turn].next)
    points.push_back(plane_point(metric.corner_point(turns[turn].at)));
}

void Oracle::tabulate(std::span<const Terminal> starts, std::span<const Terminal> goals,
                      std::span<Length> lengths) {
  start_to_hub_.resize(tables_.corner_count, no_path);
  std::vector<std::vector<LabelEntry>> goal_labels(goals.size());
  for (std::size_t goal = 0; goal < goals.size(); ++goal) append_label(goals[goal], goal_labels[goal]);
  std::vector<LabelEntry> start_label;
  auto out = lengths.begin();
  for (const Terminal& start : starts) {
    start_label.clear();
    append_label(start, start_label);
    for (const LabelEntry& entry : start_label) start_to_hub_[entry.hub] = entry.length;
    for (const std::vector<LabelEntry>& label : goal_labels) {
      Length best = no_path;
      for (const LabelEntry& entry : label) best = std::min(best, start_to_hub_[entry.hub] + entry.length);
      *out++ = best;
    }
    for (const LabelEntry& entry : start_label) start_to_hub_[entry.hub] = no_path;
  }
}

}  // namespace taut::detail
