#include "world/route.hpp"

#include <algorithm>

#include "geometry/cell_walk.hpp"

namespace taut::detail {

/// Whether the last leg is a segment that points at a vertex.
bool WorldRoute::goes_straight_on(const Lattice& lattice, Vertex to) const {
  if (legs_.empty() || legs_.back().side != by_segment) return false;
  const auto whole_point = [&](Vertex at) {
    const Axial axial = lattice.is_hex() ? to_axial(lattice.hex, {at.x, at.y}) : Axial{at.x, at.y};
    return Point{1.0 * axial.q, 1.0 * axial.r};
  };
  return runs_straight(whole_point(legs_.size() == 1 ? start_ : legs_[legs_.size() - 2].to),
                       whole_point(end()), whole_point(to));
}

void WorldRoute::write(const Lattice& lattice, Path& path) const {
  clear_points(path);
  const auto add_point = [&](Vertex at) {
    path.last_cell = lattice.cell(at);
    path.points.push_back(lattice.center(path.last_cell));
    if (lattice.floors > 1) path.floors.push_back(path.last_cell.floor);
  };
  add_point(start_);
  path.first_cell = path.last_cell;
  path.length = 0;
  for (const Leg& leg : legs_) {
    const std::size_t segment = path.points.size() - 1;
    add_point(leg.to);
    if (leg.crosses_seam) path.wraps.push_back(segment);
    if (leg.side == by_link) {
      path.links.push_back({segment, leg.link});
    } else if (leg.side == by_segment) {
      path.length += distance(path.points[segment], path.points.back());
    } else {
      path.length += leg.steps * (is_diagonal(leg.side) && !lattice.is_hex() ? std::numbers::sqrt2 : 1);
    }
  }
}

double WorldRoute::cost(const WorldGround& ground, const Options& options) const {
  const StepPrices prices(ground, options, 1, options.diagonal.length);
  const std::span<const Link> links = ground.structure->links();
  const unsigned alternates = options.diagonal.alternates ? 1 : 0;
  double sum = 0;
  auto heading = static_cast<Direction>(options.heading);
  unsigned parity = 0;
  Vertex at = start_;
  for (const Leg& leg : legs_) {
    if (leg.side == by_link) {
      sum += links[leg.link].cost;
    } else if (prices.is_uniform() && alternates == 0) {
      sum += prices.turn(heading, leg.side) + leg.steps * prices.uniform_step(leg.side);
    } else {
      sum += prices.turn(heading, leg.side);
      for (int left = leg.steps; left != 0; --left) {
        const Vertex next = left == 1 ? leg.to : ground.lattice.beside(at, leg.side);
        sum += prices.step(ground.layout().id(at), ground.layout().id(next), leg.side, parity);
        parity ^= leg.side & alternates;
        at = next;
      }
    }
    heading = leg.side;
    at = leg.to;
  }
  return sum;
}

void reverse_path(Path& path) {
  std::swap(path.first_cell, path.last_cell);
  std::reverse(path.points.begin(), path.points.end());
  std::reverse(path.floors.begin(), path.floors.end());
  std::reverse(path.links.begin(), path.links.end());
  std::reverse(path.wraps.begin(), path.wraps.end());
  for (TakenLink& link : path.links) link.segment = path.points.size() - 2 - link.segment;
  for (std::size_t& segment : path.wraps) segment = path.points.size() - 2 - segment;
}

}  // namespace taut::detail
