#include "index/index_run.hpp"

#include <limits>

#include "geometry/path_walk.hpp"
#include "grid/grid_state.hpp"
#include "index/reach.hpp"

namespace taut::detail {
namespace {

std::unique_ptr<Oracle> make_oracle(const IndexImage& image, const Surface& surface) {
  const IndexForm form = image.tables().form;
  if (form == IndexForm::blocks) return make_block_oracle(image);
  return form == IndexForm::labels ? make_label_oracle(image, surface) : nullptr;
}

}  // namespace

IndexRun::IndexRun(const Grid& grid, const Index& index)
    : grid_(&grid),
      index_(index),
      metric_(index.image().metric()),
      own_options_(index.options()),
      options_for_bare_cells_{.moves = metric_.moves()},
      planner_(grid) {
  if (!index.matches(grid)) return;
  surface().edits().move_to_now(mark_);
  oracle_ = make_oracle(index.image(), surface());
  if (oracle_) warm_up_links(surface(), metric_);
}

const Surface& IndexRun::surface() const { return grid_->state().surface; }

/// Endpoints and options are compared whole, so that whatever they can say besides goes to a search.
bool IndexRun::knows(Endpoint endpoint) const {
  const Corner corner = metric_.vertices == Vertices::corners ? endpoint.corner : Corner::none;
  return endpoint == Endpoint{endpoint.x, endpoint.y, corner} &&
         surface().layout().contains(endpoint.cell()) && surface().is_free(endpoint.cell());
}

bool IndexRun::knows(const Options& options, bool names_corner) const {
  return options == own_options_ || (names_corner && options == options_for_bare_cells_);
}

void IndexRun::warm_up(const Options& options) {
  if (!is_usable() || !knows(options, false)) planner_.warm_up(options);
}

void IndexRun::find(Endpoint start, Endpoint goal, const Options& options, Path& path) {
  if (is_usable() && knows(start) && knows(goal) &&
      knows(options, start.corner != Corner::none || goal.corner != Corner::none)) {
    look_up(terminal_at(surface(), start, metric_.vertices), terminal_at(surface(), goal, metric_.vertices),
            path);
  } else {
    planner_.find(start, goal, options, path);
  }
}

void IndexRun::look_up(const Terminal& start, const Terminal& goal, Path& path) {
  oracle_->prefetch(start, goal);
  path.points.clear();
  path = {.moves = metric_.moves(),
          .vertices = metric_.vertices,
          .indexed = true,
          .points = std::move(path.points),
          .first_cell = start.cell,
          .last_cell = goal.cell};
  if (are_linked(surface(), metric_, start, goal)) {
    const HalfPoint from = metric_.end_point(start.vertex);
    const HalfPoint to = metric_.end_point(goal.vertex);
    path.points.push_back(plane_point(from));
    if (const auto elbow = metric_.approach(from, to, std::nullopt).elbow)
      path.points.push_back(plane_point(*elbow));
    if (to != from) path.points.push_back(plane_point(to));
  } else if (oracle_->shortest(start, goal) < no_path) {
    oracle_->trace(start, goal, path);
  } else {
    return;
  }
  path.status = Status::found;
  path.optimal = true;
  measure_path(surface(), path);
}

/// `no_path` unless one link joins the two.
Length IndexRun::link_length(const Terminal& start, const Terminal& goal) const {
  if (!are_linked(surface(), metric_, start, goal)) return no_path;
  return metric_.length(metric_.end_point(start.vertex), metric_.end_point(goal.vertex));
}

double IndexRun::cost_of(Length length) const {
  if (length >= no_path) return std::numeric_limits<double>::infinity();
  return metric_.in_cells(length) * surface().cost_range().least;
}

double IndexRun::distance(Endpoint start, Endpoint goal) {
  if (!is_usable() || !knows(start) || !knows(goal)) {
    planner_.find(start, goal, own_options_, searched_);
    return searched_ ? searched_.cost : cost_of(no_path);
  }
  const Terminal from = terminal_at(surface(), start, metric_.vertices);
  const Terminal to = terminal_at(surface(), goal, metric_.vertices);
  oracle_->prefetch(from, to);
  const Length link = link_length(from, to);
  return cost_of(link < no_path ? link : oracle_->shortest(from, to));
}

IndexRun::KnownEnds IndexRun::known_ends(std::span<const Endpoint> endpoints) const {
  KnownEnds ends;
  for (const Endpoint& endpoint : endpoints) {
    const bool is_known = is_usable() && knows(endpoint);
    ends.places.push_back(is_known ? static_cast<std::uint32_t>(ends.terminals.size()) : nothing);
    if (is_known) ends.terminals.push_back(terminal_at(surface(), endpoint, metric_.vertices));
  }
  return ends;
}

std::vector<double> IndexRun::distances(std::span<const Endpoint> starts, std::span<const Endpoint> goals) {
  const KnownEnds from = known_ends(starts);
  const KnownEnds to = known_ends(goals);
  std::vector<Length> through_corners(from.terminals.size() * to.terminals.size());
  if (!through_corners.empty()) oracle_->tabulate(from.terminals, to.terminals, through_corners);

  std::vector<double> table;
  table.reserve(starts.size() * goals.size());
  for (std::size_t start = 0; start < starts.size(); ++start) {
    for (std::size_t goal = 0; goal < goals.size(); ++goal) {
      const std::uint32_t row = from.places[start];
      const std::uint32_t column = to.places[goal];
      if (row == nothing || column == nothing) {
        table.push_back(distance(starts[start], goals[goal]));
        continue;
      }
      const Length link = link_length(from.terminals[row], to.terminals[column]);
      table.push_back(cost_of(link < no_path ? link : through_corners[row * to.terminals.size() + column]));
    }
  }
  return table;
}

}  // namespace taut::detail
