#include "taut/maps/world.hpp"

#include <utility>

#include "maps/errors.hpp"
#include "maps/world_parts.hpp"

namespace taut {
namespace detail {
namespace {

constexpr double world_version = 1;

void check_world_version(const JsonCursor& version) {
  const auto* const number = version.json().as<double>();
  if (number != nullptr && *number > world_version) {
    version.fail({"the file is of version " + number_text(*number) + ", and this Taut reads version " +
                  number_text(world_version) + "; it needs a later Taut"});
  }
  if (number == nullptr || *number != world_version) version.expect("the format's version, 1");
}

std::optional<Grid> read_world_floor(const JsonCursor& file) {
  const JsonCursor floors = file["floors"];
  if (floors.items("a list of floors").size() != 1)
    floors.expect("one floor, which is all that this version of Taut has");
  const JsonCursor floor = floors[0];
  floor.allow_keys({"rows", "costs", "terrain"});
  if (!floor["costs"].is_given() && !floor["terrain"].is_given())
    return read_lettered_floor(floor, file["legend"]);
  if (floor["rows"].is_given() || file["legend"].is_given())
    floor.fail({"a floor has either rows, which a legend may explain, or costs and terrain"});
  return read_numeric_floor(floor);
}

std::optional<Frame> read_world_frame(const JsonCursor& frame, int height) {
  if (!frame.is_given()) return std::nullopt;
  frame.allow_keys({"resolution", "origin"});
  const double resolution = frame["resolution"].number();
  if (resolution <= 0) frame["resolution"].expect("a positive number of meters");
  const JsonCursor origin = frame["origin"];
  if (!origin.is_given()) return Frame{resolution, {}, height};
  constexpr std::string_view origin_form = "[x, y] or [x, y, yaw]";
  const std::size_t count = origin.items(origin_form).size();
  if (count != 2 && count != 3) origin.expect(origin_form);
  return Frame{
      resolution, {origin[0].number(), origin[1].number(), count == 3 ? origin[2].number() : 0}, height};
}

Json json_from_frame(const Frame& frame) {
  const auto [x, y, yaw] = frame.origin;
  return {Json::Object{{"resolution", {frame.resolution}}, {"origin", json_numbers({x, y, yaw})}}};
}

void append_floors(Json::Object& file, const Grid& grid) {
  Json::Object floor;
  if (std::optional<LetteredFloor> lettered = lettered_floor(grid)) {
    if (!lettered->legend.empty()) file.push_back({"legend", {std::move(lettered->legend)}});
    floor.push_back({"rows", {std::move(lettered->rows)}});
  } else {
    floor = numeric_floor(grid);
  }
  Json::List floors;
  floors.push_back({std::move(floor)});
  file.push_back({"floors", {std::move(floors)}});
}

/// Says whether a reader would take the value within `JsonBuilder`'s limits, and counts down `values_left`.
// NOLINTNEXTLINE(misc-no-recursion): `JsonBuilder` limits the depth
bool fits_json_limits(const Json& json, std::size_t depth, std::size_t& values_left) {
  if (values_left-- == 0) return false;
  const auto* const list = json.as<Json::List>();
  const auto* const object = json.as<Json::Object>();
  if (list == nullptr && object == nullptr) return true;
  bool fits = depth < JsonBuilder::max_depth;
  for (std::size_t i = 0; fits && i < (list != nullptr ? list->size() : object->size()); ++i)
    fits = fits_json_limits(list != nullptr ? (*list)[i] : (*object)[i].value, depth + 1, values_left);
  return fits;
}

}  // namespace
}  // namespace detail

Result<World> world_from_json(const Json& file) {
  using namespace detail;
  std::optional<MapError> error;
  const JsonCursor root(file, error);
  check_world_version(root[world_key]);
  root.allow_keys({world_key, "floors", "legend", "frame", "query", "viewer"});
  std::optional<Grid> grid = read_world_floor(root);
  if (!grid) return error.value_or(MapError{});
  const std::optional<Frame> frame = read_world_frame(root["frame"], grid->height());
  SavedQuery query = read_saved_query(root["query"], *grid);
  if (error) return *error;
  return World{*std::move(grid), frame, std::move(query), root["viewer"].json()};
}

Result<Json> json_from_world(const Grid& grid, const std::optional<Frame>& frame, const SavedQuery& query,
                             Json viewer) {
  using namespace detail;
  Json::Object members = {{std::string(world_key), {world_version}}};
  if (frame) members.push_back({"frame", json_from_frame(*frame)});
  if (!query.is_empty()) members.push_back({"query", json_from_query(query, grid)});
  if (!viewer.is_null()) members.push_back({"viewer", std::move(viewer)});
  append_floors(members, grid);
  Json file{std::move(members)};

  // Reading the result back validates it, so the rules are written once.
  std::optional<MapError> error;
  const JsonCursor root(file, error);
  read_world_frame(root["frame"], grid.height());
  read_saved_query(root["query"], grid);
  if (std::size_t values_left = JsonBuilder::max_values; !fits_json_limits(file, 0, values_left))
    root.fail({"the query or the viewer's settings are too large to be read back"});
  if (error) return *error;
  return file;
}

}  // namespace taut
