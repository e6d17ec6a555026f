// A* on a hex map in axial coordinates. A plain struct of integers serves as the node.

#include <cstdlib>
#include <iostream>
#include <taut/graph.hpp>

namespace {

struct Hex {
  int q = 0;
  int r = 0;

  friend bool operator==(Hex, Hex) = default;
};

int steps_between(Hex a, Hex b) {
  return (std::abs(a.q - b.q) + std::abs(a.r - b.r) + std::abs(a.q + a.r - b.q - b.r)) / 2;
}

/// An island with a lake in its middle.
bool is_land(Hex hex) {
  const int from_middle = steps_between(hex, {0, 0});
  return from_middle >= 2 && from_middle <= 5;
}

}  // namespace

int main() {
  const Hex start{-3, 0};
  const Hex goal{3, 0};
  const auto neighbors = [](Hex hex, auto add) {
    for (const Hex step : {Hex{1, 0}, Hex{1, -1}, Hex{0, -1}, Hex{-1, 0}, Hex{-1, 1}, Hex{0, 1}}) {
      const Hex next{hex.q + step.q, hex.r + step.r};
      if (is_land(next)) add(next, 1);
    }
  };
  const auto route =
      taut::graph::astar(start, goal, neighbors, [&](Hex hex) { return steps_between(hex, goal); });

  std::cout << route.cost << " steps around the lake:";
  for (const Hex hex : route.nodes) std::cout << " (" << hex.q << ", " << hex.r << ')';
  std::cout << '\n';
}
