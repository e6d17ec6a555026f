#pragma once

#include <limits>
#include <vector>

#include "world/distance.hpp"
#include "world/space.hpp"

namespace taut::detail {

/// A search in a world as its engines see it. It must stay where it is.
struct WorldProblem {
  const Options* options = nullptr;
  WorldGround ground;
  WorldSpace space;

  /// `astar`, `jps`, `theta` or `lazy_theta`.
  Algorithm algorithm = Algorithm::astar;

  /// Whether it must run on the general search, strictly by least f.
  bool is_strict = false;

  /// Whether it runs against the direction of travel.
  bool is_reversed = false;

  /// Whether it is a planner's query that nobody observes: see `Dense`.
  bool has_dense_storage = false;

  /// Tiles keep no parents, and cannot find the way back where a step is lost in the rounding of g.
  bool may_use_tiles = true;

  /// Where it starts, each at its price.
  Places seeds;

  /// A flood has none. The least price is 0.
  Places goals;

  /// No greater g is reached.
  double limit = std::numeric_limits<double>::max();

  WorldDistance::Metric metric;
  WorldDistance distance;
  double weight = 1;

  /// The length of a diagonal that it runs with.
  double diagonal = Diagonal().length;

  /// Call it after each edit.
  void bind(const AgentSurface& surface, Moves moves) {
    ground = WorldGround(surface, *options, moves);
    space.bind(ground, *options, diagonal);
  }

  [[nodiscard]] bool is_flood() const { return goals.empty(); }
  [[nodiscard]] bool keeps_ties() const { return options->ties != Ties::any; }

  /// `distance` for a state. It counts alternating diagonals as 1.5, which is half a step too much for an odd
  /// number that starts with a short one.
  [[nodiscard]] double heuristic(WorldSpace::State state, Vertex at) const {
    const bool is_next_short = options->diagonal.alternates && space.parity_of(state) == 0;
    return is_next_short ? std::max(0.0, distance(at) - ground.least_cost() * world_unit / 2) : distance(at);
  }
};

}  // namespace taut::detail
