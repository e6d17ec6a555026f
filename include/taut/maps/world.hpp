#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "taut/coordinates.hpp"
#include "taut/frame.hpp"
#include "taut/grid.hpp"
#include "taut/maps.hpp"
#include "taut/maps/json.hpp"
#include "taut/options.hpp"

namespace taut {

/// The key that makes a JSON object a world file. Its value is the format's version.
inline constexpr std::string_view world_key = "taut";

/// The query that a world file keeps, in cells. Any part of it may be missing.
struct SavedQuery {
  std::optional<Endpoint> start;
  std::vector<Goal> goals;
  Options options;

  [[nodiscard]] bool is_empty() const { return !start && goals.empty() && options == Options{}; }
};

/// All that a world file holds.
struct World {
  Grid grid;
  std::optional<Frame> frame;
  SavedQuery query;
  Json viewer;  ///< The browser viewer's own settings, which nothing else looks into.
};

/// An error names its place, such as "floors[0].rows[3]", and with the `text` that was parsed its line too.
/// A key that this version does not know is an error.
Result<World> world_from_json(const Json& file, std::string_view text = {});

/// The file that reads back as exactly this grid. It fails on what could not be read back,
/// such as a start outside the grid.
Result<Json> json_from_world(const Grid& grid, const std::optional<Frame>& frame = std::nullopt,
                             const SavedQuery& query = {}, Json viewer = {});

/// The options that differ from the defaults, as the file's query spells them, without those that are lists.
[[nodiscard]] Json::Object json_from_settings(const Options& options);

/// A terrain as files and messages spell it: its letter, or "#" and its number.
[[nodiscard]] std::string terrain_name(std::uint8_t terrain);

}  // namespace taut
