#include "taut/field.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "geometry/route.hpp"
#include "geometry/terminal.hpp"
#include "grid/lean.hpp"
#include "query/field_run.hpp"
#include "query/world/world_field.hpp"
#include "search/field/field_path.hpp"
#include "search/field/field_search.hpp"

namespace taut {
namespace detail {
namespace {

void seed_field(const Surface& surface, const FieldRequest& request, std::vector<FieldSeed>& seeds) {
  const BitPlane& open = *surface.ground().open;
  seeds.clear();
  for (std::size_t index = 0; index < request.sources.size(); ++index) {
    const GoalRegion region = request.region_of(request.sources[index]);
    const Rect near = overlap(region.cells_within(0), surface.layout().bounds());
    for (int y = near.y; y < bottom_of(near); ++y) {
      for (int x = near.x; x < right_of(near); ++x) {
        if (region.holds({x + 0.5, y + 0.5}) && open.test(x, y))
          seeds.push_back({{x, y}, static_cast<std::int32_t>(index)});
      }
    }
  }
}

/// The cells that a field with a limit may reach, if they are few; such a field derives no others.
std::optional<Rect> small_reach(const Surface& surface, const FieldRequest& request) {
  constexpr int longest_side = 128;
  const double steps = request.limit / (surface.cost_bounds().least * surface.cost_unit());
  if (steps > longest_side) return std::nullopt;
  const Rect area = request.cells_within(steps + 1);
  return std::max(area.width, area.height) <= longest_side ? std::optional(area) : std::nullopt;
}

}  // namespace
}  // namespace detail

Field::Field() = default;

Field::Field(const Grid& grid, Endpoint source, const Options& options, double limit, Flow flow)
    : Field(grid, std::array{Goal{source}}, options, limit, flow) {}

Field::Field(const Grid& grid, std::span<const Goal> sources, const Options& options, double limit,
             Flow flow) {
  compute(grid, sources, options, limit, flow);
}

Field::Field(Field&& other) noexcept = default;
Field& Field::operator=(Field&& other) noexcept = default;
Field::~Field() = default;

void Field::compute(const Grid& grid, std::span<const Goal> sources, const Options& options, double limit,
                    Flow flow) {
  compute(grid, {sources, options, limit, flow});
}

void Field::compute_from(const Grid& grid, std::span<const double> values, double scale,
                         const Options& options, double limit, Flow flow) {
  compute(grid, {{}, options, limit, flow, values, scale});
}

void Field::compute(const Grid& grid, const detail::FieldRequest& request) {
  if (!accept(grid, request)) return;
  if (detail::is_lean()) return flood_steps(grid, request);
  if (is_in_world_) {
    if (!world_) world_ = std::make_unique<detail::WorldField>(false);
    world_->restart();
  } else if (request.options.moves != Moves::any) {
    run_.reset();
    return flood_steps(grid, request);
  } else {
    search_.reset();
    if (!run_) run_ = std::make_unique<detail::FieldRun>(false);
    run_->restart();
  }
  advance(grid, request, unlimited);
}

Cell Field::beyond_link(Cell cell) const { return world_->beyond_link(cell); }

/// Empties the field, and says whether the request can be computed.
bool Field::accept(const Grid& grid, const detail::FieldRequest& request) {
  moves_ = grid.hex() != HexLayout::none && request.options.moves == Moves::eight ? Moves::six
                                                                                  : request.options.moves;
  flow_ = request.flow;
  is_in_world_ = request.is_for_world(grid);
  floors_ = grid.floors();
  map_ = {0, 0, grid.width(), grid.height()};
  const Status status = request.check(grid, refusal_);
  show(status == Status::found ? Status::budget_exhausted : status);
  return status == Status::found;
}

bool Field::advance(const Grid& grid, const detail::FieldRequest& request, std::uint64_t work) {
  const auto advance_by = [&](auto& run) {
    if (run.is_current(grid)) return true;
    show(Status::budget_exhausted);
    if (!run.advance(grid, request, work)) return false;
    show(run.arrays() == nullptr ? Status::goal_blocked : Status::found, run.arrays());
    return true;
  };
  return is_in_world_ ? advance_by(*world_) : advance_by(*run_);
}

void Field::flood_steps(const Grid& grid, const detail::FieldRequest& request) {
  detail::AgentSurface surface(grid.state(), request.options, request.usage());
  const std::optional<Rect> reach = detail::small_reach(*surface, request);
  if (reach) {
    surface.derive(*reach);
  } else {
    surface.derive_all();
  }
  if (!search_) search_ = std::make_unique<detail::FieldSearch>();
  detail::seed_field(*surface, request, search_->seeds());
  if (search_->seeds().empty()) return show(Status::goal_blocked);

  const detail::FieldArrays& arrays = search_->run(*surface, request.options, request.limit,
                                                   reach ? surface->cost_bounds() : surface->cost_range());
  show(detail::is_empty(arrays.area) ? Status::budget_exhausted : Status::found, &arrays);
}

void Field::show(Status status, const detail::FieldArrays* arrays) {
  status_ = status;
  area_ = arrays == nullptr ? Rect{} : arrays->area;
  const auto shown = [&](auto detail::FieldArrays::*array) {
    return std::span(arrays == nullptr ? nullptr : (arrays->*array).data(),
                     detail::cells_in(area_) * static_cast<std::size_t>(floors_));
  };
  costs_ = shown(&detail::FieldArrays::costs);
  steps_ = shown(&detail::FieldArrays::steps);
  sources_ = shown(&detail::FieldArrays::sources);
  directions_ = moves_ == Moves::any || moves_ == Moves::six ? shown(&detail::FieldArrays::directions)
                                                             : std::span<const Heading>();
}

Path Field::path(Cell from) const {
  Path path{.status = status_,
            .algorithm = Algorithm::dijkstra,
            .moves = moves_,
            .first_cell = from,
            .last_cell = from,
            .refusal = refusal_};
  if (status_ != Status::found) return path;
  if (!reaches(from)) {
    const bool is_on_map = detail::holds(map_, from) && from.floor >= 0 && from.floor < floors_;
    path.status = is_on_map ? Status::unreachable : Status::out_of_bounds;
    return path;
  }
  if (!detail::is_lean() && is_in_world_) {
    world_->trace(from, path);
    return path;
  }
  path.goal = static_cast<std::size_t>(source(from));
  if (!detail::is_lean() && moves_ == Moves::any) {
    detail::trace_rays(run_->wavefront(), path);
  } else {
    trace_steps(path);
  }
  if (flow_ == Flow::outward) detail::reverse_path(path);
  return path;
}

void Field::trace_steps(Path& path) const {
  detail::Vertex at{path.first_cell.x, path.first_cell.y};
  detail::Route route(path.points, Vertices::centers);
  for (std::uint8_t last = no_step; last != at_source;) {
    const std::uint8_t way = step({at.x, at.y});
    if (std::exchange(last, way) != way) route.add(at);
    if (way != at_source) at = at.step(way);
  }
  for (std::size_t i = 1; i < path.points.size(); ++i)
    path.length += detail::distance(path.points[i - 1], path.points[i]);
  path.optimal = true;
  path.cost = cost(path.first_cell);
  path.last_cell = {at.x, at.y};
}

}  // namespace taut
