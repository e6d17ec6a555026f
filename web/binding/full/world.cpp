// The world file. library/json.ts sends a JSON value token by token, and gets one back as a list of tokens.

#include "taut/maps/world.hpp"

#include <string>
#include <utility>
#include <vector>

#include "../binding.hpp"
#include "../message.hpp"
#include "json_tokens.hpp"
#include "taut/names.hpp"

namespace taut::binding {
namespace {

struct HeldJson {
  JsonBuilder sent;
  Json answered;
};

HeldJson& held_json() {
  static HeldJson held;
  return held;
}

// NOLINTNEXTLINE(misc-no-recursion): `JsonBuilder` limits the depth
void add_tokens(const Json& json) {
  const auto kind = static_cast<Token>(json.value.index());
  if (const auto* text = json.as<std::string>()) {
    add_to_answer(JsonToken{kind, 0, *text});
  } else if (const auto* list = json.as<Json::List>()) {
    add_to_answer(JsonToken{kind, static_cast<double>(list->size()), {}});
    for (const Json& item : *list) add_tokens(item);
  } else if (const auto* object = json.as<Json::Object>()) {
    add_to_answer(JsonToken{kind, static_cast<double>(object->size()), {}});
    for (const auto& [key, value] : *object) {
      add_to_answer(JsonToken{Token::text, 0, key});
      add_tokens(value);
    }
  } else {
    const auto* const flag = json.as<bool>();
    const auto* const number = json.as<double>();
    add_to_answer(
        JsonToken{kind, number != nullptr ? *number : static_cast<double>(flag != nullptr && *flag), {}});
  }
}

void answer_json(Json json) {
  answer_numbers().clear();
  add_tokens(held_json().answered = std::move(json));
}

Json::Object xy_object(double x, double y) { return {{"x", {x}}, {"y", {y}}}; }

Json::Object cell_object(Cell cell, const Grid& grid) {
  Json::Object object = xy_object(cell.x, cell.y);
  if (grid.floors() > 1) object.push_back({"floor", {static_cast<double>(cell.floor)}});
  return object;
}

Json cell_list(const std::vector<Cell>& cells, const Grid& grid) {
  Json::List list;
  for (const Cell cell : cells) list.push_back({cell_object(cell, grid)});
  return {std::move(list)};
}

Json goal_object(const Goal& goal, const Grid& grid) {
  Json::Object object = cell_object(goal.at.cell(), grid);
  if (goal.at.corner != Corner::none) object.push_back({"corner", {std::string(name(goal.at.corner))}});
  if (const auto position = goal.at.position)
    object.push_back({"position", {xy_object(position->x, position->y)}});
  if (goal.within != 0) object.push_back({"within", {goal.within}});
  if (goal.width != 1 || goal.height != 1) {
    object.push_back({"width", {static_cast<double>(goal.width)}});
    object.push_back({"height", {static_cast<double>(goal.height)}});
  }
  if (goal.in_sight) object.push_back({"inSight", {true}});
  if (goal.cost != 0) object.push_back({"cost", {goal.cost}});
  return {std::move(object)};
}

/// As `Answered` in library/world.ts.
Json answered_world(World& world) {
  const Options& options = world.query.options;
  Json::List goals;
  Json::List costs;
  Json::List extra_costs;
  for (const Goal& goal : world.query.goals) goals.push_back(goal_object(goal, world.grid));
  for (const auto [terrain, cost] : options.costs)
    costs.push_back({Json::List{{static_cast<double>(terrain)}, {static_cast<double>(cost)}}});
  for (const auto [cell, cost] : options.extra_costs) {
    Json::Object entry = cell_object(cell, world.grid);
    entry.push_back({"cost", {static_cast<double>(cost)}});
    extra_costs.push_back({std::move(entry)});
  }
  Json::Object object;
  object.push_back({"goals", {std::move(goals)}});
  object.push_back({"costs", {std::move(costs)}});
  object.push_back({"avoid", cell_list(options.avoid, world.grid)});
  object.push_back({"stop", cell_list(options.stop, world.grid)});
  object.push_back({"extraCosts", {std::move(extra_costs)}});
  object.push_back({"settings", {json_from_settings(options)}});
  object.push_back({"viewer", std::move(world.viewer)});
  if (world.query.start) object.push_back({"start", goal_object({*world.query.start}, world.grid)});
  if (world.frame) {
    const auto [x, y, yaw] = world.frame->origin;
    object.push_back({"frame", {Json::List{{world.frame->resolution}, {x}, {y}, {yaw}}}});
  }
  return {std::move(object)};
}

}  // namespace

JsonBuilder& sent_json() { return held_json().sent; }

TAUT_EXPORT bool taut_json_add(Token token, double number, const char* data, std::size_t size) {
  return add_token(sent_json(), token, number, {data, size});
}

TAUT_EXPORT void taut_json_release() { held_json() = {}; }

/// Takes the file's JSON, and answers all that it holds but the grid. The text gives an error its line.
TAUT_EXPORT GridHandle* taut_world_read(const char* text, std::size_t size) {
  const Result<Json> file = held_json().sent.finish();
  if (!succeeded(file)) return nullptr;
  Result<World> world = world_from_json(*file, {text, size});
  if (!succeeded(world)) return nullptr;
  answer_json(answered_world(*world));
  return share(std::move(world->grid));
}

/// Takes the viewer's settings as JSON, and answers the file's JSON.
TAUT_EXPORT bool taut_world_write(const GridHandle& map) {
  auto& [frame, query] = arguments<WorldParts>();
  if (frame) frame->height = map->grid.height();
  Result<Json> viewer = held_json().sent.finish();
  if (!succeeded(viewer)) return false;
  Result<Json> file = json_from_world(map->grid, frame, query, *std::move(viewer));
  if (!succeeded(file)) return false;
  answer_json(*std::move(file));
  return true;
}

}  // namespace taut::binding
