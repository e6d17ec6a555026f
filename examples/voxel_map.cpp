// A* in three dimensions, with a goal test: a drone climbs through two hatches to anywhere on the top layer.

#include <array>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <taut/graph.hpp>

namespace {

using Voxel = std::array<int, 3>;
constexpr int side = 16;

bool is_air(int x, int y, int z) {
  if (x < 0 || y < 0 || z < 0 || x >= side || y >= side || z >= side) return false;
  if (z == 5) return x == 12 && y == 12;
  if (z == 10) return x == 2 && y == 12;
  return true;
}

/// A move may not cut a corner, so the whole box that it spans must be air.
bool can_fly(Voxel from, Voxel to) {
  for (const int x : {from[0], to[0]}) {
    for (const int y : {from[1], to[1]}) {
      if (!is_air(x, y, from[2]) || !is_air(x, y, to[2])) return false;
    }
  }
  return true;
}

}  // namespace

int main() {
  const auto neighbors = [](Voxel at, auto add) {
    for (const int dx : {-1, 0, 1}) {
      for (const int dy : {-1, 0, 1}) {
        for (const int dz : {-1, 0, 1}) {
          const Voxel next{at[0] + dx, at[1] + dy, at[2] + dz};
          if (next != at && can_fly(at, next)) add(next, std::sqrt(dx * dx + dy * dy + dz * dz));
        }
      }
    }
  };
  const auto layers_left = [](Voxel at) { return side - 1 - at[2]; };
  const auto is_on_top = [&](Voxel at) { return layers_left(at) == 0; };
  const auto route = taut::graph::astar(Voxel{0, 0, 0}, is_on_top, neighbors, layers_left);

  std::cout << "A flight of " << std::fixed << std::setprecision(2) << route.cost << " through "
            << route.nodes.size() << " voxels\n";
}
