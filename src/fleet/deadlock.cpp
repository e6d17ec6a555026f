#include "fleet/deadlock.hpp"

#include "fleet/lacam.hpp"

namespace taut::detail::fleet {
namespace {

struct Region {
  std::vector<std::size_t> agents;  // that start in it
  std::vector<Vertex> places;
};

/// Those that no edge leaves, and that hold several agents but not all.
std::vector<Region> closed_regions(const WorldRegions& labels, const Instance& instance) {
  const Roadmap& roadmap = instance.roadmap;
  NodeIds<std::uint32_t> numbers;
  std::vector<Region> regions;
  for (Robot robot = 0; robot < instance.size(); ++robot) {
    const std::uint32_t label = labels.of(roadmap.vertex(instance.starts[robot]));
    if (!labels.exits(label).empty()) continue;
    const auto [number, is_new] = numbers.insert(label);
    if (is_new) regions.emplace_back();
    regions[number].agents.push_back(robot);
  }
  if (regions.empty() || regions.front().agents.size() == instance.size()) return {};
  for (Node node = 0; node < roadmap.size(); ++node) {
    if (const auto number = numbers.find(labels.of(roadmap.vertex(node))))
      regions[*number].places.push_back(roadmap.vertex(node));
  }
  std::erase_if(regions, [](const Region& region) { return region.agents.size() == 1; });
  sort_by(regions, [](const Region& a, const Region& b) {
    return std::pair(a.places.size(), a.agents.front()) < std::pair(b.places.size(), b.agents.front());
  });
  return regions;
}

}  // namespace

std::vector<std::size_t> find_deadlock(const Movement& movement, const Instance& instance,
                                       std::int64_t& budget) {
  for (const Region& region : closed_regions(movement.ground().steps->regions(), instance)) {
    budget -= static_cast<std::int64_t>(region.places.size() * region.agents.size());
    if (budget <= 0) break;
    Instance part{Roadmap(movement, region.places, false), instance.allows_rotations, {}, {}, {}};
    BucketFlood flood(part.roadmap);
    for (const std::size_t agent : region.agents) {
      part.starts.push_back(part.roadmap.node_at(instance.roadmap.vertex(instance.starts[agent])));
      part.goals.push_back(part.roadmap.node_at(instance.roadmap.vertex(instance.goals[agent])));
      part.distances.push_back(flood.measure(part.starts.back(), part.goals.back()));
    }
    if (Lacam search(part, 0); search.advance(budget) && !search.has_plan()) return region.agents;
  }
  return {};
}

}  // namespace taut::detail::fleet
