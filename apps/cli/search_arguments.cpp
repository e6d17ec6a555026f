#include "search_arguments.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "readers.hpp"
#include "taut/implied.hpp"

namespace taut::cli {

std::vector<Goal> Setup::goals(std::span<const Target> targets) const {
  std::vector<Goal> list;
  for (const Target& target : targets) {
    Goal& goal = list.emplace_back(ruler.goal(target));
    goal.within = within;
    goal.in_sight = in_sight;
  }
  return list;
}

void SearchArguments::declare(std::vector<Argument>& arguments) {
  options_.declare(arguments, OptionTopic::search);
  declare_places(arguments);
  options_.declare(arguments, OptionTopic::agent);
  options_.declare(arguments, OptionTopic::movement);
}

void SearchArguments::declare_for_field(std::vector<Argument>& arguments) {
  options_.declare(arguments, OptionTopic::search, &OptionFacts::field);
  declare_places(arguments);
  options_.declare(arguments, OptionTopic::agent, &OptionFacts::field);
  options_.declare(arguments, OptionTopic::movement, &OptionFacts::field);
}

void SearchArguments::declare_agent(std::vector<Argument>& arguments) {
  options_.declare(arguments, OptionTopic::agent);
  std::erase_if(arguments, [](const Argument& argument) {
    return argument.name.starts_with("--avoid") || argument.name == "--extra-cost";
  });
  add_group(arguments, "Agent options", {{"--world", "", "Distances are in meters", read_flag(is_world_)}});
}

void SearchArguments::declare_places(std::vector<Argument>& arguments) {
  add_group(arguments, "Search options",
            {
                {"--within", "D", "Anywhere within this distance of a goal will do", read_amount(within_)},
                {"--in-sight", "", "Of those places, only the ones with a line of sight to the goal",
                 read_flag(in_sight_)},
                {"--plane", "", "Places are real positions; the center of cell 0,0 is 0.5,0.5",
                 read_flag(is_plane_)},
                {"--world", "", "Places, distances and results are in meters, in the map's frame",
                 read_flag(is_world_)},
            });
}

/// A saved choice gives way to a typed one that rules it out.
void SearchArguments::drop_overruled(Options& saved) const {
  const Options& typed = options_.typed();
  if (typed.algorithm != Algorithm::automatic && is_any_angle(typed.algorithm) != (saved.moves == Moves::any))
    saved.moves = Options().moves;
  if (options_.has("moves") && is_any_angle(saved.algorithm) != (typed.moves == Moves::any))
    saved.algorithm = Algorithm::automatic;
}

Setup SearchArguments::setup(const LoadedMap& map, std::span<const Place> places,
                             const Options& saved) const {
  if (is_plane_ && is_world_) throw UsageError("choose one of --plane and --world");
  if (in_sight_ && !within_) throw UsageError("--in-sight narrows a range: add --within");
  const Units real = is_world_ ? Units::world : Units::plane;
  const Ruler ruler(map, is_plane_ || is_world_ ? real : Units::cells);
  Setup setup{map.grid, ruler, saved, ruler.to_cells(within_.value_or(0)), in_sight_};
  Options& options = setup.options;
  drop_overruled(options);
  options_.apply(map.grid, ruler, options);
  if (options_.has("moves") && options.moves != Moves::any && is_any_angle(options.algorithm)) {
    throw UsageError(fmt::format("{} finds any-angle paths: leave out --moves {}, or choose astar",
                                 name(options.algorithm), name(options.moves)));
  }
  for (const Place& place : places) {
    if (place.corner == Corner::none) continue;
    if (options_.has("vertices") && options.vertices == Vertices::centers) {
      throw UsageError("an endpoint names a corner: leave out the corner, or --vertices centers");
    }
    options.vertices = Vertices::corners;
  }
  return setup;
}

void SearchArguments::fill_in(Options& options, const Options& defaults) const {
  if (!options_.has("moves")) options.moves = defaults.moves;
  if (!options_.has("vertices") && options.vertices == Vertices::centers)
    options.vertices = defaults.vertices;
}

void throw_if_refused(const Path& path) {
  if (path.status == Status::refused) throw UsageError(std::string(path.refusal));
}

}  // namespace taut::cli
