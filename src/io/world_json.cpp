// The JSON text of a world file.

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <string>
#include <utility>

#include "io/json_events.hpp"
#include "io/map_formats.hpp"

namespace taut::detail {
namespace {

/// Whole numbers are written without a point.
std::string scalar_text(const Json& json) {
  nlohmann::json scalar;
  if (const auto* flag = json.as<bool>()) scalar = *flag;
  if (const auto* text = json.as<std::string>()) scalar = *text;
  if (const auto* number = json.as<double>()) {
    const bool is_whole = *number == std::floor(*number) && std::abs(*number) <= 0x1p53;
    scalar = is_whole ? nlohmann::json(static_cast<std::int64_t>(*number)) : nlohmann::json(*number);
  }
  return scalar.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// Whether it is a single value or a list of numbers, such as a cell.
bool is_short(const Json& json) {
  const auto is_number = [](const Json& item) { return item.as<double>() != nullptr || item.is_null(); };
  const auto* const list = json.as<Json::List>();
  return list != nullptr ? std::all_of(list->begin(), list->end(), is_number)
                         : json.as<Json::Object>() == nullptr;
}

/// A cell, a wall or a link takes one line, and so does each row.
// NOLINTNEXTLINE(misc-no-recursion): `JsonBuilder` limits the depth
void print_json(std::string& out, const Json& json, std::size_t depth) {
  const auto* const list = json.as<Json::List>();
  const auto* const object = json.as<Json::Object>();
  if (list == nullptr && object == nullptr) {
    out += scalar_text(json);
    return;
  }
  const auto has_short_value = [](const JsonMember& member) { return is_short(member.value); };
  const bool is_one_line =
      list != nullptr ? is_short(json) : std::all_of(object->begin(), object->end(), has_short_value);
  out += list != nullptr ? '[' : '{';
  for (std::size_t i = 0; i < (list != nullptr ? list->size() : object->size()); ++i) {
    if (i > 0) out += is_one_line ? ", " : ",";
    if (!is_one_line) out.append("\n").append(depth + 1, ' ');
    if (list == nullptr) out += scalar_text((*object)[i].key) + ": ";
    print_json(out, list != nullptr ? (*list)[i] : (*object)[i].value, depth + 1);
  }
  if (!is_one_line) out.append("\n").append(depth, ' ');
  out += list != nullptr ? ']' : '}';
}

/// A link may wait for its wall to be removed, but more often its place is mistyped.
std::vector<std::string> notes_on_links(const Grid& grid) {
  const auto is_walled_in = [&](const Link& link) {
    return link.is_enabled && !(grid.is_free(link.from) && grid.is_free(link.to));
  };
  const std::span<const Link> links = grid.links();
  const auto first = std::find_if(links.begin(), links.end(), is_walled_in);
  if (first == links.end()) return {};
  const auto others = std::count_if(first + 1, links.end(), is_walled_in);
  return {fmt::format("links[{}] has an end in a wall, and cannot be taken{}", first - links.begin(),
                      others == 0 ? "" : fmt::format("; nor can {} more", others))};
}

}  // namespace

bool is_world_json(std::string_view text) {
  // Most Tiled maps are told without being parsed twice.
  if (text.find('"' + std::string(world_key) + '"') == std::string_view::npos) return false;
  struct Found {};
  const auto look = [](int depth, nlohmann::json::parse_event_t event, const nlohmann::json& value) {
    if (event == nlohmann::json::parse_event_t::key && depth == 1 && value == std::string(world_key))
      throw Found();
    return depth == 0;
  };
  try {
    // If the text breaks before the key, the error is the same for either format.
    return nlohmann::json::parse(text, look, false).is_discarded();
  } catch (const Found&) {
    return true;
  }
}

Json decode_json(std::string_view text) { return value_or_throw(JsonEvents<JsonBuilder>::build(text)); }

LoadedMap decode_world(std::string_view text) {
  World world = value_or_throw(world_from_json(decode_json(text), text));
  std::vector<std::string> notes = notes_on_links(world.grid);
  return {.grid = std::move(world.grid),
          .frame = world.frame,
          .query = std::move(world.query),
          .viewer = std::move(world.viewer),
          .notes = std::move(notes)};
}

std::string encode_world(const Grid& grid, const std::optional<Frame>& frame, const SavedQuery& query,
                         const Json& viewer) {
  std::string text;
  print_json(text, value_or_throw(json_from_world(grid, frame, query, viewer)), 0);
  text += '\n';
  return text;
}

}  // namespace taut::detail
