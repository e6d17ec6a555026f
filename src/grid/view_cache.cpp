#include "grid/view_cache.hpp"

#include <algorithm>
#include <stdexcept>

#include "grid/fail.hpp"
#include "grid/grid_state.hpp"

namespace taut::detail {
namespace {

constexpr std::size_t most_views = 32;

/// The work of an edit grows with the square of the radius and of the wall range.
constexpr double greatest_reach = 1000;

}  // namespace

std::shared_ptr<View> ViewCache::take(const Layout& layout, const Options& options, Vertices vertices) {
  const std::lock_guard lock(mutex_);
  views_.reserve(most_views);  // so that giving back cannot fail
  const auto found = std::find_if(views_.rbegin(), views_.rend(),
                                  [&](const auto& view) { return view->suits(options, vertices); });
  std::shared_ptr<View> view;
  if (found == views_.rend()) {
    view = std::make_shared<View>(layout, options, vertices);
  } else {
    view = std::move(*found);
    views_.erase(std::next(found).base());
  }
  if (options.avoid.empty()) keep(view);
  return view;
}

void ViewCache::give_back(std::shared_ptr<View> lent) {
  const std::lock_guard lock(mutex_);
  keep(std::move(lent));
}

void ViewCache::keep(std::shared_ptr<View> view) {
  if (views_.size() == most_views) views_.erase(views_.begin());
  views_.push_back(std::move(view));
}

AgentSurface::AgentSurface(const GridState& grid, const Options& options, Vertices vertices, LastView* last)
    : surface_(&grid.surface), passable_(&grid.surface.rows()) {
  if (!View::is_needed(options)) return;
  const EditLog& edits = grid.surface.edits();
  const bool is_last = last != nullptr && edits.is_at(last->mark) && last->view->suits(options, vertices);
  if (!is_last) {
    view_ = grid.views.take(grid.surface.layout(), options, vertices);
    view_->catch_up(grid, options.avoid);
    if (!options.avoid.empty()) {
      lender_ = &grid.views;
    } else if (last != nullptr) {
      last->view = view_;
      edits.move_to_now(last->mark);
    }
  }
  const View& view = is_last ? *last->view : *view_;
  surface_ = &view.surface();
  passable_ = &view.passable();
}

std::string_view objection_to_agent(const Options& options) {
  if (!(options.radius >= 0 && options.radius <= greatest_reach))
    return "the radius must be from 0 to 1000 cells";
  if (options.size < 1 || options.size > Grid::max_side) return "the size must be from 1 to 32768 cells";
  if (!(options.wall_cost >= 0 && options.wall_cost < blocked))
    return "the wall cost must be a finite number, 0 or more";
  if (!(options.wall_range > 0 && options.wall_range <= greatest_reach))
    return "the wall range must be above 0 and at most 1000 cells";
  for (const TerrainCost& entry : options.costs) {
    if (!(entry.cost > 0)) return "a terrain's cost must be positive, or infinite for a wall";
    if (entry.terrain == 0)
      return "terrain 0 marks the cells that have none; give costs to terrains 1 to 255";
  }
  return {};
}

const Options& valid_agent(const Options& options) {
  const std::string_view objection = objection_to_agent(options);
  if (!objection.empty()) fail<std::invalid_argument>(objection.data());
  return options;
}

}  // namespace taut::detail
