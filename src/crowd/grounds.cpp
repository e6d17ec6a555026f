#include "crowd/grounds.hpp"

#include <algorithm>
#include <limits>

namespace taut::detail::crowd {

bool SizedGround::connects(Vertex from, Vertex to) {
  const WorldRegions& regions = movement_.ground().steps->regions();
  const std::uint32_t first = regions.of(from);
  const std::uint32_t last = regions.of(to);
  if (first == last || regions.exits(first).empty()) return first == last;
  // One-way lanes make a region of each cell, and `Reachable` would visit most of them for each agent.
  if (components_.empty()) find_components();
  if (components_[first] <= components_[last]) return components_[first] == components_[last];
  if (std::exchange(reachable_from_, components_[first]) != components_[first])
    reachable_.begin(regions, from);
  return reachable_.holds(to);
}

/// The path-based algorithm (Gabow, 2000). No edge leads to a component with a higher number.
void SizedGround::find_components() {
  constexpr std::uint32_t unset = std::numeric_limits<std::uint32_t>::max();
  struct Visit {
    std::uint32_t region;
    std::span<const std::uint32_t> exits;  // that are left
  };
  const WorldRegions& regions = movement_.ground().steps->regions();
  components_.assign(regions.count(), unset);
  std::vector<std::uint32_t> depths(regions.count(), unset);  // places in `unassigned`
  std::vector<std::uint32_t> unassigned;
  std::vector<std::uint32_t> boundaries;
  std::vector<Visit> path;
  std::uint32_t count = 0;
  const auto enter = [&](std::uint32_t region) {
    boundaries.push_back(depths[region] = static_cast<std::uint32_t>(unassigned.size()));
    unassigned.push_back(region);
    path.push_back({region, regions.exits(region)});
  };
  for (std::uint32_t root = 0; root < regions.count(); ++root) {
    if (depths[root] == unset) enter(root);
    while (!path.empty()) {
      const auto [region, exits] = path.back();
      if (!exits.empty()) {
        const std::uint32_t next = exits.front();
        path.back().exits = exits.subspan(1);
        if (depths[next] == unset) enter(next);
        while (components_[next] == unset && boundaries.back() > depths[next]) boundaries.pop_back();
        continue;
      }
      path.pop_back();
      if (boundaries.back() != depths[region]) continue;
      boundaries.pop_back();
      for (; unassigned.size() > depths[region]; unassigned.pop_back())
        components_[unassigned.back()] = count;
      ++count;
    }
  }
}

std::string_view Grounds::objection(int size) {
  std::string_view objection = objection_of(&OptionFacts::crowd, options_);
  if (!objection.empty()) return objection;
  options_.size = size;
  objection = objection_to_movement(grid_.state(), options_);
  options_.size = 1;
  return objection;
}

void Grounds::set_pinned(std::span<const Cell> cells) {
  release();
  pinned_options_.reset();
  if (cells.empty()) return;
  std::vector<Cell>& avoided = pinned_options_.emplace(options_).avoid;
  avoided.insert(avoided.end(), cells.begin(), cells.end());
}

std::unique_ptr<SizedGround> Grounds::make(int size, const Options& options) const {
  Options sized = options;
  sized.size = size;
  sized.size_y = 0;
  return std::make_unique<SizedGround>(grid_.state(), sized);
}

}  // namespace taut::detail::crowd
