#include "taut/generate.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "generate/carvers.hpp"
#include "grid/grid_state.hpp"
#include "taut/huge_pages.hpp"

namespace taut {
namespace {

using detail::PackedVertex;

/// The connected components of the free cells under orthogonal steps. One of a single cell is left out.
class WalkableComponents {
 public:
  explicit WalkableComponents(const Grid& grid) {
    const detail::Surface& surface = grid.state().surface;
    detail::BitPlane unvisited = surface.rows();
    const int width = grid.width();
    // `flood` writes one element past the cells that it keeps.
    const std::size_t capacity = detail::cells_in(surface.layout().bounds()) - surface.wall_count() + 1;
    reserve_huge_pages(cells_, capacity);
    cells_.resize(capacity);
    for (int y = 0; y < grid.height(); ++y) {
      for (int x = 0; (x = unvisited.next_set(x, width, y)) < width;) flood({x, y}, unvisited);
    }
  }

  [[nodiscard]] bool empty() const { return starts_.back() == 0; }

  /// From the top left of the largest component to its bottom right.
  [[nodiscard]] Trip long_trip() const {
    std::span<const PackedVertex> largest;
    for (std::size_t i = 1; i < starts_.size(); ++i) {
      const std::span<const PackedVertex> component(&cells_[starts_[i - 1]], starts_[i] - starts_[i - 1]);
      if (component.size() > largest.size()) largest = component;
    }
    const auto [first, last] = std::minmax_element(
        largest.begin(), largest.end(),
        [&](PackedVertex a, PackedVertex b) { return cell(a).x + cell(a).y < cell(b).x + cell(b).y; });
    return {cell(*first), cell(*last)};
  }

  [[nodiscard]] Trip random_trip(detail::SeededRandom& random) const {
    const int start = random.below(starts_.back());
    const auto end = std::upper_bound(starts_.begin(), starts_.end(), start);
    const int other = random.between(*(end - 1), *end - 2);
    return {cell(cells_[start]), cell(cells_[other < start ? other : other + 1])};
  }

 private:
  static Cell cell(PackedVertex packed) { return {packed.unpack().x, packed.unpack().y}; }

  /// Breadth first. To save a branch, every neighbor is written, and kept only if it was unvisited.
  void flood(detail::Vertex seed, detail::BitPlane& unvisited) {
    const int start = starts_.back();
    PackedVertex* const cells = cells_.data();
    int end = start;
    const auto visit = [&](detail::Vertex next) {
      detail::Word& word = unvisited.row(next.y)[next.x >> 6];
      cells[end] = PackedVertex(next);
      end += static_cast<int>(word >> (next.x & 63) & 1U);
      word &= ~(detail::Word{1} << (next.x & 63));
    };
    visit(seed);
    for (int i = start; i < end; ++i) {
      const Cell here = cell(cells[i]);
      for (const Cell step : detail::orthogonal_offsets) visit({here.x + step.x, here.y + step.y});
    }
    if (end > start + 1) starts_.push_back(end);
  }

  std::vector<PackedVertex> cells_;
  std::vector<int> starts_{0};  // Where each component starts in `cells_`, and where the last one ends.
};

Trip suggested_trip(const Grid& grid) {
  const WalkableComponents components(grid);
  if (!components.empty()) return components.long_trip();
  Cell lone;
  while (!grid.is_free(lone))
    lone = lone.x + 1 < grid.width() ? Cell{lone.x + 1, lone.y} : Cell{0, lone.y + 1};
  return {lone, lone};
}

}  // namespace

GeneratedMap generate(MapKind kind, int width, int height, std::uint64_t seed) {
  if (!Grid::fits(width, height)) return {Grid(width, height), {}, {}};  // Grid reports the misuse.
  detail::CarvedMap map(width, height);
  detail::SeededRandom random(seed);
  switch (kind) {
    case MapKind::drunkard:
      detail::carve_cave(map, random);
      break;
    case MapKind::maze:
      detail::carve_maze(map, random);
      break;
    case MapKind::rooms:
      detail::carve_rooms(map, random);
      break;
    case MapKind::random:
      detail::carve_noise(map, random);
      break;
    case MapKind::labyrinth: {
      const Trip trip = detail::carve_labyrinth(map);
      return {std::move(map).to_grid(), trip.start, trip.goal};
    }
  }
  Grid grid = std::move(map).to_grid();
  const Trip trip = suggested_trip(grid);
  return {std::move(grid), trip.start, trip.goal};
}

std::vector<Trip> random_trips(const Grid& grid, std::size_t count, std::uint64_t seed) {
  const WalkableComponents components(grid);
  detail::SeededRandom random(seed);
  std::vector<Trip> trips(components.empty() ? 0 : count);
  for (Trip& trip : trips) trip = components.random_trip(random);
  return trips;
}

}  // namespace taut
