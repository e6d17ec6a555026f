#include "taut/maps/ldtk.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "maps/errors.hpp"
#include "maps/table_options.hpp"

namespace taut {
namespace detail {
namespace {

/// The member of an object, or an empty one if it is missing or of another type.
template <class Type>
const Type& ldtk_member(const Json& object, std::string_view key) {
  static const Type missing{};
  const Json* const member = object.find(key);
  return member != nullptr && member->as<Type>() != nullptr ? *member->as<Type>() : missing;
}

struct LdtkPart {
  std::string name;
  std::string world;  // of a level, if the project has several
  const Json* json;

  [[nodiscard]] std::string full_name() const { return world.empty() ? name : world + "/" + name; }
};

/// `kind` is "level" or "layer". Without a name, the only part is chosen.
Result<const Json*> choose_part(std::span<const LdtkPart> parts, const std::string& name,
                                const std::string& kind) {
  const auto is_named = [&](const LdtkPart& part) {
    return name.empty() || name == part.name || name == part.full_name() ||
           name == ldtk_member<std::string>(*part.json, "iid");
  };
  const auto count = std::count_if(parts.begin(), parts.end(), is_named);
  if (count == 1) return std::find_if(parts.begin(), parts.end(), is_named)->json;
  const std::string plural = kind == "layer" ? "IntGrid layers" : "levels";
  if (parts.empty()) return MapError{"there are no " + plural};
  constexpr std::size_t most_listed = 24;
  std::string text = count == 0 ? "no " + kind + " is named " + quote(name) : "name the " + kind + " to read";
  text += "; the " + plural + " are ";
  for (std::size_t i = 0; i < std::min(parts.size(), most_listed); ++i)
    text += (i == 0 ? "" : ", ") + quote(parts[i].full_name());
  return MapError{text + (parts.size() > most_listed ? " and more" : "")};
}

std::vector<LdtkPart> levels_of(const Json& file) {
  std::vector<LdtkPart> levels;
  const auto add = [&](const Json& level, const std::string& world) {
    levels.push_back({ldtk_member<std::string>(level, "identifier"), world, &level});
  };
  if (file.find("layerInstances") != nullptr) add(file, "");
  for (const Json& level : ldtk_member<Json::List>(file, "levels")) add(level, "");
  for (const Json& world : ldtk_member<Json::List>(file, "worlds")) {
    for (const Json& level : ldtk_member<Json::List>(world, "levels"))
      add(level, ldtk_member<std::string>(world, "identifier"));
  }
  return levels;
}

Result<const Json*> choose_layer(const Json& level, std::string name) {
  std::vector<LdtkPart> layers;
  for (const Json& layer : ldtk_member<Json::List>(level, "layerInstances")) {
    if (ldtk_member<std::string>(layer, "__type") == "IntGrid")
      layers.push_back({ldtk_member<std::string>(layer, "__identifier"), "", &layer});
  }
  const auto holds_walls = [](const LdtkPart& layer) { return is_one_of(layer.name, wall_words); };
  if (name.empty() && std::count_if(layers.begin(), layers.end(), holds_walls) == 1)
    name = std::find_if(layers.begin(), layers.end(), holds_walls)->name;
  return choose_part(layers, name, "layer");
}

/// The names of the values besides 0 that a layer may hold.
using ValueNames = std::map<int, std::string>;

bool is_int_grid_value(double value) { return value >= 0 && value <= 255 && value == std::floor(value); }

ValueNames defined_values(const Json& file, const Json& layer) {
  ValueNames names;
  const Json* const definitions = file.find("defs");
  if (definitions == nullptr) return names;
  for (const Json& definition : ldtk_member<Json::List>(*definitions, "layers")) {
    if (ldtk_member<double>(definition, "uid") != ldtk_member<double>(layer, "layerDefUid")) continue;
    for (const Json& entry : ldtk_member<Json::List>(definition, "intGridValues")) {
      const double value = ldtk_member<double>(entry, "value");
      if (value != 0 && is_int_grid_value(value))
        names[static_cast<int>(value)] = ldtk_member<std::string>(entry, "identifier");
    }
  }
  return names;
}

std::string values_text(const ValueNames& names) {
  std::string text = "the layer's values are 0 (empty)";
  for (const auto& [value, name] : names)
    text += ", " + std::to_string(value) + (name.empty() ? "" : " (" + quote(name) + ")");
  return text;
}

Result<Legend> legend_of(const ValueNames& names, const TableOptions& options) {
  if (options.zero_cost || options.costmap || options.as_heights)
    return MapError{"an IntGrid layer takes only lists of blocked or free values, and costs by value"};
  if (auto error = check_table_options(options)) return *error;
  std::vector<ValueCost> listed = options.value_costs;
  for (const double value : options.blocked) listed.push_back({value, blocked});
  for (const double value : options.free) listed.push_back({value, 1});

  // Unless walls are named, a layer with one value is a layer of walls, and in any other each value needs a
  // cost.
  const bool names_walls = listed.size() != options.value_costs.size();
  Legend legend{};
  for (const auto& [value, name] : names) {
    legend[value] = !options.blocked.empty()                           ? 1
                    : names_walls || (names.size() == 1 && value == 1) ? blocked
                                                                       : 0;
  }
  legend[0] = options.free.empty() ? 1 : blocked;
  for (const auto [value, cost] : listed) {
    if (!is_int_grid_value(value) || (value != 0 && !names.contains(static_cast<int>(value))))
      return MapError{"the layer has no value " + number_text(value) + "; " + values_text(names)};
    legend[static_cast<std::size_t>(value)] = cost;
  }
  for (const auto& [value, name] : names) {
    if (legend[value] != 0) continue;
    return MapError{"say which values are walls, as with " + list_option_text("blocked", value) + "; " +
                    values_text(names)};
  }
  return legend;
}

Result<Grid> grid_of_layer(const Json& file, const Json& layer, const TableOptions& options) {
  const auto side = [&](std::string_view key) {
    return static_cast<std::int64_t>(std::clamp(ldtk_member<double>(layer, key), 0.0, 1e15));
  };
  if (auto error = check_map_size(side("__cWid"), side("__cHei"))) return *error;
  if (layer.find("intGridCsv") == nullptr)
    return MapError{"the layer has no intGridCsv; save the project with LDtk 1.0 or later"};
  const auto& values = ldtk_member<Json::List>(layer, "intGridCsv");
  if (std::ssize(values) != side("__cWid") * side("__cHei"))
    return MapError{"the layer is " + size_text(side("__cWid"), side("__cHei")) + ", but has " +
                    std::to_string(values.size()) + " values"};
  ValueNames names = defined_values(file, layer);
  std::vector<std::uint8_t> terrain;
  for (const Json& value : values) {
    if (value.as<double>() == nullptr || !is_int_grid_value(*value.as<double>()))
      return MapError{"an IntGrid value must be a whole number from 0 to 255"};
    if (terrain.emplace_back(static_cast<std::uint8_t>(*value.as<double>())) != 0)
      names.try_emplace(terrain.back());
  }
  const Result<Legend> legend = legend_of(names, options);
  if (!legend) return legend.error();
  return Grid::from_terrain(static_cast<int>(side("__cWid")), static_cast<int>(side("__cHei")),
                            std::move(terrain), *legend);
}

}  // namespace
}  // namespace detail

bool is_ldtk(std::string_view text, std::string_view extension) {
  return extension.starts_with(".ldtk") || (text.find("\"layerInstances\"") != std::string_view::npos &&
                                            text.find("\"pxWid\"") != std::string_view::npos);
}

Result<Grid> grid_from_ldtk(const Json& file, const LdtkOptions& options, const ReadLevel& read_level) {
  using namespace detail;
  const Result<const Json*> level = choose_part(levels_of(file), options.level, "level");
  if (!level) return level.error();
  const auto& path = ldtk_member<std::string>(**level, "externalRelPath");
  const bool is_external = !path.empty() && ldtk_member<Json::List>(**level, "layerInstances").empty();
  const Result<Json> external = is_external ? read_level(path) : Json();
  if (!external) return MapError{"its level " + quote(path) + ": " + external.error().message()};
  const Result<const Json*> layer = choose_layer(is_external ? *external : **level, options.layer);
  if (!layer) return layer.error();
  return grid_of_layer(file, **layer, options.values);
}

}  // namespace taut
