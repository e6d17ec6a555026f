#pragma once

#include <cstdint>
#include <vector>

#include "taut/path.hpp"
#include "world/space.hpp"

namespace taut::detail {

/// A way through a world from vertex to vertex.
class WorldRoute {
 public:
  /// Steps in one direction, one step across a seam, a link or a segment.
  struct Leg {
    Vertex to;
    Direction side;
    std::uint32_t link = 0;
    int steps = 0;
    bool crosses_seam = false;
  };

  void begin(Vertex start) {
    start_ = start;
    legs_.clear();
  }

  /// Adds one edge.
  void add(const Lattice& lattice, Vertex to, Direction side, std::uint32_t link = 0) {
    if (side == by_segment && goes_straight_on(lattice, to)) legs_.pop_back();
    if (side >= by_link) return legs_.push_back({to, side, link});
    if (lattice.beside(end(), side) != to) return legs_.push_back({to, side, 0, 1, true});
    add_steps(to, side, 1);
  }

  void add_steps(Vertex to, Direction side, int steps) {
    if (steps == 0) return;
    if (legs_.empty() || legs_.back().side != side || legs_.back().crosses_seam) legs_.push_back({to, side});
    legs_.back().to = to;
    legs_.back().steps += steps;
  }

  [[nodiscard]] Vertex start() const { return start_; }
  [[nodiscard]] Vertex end() const { return legs_.empty() ? start_ : legs_.back().to; }

  /// Sets a path's points, floors, links, wraps, first and last cell, and length.
  void write(const Lattice& lattice, Path& path) const;

  /// The cost of a route of steps and links.
  [[nodiscard]] double cost(const WorldGround& ground, const Options& options) const;

 private:
  [[nodiscard]] bool goes_straight_on(const Lattice& lattice, Vertex to) const;

  Vertex start_;
  std::vector<Leg> legs_;
};

/// Empties the lists of a path, and keeps their memory.
inline void clear_points(Path& path) {
  path.points.clear();
  path.floors.clear();
  path.links.clear();
  path.wraps.clear();
}

/// The same way in the other direction, which may not be legal.
void reverse_path(Path& path);

inline int floor_at_point(const Path& path, std::size_t point) {
  return point < path.floors.size() ? path.floors[point] : path.first_cell.floor;
}

inline Cell cell_at_point(const Lattice& lattice, const Path& path, std::size_t point) {
  return lattice.cell_of(Endpoint::at(path.points[point], floor_at_point(path, point)));
}

}  // namespace taut::detail
