#pragma once

#include <optional>
#include <vector>

#include "command.hpp"
#include "places.hpp"
#include "taut/grid.hpp"
#include "taut/options.hpp"

namespace taut::cli {

/// The options that say who walks: its terrain costs, its body, and what it keeps away from.
class AgentArguments {
 public:
  /// Appends the arguments, whose readers write to this object.
  void declare(std::vector<Argument>& arguments);

  /// Writes what was typed over the options, and refuses what this map would ignore.
  void describe(const Grid& grid, const Ruler& ruler, Options& options) const;

 private:
  std::vector<TerrainCost> costs_;
  std::optional<double> radius_;
  std::optional<int> size_;
  std::optional<double> wall_cost_;
  std::optional<double> wall_range_;
  std::vector<Place> avoided_;
};

}  // namespace taut::cli
