#include "index/landmark_placement.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "geometry/cell_walk.hpp"
#include "search/tuned/tiles/tile_flood.hpp"

namespace taut::detail {
namespace {

/// The open vertices on borders of tiles, for each region that has a fair share of them.
std::vector<std::vector<Vertex>> large_regions(const Surface& surface, Moves moves, BorderLayout borders) {
  const Components& components = surface.components(moves);
  std::map<std::uint64_t, std::vector<Vertex>> by_region;
  std::size_t count = 0;
  borders.for_each_in(surface.layout().bounds(), [&](Vertex at) {
    if (!surface.ground().open->test(at.x, at.y)) return;
    by_region[components.of({at.x, at.y})].push_back(at);
    ++count;
  });
  std::vector<std::vector<Vertex>> regions;
  for (auto& [label, vertices] : by_region) {
    if (64 * vertices.size() >= count) regions.push_back(std::move(vertices));
  }
  return regions;
}

/// A landmark helps the trips that head away from it or toward it. So they lie evenly around a region.
Vertex landmark_in(std::span<const Vertex> region, std::size_t landmark) {
  Rect box;
  for (const Vertex at : region) box = enclosing(box, {at.x, at.y, 1, 1});
  constexpr std::size_t per_side = landmark_count / 4;
  const double along = static_cast<double>(landmark % per_side) / per_side;
  const std::array<Point, 4> shares{{{along, 0}, {1, along}, {1 - along, 1}, {0, 1 - along}}};
  const Point share = shares[landmark / per_side];
  const Point ideal{box.x + share.x * box.width, box.y + share.y * box.height};
  const auto gap = [&](Vertex at) { return squared_distance(plane_point(at, Vertices::centers), ideal); };
  return *std::min_element(region.begin(), region.end(), [&](Vertex a, Vertex b) { return gap(a) < gap(b); });
}

/// The distance that is capped, by one landmark's. A little very dear ground must not make the unit coarse.
double longest_distance(const TileFlood& flood, std::span<const std::vector<Vertex>> regions) {
  std::vector<double> distances{straight_step * double{flood.steps().least_cost}};
  for (const std::vector<Vertex>& region : regions) {
    for (const Vertex at : region) distances.push_back(flood.g(at));
  }
  const auto median = distances.begin() + static_cast<std::ptrdiff_t>(distances.size() / 2);
  std::nth_element(distances.begin(), median, distances.end());
  const double most = *std::max_element(median, distances.end());
  return std::min(1.5 * most, 8 * std::max(*median, straight_step * double{flood.steps().least_cost}));
}

}  // namespace

std::shared_ptr<const IndexData> prepare_landmarks(const Surface& surface, Moves moves,
                                                   std::uint64_t most_bytes, StageRunner& runner) {
  const Layout& layout = surface.layout();
  const BorderLayout borders(layout.width(), layout.height());
  const std::size_t cells = cells_in(layout.bounds());
  if (std::uint64_t{borders.size()} * sizeof(LandmarkDistances) + std::uint64_t{cells} * (sizeof(float) + 1) >
      most_bytes)
    return nullptr;
  runner.begin_stage("measuring from landmarks");
  TileSteps steps(
      surface, surface.half_lattice() ? StepRule::through_gaps : step_rule(moves, Vertices::centers), moves);
  steps.interpolates = moves == Moves::any;
  const auto regions = large_regions(surface, moves, borders);

  // No path joins two regions, so one search measures from a landmark in each.
  std::vector<LandmarkDistances> distances(borders.size());
  PerThread<TileFlood> floods(runner.threads());
  double unit = 0;
  const auto measure = [&](std::size_t thread, std::size_t landmark) {
    TileFlood& flood = floods.get(thread);
    flood.begin(layout);
    flood.bind(steps);
    for (const std::vector<Vertex>& region : regions) flood.add_source(landmark_in(region, landmark));
    while (flood.least_f() < TileFlood::unreached) flood.expand([](Vertex) { return 0.0; });
    if (landmark == 0) unit = longest_distance(flood, regions) / farthest_from_landmark;
    borders.for_each_in(layout.bounds(), [&](Vertex at) {
      const double units = flood.g(at) < TileFlood::unreached ? flood.g(at) / unit : 0;
      const bool is_closed = landmark == 0 && (steps.legal[layout.id(at)] & steps.directions) == 0;
      distances[borders.place_of(at)][landmark] =
          is_closed ? closed_vertex
                    : static_cast<std::int16_t>(std::min<double>(units, farthest_from_landmark));
    });
    return true;
  };
  measure(0, 0);
  const auto measure_rest = [&](std::size_t thread, std::size_t i) { return measure(thread, i + 1); };
  if (!runner.run(landmark_count - 1, measure_rest, 1)) return nullptr;

  std::vector<float> costs;
  std::vector<std::uint8_t> legal;
  for (int y = 0; y < layout.height(); ++y) {
    for (int x = 0; x < layout.width(); ++x) {
      costs.push_back(surface.cost({x, y}));
      legal.push_back(static_cast<std::uint8_t>(steps.legal[layout.id(x, y)] & steps.directions));
    }
  }
  // A search leaves each g a little above the least: see `TileFlood::relax_next`.
  const double sure_unit = unit * (1 - (steps.interpolates ? interpolation_error : 0x1p-30));
  return IndexData::pack(
      surface, {steps.interpolates, Vertices::centers},
      {.form = IndexForm::landmarks, .landmarks = {moves, {&sure_unit, 1}, distances, costs, legal}});
}

}  // namespace taut::detail
