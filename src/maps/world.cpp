#include "taut/maps/world.hpp"

#include <utility>
#include <vector>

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

bool is_numeric_floor(const JsonCursor& floor) {
  return floor["costs"].is_given() || floor["terrain"].is_given();
}

std::optional<Grid> read_world_floor(const JsonCursor& floor, const SymbolTable& symbols) {
  floor.allow_keys({"rows", "costs", "terrain", "heights", "closed"});
  if (!is_numeric_floor(floor)) return read_lettered_floor(floor, symbols);
  if (floor["rows"].is_given()) floor.fail({"a floor has either rows, or costs and terrain"});
  return read_numeric_floor(floor);
}

/// The cells of all floors.
std::optional<Grid> read_world_floors(const JsonCursor& file) {
  const JsonCursor list = file["floors"];
  const std::size_t count = list.items("a list of floors").size();
  if (count == 0) list.expect("one floor or more");
  const SymbolTable symbols(file["legend"]);
  std::vector<Grid> floors;
  bool has_letters = false;
  for (std::size_t i = 0; i < count && !file.has_failed(); ++i) {
    std::optional<Grid> floor = read_world_floor(list[i], symbols);
    if (!floor) return std::nullopt;
    has_letters = has_letters || !is_numeric_floor(list[i]);
    const std::string size = size_text(floor->width(), floor->height());
    floors.push_back(*std::move(floor));
    const Grid& first = floors.front();
    if (floors.back().width() != first.width() || floors.back().height() != first.height())
      list[i].fail(
          {"the floor is " + size + ", but the first is " + size_text(first.width(), first.height())});
    if (!Grid::fits(first.width(), first.height(), static_cast<std::int64_t>(count)))
      list.fail(too_large("has " + std::to_string(count) + " floors of " + size + ", whose rows add up", 0));
  }
  if (!has_letters && file["legend"].is_given()) file["legend"].fail({"no floor has rows for it to explain"});
  if (file.has_failed()) return std::nullopt;
  return count == 1 ? std::move(floors.front()) : Grid::from_floors(floors);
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

/// The floors come last, since they are the longest.
void append_grid(Json::Object& file, const Grid& grid) {
  std::optional<LetteredFloors> lettered = lettered_floors(grid);
  std::vector<Json::Object> floors(static_cast<std::size_t>(grid.floors()));
  for (std::size_t i = 0; i < floors.size(); ++i) {
    if (lettered) {
      floors[i].push_back({"rows", {std::move(lettered->rows[i])}});
    } else {
      floors[i] = numeric_floor(grid, static_cast<int>(i));
    }
  }
  append_heights(floors, grid);
  append_structure(file, floors, grid);
  if (lettered && !lettered->legend.empty()) file.push_back({"legend", {std::move(lettered->legend)}});
  Json::List list;
  for (Json::Object& floor : floors) list.push_back({std::move(floor)});
  file.push_back({"floors", {std::move(list)}});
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

Result<World> world_from_json(const Json& file, std::string_view text) {
  using namespace detail;
  JsonSource source{file, text};
  const JsonCursor root(source);
  check_world_version(root[world_key]);
  root.allow_keys({world_key, "floors", "legend", "walls", "one_way", "links", "wrap", "hex", "frame",
                   "query", "viewer"});
  std::optional<Grid> grid = read_world_floors(root);
  if (!grid) return source.error.value_or(MapError{});
  read_world_heights(root["floors"], *grid);
  read_world_structure(root, *grid);
  const std::optional<Frame> frame = read_world_frame(root["frame"], grid->height());
  SavedQuery query = read_saved_query(root["query"], *grid);
  if (source.error) return *source.error;
  return World{*std::move(grid), frame, std::move(query), root["viewer"].json()};
}

Result<Json> json_from_world(const Grid& grid, const std::optional<Frame>& frame, const SavedQuery& query,
                             Json viewer) {
  using namespace detail;
  Json::Object members = {{std::string(world_key), {world_version}}};
  if (frame) members.push_back({"frame", json_from_frame(*frame)});
  if (!query.is_empty()) members.push_back({"query", json_from_query(query, grid)});
  if (!viewer.is_null()) members.push_back({"viewer", std::move(viewer)});
  append_grid(members, grid);
  Json file{std::move(members)};

  // Reading the result back validates it, so the rules are written once.
  JsonSource source{file};
  const JsonCursor root(source);
  read_world_frame(root["frame"], grid.height());
  read_saved_query(root["query"], grid);
  if (std::size_t values_left = JsonBuilder::max_values; !fits_json_limits(file, 0, values_left))
    root.fail({"the links, the query or the viewer's settings are too large to be read back"});
  if (source.error) return *source.error;
  return file;
}

}  // namespace taut
