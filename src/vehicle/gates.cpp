#include "vehicle/gates.hpp"

#include <algorithm>
#include <optional>

namespace taut::detail::driving {
namespace {

Point nearest_on_run(const Segment& run, Point point) {
  return {std::clamp(point.x, run.from.x, run.to.x), std::clamp(point.y, run.from.y, run.to.y)};
}

/// Of the walls within `range`, the nearest that lies against `away` from the point.
std::optional<Segment> nearest_wall(WallMap& walls, Point point, Point away, double range) {
  std::optional<Segment> nearest;
  walls.any_run_in(&WallMap::Tile::walls, point - Point{range, range}, point + Point{range, range},
                   [&](const SideRun& run) {
                     const Point offset = nearest_on_run(run.segment(), point) - point;
                     if (dot(offset, away) > 0 || norm(offset) >= range) return false;
                     range = norm(offset);
                     nearest = run.segment();
                     return false;
                   });
  return nearest;
}

/// The shortest segment between the walls on both sides of a point.
std::optional<Segment> gap_around(WallMap& walls, Point point, double range) {
  const std::optional<Segment> near = nearest_wall(walls, point, {}, range);
  if (!near) return std::nullopt;
  const std::optional<Segment> far = nearest_wall(walls, point, nearest_on_run(*near, point) - point, range);
  if (!far) return std::nullopt;
  const Point on_near = nearest_on_run(*near, nearest_on_run(*far, nearest_on_run(*near, point)));
  return Segment{on_near, nearest_on_run(*far, on_near)};
}

}  // namespace

void Gates::reset(const Driver& driver) {
  driver_ = &driver;
  probed_nodes_.clear();
  gate_of_probe_.clear();
  gate_middles_.clear();
  gates_.clear();
}

Gate* Gates::on_way(Point from, double range) {
  for (Guide::Node node = graph_.node_at(from); node != PassageGraph::none && range > 0;
       node = guide_.next(node)) {
    if (Gate* const gate = at(node)) return gate;
    range -= graph_.block_side();
  }
  return nullptr;
}

Gate* Gates::on_ray(Point from, Point direction, double range) {
  for (int blocks = 0; blocks * graph_.block_side() < range; ++blocks) {
    const Guide::Node node = graph_.node_at(from + blocks * graph_.block_side() * direction);
    if (node == PassageGraph::none) break;
    if (Gate* const gate = at(node)) return gate;
  }
  return nullptr;
}

Gate* Gates::at(Guide::Node node) {
  const auto [number, is_new] = probed_nodes_.insert(node);
  if (is_new) gate_of_probe_.push_back(probe(graph_.sample(node)));
  return gate_of_probe_[number] == no_gate ? nullptr : &gates_[gate_of_probe_[number]];
}

NodeId Gates::probe(Point point) {
  const Footprint& body = driver_->body;
  const double widest = 1.25 * body.width + 0.5;
  const std::optional<Segment> gap = gap_around(driver_->walls, point, widest + 1);
  if (!gap) return no_gate;
  const Point across = gap->to - gap->from;
  if (norm(across) < body.width || norm(across) > widest) return no_gate;
  const Point twice_middle = gap->from + gap->to;
  const auto [gate, is_new] = gate_middles_.insert(static_cast<std::uint64_t>(twice_middle.y) << 32U |
                                                   static_cast<std::uint64_t>(twice_middle.x));
  if (is_new) gates_.push_back({0.5 * twice_middle, (1 / norm(across)) * perpendicular(across)});
  return gate;
}

}  // namespace taut::detail::driving
