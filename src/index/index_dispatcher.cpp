#include "index/index_dispatcher.hpp"

#include <limits>

#include "geometry/path_walk.hpp"
#include "grid/grid_state.hpp"
#include "index/corner_neighbors.hpp"
#include "index/index_landmarks.hpp"
#include "query/planning.hpp"

namespace taut::detail {
namespace {

std::unique_ptr<Oracle> make_oracle(const IndexData& data, const Surface& surface) {
  const IndexForm form = data.tables().form;
  if (form == IndexForm::blocks) return make_block_oracle(data);
  return form == IndexForm::labels ? make_label_oracle(data, surface) : nullptr;
}

}  // namespace

IndexDispatcher::IndexDispatcher(const Grid& grid, const Index& index)
    : grid_(&grid),
      index_(index),
      metric_(index.data().metric()),
      own_options_(index.options()),
      options_without_vertices_{.moves = metric_.moves()},
      planner_(grid) {
  if (!index.matches(grid)) return;
  if (index.form() == IndexForm::landmarks) {
    landmarks_ =
        std::make_unique<IndexLandmarks>(index_.data().tables().landmarks, surface().layout().bounds());
    planner_.planning_->flat().guide_by(landmarks_.get());
  }
  surface().edits().move_to_now(mark_);
  oracle_ = make_oracle(index.data(), surface());
  if (oracle_) warm_up_edges(surface(), metric_);
}

const Surface& IndexDispatcher::surface() const { return grid_->state().surface; }

/// Endpoints and options are compared whole, so that one with any other field set goes to an ordinary search.
bool IndexDispatcher::supports(Endpoint endpoint) const {
  const Corner corner = metric_.vertices == Vertices::corners ? endpoint.corner : Corner::none;
  return endpoint == Endpoint{endpoint.x, endpoint.y, corner} &&
         surface().layout().contains(endpoint.cell()) && surface().is_free(endpoint.cell());
}

bool IndexDispatcher::supports(const Options& options, bool names_corner) const {
  return options == own_options_ || (names_corner && options == options_without_vertices_);
}

void IndexDispatcher::warm_up(const Options& options) {
  if (!is_usable() || !supports(options, false)) planner_.warm_up(options);
}

void IndexDispatcher::find(Endpoint start, Endpoint goal, const Options& options, Path& path) {
  if (is_usable() && supports(start) && supports(goal) &&
      supports(options, start.corner != Corner::none || goal.corner != Corner::none)) {
    look_up(terminal_at(surface(), start, metric_.vertices), terminal_at(surface(), goal, metric_.vertices),
            path);
  } else {
    planner_.find(start, goal, options, path);
  }
}

void IndexDispatcher::look_up(const Terminal& start, const Terminal& goal, Path& path) {
  oracle_->prefetch(start, goal);
  path.points.clear();
  path = {.moves = metric_.moves(),
          .vertices = metric_.vertices,
          .indexed = true,
          .points = std::move(path.points),
          .first_cell = start.cell,
          .last_cell = goal.cell};
  if (has_direct_edge(surface(), metric_, start, goal)) {
    const HalfPoint from = metric_.end_point(start.vertex);
    const HalfPoint to = metric_.end_point(goal.vertex);
    path.points.push_back(plane_point(from));
    if (const auto elbow = metric_.edge_shape(from, to, std::nullopt).elbow)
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

/// `no_path` unless one edge joins the two.
Length IndexDispatcher::edge_length(const Terminal& start, const Terminal& goal) const {
  if (!has_direct_edge(surface(), metric_, start, goal)) return no_path;
  return metric_.length(metric_.end_point(start.vertex), metric_.end_point(goal.vertex));
}

double IndexDispatcher::cost_of(Length length) const {
  if (length >= no_path) return std::numeric_limits<double>::infinity();
  return metric_.in_cells(length) * surface().cost_range().least;
}

double IndexDispatcher::distance(Endpoint start, Endpoint goal) {
  if (!is_usable() || !supports(start) || !supports(goal)) {
    planner_.find(start, goal, own_options_, searched_);
    return searched_ ? searched_.cost : cost_of(no_path);
  }
  const Terminal from = terminal_at(surface(), start, metric_.vertices);
  const Terminal to = terminal_at(surface(), goal, metric_.vertices);
  oracle_->prefetch(from, to);
  const Length edge = edge_length(from, to);
  return cost_of(edge < no_path ? edge : oracle_->shortest(from, to));
}

IndexDispatcher::SupportedEndpoints IndexDispatcher::supported_endpoints(
    std::span<const Endpoint> endpoints) const {
  SupportedEndpoints ends;
  for (const Endpoint& endpoint : endpoints) {
    const bool is_supported = is_usable() && supports(endpoint);
    ends.positions.push_back(is_supported ? static_cast<std::uint32_t>(ends.terminals.size()) : no_index);
    if (is_supported) ends.terminals.push_back(terminal_at(surface(), endpoint, metric_.vertices));
  }
  return ends;
}

std::vector<double> IndexDispatcher::distances(std::span<const Endpoint> starts,
                                               std::span<const Endpoint> goals) {
  const SupportedEndpoints from = supported_endpoints(starts);
  const SupportedEndpoints to = supported_endpoints(goals);
  std::vector<Length> through_corners(from.terminals.size() * to.terminals.size());
  if (!through_corners.empty()) oracle_->tabulate(from.terminals, to.terminals, through_corners);

  std::vector<double> table;
  table.reserve(starts.size() * goals.size());
  for (std::size_t start = 0; start < starts.size(); ++start) {
    for (std::size_t goal = 0; goal < goals.size(); ++goal) {
      const std::uint32_t row = from.positions[start];
      const std::uint32_t column = to.positions[goal];
      if (row == no_index || column == no_index) {
        table.push_back(distance(starts[start], goals[goal]));
        continue;
      }
      const Length edge = edge_length(from.terminals[row], to.terminals[column]);
      table.push_back(cost_of(edge < no_path ? edge : through_corners[row * to.terminals.size() + column]));
    }
  }
  return table;
}

}  // namespace taut::detail
