// The JSON text of a world file.

#include <cmath>
#include <nlohmann/json.hpp>
#include <string>
#include <utility>

#include "io/json_errors.hpp"
#include "io/map_formats.hpp"

namespace taut::detail {
namespace {

/// Hands what the parser finds to a builder.
class JsonEvents : public nlohmann::json_sax<nlohmann::json> {
 public:
  bool null() override { return builder.add({}); }
  bool boolean(bool value) override { return builder.add({value}); }
  bool number_integer(std::int64_t value) override { return builder.add({static_cast<double>(value)}); }
  bool number_unsigned(std::uint64_t value) override { return builder.add({static_cast<double>(value)}); }
  bool number_float(double value, const std::string& /*text*/) override { return builder.add({value}); }
  bool string(std::string& value) override { return builder.add({value}); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return builder.add({Json::Object()}); }
  bool start_array(std::size_t /*size*/) override { return builder.add({Json::List()}); }
  bool end_object() override { return end_array(); }

  bool end_array() override {
    builder.close();
    return true;
  }

  bool key(std::string& name) override {
    builder.key(name);
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    throw broken_json(error);
  }

  JsonBuilder builder;
};

/// Whole numbers are written without a point. The text is moved, since rows are long.
// NOLINTNEXTLINE(misc-no-recursion): `JsonBuilder` limits the depth
nlohmann::ordered_json printable(Json&& json) {
  if (const auto* flag = json.as<bool>()) return *flag;
  if (const auto* number = json.as<double>()) {
    if (*number == std::floor(*number) && std::abs(*number) <= 0x1p53)
      return static_cast<std::int64_t>(*number);
    return *number;
  }
  if (auto* text = std::get_if<std::string>(&json.value)) return std::move(*text);
  nlohmann::ordered_json container;
  if (auto* list = std::get_if<Json::List>(&json.value)) {
    container = nlohmann::ordered_json::array();
    for (Json& item : *list) container.push_back(printable(std::move(item)));
  } else if (auto* object = std::get_if<Json::Object>(&json.value)) {
    container = nlohmann::ordered_json::object();
    for (auto& [key, value] : *object) container[key] = printable(std::move(value));
  }
  return container;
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

LoadedMap decode_world(std::string_view text) {
  JsonEvents events;
  nlohmann::json::sax_parse(text, &events);
  World world = value_or_throw(world_from_json(value_or_throw(events.builder.finish())));
  return {.grid = std::move(world.grid),
          .frame = world.frame,
          .query = std::move(world.query),
          .viewer = std::move(world.viewer)};
}

std::string encode_world(const Grid& grid, const std::optional<Frame>& frame, const SavedQuery& query,
                         const Json& viewer) {
  const auto file = printable(value_or_throw(json_from_world(grid, frame, query, viewer)));
  return file.dump(1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

}  // namespace taut::detail
