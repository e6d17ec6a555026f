#pragma once

#include <initializer_list>
#include <optional>
#include <vector>

#include "command.hpp"
#include "taut/coordinates.hpp"
#include "taut/options.hpp"
#include "taut/path.hpp"

namespace taut::cli {

/// The search options that every searching command takes.
class SearchArguments {
 public:
  /// Appends the arguments, whose readers write to this object.
  void declare(std::vector<Argument>& arguments);

  /// The options for a search between these endpoints. The library cannot tell a default from a choice,
  /// so this refuses a choice that an algorithm or an endpoint would otherwise overrule.
  [[nodiscard]] Options options(std::initializer_list<Endpoint> endpoints = {}) const;

 private:
  Options options_;
  std::optional<Moves> moves_;
  std::optional<Vertices> vertices_;
};

[[nodiscard]] constexpr bool is_any_angle(Algorithm algorithm) { return algorithm >= Algorithm::astar_ps; }

/// Turns the library's refusal of the options into bad input.
void throw_if_refused(const Path& path);

}  // namespace taut::cli
