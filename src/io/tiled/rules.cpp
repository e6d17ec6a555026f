#include "io/tiled/rules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <set>
#include <string>
#include <vector>

#include "taut/maps/reading.hpp"

namespace taut::detail::tiled {
namespace {

constexpr std::string_view floor_words = " walkable passable ";

std::optional<bool> truth_of(std::string_view value) {
  value = reading::trimmed(value);
  if (reading::is_keyword(value, "true") || reading::is_keyword(value, "yes") || value == "1") return true;
  if (reading::is_keyword(value, "false") || reading::is_keyword(value, "no") || value == "0") return false;
  return std::nullopt;
}

/// Whether the name is that of the layer or of one of its groups, or is a path to either.
bool is_within(const MapLayer& layer, std::string_view name) {
  const std::string path = fmt::format("/{}/", layer.path);
  const std::string part = fmt::format("/{}/", name);
  for (std::size_t at = 0; at != std::string::npos; at = path.find('/', at + 1)) {
    if (is_same_name(std::string_view(path).substr(at, part.size()), part)) return true;
  }
  return false;
}

bool has_any_shapes(const Contents& contents) {
  return std::any_of(contents.tiles().begin(), contents.tiles().end(),
                     [](const auto& tile) { return has_shapes(tile.second.node); });
}

/// The properties of all tiles and objects.
Properties all_properties(const Contents& contents) {
  Properties all;
  const auto add = [&](const Properties& more) { all.insert(all.end(), more.begin(), more.end()); };
  for (const auto& [id, tile] : contents.tiles()) add(tile.properties);
  for (const MapLayer& layer : contents.layers()) {
    for (const MapObject& object : layer.objects) add(object.properties);
  }
  return all;
}

template <class Names>
std::string list_names(const Names& names) {
  constexpr std::size_t most = 40;
  std::string text;
  std::size_t count = 0;
  for (const auto& name : names) {
    if (++count > most) return fmt::format("{} and {} more", text, names.size() - most);
    text.append(text.empty() ? "" : ", ").append(quote_name(name));
  }
  return text.empty() ? "none" : text;
}

[[noreturn]] void refuse_with_choices(const Contents& contents, const std::string& cause) {
  std::vector<std::string_view> layers;
  for (const MapLayer& layer : contents.layers()) layers.push_back(layer.path);
  std::set<std::string_view> properties;
  for (const Property& property : all_properties(contents)) properties.insert(property.name);
  throw BadFile(
      fmt::format("{}. Its layers: {}. Its tiles' and objects' properties: {}. Add --layer NAME, "
                  "--tiles ID,ID (global ids), --property NAME[=VALUE]{} or --cost-property NAME",
                  cause, list_names(layers), list_names(properties),
                  has_any_shapes(contents) ? ", --collision (its tiles have collision shapes)" : ""));
}

/// Takes the one sign of walls that the map has: a layer's name, a property's, or collision shapes.
void choose_plain_rule(const Contents& contents, TiledOptions& options) {
  for (const MapLayer& layer : contents.layers()) {
    if (reading::is_one_of(text_of(layer.node, "name"), reading::wall_words))
      options.layers.push_back(layer.path);
  }
  std::set<std::string> properties;
  for (const auto& [name, value] : all_properties(contents)) {
    if (reading::is_one_of(name, reading::wall_words) && truth_of(value) == true) properties.emplace(name);
    if (reading::is_one_of(name, floor_words) && truth_of(value) == false)
      properties.insert(fmt::format("{}=false", name));
  }
  if (!properties.empty()) options.property = *properties.begin();
  options.collision = has_any_shapes(contents);
  const std::size_t signs = options.layers.size() + properties.size() + (options.collision ? 1 : 0);
  if (signs > 1) refuse_with_choices(contents, "the map has more than one thing that could say what blocks");
  if (signs == 0 && options.cost_property.empty())
    refuse_with_choices(contents, "the map does not say what blocks");
}

std::string_view name_in(std::string_view rule) { return rule.substr(0, rule.find('=')); }

bool is_same_value(std::string_view a, std::string_view b) {
  return is_same_name(a, b) || (truth_of(a) && truth_of(a) == truth_of(b));
}

/// A mistyped value would otherwise give a map with no walls. A truth value may well be absent from a level.
void check_value_exists(const Properties& properties, std::string_view rule) {
  const std::string_view wanted = rule.substr(rule.find('=') + 1);
  if (name_in(rule) == rule || truth_of(wanted)) return;
  std::set<std::string_view> values;
  for (const auto& [name, value] : properties) {
    if (!is_same_name(name, name_in(rule))) continue;
    if (is_same_value(reading::trimmed(value), wanted)) return;
    values.insert(value);
  }
  throw BadFile(fmt::format("the property {} is never {}. Its values: {}", quote_name(name_in(rule)),
                            quote_name(wanted), list_names(values)));
}

void check_names_exist(const Contents& contents, const TiledOptions& options) {
  for (const std::string& name : options.layers) {
    const auto is_chosen = [&](const MapLayer& layer) { return is_within(layer, name); };
    if (std::none_of(contents.layers().begin(), contents.layers().end(), is_chosen))
      refuse_with_choices(contents, "the map has no layer " + quote_name(name));
  }
  const Properties properties = all_properties(contents);
  for (const std::string_view name : {name_in(options.property), std::string_view(options.cost_property)}) {
    const auto is_chosen = [&](const Property& property) { return is_same_name(property.name, name); };
    if (!name.empty() && std::none_of(properties.begin(), properties.end(), is_chosen))
      refuse_with_choices(contents, "the map has no property " + quote_name(name));
  }
  check_value_exists(properties, options.property);
  if (options.collision && !has_any_shapes(contents))
    refuse_with_choices(contents, "no tile has a collision shape");
}

std::optional<std::string_view> property_named(const Properties& properties, std::string_view name) {
  for (const Property& property : properties) {
    if (is_same_name(property.name, name)) return reading::trimmed(property.value);
  }
  return std::nullopt;
}

}  // namespace

Rules::Rules(const Contents& contents, TiledOptions options) : options_(std::move(options)) {
  if (options_.layers.empty() && options_.tiles.empty() && options_.property.empty() && !options_.collision)
    choose_plain_rule(contents, options_);
  check_names_exist(contents, options_);
}

bool Rules::looks_at(const MapLayer& layer) const {
  return options_.layers.empty() ||
         std::any_of(options_.layers.begin(), options_.layers.end(),
                     [&](const std::string& name) { return is_within(layer, name); });
}

bool Rules::blocks_everything() const {
  return !options_.layers.empty() && options_.tiles.empty() && options_.property.empty() &&
         !options_.collision;
}

bool Rules::has_blocking_property(const Properties& properties) const {
  const std::string_view rule = options_.property;
  const auto value = rule.empty() ? std::nullopt : property_named(properties, name_in(rule));
  if (!value) return false;
  if (name_in(rule) != rule) return is_same_value(*value, rule.substr(rule.find('=') + 1));
  if (const auto truth = truth_of(*value)) return *truth;
  throw BadFile(
      fmt::format("the property {} is {}, neither true nor false; give the value that blocks as "
                  "--property NAME=VALUE",
                  quote_name(rule), quote_name(*value)));
}

std::optional<float> Rules::cost_of(const Properties& properties, std::string_view what) const {
  const std::string_view name =
      options_.cost_property.empty() ? std::string_view("cost") : options_.cost_property;
  const auto value = property_named(properties, name);
  if (!value) return std::nullopt;
  const double cost = reading::to_decimal(*value).value_or(-1);
  if (cost == 0 || reading::is_keyword(*value, "inf")) return blocked;
  using Limits = std::numeric_limits<float>;
  if (cost >= Limits::min() && cost <= Limits::max()) return static_cast<float>(cost);
  throw BadFile(fmt::format("the {} of {} is {}, and a cost must be a positive number, or 0 for a wall",
                            quote_name(name), what, quote_name(*value)));
}

}  // namespace taut::detail::tiled
