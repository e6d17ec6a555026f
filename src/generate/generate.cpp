#include "taut/generate.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "generate/diggers.hpp"

namespace taut {
namespace {

/// The free cells, grouped into the regions that orthogonal steps connect. A region of one cell is left out.
class WalkableRegions {
 public:
  explicit WalkableRegions(const Grid& grid) : width_(grid.width()), height_(grid.height()) {
    std::vector<bool> waiting(static_cast<std::size_t>(width_) * height_);
    for (int y = 0; y < height_; ++y) {
      for (int x = 0; x < width_; ++x) waiting[id({x, y})] = grid.is_free({x, y});
    }
    for (int seed = 0; seed < width_ * height_; ++seed) {
      if (waiting[seed]) flood(seed, waiting);
    }
  }

  [[nodiscard]] bool empty() const { return cells_.empty(); }

  /// From the top left of the largest region to its bottom right.
  [[nodiscard]] Trip long_trip() const {
    std::span<const int> largest;
    for (std::size_t i = 1; i < starts_.size(); ++i) {
      const std::span<const int> region(&cells_[starts_[i - 1]], starts_[i] - starts_[i - 1]);
      if (region.size() > largest.size()) largest = region;
    }
    const auto [first, last] = std::minmax_element(largest.begin(), largest.end(), [&](int a, int b) {
      return cell(a).x + cell(a).y < cell(b).x + cell(b).y;
    });
    return {cell(*first), cell(*last)};
  }

  [[nodiscard]] Trip random_trip(detail::Dice& dice) const {
    const int start = dice.below(starts_.back());
    const auto end = std::upper_bound(starts_.begin(), starts_.end(), start);
    const int other = dice.between(*(end - 1), *end - 2);
    return {cell(cells_[start]), cell(cells_[other < start ? other : other + 1])};
  }

 private:
  [[nodiscard]] int id(Cell at) const { return at.y * width_ + at.x; }
  [[nodiscard]] Cell cell(int number) const { return {number % width_, number / width_}; }

  void flood(int seed, std::vector<bool>& waiting) {
    const std::size_t start = cells_.size();
    waiting[seed] = false;
    cells_.push_back(seed);
    for (std::size_t i = start; i < cells_.size(); ++i) {
      const Cell here = cell(cells_[i]);
      for (const Cell step : detail::side_steps) {
        const Cell next{here.x + step.x, here.y + step.y};
        if (next.x < 0 || next.y < 0 || next.x >= width_ || next.y >= height_ || !waiting[id(next)]) continue;
        waiting[id(next)] = false;
        cells_.push_back(id(next));
      }
    }
    if (cells_.size() == start + 1) {
      cells_.pop_back();
    } else {
      starts_.push_back(static_cast<int>(cells_.size()));
    }
  }

  int width_;
  int height_;
  std::vector<int> cells_;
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
      return {rock.to_grid(), trip.start, trip.goal};
    }
  }
  Grid grid = rock.to_grid();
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
