#include "grid/agent.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <stdexcept>

#include "grid/clearance.hpp"
#include "grid/fail.hpp"
#include "taut/option_table.hpp"

namespace taut::detail {
namespace {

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
  avoids_cells = !options.avoid.empty() || !options.extra_costs.empty();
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
  return objection_to_ranges(options, OptionTopic::agent);
}

const Options& valid_agent(const Options& options) {
  const std::string_view objection = objection_to_agent(options);
  if (!objection.empty()) fail<std::invalid_argument>(objection.data());
  return options;
}

}  // namespace taut::detail
