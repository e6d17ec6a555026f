#include "taut/field.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "geometry/route.hpp"
#include "geometry/terminal.hpp"
#include "query/goal_region.hpp"
#include "query/request.hpp"
#include "search/field/field_search.hpp"
#include "taut/option_table.hpp"

namespace taut {
namespace detail {
namespace {

std::string_view objection_to_field_options(const Options& options) {
  if (options.moves == Moves::any) return "a field takes single steps; use moves 4, 8, 8-cut or 8-squeeze";
  if (options.observer != nullptr) return "a field reports no events; observe a dijkstra search";
  const std::string_view objection = objection_of(
      &OptionFacts::field, options, {.algorithm = Algorithm::dijkstra, .heuristic = Heuristic::zero});
  return objection.empty() ? objection_to_agent(options) : objection;
}

std::string_view objection_to_field(std::span<const Goal> sources, const Options& options, double limit) {
  if (sources.empty()) return "a field needs at least one source";
  if (!(limit >= 0)) return "a field's limit must be 0 or more";
  if (Request{{}, sources, options}.vertices() == Vertices::corners)
    return "a field runs between cell centers; name no corner";
  for (const Goal& source : sources) {
    if (!(source.within >= 0)) return "a source's distance must be 0 or more";
    if (source.at.position && source.within == 0)
      return "a field runs between cell centers; give a source as its cell, or with a distance to be within";
  }
  return objection_to_field_options(options);
}

GoalRegion region_of(const Goal& source, const Options& options) {
  return {point_of(source.at, Vertices::centers), source.within, options};
}

void seed_field(const Surface& surface, std::span<const Goal> sources, const Options& options,
                std::vector<FieldSeed>& seeds) {
  const BitPlane& open = *surface.ground().open;
  seeds.clear();
  for (std::size_t index = 0; index < sources.size(); ++index) {
    const GoalRegion region = region_of(sources[index], options);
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
std::optional<Rect> small_reach(const Surface& surface, std::span<const Goal> sources, const Options& options,
                                double limit) {
  constexpr int longest_side = 128;
  const double steps = limit / (surface.cost_bounds().least * surface.cost_unit());
  if (steps > longest_side) return std::nullopt;
  Rect area;
  for (const Goal& source : sources)
    area = enclosing(area, region_of(source, options).cells_within(steps + 1));
  return std::max(area.width, area.height) <= longest_side ? std::optional(area) : std::nullopt;
}

}  // namespace
}  // namespace detail

Field::Field() = default;

Field::Field(const Grid& grid, Endpoint source, const Options& options, double limit)
    : Field(grid, std::array{Goal{source}}, options, limit) {}

Field::Field(const Grid& grid, std::span<const Goal> sources, const Options& options, double limit) {
  compute(grid, sources, options, limit);
}

Field::Field(Field&& other) noexcept = default;
Field& Field::operator=(Field&& other) noexcept = default;
Field::~Field() = default;

void Field::compute(const Grid& grid, std::span<const Goal> sources, const Options& options, double limit) {
  area_ = {};
  costs_ = {};
  steps_ = {};
  sources_ = {};
  moves_ = options.moves;
  map_ = {0, 0, grid.width(), grid.height()};
  refusal_ = detail::objection_to_field(sources, options, limit);
  status_ = Status::refused;
  if (!refusal_.empty()) return;

  status_ = Status::out_of_bounds;
  for (const Goal& source : sources) {
    if (!is_on_map(grid.state().surface.layout(), source.at)) return;
  }

  status_ = Status::goal_blocked;
  // The only source of a movement range is the unit's start.
  const bool is_range = sources.size() == 1 && sources.front().within == 0;
  detail::AgentSurface surface(grid.state(), options,
                               {.moves = options.moves, .start = is_range ? &sources.front().at : nullptr});
  const std::optional<Rect> reach = detail::small_reach(*surface, sources, options, limit);
  if (reach) {
    surface.derive(*reach);
  } else {
    surface.derive_all();
  }
  if (!search_) search_ = std::make_unique<detail::FieldSearch>();
  detail::seed_field(*surface, sources, options, search_->seeds());
  if (search_->seeds().empty()) return;

  const detail::FieldArrays& arrays =
      search_->run(*surface, options, limit, reach ? surface->cost_bounds() : surface->cost_range());
  area_ = arrays.area;
  const std::size_t count = detail::cells_in(area_);
  costs_ = {arrays.costs.data(), count};
  steps_ = {arrays.steps.data(), count};
  sources_ = {arrays.sources.data(), count};
  status_ = count == 0 ? Status::budget_exhausted : Status::found;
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
    const bool is_on_map = from.x >= 0 && from.y >= 0 && from.x < map_.width && from.y < map_.height;
    path.status = is_on_map ? Status::unreachable : Status::out_of_bounds;
    return path;
  }
  detail::Vertex at{from.x, from.y};
  detail::Route route(path.points, Vertices::centers);
  for (std::uint8_t last = no_step; last != at_source;) {
    const std::uint8_t way = step({at.x, at.y});
    if (std::exchange(last, way) != way) route.add(at);
    if (way != at_source) at = at.step(way);
  }
  for (std::size_t i = 1; i < path.points.size(); ++i)
    path.length += detail::distance(path.points[i - 1], path.points[i]);
  path.optimal = true;
  path.cost = cost(from);
  path.last_cell = {at.x, at.y};
  path.goal = static_cast<std::size_t>(source(from));
  return path;
}

}  // namespace taut
