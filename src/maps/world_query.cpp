// The saved query of a world file.

#include <algorithm>
#include <type_traits>
#include <utility>
#include <vector>

#include "maps/errors.hpp"
#include "maps/world_parts.hpp"
#include "taut/names.hpp"

namespace taut {
namespace detail {
namespace {

/// JSON holds every whole number up to this.
constexpr double max_exact_count = 0x1p53;

/// Calls `visit(key, member)` for each option that is one value.
template <class Visit>
void for_each_setting(Visit visit) {
  visit("algorithm", &Options::algorithm);
  visit("moves", &Options::moves);
  visit("vertices", &Options::vertices);
  visit("heuristic", &Options::heuristic);
  visit("weight", &Options::weight);
  visit("textbook", &Options::textbook);
  visit("max_expansions", &Options::max_expansions);
  visit("nearest", &Options::nearest);
  visit("snap", &Options::snap);
  visit("radius", &Options::radius);
  visit("size", &Options::size);
  visit("wall_cost", &Options::wall_cost);
  visit("wall_range", &Options::wall_range);
}

void read_setting(const JsonCursor& value, bool& flag) { flag = value.flag(); }
void read_setting(const JsonCursor& value, double& number) { number = value.non_negative(); }
void read_setting(const JsonCursor& value, int& side) {
  side = static_cast<int>(value.whole(1, Grid::max_side));
}
void read_setting(const JsonCursor& value, std::uint64_t& count) {
  count = static_cast<std::uint64_t>(value.whole(0, max_exact_count));
}
template <class Enum, class = std::enable_if_t<std::is_enum_v<Enum>>>
void read_setting(const JsonCursor& value, Enum& choice) {
  choice = static_cast<Enum>(value.choice(names<Enum>));
}

Json json_from_setting(bool flag) { return {flag}; }
Json json_from_setting(double number) { return {number}; }
Json json_from_setting(int side) { return {static_cast<double>(side)}; }
Json json_from_setting(std::uint64_t count) {
  return {std::min(static_cast<double>(count), max_exact_count)};
}
template <class Enum, class = std::enable_if_t<std::is_enum_v<Enum>>>
Json json_from_setting(Enum choice) {
  return {std::string(name(choice))};
}

/// Checks the length of [x, y], or of [x, y, 0], which names the one floor.
void check_place(const JsonCursor& place, std::string_view what) {
  const std::size_t count = place.items(what).size();
  if (count != 2 && count != 3) place.expect(what);
  if (count == 3 && place[2].number() != 0) place[2].expect("floor 0, the only one in this version of Taut");
}

Cell read_saved_cell(const JsonCursor& cell, const Grid& grid) {
  check_place(cell, "a cell, [x, y]");
  return {static_cast<int>(cell[0].whole(0, grid.width() - 1)),
          static_cast<int>(cell[1].whole(0, grid.height() - 1))};
}

Endpoint read_saved_position(const JsonCursor& end, const Grid& grid) {
  const JsonCursor position = end["position"];
  check_place(position, "a position, [x, y]");
  const Point point{position[0].non_negative(), position[1].non_negative()};
  if (point.x > grid.width() || point.y > grid.height())
    position.fail({"the position is outside the map, which is " + size_text(grid.width(), grid.height())});
  if (end["corner"].is_given()) end.fail({"a position has no corner"});
  if (!end["cell"].is_given()) return Endpoint::at(point);
  const auto [x, y] = read_saved_cell(end["cell"], grid);
  if (point.x < x || point.x > x + 1 || point.y < y || point.y > y + 1)
    position.fail({"the position is not in " + cell_text({x, y})});
  return {x, y, Corner::none, point};
}

Endpoint read_saved_endpoint(const JsonCursor& end, const Grid& grid, bool is_goal) {
  if (end.json().as<Json::Object>() == nullptr) return read_saved_cell(end, grid);
  constexpr std::string_view keys[] = {"cell", "corner", "position", "within"};
  end.allow_keys(std::span<const std::string_view>(keys, is_goal ? 4 : 3));
  if (end["position"].is_given()) return read_saved_position(end, grid);
  Endpoint endpoint = read_saved_cell(end["cell"], grid);
  if (end["corner"].is_given()) read_setting(end["corner"], endpoint.corner);
  return endpoint;
}

Json json_from_cell(Cell cell) {
  return json_numbers({static_cast<double>(cell.x), static_cast<double>(cell.y)});
}

Json json_from_goal(const Goal& goal) {
  const Endpoint& end = goal.at;
  if (end == Endpoint(end.cell()) && goal.within == 0) return json_from_cell(end.cell());
  Json::Object members;
  if (!end.position || Endpoint::at(*end.position).cell() != end.cell())
    members.push_back({"cell", json_from_cell(end.cell())});
  if (end.corner != Corner::none) members.push_back({"corner", json_from_setting(end.corner)});
  if (end.position) members.push_back({"position", json_numbers({end.position->x, end.position->y})});
  if (goal.within != 0) members.push_back({"within", {goal.within}});
  return {std::move(members)};
}

/// The length of a list that may be left out.
std::size_t optional_length(const JsonCursor& list, std::string_view what) {
  return list.is_given() ? list.items(what).size() : 0;
}

std::vector<TerrainCost> read_saved_costs(const JsonCursor& table) {
  std::vector<TerrainCost> costs;
  if (!table.is_given()) return costs;
  for (const JsonMember& member : table.members("costs by terrain, such as {\"T\": 3}")) {
    const TerrainCost entry{read_terrain_name(member.key, table), read_world_cost(table[member])};
    const auto is_replaced = [&](TerrainCost old) { return old.terrain == entry.terrain; };
    costs.erase(std::remove_if(costs.begin(), costs.end(), is_replaced), costs.end());
    costs.push_back(entry);
  }
  return costs;
}

}  // namespace

SavedQuery read_saved_query(const JsonCursor& query, const Grid& grid) {
  SavedQuery saved;
  if (!query.is_given()) return saved;
  std::vector<std::string_view> keys = {"start", "goals", "avoid", "terrain_costs"};
  for_each_setting([&](std::string_view key, auto) { keys.push_back(key); });
  query.allow_keys(keys);

  if (query["start"].is_given()) saved.start = read_saved_endpoint(query["start"], grid, false);
  const JsonCursor goals = query["goals"];
  for (std::size_t i = 0; i < optional_length(goals, "a list of goals") && !query.has_failed(); ++i) {
    const JsonCursor within = goals[i]["within"];
    saved.goals.push_back(
        {read_saved_endpoint(goals[i], grid, true), within.is_given() ? within.non_negative() : 0});
  }
  const JsonCursor avoid = query["avoid"];
  for (std::size_t i = 0; i < optional_length(avoid, "a list of cells") && !query.has_failed(); ++i)
    saved.options.avoid.push_back(read_saved_cell(avoid[i], grid));
  saved.options.costs = read_saved_costs(query["terrain_costs"]);
  for_each_setting([&](std::string_view key, auto member) {
    if (query[key].is_given()) read_setting(query[key], saved.options.*member);
  });
  return saved;
}

Json json_from_query(const SavedQuery& query, const Grid& grid) {
  Json::Object members;
  if (query.start) members.push_back({"start", json_from_goal({*query.start})});
  Json::List goals;
  for (const Goal& goal : query.goals) goals.push_back(json_from_goal(goal));
  if (!goals.empty()) members.push_back({"goals", {std::move(goals)}});
  for (JsonMember& setting : json_from_settings(query.options)) members.push_back(std::move(setting));

  Json::Object costs;
  for (const auto [terrain, cost] : query.options.costs)
    costs.push_back({terrain_name(terrain), json_from_cost(cost)});
  if (!costs.empty()) members.push_back({"terrain_costs", {std::move(costs)}});
  Json::List avoid;
  for (const Cell cell : query.options.avoid) {
    if (grid.contains(cell)) avoid.push_back(json_from_cell(cell));
  }
  if (!avoid.empty()) members.push_back({"avoid", {std::move(avoid)}});
  return {std::move(members)};
}

}  // namespace detail

Json::Object json_from_settings(const Options& options) {
  const Options defaults;
  Json::Object settings;
  detail::for_each_setting([&](std::string_view key, auto member) {
    if (options.*member != defaults.*member)
      settings.push_back({std::string(key), detail::json_from_setting(options.*member)});
  });
  return settings;
}

}  // namespace taut
