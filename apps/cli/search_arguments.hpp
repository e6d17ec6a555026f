#pragma once

#include <optional>
#include <span>
#include <vector>

#include "command.hpp"
#include "option_arguments.hpp"
#include "places.hpp"
#include "taut/coordinates.hpp"
#include "taut/options.hpp"
#include "taut/path.hpp"

namespace taut::cli {

/// What the arguments ask for on one map, with every distance in cells.
struct Setup {
  const Grid& grid;
  Ruler ruler;
  Options options;
  double within = 0;
  bool in_sight = false;

  [[nodiscard]] std::vector<Goal> goals(std::span<const Target> targets) const;
};

/// The search options that every searching command takes.
class SearchArguments {
 public:
  /// Appends the arguments, whose readers write to this object.
  void declare(std::vector<Argument>& arguments);

  /// Only those that have a meaning without a start.
  void declare_for_field(std::vector<Argument>& arguments);

  /// Only those that describe the agent, and their units.
  void declare_agent(std::vector<Argument>& arguments);

  /// The set-up for a search between these places. The library cannot tell a default from a choice,
  /// so this refuses a choice that an algorithm or an endpoint would otherwise overrule.
  /// What was not typed is as in `saved`.
  [[nodiscard]] Setup setup(const LoadedMap& map, std::span<const Place> places = {},
                            const Options& saved = {}) const;

  [[nodiscard]] bool has_within() const { return within_.has_value(); }
  [[nodiscard]] bool has_moves() const { return options_.has("moves"); }

  /// Gives options the moves and the vertices of `defaults` where neither arguments nor endpoints chose them.
  void fill_in(Options& options, const Options& defaults) const;

 private:
  void declare_places(std::vector<Argument>& arguments);
  void drop_overruled(Options& saved) const;

  OptionArguments options_;
  std::optional<double> within_;
  bool in_sight_ = false;
  bool is_plane_ = false;
  bool is_world_ = false;
};

/// Turns the library's refusal of the options into bad input.
void throw_if_refused(const Path& path);

}  // namespace taut::cli
