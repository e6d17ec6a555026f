#include "grid/view.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>
#include <tuple>
#include <utility>

#include "grid/grid_state.hpp"

namespace taut::detail {
namespace {

bool comes_before(Cell a, Cell b) { return std::tie(a.y, a.x) < std::tie(b.y, b.x); }

}  // namespace

View::View(const Layout& layout, const Options& options, Vertices vertices)
    : costs_(options.costs),
      size_(options.size),
      shape_(Clearance::Shape::of(options.radius, vertices)),
      wall_cost_(options.wall_cost),
      wall_range_(options.wall_range),
      radius_(options.radius),
      avoids_cells_(!options.avoid.empty()),
      passable_(layout.width(), layout.height()),
      surface_(layout.width(), layout.height(), shape_) {
  for (const TerrainCost& entry : costs_) legend_[entry.terrain] = entry.cost;
  if (size_ == 1) return;
  std::vector<Erosion::Bar> square;
  square.reserve(static_cast<std::size_t>(size_));
  for (int row = 0; row < size_; ++row) square.push_back({row, 0, size_ - 1});
  roomy_ = Room{passable_, Erosion(std::move(square))};
}

bool View::suits(const Options& options, Vertices vertices) const {
  return size_ == options.size && shape_ == Clearance::Shape::of(options.radius, vertices) &&
         costs_ == options.costs && wall_cost_ == options.wall_cost && wall_range_ == options.wall_range &&
         (wall_cost_ == 0 || radius_ == options.radius) && avoids_cells_ != options.avoid.empty();
}

void View::catch_up(const GridState& grid, std::span<const Cell> avoided) {
  const std::lock_guard lock(mutex_);
  const Layout& layout = surface_.layout();
  next_avoided_.clear();
  std::copy_if(avoided.begin(), avoided.end(), std::back_inserter(next_avoided_),
               [&](Cell cell) { return layout.contains(cell); });
  std::sort(next_avoided_.begin(), next_avoided_.end(), comes_before);
  toggled_.clear();
  std::set_symmetric_difference(avoided_.begin(), avoided_.end(), next_avoided_.begin(), next_avoided_.end(),
                                std::back_inserter(toggled_), comes_before);
  if (toggled_.empty() && grid.surface.edits().is_at(mark_)) return;

  // Without a mark the view counts as unbuilt, which it stays if memory runs out below.
  EditLog::Mark mark = std::exchange(mark_, {});
  avoided_.swap(next_avoided_);
  edited_.clear();
  for (const Cell cell : toggled_) edited_.push_back({cell.x, cell.y, 1, 1});
  if (!grid.surface.edits().catch_up(mark, [&](Rect area) { edited_.push_back(area); }))
    edited_.assign(1, layout.bounds());
  if (is_blank_) {
    build(grid);
  } else {
    for (const Rect area : edited_) paint(grid, find_standing_room(grid, area));
  }
  mark_ = std::move(mark);
}

void View::build(const GridState& grid) {
  const Rect bounds = surface_.layout().bounds();
  find_standing_room(grid, bounds);
  surface_.lay_plane(standing_room());
  is_blank_ = false;
  if (grid.surface.costs() != nullptr || !costs_.empty() || wall_cost_ != 0) paint(grid, bounds);
}

float View::own_cost(const GridState& grid, int x, int y) const {
  const float listed = costs_.empty() ? 0 : legend_[grid.terrain_at({x, y})];
  return listed != 0 ? listed : grid.surface.cost({x, y});
}

/// Follows a change of the cells in `area`, and gives the area in which the unit's places may have changed.
Rect View::find_standing_room(const GridState& grid, Rect area) {
  // Whole words are quicker, and what they add of later edits does no harm.
  const int first = area.x / word_bits * word_bits;
  const int count = std::min(words_for(right_of(area)) * word_bits, passable_.width()) - first;
  for (int y = area.y; y < bottom_of(area); ++y) {
    if (costs_.empty()) {
      std::copy_n(grid.surface.rows().row(y) + first / word_bits, words_for(count),
                  passable_.row(y) + first / word_bits);
    } else {
      passable_.assign(first, count, y, [&](int i) { return own_cost(grid, first + i, y) != blocked; });
    }
    auto avoided = std::lower_bound(avoided_.begin(), avoided_.end(), Cell{first, y}, comes_before);
    for (; avoided != avoided_.end() && comes_before(*avoided, {first + count, y}); ++avoided) {
      if (passable_.test(avoided->x, y)) passable_.flip(avoided->x, y);
    }
  }
  return roomy_ ? roomy_->square.update(passable_, area, roomy_->places) : area;
}

void View::paint(const GridState& grid, Rect area) {
  const BitPlane& free = standing_room();
  const auto cost_at = [&](int x, int y) { return free.test(x, y) ? own_cost(grid, x, y) : blocked; };
  if (wall_cost_ == 0) {
    surface_.paint(area, cost_at);
    return;
  }
  const int reach = static_cast<int>(std::ceil(radius_ + wall_range_));
  area = overlap(grown(area, reach + 1), surface_.layout().bounds());
  constexpr int band_rows = 256;
  for (int top = area.y; top < bottom_of(area); top += band_rows) {
    const Rect band = overlap(area, {area.x, top, area.width, band_rows});
    const auto index = [&](int x, int y) {
      return static_cast<std::size_t>((y - band.y) * band.width + x - band.x);
    };
    squares_.resize(cells_in(band));
    distance_.measure(free, band, reach, [&](Rect span, const float* squares) {
      std::copy_n(squares, span.width, &squares_[index(span.x, span.y)]);
    });
    surface_.paint(band, [&](int x, int y) {
      const float cost = cost_at(x, y);
      const double gap = std::max(0.0, std::sqrt(double{squares_[index(x, y)]}) / 2 - radius_);
      const double nearness = 1 - gap / wall_range_;
      if (cost == blocked || nearness <= 0) return cost;
      return static_cast<float>(
          std::min<double>(cost * (1 + wall_cost_ * nearness), std::numeric_limits<float>::max()));
    });
  }
}

}  // namespace taut::detail
