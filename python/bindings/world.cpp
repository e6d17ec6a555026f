// The world file and LDtk projects, as the values that Python's json module gives and takes.

#include "taut/maps/world.hpp"

#include <algorithm>
#include <cmath>

#include "json_values.hpp"
#include "keywords.hpp"
#include "shared_grid.hpp"
#include "taut/maps/ldtk.hpp"
#include "taut/maps/shape.hpp"

namespace taut::python {
namespace {

Json json_of(nb::handle value) {
  JsonBuilder builder;
  add_json(value, builder);
  return value_or_raise(builder.finish());
}

// NOLINTNEXTLINE(misc-no-recursion): `JsonBuilder` limits the depth
nb::object object_of(const Json& json) {
  if (const auto* flag = json.as<bool>()) return nb::bool_(*flag);
  if (const auto* text = json.as<std::string>()) return nb::str(text->data(), text->size());
  if (const auto* number = json.as<double>()) {
    const bool is_whole = *number == std::floor(*number) && std::abs(*number) <= 0x1p53;
    return is_whole ? nb::cast(static_cast<std::int64_t>(*number)) : nb::cast(*number);
  }
  if (const auto* items = json.as<Json::List>()) {
    nb::list list;
    for (const Json& item : *items) list.append(object_of(item));
    return list;
  }
  const auto* const members = json.as<Json::Object>();
  if (members == nullptr) return nb::none();
  nb::dict dict;
  for (const auto& [key, value] : *members) dict[nb::str(key.data(), key.size())] = object_of(value);
  return dict;
}

/// The query as its start, its goals and the keywords. All places of one call share their units, so if any
/// is a real position, all become one.
nb::tuple query_arguments(const SavedQuery& query, const SharedGrid& map) {
  Space space = map.space;
  std::vector<Goal> ends = query.goals;
  if (query.start) ends.push_back({*query.start});
  const auto any_end = [&](auto test) { return std::any_of(ends.begin(), ends.end(), test); };
  const bool is_real = any_end([](const Goal& end) { return end.at.position.has_value(); });
  Options options = query.options;
  if (is_real && any_end([](const Goal& end) { return end.at.corner != Corner::none; }))
    options.vertices = Vertices::corners;
  const auto place_of = [&](const Endpoint& end, Vertices vertices) -> nb::object {
    if (is_real) return space.write(position_on(map.grid, end, vertices), end.floor);
    const nb::object cell = space.write(end.cell());
    return end.corner == Corner::none ? cell : cell + nb::make_tuple(name(end.corner));
  };

  nb::list goals;
  for (const Goal& goal : query.goals) goals.append(place_of(goal.at, options.vertices));
  if (is_real) space.units = Units::plane;
  const nb::dict keywords = keywords_of(options, space);
  if (is_real) keywords["units"] = "plane";
  GoalKeywords::write(query.goals, keywords);
  return nb::make_tuple(query.start ? place_of(*query.start, options.vertices) : nb::none(), goals, keywords);
}

nb::tuple read_world(nb::handle file, const nb::bytes& text, bool is_row_first) {
  World world = value_or_raise(world_from_json(json_of(file), {text.c_str(), text.size()}));
  NewGrid map = share(std::move(world.grid), world.frame);
  map->space.is_row_first = is_row_first;
  const nb::tuple query = query_arguments(world.query, *map);
  return nb::make_tuple(std::move(map), query, object_of(world.viewer));
}

NewGrid read_ldtk(nb::handle file, const std::string& level, const std::string& layer,
                  const TableOptions& values, const nb::callable& read_level) {
  return share(
      value_or_raise(grid_from_ldtk(json_of(file), {level, layer, values},
                                    [&](const std::string& path) { return json_of(read_level(path)); })));
}

nb::object write_world(SharedGrid& map, nb::handle start, nb::handle goals, const nb::dict& options,
                       nb::handle viewer) {
  const Turn turn = map.read();
  const Keywords keywords(options, map.space);
  SavedQuery query{.goals = keywords.goals(goals, false), .options = keywords.options};
  if (!start.is_none()) query.start = keywords.space.endpoint(start);
  if (query.goals.empty()) keywords.goal_keywords.require_plain("needs a goal");
  Json settings = json_of(viewer);
  return object_of(value_or_raise(json_from_world(map.grid, map.space.frame, query, std::move(settings))));
}

}  // namespace

void bind_world(nb::module_& module) {
  module.def("read_world", read_world);
  module.def("read_ldtk", read_ldtk);
  module.def("is_ldtk", [](const nb::bytes& text, std::string_view extension) {
    return is_ldtk({text.c_str(), text.size()}, extension);
  });
  module.def("write_world", write_world, nb::arg(), nb::arg().none(), nb::arg(), nb::arg(), nb::arg().none());
}

}  // namespace taut::python
