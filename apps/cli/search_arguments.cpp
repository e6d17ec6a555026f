#include "search_arguments.hpp"

#include <fmt/core.h>

#include <cstdint>
#include <string>

#include "readers.hpp"

namespace taut::cli {

void SearchArguments::declare(std::vector<Argument>& arguments) {
  const std::initializer_list<Argument> search = {
      {"--algorithm", "NAME", one_of(names<Algorithm>) + " (default: auto, the fastest optimal one)",
       read_name<Algorithm>(options_.algorithm)},
      {"--moves", "RULE", one_of(names<Moves>) + " (default: 8)", read_name<Moves>(moves_)},
      {"--vertices", "PLACE", "Search between cell centers (the default) or corners",
       read_name<Vertices>(vertices_)},
      {"--heuristic", "NAME", one_of(names<Heuristic>), read_name<Heuristic>(options_.heuristic)},
      {"--weight", "W", "Search faster, for a path that costs at most W times the best",
       read_real(options_.weight)},
      {"--textbook", "", "Run the algorithm as its paper does, with no shortcuts",
       read_flag(options_.textbook)},
      {"--max-expansions", "N", "Give up after N expansions",
       read_count<std::uint64_t>(options_.max_expansions, 0)},
  };
  for (const Argument& argument : search) arguments.emplace_back(argument).group = "Search options";
}

Options SearchArguments::options(std::initializer_list<Endpoint> endpoints) const {
  Options options = options_;
  options.moves = moves_.value_or(options.moves);
  options.vertices = vertices_.value_or(options.vertices);
  if (moves_ && moves_ != Moves::any && is_any_angle(options.algorithm)) {
    throw UsageError(fmt::format("{} finds any-angle paths: leave out --moves {}, or choose astar",
                                 name(options.algorithm), name(*moves_)));
  }
  for (const Endpoint& endpoint : endpoints) {
    if (endpoint.corner == Corner::none) continue;
    if (vertices_ == Vertices::centers) {
      throw UsageError("an endpoint names a corner: leave out the corner, or --vertices centers");
    }
    options.vertices = Vertices::corners;
  }
  return options;
}

void throw_if_refused(const Path& path) {
  if (path.status == Status::refused) throw UsageError(std::string(path.refusal));
}

}  // namespace taut::cli
