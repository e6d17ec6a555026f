// Unlike Tiled's XML, the tree keeps `encoding` and `compression` on a layer, gives polygons `point`
// children, and makes the words of a class's `useAs` the attributes of one child.

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>

#include "taut/maps/reading.hpp"
#include "taut/maps/tiled_tree.hpp"

namespace taut {
namespace detail::tiled {
namespace {

/// The XML name for an item of one of Tiled's lists.
std::string_view item_name(std::string_view list) {
  if (list == "layers") return "layer";
  if (list == "tilesets") return "tileset";
  if (list == "tiles") return "tile";
  if (list == "properties" || list == "members") return "property";
  if (list == "propertyTypes") return "propertytype";
  if (list == "chunks") return "chunk";
  if (list == "objects") return "object";
  return list == "polygon" || list == "polyline" ? "point" : "item";
}

/// The fewest digits that give the number back, as Tiled writes it.
std::string_view shortest_text(double number, std::array<char, 32>& digits) {
  char* const first = digits.data();
  if (std::abs(number) <= 0x1p53 && static_cast<double>(static_cast<std::int64_t>(number)) == number) {
    const char* const end =
        std::to_chars(first, first + digits.size(), static_cast<std::int64_t>(number)).ptr;
    return {first, static_cast<std::size_t>(end - first)};
  }
  for (int precision = 15; precision <= 17; ++precision) {
    std::snprintf(first, digits.size(), "%.*g", precision, number);
    if (reading::to_decimal(first) == number) break;
  }
  std::replace(digits.begin(), digits.end(), ',', '.');  // The locale chooses the mark.
  return first;
}

}  // namespace
}  // namespace detail::tiled

bool TiledJsonBuilder::add(const Json& value) {
  if (tree_.error_) return false;
  if (const auto* number = value.as<double>()) {
    add_number(*number);
  } else if (const auto* text = value.as<std::string>()) {
    add_scalar(*text);
  } else if (const auto* flag = value.as<bool>()) {
    add_scalar(*flag ? "true" : "false");
  } else if (value.is_null()) {
    if (open_.back().holds_tiles) add_scalar("null");
  } else if (tree_.allows_depth(open_.size())) {
    open_.push_back(value.as<Json::List>() != nullptr ? list_level() : object_level());
  }
  return !tree_.error_;
}

void TiledJsonBuilder::close() {
  if (tree_.error_ || open_.size() == 1) return;
  if (open_.back().holds_tiles)
    add_data(std::exchange(tiles_, {}))->attributes.emplace_back("encoding", "csv");
  open_.pop_back();
}

TiledJsonBuilder::Level TiledJsonBuilder::object_level() {
  Element* parent = open_.back().element;
  const std::string& list = open_.back().list;
  if (!list.empty()) return {tree_.add_child(parent, detail::tiled::item_name(list))};
  // The members of a property are keyed by name, as all properties were until Tiled 1.2.
  if (open_.back().holds_members) {
    parent = add_member();
  } else if (key_ != "properties" && (key_ != "value" || parent->name != "property")) {
    return {tree_.add_child(parent, key_)};
  }
  return {.element = tree_.add_child(parent, "properties"), .holds_members = true};
}

TiledJsonBuilder::Level TiledJsonBuilder::list_level() {
  Element* element = open_.back().element;
  const std::string list = open_.back().list.empty() && !open_.back().holds_members ? key_ : "item";
  if (list == "properties" || list == "polygon" || list == "polyline" || list == "useAs")
    element = tree_.add_child(element, list);
  if (list == "chunks") element = tree_.add_child(element, "data");
  return {element, list, list == "data"};
}

void TiledJsonBuilder::add_number(double number) {
  std::array<char, 32> digits{};
  if (std::isfinite(number)) return add_scalar(detail::tiled::shortest_text(number, digits));
  tree_.error_ = {"the JSON is broken: it has a number that is not finite"};
}

void TiledJsonBuilder::add_scalar(std::string_view value) {
  const auto& [element, list, holds_tiles, holds_members] = open_.back();
  if (holds_tiles) {
    tiles_.append(value) += ',';
  } else if (!list.empty()) {
    if (list == "useAs") element->attributes.emplace_back(value, "true");
  } else if (holds_members) {
    add_member()->attributes.emplace_back("value", value);
  } else if (key_ == "data") {
    add_data(std::string(value));
  } else if (key_ == "type" && !value.empty() && open_.size() >= 2 &&
             (open_.size() == 2 || open_[open_.size() - 2].list == "layers")) {
    element->name = value == "tilelayer" ? "layer" : value;
  } else {
    element->attributes.emplace_back(key_, value);
  }
}

TiledTree::Element* TiledJsonBuilder::add_member() {
  Element* const property = tree_.add_child(open_.back().element, "property");
  property->attributes.emplace_back("name", key_);
  return property;
}

TiledTree::Element* TiledJsonBuilder::add_data(std::string text) {
  Element* const owner = open_.back().element;
  Element* const data = owner->name == "chunk" ? owner : tree_.add_child(owner, "data");
  data->text = std::move(text);
  return data;
}

}  // namespace taut
