// The saved query of a world file.

#include <algorithm>
#include <type_traits>
#include <utility>
#include <vector>

#include "maps/errors.hpp"
#include "maps/world_parts.hpp"
#include "taut/mask.hpp"
#include "taut/names.hpp"
#include "taut/option_table.hpp"

namespace taut {
namespace detail {
namespace {

/// JSON holds every whole number up to this.
constexpr double max_exact_count = 0x1p53;

template <class Enum>
concept Enumeration = std::is_enum_v<Enum>;

Json json_from_setting(bool flag) { return {flag}; }
Json json_from_setting(double number) { return {number}; }
Json json_from_setting(std::uint64_t count) {
  return {std::min(static_cast<double>(count), max_exact_count)};
}
Json json_from_setting(Enumeration auto choice) { return {std::string(name(choice))}; }

Json json_from_setting(UnitSize size) {
  const auto width = static_cast<double>(size.width);
  return size.width == size.height ? Json{width} : json_numbers({width, static_cast<double>(size.height)});
}

/// The length of a list that may be left out.
std::size_t optional_length(const JsonCursor& list, std::string_view what) {
  return list.is_given() ? list.items(what).size() : 0;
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
  if (end["corner"].is_given()) endpoint.corner = static_cast<Corner>(end["corner"].choice(names<Corner>));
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

std::vector<TerrainCost> read_saved_costs(const JsonCursor& table) {
  std::vector<TerrainCost> costs;
  for (const JsonMember& member : table.members("costs by terrain, such as {\"T\": 3}")) {
    const TerrainCost entry{read_terrain_name(member.key, table), read_world_cost(table[member])};
    const auto is_replaced = [&](TerrainCost old) { return old.terrain == entry.terrain; };
    costs.erase(std::remove_if(costs.begin(), costs.end(), is_replaced), costs.end());
    costs.push_back(entry);
  }
  return costs;
}

UnitSize read_saved_size(const JsonCursor& size, const OptionRange& range) {
  const auto side = [&](const JsonCursor& value) {
    return static_cast<int>(value.whole(range.least, range.most));
  };
  const auto* const sides = size.json().as<Json::List>();
  if (sides == nullptr) return {side(size), side(size)};
  if (sides->size() != 2) size.expect("a number of cells, or [width, height]");
  return {side(size[0]), side(size[1])};
}

std::vector<Cell> read_saved_mask(const JsonCursor& rows, const Grid& grid) {
  const std::string what = "a mask of " + size_text(grid.width(), grid.height()) + ", in rows of . and #";
  if (std::ssize(rows.items(what)) != grid.height()) rows.expect(what);
  std::vector<std::uint8_t> mask;
  for (std::size_t y = 0; y < rows.items(what).size() && !rows.has_failed(); ++y) {
    const std::string_view row = rows[y].text(what);
    if (std::ssize(row) != grid.width() || row.find_first_not_of(".#") != std::string_view::npos)
      rows[y].expect(what);
    for (const char letter : row) mask.push_back(letter == '#' ? 1 : 0);
  }
  return rows.has_failed() ? std::vector<Cell>() : cells_in_mask(grid.width(), mask);
}

std::vector<Cell> read_saved_cells(const JsonCursor& list, const Grid& grid) {
  if (list[0].json().as<std::string>() != nullptr) return read_saved_mask(list, grid);
  std::vector<Cell> cells;
  for (std::size_t i = 0; i < optional_length(list, "a list of cells") && !list.has_failed(); ++i)
    cells.push_back(read_saved_cell(list[i], grid));
  return cells;
}

template <class Value>
Value read_setting(const JsonCursor& value, const Option<Value>& option, const Grid& grid) {
  if constexpr (std::is_same_v<Value, bool>) {
    return value.flag();
  } else if constexpr (std::is_same_v<Value, double>) {
    const double number = value.non_negative();
    if (!option.range.holds(number)) value.fail({std::string(option.range.refusal)});
    return number;
  } else if constexpr (std::is_same_v<Value, std::uint64_t>) {
    return static_cast<std::uint64_t>(value.whole(0, max_exact_count));
  } else if constexpr (std::is_same_v<Value, UnitSize>) {
    return read_saved_size(value, option.range);
  } else if constexpr (std::is_same_v<Value, std::vector<TerrainCost>>) {
    return read_saved_costs(value);
  } else if constexpr (std::is_same_v<Value, std::vector<Cell>>) {
    return read_saved_cells(value, grid);
  } else {
    return static_cast<Value>(value.choice(names<Value>));
  }
}

}  // namespace

SavedQuery read_saved_query(const JsonCursor& query, const Grid& grid) {
  SavedQuery saved;
  if (!query.is_given()) return saved;
  std::vector<std::string_view> keys = {"start", "goals"};
  for_each_option([&](const OptionFacts& option) { keys.push_back(option.name); });
  query.allow_keys(keys);

  if (query["start"].is_given()) saved.start = read_saved_endpoint(query["start"], grid, false);
  const JsonCursor goals = query["goals"];
  for (std::size_t i = 0; i < optional_length(goals, "a list of goals") && !query.has_failed(); ++i) {
    const JsonCursor within = goals[i]["within"];
    saved.goals.push_back(
        {read_saved_endpoint(goals[i], grid, true), within.is_given() ? within.non_negative() : 0});
  }
  for_each_option([&](const auto& option) {
    if (query[option.name].is_given())
      option.set(saved.options, read_setting(query[option.name], option, grid));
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
  for_each_option([&](const auto& option) {
    const auto& value = option.get(options);
    if constexpr (!requires { value.begin(); }) {
      if (value != option.get(defaults))
        settings.push_back({std::string(option.name), detail::json_from_setting(value)});
    }
  });
  return settings;
}

}  // namespace taut
