#include "index/corner_graph.hpp"

#include "index/corner_neighbors.hpp"

namespace taut::detail {

std::optional<Lists<CornerId>> find_corner_edges(const Surface& surface, const CornerSet& corners,
                                                 std::uint64_t max_edges, StageRunner& runner) {
  PerThread<CornerNeighbors> neighbors(runner.threads());
  return runner.collect<CornerId>(
      corners.size(), max_edges, [&](std::size_t thread, std::size_t corner, auto& out) {
        const auto found =
            neighbors.get(thread, surface, corners).corners_from(static_cast<CornerId>(corner));
        out.insert(out.end(), found.begin(), found.end());
      });
}

}  // namespace taut::detail
