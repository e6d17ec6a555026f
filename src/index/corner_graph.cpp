#include "index/corner_graph.hpp"

#include "index/reach.hpp"

namespace taut::detail {

std::optional<Lists<CornerId>> link_corners(const Surface& surface, const CornerSet& corners,
                                            std::uint64_t most_links, Crew& crew) {
  PerThread<CornerReach> reaches(crew.threads());
  return crew.collect<CornerId>(
      corners.size(), most_links, [&](std::size_t thread, std::size_t corner, auto& out) {
        const auto found = reaches.get(thread, surface, corners).corners_from(static_cast<CornerId>(corner));
        out.insert(out.end(), found.begin(), found.end());
      });
}

}  // namespace taut::detail
