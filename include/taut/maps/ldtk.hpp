#pragma once

#include <functional>
#include <string>

#include "taut/grid.hpp"
#include "taut/maps.hpp"
#include "taut/maps/json.hpp"
#include "taut/maps/table.hpp"

namespace taut {

/// Which part of an LDtk project is the map. Each may be left out where there is no choice.
struct LdtkOptions {
  std::string level;  ///< Its name, "World/Level", or its iid.
  std::string layer;  ///< An IntGrid layer.

  /// Of these, `blocked`, `free` and `value_costs` apply. Under `blocked`, the other values cost 1.
  TableOptions values;
};

/// Whether a JSON text that is no world file is an LDtk project or one of its levels, and not a Tiled map.
[[nodiscard]] bool is_ldtk(std::string_view text, std::string_view extension);

/// Gives a level that is saved in a file of its own, by its path from the project's folder.
using ReadLevel = std::function<Result<Json>(const std::string& path)>;

/// Each cell has its IntGrid value as its terrain.
Result<Grid> grid_from_ldtk(const Json& file, const LdtkOptions& options, const ReadLevel& read_level);

}  // namespace taut
