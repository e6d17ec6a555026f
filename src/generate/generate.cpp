#include "taut/generate.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "generate/diggers.hpp"
#include "grid/grid_state.hpp"
#include "maps/room.hpp"

namespace taut {
namespace {

using detail::PackedVertex;

/// The free cells, grouped into the regions that orthogonal steps connect. A region of one cell is left out.
class WalkableRegions {
 public:
  explicit WalkableRegions(const Grid& grid) {
    const detail::Surface& surface = grid.state().surface;
    detail::BitPlane waiting = surface.rows();
    const int width = grid.width();
    // A flood writes one place past the cells that it keeps.
    const std::size_t room = detail::cells_in(surface.layout().bounds()) - surface.wall_count() + 1;
    detail::make_room(cells_, room);
    cells_.resize(room);
    for (int y = 0; y < grid.height(); ++y) {
      for (int x = 0; (x = waiting.next_set(x, width, y)) < width;) flood({x, y}, waiting);
    }
  }

  [[nodiscard]] bool empty() const { return starts_.back() == 0; }

  /// From the top left of the largest region to its bottom right.
  [[nodiscard]] Trip long_trip() const {
    std::span<const PackedVertex> largest;
    for (std::size_t i = 1; i < starts_.size(); ++i) {
      const std::span<const PackedVertex> region(&cells_[starts_[i - 1]], starts_[i] - starts_[i - 1]);
      if (region.size() > largest.size()) largest = region;
    }
    const auto [first, last] = std::minmax_element(
        largest.begin(), largest.end(),
        [&](PackedVertex a, PackedVertex b) { return cell(a).x + cell(a).y < cell(b).x + cell(b).y; });
    return {cell(*first), cell(*last)};
  }

  [[nodiscard]] Trip random_trip(detail::Dice& dice) const {
    const int start = dice.below(starts_.back());
    const auto end = std::upper_bound(starts_.begin(), starts_.end(), start);
    const int other = dice.between(*(end - 1), *end - 2);
    return {cell(cells_[start]), cell(cells_[other < start ? other : other + 1])};
  }

 private:
  static Cell cell(PackedVertex packed) { return {packed.unpack().x, packed.unpack().y}; }

  /// Breadth first. To save a branch, every neighbor is written, and kept only if it was waiting.
  void flood(detail::Vertex seed, detail::BitPlane& waiting) {
    const int start = starts_.back();
    PackedVertex* const cells = cells_.data();
    int end = start;
    const auto reach = [&](detail::Vertex next) {
      detail::Word& word = waiting.row(next.y)[next.x >> 6];
      cells[end] = PackedVertex(next);
      end += static_cast<int>(word >> (next.x & 63) & 1U);
      word &= ~(detail::Word{1} << (next.x & 63));
    };
    reach(seed);
    for (int i = start; i < end; ++i) {
      const Cell here = cell(cells[i]);
      for (const Cell step : detail::side_steps) reach({here.x + step.x, here.y + step.y});
    }
    if (end > start + 1) starts_.push_back(end);
  }

  std::vector<PackedVertex> cells_;
  std::vector<int> starts_{0};  // Where each region starts in `cells_`, and where the last one ends.
};

Trip suggested_trip(const Grid& grid) {
  const WalkableRegions regions(grid);
  if (!regions.empty()) return regions.long_trip();
  Cell lone;
  while (!grid.is_free(lone))
    lone = lone.x + 1 < grid.width() ? Cell{lone.x + 1, lone.y} : Cell{0, lone.y + 1};
  return {lone, lone};
}

}  // namespace

GeneratedMap generate(MapKind kind, int width, int height, std::uint64_t seed) {
  if (!Grid::fits(width, height)) return {Grid(width, height), {}, {}};  // Grid reports the misuse.
  detail::Rock rock(width, height);
  detail::Dice dice(seed);
  switch (kind) {
    case MapKind::drunkard:
      detail::dig_cave(rock, dice);
      break;
    case MapKind::maze:
      detail::dig_maze(rock, dice);
      break;
    case MapKind::rooms:
      detail::dig_rooms(rock, dice);
      break;
    case MapKind::random:
      detail::dig_at_random(rock, dice);
      break;
    case MapKind::labyrinth: {
      const Trip trip = detail::dig_labyrinth(rock);
      return {std::move(rock).to_grid(), trip.start, trip.goal};
    }
  }
  Grid grid = std::move(rock).to_grid();
  const Trip trip = suggested_trip(grid);
  return {std::move(grid), trip.start, trip.goal};
}

std::vector<Trip> random_trips(const Grid& grid, std::size_t count, std::uint64_t seed) {
  const WalkableRegions regions(grid);
  detail::Dice dice(seed);
  std::vector<Trip> trips(regions.empty() ? 0 : count);
  for (Trip& trip : trips) trip = regions.random_trip(dice);
  return trips;
}

}  // namespace taut
