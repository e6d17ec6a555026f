#include "query/field_request.hpp"

#include "grid/lean.hpp"
#include "query/request.hpp"
#include "search/field/field_snapshot.hpp"
#include "taut/option_table.hpp"

namespace taut::detail {
namespace {

std::string_view objection_to_field_options(const Grid& grid, const Options& options) {
  if (options.observer != nullptr) return "a field reports no events; observe a dijkstra search";
  std::string_view objection = objection_of(&OptionFacts::field, options,
                                            {.algorithm = Algorithm::dijkstra, .heuristic = Heuristic::zero});
  if (objection.empty()) objection = objection_to_agent(options);
  if (!objection.empty() || is_lean() || FieldSnapshot::scale_for(options) == 1) return objection;
  if (options.size > 1 || options.size_y > 1)
    return "a field with moves any takes a size or a radius above 0.5, not both; leave one out, or use moves "
           "8";
  if (!Grid::fits(2 * std::int64_t{grid.width()}, 2 * std::int64_t{grid.height()}))
    return "a field with moves any and a radius needs a map of at most 16384 cells a side and 2^26 in all; "
           "use a size, or moves 8";
  return {};
}

std::string_view objection_to_field(const Grid& grid, const FieldRequest& request) {
  if (is_lean() && request.is_for_world(grid)) return lean_world_refusal;
  if (is_lean() && request.options.moves == Moves::any) return lean_field_refusal;
  if (request.values) {
    if (request.values->size() != grid.state().lattice().cell_count())
      return "a field needs one starting value for each cell of each floor";
    if (!std::isfinite(request.scale)) return "the scale of a field's starting values must be finite";
  } else if (request.sources.empty()) {
    return "a field needs at least one source";
  }
  if (!(request.limit >= 0)) return "a field's limit must be 0 or more";
  if (Request{{}, request.sources, request.options}.vertices() == Vertices::corners)
    return "a field runs between cell centers; name no corner";
  for (const Goal& source : request.sources) {
    if (!(source.within >= 0)) return "a source's distance must be 0 or more";
    if (const std::string_view objection = objection_to_goal(source); !objection.empty()) return objection;
    if (source.at.position && source.within == 0)
      return "a field runs between cell centers; give a source as its cell, or with a distance to be within";
  }
  const std::string_view objection = objection_to_field_options(grid, request.options);
  if (!objection.empty() || is_lean() || !request.is_for_world(grid)) return objection;
  Options options = request.options;
  options.algorithm = Algorithm::automatic;
  return objection_in_world(grid.state().structure, options, Vertices::centers);
}

}  // namespace

Status FieldRequest::check(const Grid& grid, std::string_view& refusal) const {
  refusal = objection_to_field(grid, *this);
  if (!refusal.empty()) return Status::refused;
  for (const Goal& source : sources) {
    if (!grid.state().lattice().contains(source.at)) return Status::out_of_bounds;
  }
  return Status::found;
}

Rect FieldRequest::cells_within(double gap) const {
  Rect area;
  for (const Goal& source : sources) area = enclosing(area, region_of(source).cells_within(gap));
  return area;
}

}  // namespace taut::detail
