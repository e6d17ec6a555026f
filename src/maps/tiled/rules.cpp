#include "maps/tiled/rules.hpp"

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
  const std::string path = "/" + layer.path + "/";
  const std::string part = std::string("/").append(name).append("/");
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

std::vector<std::string> sorted_names(const std::set<std::string_view>& names) {
  return {names.begin(), names.end()};
}

std::string list_names(const std::vector<std::string>& names) {
  constexpr std::size_t most = 40;
  std::string text;
  for (std::size_t i = 0; i < std::min(names.size(), most); ++i)
    text.append(i == 0 ? "" : ", ").append(quote_name(names[i]));
  if (names.size() > most) return text + " and " + std::to_string(names.size() - most) + " more";
  return text.empty() ? "none" : text;
}

TiledChoices choices_of(const Contents& contents, const std::string& cause) {
  std::set<std::string_view> properties;
  for (const Property& property : all_properties(contents)) properties.insert(property.name);
  TiledChoices choices{cause, {}, sorted_names(properties), has_any_shapes(contents)};
  for (const MapLayer& layer : contents.layers()) choices.layers.push_back(layer.path);
  return choices;
}

void refuse_with_choices(const Contents& contents, const std::string& cause) {
  if (contents.fault()) return;
  const TiledChoices choices = choices_of(contents, cause);
  if (contents.host().offer) contents.host().offer(choices);
  const TiledSpelling& spelling = contents.host().spelling;
  std::string text = cause + ". Its layers: " + list_names(choices.layers) +
                     ". Its tiles' and objects' properties: " + list_names(choices.properties);
  text.append(". Add ")
      .append(spelling.layers)
      .append(", ")
      .append(spelling.tiles)
      .append(" (global ids), ")
      .append(spelling.property);
  if (choices.has_shapes)
    text.append(", ").append(spelling.collision).append(" (its tiles have collision shapes)");
  contents.fault().set(text.append(" or ").append(spelling.cost_property));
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
      properties.insert(std::string(name) + "=false");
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
void check_value_exists(const Properties& properties, std::string_view rule, Fault& fault) {
  const std::string_view wanted = rule.substr(rule.find('=') + 1);
  if (name_in(rule) == rule || truth_of(wanted)) return;
  std::set<std::string_view> values;
  for (const auto& [name, value] : properties) {
    if (!is_same_name(name, name_in(rule))) continue;
    if (is_same_value(reading::trimmed(value), wanted)) return;
    values.insert(value);
  }
  fault.set("the property " + quote_name(name_in(rule)) + " is never " + quote_name(wanted) +
            ". Its values: " + list_names(sorted_names(values)));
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
  check_value_exists(properties, options.property, contents.fault());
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

Rules::Rules(const Contents& contents, TiledOptions options)
    : contents_(contents), options_(std::move(options)) {
  if (contents.host().offer) contents.host().offer(choices_of(contents, ""));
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
  contents_.fault().set("the property " + quote_name(rule) + " is " + quote_name(*value) +
                        ", neither true nor false; give the value that blocks as " +
                        std::string(contents_.host().spelling.property_value));
  return false;
}

std::optional<float> Rules::cost_of(const Properties& properties, const std::string& what) const {
  const std::string_view name =
      options_.cost_property.empty() ? std::string_view("cost") : options_.cost_property;
  const auto value = property_named(properties, name);
  if (!value) return std::nullopt;
  const double cost = reading::to_decimal(*value).value_or(-1);
  if (cost == 0 || reading::is_keyword(*value, "inf")) return blocked;
  using Limits = std::numeric_limits<float>;
  if (cost >= Limits::min() && cost <= Limits::max()) return static_cast<float>(cost);
  contents_.fault().set("the " + quote_name(name) + " of " + what + " is " + quote_name(*value) +
                        ", and a cost must be a positive number, or 0 for a wall");
  return std::nullopt;
}

}  // namespace taut::detail::tiled
