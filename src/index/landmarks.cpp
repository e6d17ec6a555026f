#include "index/landmarks.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "grid/disjoint_sets.hpp"

namespace taut::detail {
namespace {

using Landmarks = std::array<CornerId, Tables::most_landmarks>;

std::vector<CornerId> largest_part(const CornerGraph& graph) {
  const std::uint32_t count = graph.corners.size();
  DisjointSets parts;
  parts.reset(count);
  for (CornerId corner = 0; corner < count; ++corner) {
    for (const CornerId next : graph.links[corner]) parts.unite(corner, next);
  }
  parts.flatten();
  std::vector<std::uint32_t> sizes(count);
  for (CornerId corner = 0; corner < count; ++corner) ++sizes[parts.root(corner)];
  const auto largest = static_cast<CornerId>(std::max_element(sizes.begin(), sizes.end()) - sizes.begin());
  std::vector<CornerId> part;
  for (CornerId corner = 0; corner < count; ++corner) {
    if (parts.root(corner) == largest) part.push_back(corner);
  }
  return part;
}

/// The corners nearest to the four corners and then the four sides of the box around them all.
Landmarks choose_landmarks(const CornerGraph& graph) {
  const std::vector<CornerId> part = largest_part(graph);
  Rect box;
  for (const CornerId corner : part)
    box = enclosing(box, {graph.corners.point(corner).x, graph.corners.point(corner).y, 1, 1});
  constexpr std::array<Direction, Tables::most_landmarks> sides{
      north_west, south_east, north_east, south_west, north, south, east, west};
  Landmarks landmarks{};
  std::transform(sides.begin(), sides.end(), landmarks.begin(), [&](Direction side) {
    const HalfPoint aim{box.x + (step_x[side] + 1) * box.width / 2,
                        box.y + (step_y[side] + 1) * box.height / 2};
    const auto away = [&](CornerId corner) {
      return graph.corners.metric().length(aim, graph.corners.point(corner));
    };
    return *std::min_element(part.begin(), part.end(),
                             [&](CornerId a, CornerId b) { return away(a) < away(b); });
  });
  return landmarks;
}

/// Dijkstra's algorithm. Unlike a query it takes slack turns too, so that no link is shorter than the
/// difference between its ends.
std::vector<Length> lengths_from(const CornerGraph& graph, CornerId source) {
  const Metric metric = graph.corners.metric();
  std::vector<Length> lengths(graph.corners.size(), no_path);
  CornerQueue queue;
  queue.push(lengths[source] = 0, source);
  while (!queue.empty()) {
    const auto [length, corner] = queue.pop();
    if (length != lengths[corner]) continue;
    for (const CornerId next : graph.links[corner]) {
      const Length onward = length + metric.length(graph.corners.point(corner), graph.corners.point(next));
      if (onward < lengths[next]) queue.push(lengths[next] = onward, next);
    }
  }
  return lengths;
}

}  // namespace

std::optional<std::vector<Length>> measure_from_landmarks(const CornerGraph& graph, std::uint32_t count,
                                                          Crew& crew) {
  std::vector<Length> table(std::size_t{graph.corners.size()} * count);
  if (table.empty()) return table;
  crew.begin_stage("measuring from landmarks");
  const Landmarks landmarks = choose_landmarks(graph);
  const auto measure = [&](std::size_t /*thread*/, std::size_t landmark) {
    const std::vector<Length> lengths = lengths_from(graph, landmarks[landmark]);
    for (std::size_t corner = 0; corner < lengths.size(); ++corner)
      table[corner * count + landmark] = lengths[corner] == no_path ? 0 : lengths[corner];
    return true;
  };
  if (!crew.run(count, measure, 1)) return std::nullopt;
  return table;
}

}  // namespace taut::detail
