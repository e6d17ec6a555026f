#include "index/index_landmarks.hpp"

#include <algorithm>

#include "search/tuned/tiles/tile_flood.hpp"

namespace taut::detail {
namespace {

constexpr std::size_t most_surfaces = 32;
constexpr std::size_t most_goal_tiles = 64;

/// cos 22.5°: the least that a straight line is of the single steps along it.
constexpr double least_share_of_steps = 0.9238;

}  // namespace

LandmarkHeuristic IndexLandmarks::aim(const Surface& surface, const TileSteps& steps, const Goals& goals) {
  if (surface.layout().bounds() != bounds_ || !find_goal_tiles(goals)) return {};
  const bool are_too_long = steps.interpolates && tables_.moves != Moves::any;
  LandmarkHeuristic heuristic{tables_.distances, BorderLayout(bounds_.width, bounds_.height),
                              tables_.unit[0] * (are_too_long ? least_share_of_steps : 1)};
  for (const Vertex origin : goal_tiles_) include_goal_tile(origin, steps, goals, heuristic);

  const CheaperTiles& cheaper = cheaper_tiles(surface, steps);
  if (cheaper.groups().empty()) return heuristic;
  // Either of two bounds holds: the old one less all savings, and the least by way of the cheaper tiles.
  const int savings = units_in(cheaper.savings()) + 1;
  const LandmarkIntervals by_tiles = by_way_of(cheaper, heuristic.goals);
  auto& [low, high] = heuristic.goals;
  for (std::size_t i = 0; i < landmark_count; ++i) {
    low[i] = static_cast<std::int16_t>(std::max<int>(by_tiles.low[i], low[i] - savings));
    high[i] = static_cast<std::int16_t>(std::min<int>(by_tiles.high[i], high[i] + savings));
  }
  return heuristic;
}

const CheaperTiles& IndexLandmarks::cheaper_tiles(const Surface& surface, const TileSteps& steps) {
  auto found = std::find_if(by_surface_.begin(), by_surface_.end(),
                            [&](const CheaperTiles& tiles) { return tiles.follows(surface, steps); });
  if (found == by_surface_.end()) {
    if (by_surface_.size() < most_surfaces) by_surface_.emplace_back();
    found = by_surface_.end() - 1;
  }
  std::rotate(by_surface_.begin(), found, found + 1);
  by_surface_.front().catch_up(tables_, surface, steps);
  return by_surface_.front();
}

/// Says whether they are few.
bool IndexLandmarks::find_goal_tiles(const Goals& goals) {
  goal_tiles_.clear();
  for (const Terminal& goal : goals.all()) {
    const Vertex origin = tile_of(goal.vertex);
    if (std::find(goal_tiles_.begin(), goal_tiles_.end(), origin) == goal_tiles_.end())
      goal_tiles_.push_back(origin);
    if (goal_tiles_.size() > most_goal_tiles) return false;
  }
  return true;
}

int IndexLandmarks::units_in(double cost) const {
  return static_cast<int>(std::min<double>(cost / tables_.unit[0], farthest_from_landmark));
}

/// A path ends with a stretch from the border of its goal's tile that stays inside.
void IndexLandmarks::include_goal_tile(Vertex origin, const TileSteps& steps, const Goals& goals,
                                       LandmarkHeuristic& heuristic) const {
  TileValues to_goals;
  for (auto& row : to_goals) row.fill(TileFlood::unreached);
  for (const Terminal& goal : goals.all()) {
    if (tile_of(goal.vertex) == origin) to_goals[goal.vertex.y - origin.y][goal.vertex.x - origin.x] = 0;
  }
  relax_tile(steps, origin, orthogonals, steps.interpolates ? tables_.unit[0] / 64 : 0, to_goals);
  heuristic.layout.for_each_in({origin.x, origin.y, tile_side, tile_side}, [&](Vertex at) {
    const LandmarkDistances& own = tables_.distances[heuristic.layout.place_of(at)];
    if (own[0] != closed_vertex)
      include(heuristic.goals, own, own, units_in(to_goals[at.y - origin.y][at.x - origin.x]));
  });
}

/// Crossing a group counts as free, and the landmarks bound the stretches between groups. This is Dijkstra's
/// algorithm on the groups, from the goals.
LandmarkIntervals IndexLandmarks::by_way_of(const CheaperTiles& cheaper, LandmarkIntervals goals) const {
  const std::vector<CheaperTiles::Group>& groups = cheaper.groups();
  constexpr int closed = 2 * farthest_from_landmark;
  std::array<int, CheaperTiles::most_groups> to_goals{};
  int* const end = to_goals.data() + groups.size();
  // Where two areas meet, a vertex may have no distances.
  const auto touches = [](Rect a, Rect b) { return !is_empty(overlap(a, b)); };
  for (std::size_t i = 0; i < groups.size(); ++i) {
    const bool touches_goals = std::any_of(goal_tiles_.begin(), goal_tiles_.end(), [&](Vertex origin) {
      return touches(groups[i].vertices, {origin.x, origin.y, tile_side, tile_side});
    });
    to_goals[i] = touches_goals ? 0 : goals.gap_from(groups[i].borders.low, groups[i].borders.high);
  }
  for (int* next = std::min_element(to_goals.data(), end); *next != closed;
       next = std::min_element(to_goals.data(), end)) {
    const CheaperTiles::Group& group = groups[static_cast<std::size_t>(next - to_goals.data())];
    const int units = std::exchange(*next, closed);
    include(goals, group.borders.low, group.borders.high, units);
    for (std::size_t i = 0; i < groups.size(); ++i) {
      if (to_goals[i] == closed) continue;
      const int gap = touches(group.vertices, groups[i].vertices)
                          ? 0
                          : group.borders.gap_from(groups[i].borders.low, groups[i].borders.high);
      to_goals[i] = std::min(to_goals[i], units + gap);
    }
  }
  return goals;
}

}  // namespace taut::detail
