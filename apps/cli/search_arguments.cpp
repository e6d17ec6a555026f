#include "search_arguments.hpp"

#include <fmt/core.h>

#include <cstdint>
#include <string>

#include "readers.hpp"
#include "taut/implied.hpp"

namespace taut::cli {

std::vector<Goal> Setup::goals(std::span<const Place> places) const {
  std::vector<Goal> list;
  for (const Place& place : places) list.push_back({ruler.endpoint(place), within});
  return list;
}

void SearchArguments::declare(std::vector<Argument>& arguments) {
  add_group(
      arguments, "Search options",
      {
          {"--algorithm", "NAME", one_of(names<Algorithm>) + " (default: auto, the fastest optimal one)",
           read_name<Algorithm>(algorithm_)},
          {"--moves", "RULE", one_of(names<Moves>) + " (default: 8)", read_name<Moves>(moves_)},
          {"--vertices", "PLACE", "Search between cell centers (the default) or corners",
           read_name<Vertices>(vertices_)},
          {"--heuristic", "NAME", one_of(names<Heuristic>), read_name<Heuristic>(heuristic_)},
          {"--weight", "W", "Search faster, for a path that costs at most W times the best",
           read_amount(weight_)},
          {"--textbook", "", "Run the algorithm as its paper does, with no shortcuts",
           read_flag(is_textbook_)},
          {"--max-expansions", "N", "Give up after N expansions",
           read_count<std::uint64_t>(max_expansions_, 0)},
          {"--nearest", "", "If no goal can be reached, go as near as possible", read_flag(goes_nearest_)},
          {"--snap", "",
           fmt::format("Move a blocked start to the nearest free cell, up to {} cells away", snap_reach),
           read_flag(snaps_)},
      });
  declare_places(arguments);
}

void SearchArguments::declare_for_field(std::vector<Argument>& arguments) {
  const auto single_steps = std::span(names<Moves>).first(static_cast<std::size_t>(Moves::any));
  Argument moves{"--moves", "RULE", one_of(single_steps) + " (default: 8)", read_name<Moves>(moves_)};
  moves.read.choices = single_steps;
  add_group(arguments, "Search options", {moves});
  declare_places(arguments);
}

void SearchArguments::declare_places(std::vector<Argument>& arguments) {
  add_group(arguments, "Search options",
            {
                {"--within", "D", "Anywhere within this distance of a goal will do", read_amount(within_)},
                {"--plane", "", "Places are real positions; the center of cell 0,0 is 0.5,0.5",
                 read_flag(is_plane_)},
                {"--world", "", "Places, distances and results are in meters, in the map's frame",
                 read_flag(is_world_)},
            });
  agent_.declare(arguments);
}

void SearchArguments::override_search(Options& options) const {
  // A saved choice gives way to a typed one that rules it out.
  if (algorithm_ && *algorithm_ != Algorithm::automatic &&
      is_any_angle(*algorithm_) != (options.moves == Moves::any))
    options.moves = Options().moves;
  if (moves_ && is_any_angle(options.algorithm) != (moves_ == Moves::any))
    options.algorithm = Algorithm::automatic;
  options.algorithm = algorithm_.value_or(options.algorithm);
  options.moves = moves_.value_or(options.moves);
  options.vertices = vertices_.value_or(options.vertices);
  options.heuristic = heuristic_.value_or(options.heuristic);
  options.weight = weight_.value_or(options.weight);
  options.max_expansions = max_expansions_.value_or(options.max_expansions);
  options.textbook |= is_textbook_;
  options.nearest |= goes_nearest_;
  options.snap |= snaps_;
}

Setup SearchArguments::setup(const LoadedMap& map, std::span<const Place> places,
                             const Options& saved) const {
  if (is_plane_ && is_world_) throw UsageError("choose one of --plane and --world");
  const Units real = is_world_ ? Units::world : Units::plane;
  const Ruler ruler(map, is_plane_ || is_world_ ? real : Units::cells);
  Setup setup{map.grid, ruler, saved, ruler.to_cells(within_.value_or(0))};
  Options& options = setup.options;
  override_search(options);
  if (moves_ && moves_ != Moves::any && is_any_angle(options.algorithm)) {
    throw UsageError(fmt::format("{} finds any-angle paths: leave out --moves {}, or choose astar",
                                 name(options.algorithm), name(*moves_)));
  }
  for (const Place& place : places) {
    if (place.corner == Corner::none) continue;
    if (vertices_ == Vertices::centers) {
      throw UsageError("an endpoint names a corner: leave out the corner, or --vertices centers");
    }
    options.vertices = Vertices::corners;
  }
  agent_.describe(map.grid, ruler, options);
  return setup;
}

void SearchArguments::fill_in(Options& options, const Options& defaults) const {
  if (!moves_) options.moves = defaults.moves;
  if (!vertices_ && options.vertices == Vertices::centers) options.vertices = defaults.vertices;
}

void throw_if_refused(const Path& path) {
  if (path.status == Status::refused) throw UsageError(std::string(path.refusal));
}

}  // namespace taut::cli
