#include "query/world/refusals.hpp"

#include <limits>

#include "query/resolve.hpp"
#include "taut/option_table.hpp"
#include "world/space.hpp"

namespace taut::detail {
namespace {

std::string_view objection_to_cells(const Lattice& lattice, const Options& options) {
  if (!lattice.is_hex())
    return options.moves == Moves::six ? "moves 6 need a map of hexes; on squares use 4, 8 or any" : "";
  if (options.moves != Moves::eight && options.moves != Moves::six && options.moves != Moves::any)
    return "on hexes the moves are 6 or any";
  if (options.diagonal != Diagonal()) return "hexes have no diagonal; leave that option out";
  if (options.heading != Compass::none && !has(lattice.sides(), static_cast<Direction>(options.heading)))
    return "the heading must be a side of these hexes: those in rows have no n and s, and those in columns "
           "no e and w";
  if (options.heuristic != Heuristic::automatic && options.heuristic != Heuristic::euclidean &&
      options.heuristic != Heuristic::zero)
    return "on hexes the heuristic is auto, euclidean or zero";
  return {};
}

std::string_view objection_to_body(const Structure& structure, const Options& options) {
  const Lattice& lattice = structure.lattice();
  if ((!body_of(options).is_point() || options.wall_cost != 0) &&
      (lattice.is_hex() || lattice.wrap != Wrap::none))
    return "a size, a radius and a wall cost need squares that do not wrap; use costs to keep away from "
           "walls";
  if ((options.radius > 0.5 || options.wall_cost != 0) && structure.has_closed_sides())
    return "among thin walls and one-way sides there is no wall cost, and a radius is at most 0.5; use a "
           "size";
  return {};
}

std::string_view objection_to_any_angle(const Lattice& lattice, const Options& options) {
  if (has_rules(options))
    return "diagonal, pay, max_step, climb_cost, turn_cost, heading, ties and stop are about single steps; "
           "use "
           "moves 4, 8 or 6";
  if (lattice.wrap != Wrap::none)
    return "any-angle paths do not wrap; use single steps, and then smooth the path";
  if (options.radius > 0.5)
    return "at any angle a radius above 0.5 needs a flat map and plain goals; use a size, or moves 8";
  return {};
}

std::string_view objection_to_search(const Lattice& lattice, const Options& options, Vertices vertices) {
  if (vertices == Vertices::corners)
    return "paths between corners need a flat map, plain goals and no rules of movement; name no corner";
  if (options.algorithm == Algorithm::exact)
    return "exact needs a flat map and plain goals; use moves any with the algorithm auto";
  const unsigned layers = WorldSpace::layer_count(options);
  if (options.algorithm == Algorithm::jps && (lattice.is_hex() || layers != 1 || options.ties != Ties::any))
    return "jps honors no hexes, turn_cost, alternating diagonals, ties or stop; use astar";
  if (Layout(lattice.width, lattice.stacked_height()).size() >
      std::numeric_limits<WorldSpace::State>::max() / layers)
    return "the map is too large for turn_cost, alternating diagonals and stop together; leave one out";
  return objection_to_algorithm(options, vertices);
}

}  // namespace

std::string_view objection_in_world(const Structure& structure, const Options& options, Vertices vertices) {
  const Lattice& lattice = structure.lattice();
  std::string_view objection = has_rules(options) ? objection_to_ranges(options, OptionTopic::movement) : "";
  if (objection.empty()) objection = objection_to_cells(lattice, options);
  if (objection.empty()) objection = objection_to_search(lattice, options, vertices);
  if (objection.empty()) objection = objection_to_body(structure, options);
  if (objection.empty() && moves_in_world(lattice, options) == Moves::any)
    objection = objection_to_any_angle(lattice, options);
  return objection;
}

Moves moves_in_world(const Lattice& lattice, const Options& options) {
  if (is_any_angle(options.algorithm)) return Moves::any;
  return lattice.is_hex() && options.moves == Moves::eight ? Moves::six : options.moves;
}

}  // namespace taut::detail
