#include "grid/agent.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <stdexcept>

#include "grid/clearance.hpp"
#include "grid/fail.hpp"
#include "taut/grid.hpp"

namespace taut::detail {
namespace {

/// The work of an edit grows with the square of the radius and of the wall range.
constexpr double greatest_reach = 1000;

/// Well above the 2^-23 to which line of sight rounds a position.
constexpr double least_radius = 1e-5;

/// The middle one of the radii that allow the same steps on a lattice of `parts` points a cell.
double typical_radius(double radius, int parts) {
  return std::sqrt(Clearance::least_square_for(parts * radius) - 0.5) / (2 * parts);
}

Body body_with(double radius, bool has_size) {
  if (!has_size) return {radius == 0 ? 0 : std::max(radius, least_radius)};
  // A disc of up to half a cell lies inside the square, and a larger one is made to hold it.
  return radius <= 0.5 ? Body{.is_square = true} : Body{std::max(radius, std::numbers::sqrt2 / 2)};
}

}  // namespace

Body body_of(const Options& options) {
  return body_with(options.radius, options.size > 1 || options.size_y > 1);
}

void Agent::describe(const Options& options, Moves moves, Vertices between) {
  const Body body = body_of(options);
  width = options.size;
  height = rows_covered(options);
  wall_cost = options.wall_cost;
  wall_range = wall_cost == 0 ? 0 : options.wall_range;
  costs = options.costs;
  avoids_cells = !options.avoid.empty();
  vertices = body.is_point() ? Vertices::centers : lattice_for(body, moves, between);
  // A disc of up to half a cell fits on every free center.
  uses_half_lattice = moves == Moves::any && body.radius > 0.5;
  radius = options.radius == 0 || wall_cost != 0
               ? options.radius
               : typical_radius(std::max(options.radius, body.radius), uses_half_lattice ? 2 : 1);
}

double Agent::clearance_radius() const {
  // Between corners a square needs the same cells for each step as the disc inside it.
  const bool is_square_on_corners = has_size() && vertices == Vertices::corners;
  return std::max(radius == 0 ? 0 : std::max(radius, body_with(radius, has_size()).radius),
                  is_square_on_corners ? 0.5 : 0);
}

std::string_view objection_to_agent(const Options& options) {
  if (!(options.radius >= 0 && options.radius <= greatest_reach))
    return "the radius must be from 0 to 1000 cells";
  if (options.size < 1 || options.size > Grid::max_side || options.size_y < 0 ||
      options.size_y > Grid::max_side)
    return "the size must be from 1 to 32768 cells";
  if (!(options.wall_cost >= 0 && options.wall_cost <= std::numeric_limits<float>::max()))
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
