// The saved query of a world file.

#include <algorithm>
#include <type_traits>
#include <utility>
#include <vector>

#include "maps/errors.hpp"
#include "maps/world_parts.hpp"
#include "taut/hex.hpp"
#include "taut/mask.hpp"
#include "taut/names.hpp"
#include "taut/option_table.hpp"

namespace taut {
namespace detail {
namespace {

/// JSON holds every whole number up to this.
constexpr double max_exact_count = 0x1p53;

constexpr std::string_view alternating_word = "alternating";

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

Json json_from_setting(Diagonal diagonal) {
  return diagonal.alternates ? Json{std::string(alternating_word)} : Json{diagonal.length};
}

/// No limit is null, since JSON has no infinity.
Json json_from_setting(StepLimit limit) {
  const auto bound = [](double most) { return most == StepLimit().up ? Json() : Json{most}; };
  return limit.up == limit.down ? bound(limit.up) : Json{Json::List{bound(limit.up), bound(limit.down)}};
}

Json json_from_setting(ClimbCost cost) {
  return cost.down == 0 ? Json{cost.up} : json_numbers({cost.up, cost.down});
}

/// Whether a point is in a cell, or on its border.
bool touches_cell(const Grid& grid, Cell cell, Point point) {
  if (grid.hex() == HexLayout::none)
    return point.x >= cell.x && point.x <= cell.x + 1 && point.y >= cell.y && point.y <= cell.y + 1;
  const auto squared_gap = [&](Cell hex) {
    const Point center = hex_center(grid.hex(), hex);
    return (center.x - point.x) * (center.x - point.x) + (center.y - point.y) * (center.y - point.y);
  };
  return squared_gap(cell) <= squared_gap(hex_at(grid.hex(), point)) + 1e-9;
}

Endpoint read_saved_position(const JsonCursor& end, const Grid& grid) {
  const JsonCursor position = end["position"];
  const int floor = read_floor_of(position, "a position, [x, y] or [x, y, floor]", grid);
  const Point point{position[0].non_negative(), position[1].non_negative()};
  const double overhang = grid.hex() == HexLayout::none ? 0 : 0.5;
  if (point.x > grid.width() + overhang || point.y > grid.height() + overhang)
    position.fail({"the position is outside the map, which is " + size_text(grid.width(), grid.height())});
  if (end["corner"].is_given()) end.fail({"a position has no corner"});
  if (!end["cell"].is_given()) return Endpoint::at(point, floor);
  const Cell cell = read_world_cell(end["cell"], grid);
  if (!touches_cell(grid, cell, point) || cell.floor != floor)
    position.fail({"the position is not in " + cell_text(cell)});
  return {cell.x, cell.y, Corner::none, point, floor};
}

Endpoint read_saved_endpoint(const JsonCursor& end, const Grid& grid, bool is_goal) {
  if (end.json().as<Json::Object>() == nullptr) return read_world_cell(end, grid);
  constexpr std::string_view keys[] = {"cell", "corner", "position", "within", "size", "in_sight", "cost"};
  end.allow_keys(std::span<const std::string_view>(keys, is_goal ? std::size(keys) : 3));
  if (end["position"].is_given()) return read_saved_position(end, grid);
  Endpoint endpoint = read_world_cell(end["cell"], grid);
  if (end["corner"].is_given()) endpoint.corner = static_cast<Corner>(end["corner"].choice(names<Corner>));
  return endpoint;
}

Json json_from_goal(const Goal& goal, const Grid& grid) {
  const Endpoint& end = goal.at;
  if (goal == Goal{end.cell()}) return json_from_cell(end.cell(), grid);
  Json::Object members;
  if (!end.position || Endpoint::at(*end.position, end.floor).cell() != end.cell())
    members.push_back({"cell", json_from_cell(end.cell(), grid)});
  if (end.corner != Corner::none) members.push_back({"corner", json_from_setting(end.corner)});
  if (end.position) members.push_back({"position", json_from_place(*end.position, end.floor, grid)});
  if (goal.within != 0) members.push_back({"within", {goal.within}});
  if (goal.width != 1 || goal.height != 1)
    members.push_back({"size", json_from_setting(UnitSize{goal.width, goal.height})});
  if (goal.in_sight) members.push_back({"in_sight", {true}});
  if (goal.cost != 0) members.push_back({"cost", {goal.cost}});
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

Goal read_saved_goal(const JsonCursor& saved, const Grid& grid) {
  Goal goal{read_saved_endpoint(saved, grid, true)};
  if (saved["within"].is_given()) goal.within = saved["within"].non_negative();
  if (saved["size"].is_given()) {
    const UnitSize size = read_saved_size(saved["size"], size_option.range);
    goal.width = size.width;
    goal.height = size.height;
  }
  goal.in_sight = saved["in_sight"].is_given() && saved["in_sight"].flag();
  if (saved["cost"].is_given()) goal.cost = saved["cost"].number();
  return goal;
}

std::vector<Cell> read_saved_mask(const JsonCursor& rows, const Grid& grid) {
  const int height = grid.height() * grid.floors();
  const std::string what = "a mask of " + size_text(grid.width(), height) + ", in rows of . and #";
  if (std::ssize(rows.items(what)) != height) rows.expect(what);
  std::vector<std::uint8_t> mask;
  for (std::size_t y = 0; y < rows.items(what).size() && !rows.has_failed(); ++y) {
    const std::string_view row = rows[y].text(what);
    if (std::ssize(row) != grid.width() || row.find_first_not_of(".#") != std::string_view::npos)
      rows[y].expect(what);
    for (const char letter : row) mask.push_back(letter == '#' ? 1 : 0);
  }
  if (rows.has_failed()) return {};
  std::vector<Cell> cells = cells_in_mask(grid.width(), mask);
  for (Cell& cell : cells) cell = {cell.x, cell.y % grid.height(), cell.y / grid.height()};
  return cells;
}

std::vector<Cell> read_saved_cells(const JsonCursor& list, const Grid& grid) {
  if (list[0].json().as<std::string>() != nullptr) return read_saved_mask(list, grid);
  std::vector<Cell> cells;
  list.for_each_item("a list of cells",
                     [&](const JsonCursor& cell) { cells.push_back(read_world_cell(cell, grid)); });
  return cells;
}

double read_in_range(const JsonCursor& value, const OptionRange& range) {
  const double number = value.non_negative();
  if (!range.holds(number)) value.fail({std::string(range.refusal)});
  return number;
}

std::vector<CellCost> read_saved_extras(const JsonCursor& list, const OptionRange& range, const Grid& grid) {
  std::vector<CellCost> costs;
  list.for_each_item(R"(a list such as [{"at": [2, 3], "cost": 5}])", [&](const JsonCursor& entry) {
    entry.allow_keys({"at", "cost"});
    const Cell cell = read_world_cell(entry["at"], grid);
    const double cost = read_in_range(entry["cost"], range);
    costs.push_back({cell, static_cast<float>(cost)});
  });
  return costs;
}

Diagonal read_saved_diagonal(const JsonCursor& value, const OptionRange& range) {
  const auto* const word = value.json().as<std::string>();
  if (word == nullptr) return read_in_range(value, range);
  if (*word != alternating_word) value.fail({std::string(range.refusal)});
  return alternating;
}

/// One number, or [up, down], in which null stands for the default.
template <class Pair>
Pair read_up_and_down(const JsonCursor& value, const OptionRange& range) {
  const auto* const both = value.json().as<Json::List>();
  if (both == nullptr) return read_in_range(value, range);
  if (both->size() != 2) value.expect("a number, or [up, down]");
  Pair pair;
  if (value[0].is_given()) pair.up = read_in_range(value[0], range);
  if (value[1].is_given()) pair.down = read_in_range(value[1], range);
  return pair;
}

template <class Value>
Value read_setting(const JsonCursor& value, const Option<Value>& option, const Grid& grid) {
  if constexpr (std::is_same_v<Value, bool>) {
    return value.flag();
  } else if constexpr (std::is_same_v<Value, double>) {
    return read_in_range(value, option.range);
  } else if constexpr (std::is_same_v<Value, Diagonal>) {
    return read_saved_diagonal(value, option.range);
  } else if constexpr (std::is_same_v<Value, StepLimit> || std::is_same_v<Value, ClimbCost>) {
    return read_up_and_down<Value>(value, option.range);
  } else if constexpr (std::is_same_v<Value, std::vector<CellCost>>) {
    return read_saved_extras(value, option.range, grid);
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

/// Cells outside the grid change no answer, and are left out.
void append_cell_lists(Json::Object& members, const Options& options, const Grid& grid) {
  for_each_option([&]<class Value>(const Option<Value>& option) {
    Json::List items;
    if constexpr (std::is_same_v<Value, std::vector<Cell>>) {
      for (const Cell cell : option.get(options)) {
        if (grid.contains(cell)) items.push_back(json_from_cell(cell, grid));
      }
    } else if constexpr (std::is_same_v<Value, std::vector<CellCost>>) {
      for (const auto [cell, cost] : option.get(options)) {
        if (!grid.contains(cell)) continue;
        items.push_back({Json::Object{{"at", json_from_cell(cell, grid)}, {"cost", json_from_float(cost)}}});
      }
    }
    if (!items.empty()) members.push_back({std::string(option.name), {std::move(items)}});
  });
}

}  // namespace

SavedQuery read_saved_query(const JsonCursor& query, const Grid& grid) {
  SavedQuery saved;
  if (!query.is_given()) return saved;
  std::vector<std::string_view> keys = {"start", "goals"};
  for_each_option([&](const OptionFacts& option) { keys.push_back(option.name); });
  query.allow_keys(keys);

  if (query["start"].is_given()) saved.start = read_saved_endpoint(query["start"], grid, false);
  query["goals"].for_each_item(
      "a list of goals", [&](const JsonCursor& goal) { saved.goals.push_back(read_saved_goal(goal, grid)); });
  for_each_option([&](const auto& option) {
    if (query[option.name].is_given())
      option.set(saved.options, read_setting(query[option.name], option, grid));
  });
  return saved;
}

Json json_from_query(const SavedQuery& query, const Grid& grid) {
  Json::Object members;
  if (query.start) members.push_back({"start", json_from_goal({*query.start}, grid)});
  Json::List goals;
  for (const Goal& goal : query.goals) goals.push_back(json_from_goal(goal, grid));
  if (!goals.empty()) members.push_back({"goals", {std::move(goals)}});
  for (JsonMember& setting : json_from_settings(query.options)) members.push_back(std::move(setting));

  Json::Object costs;
  for (const auto [terrain, cost] : query.options.costs)
    costs.push_back({terrain_name(terrain), json_from_cost(cost)});
  if (!costs.empty()) members.push_back({"terrain_costs", {std::move(costs)}});
  append_cell_lists(members, query.options, grid);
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
