#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "io/json_errors.hpp"
#include "io/map_formats.hpp"
#include "io/tiled/document.hpp"

namespace taut::detail::tiled {
namespace {

/// The XML name for an item of one of Tiled's lists.
const char* item_name(std::string_view list) {
  if (list == "layers") return "layer";
  if (list == "tilesets") return "tileset";
  if (list == "tiles") return "tile";
  if (list == "properties" || list == "members") return "property";
  if (list == "propertyTypes") return "propertytype";
  if (list == "chunks") return "chunk";
  if (list == "objects") return "object";
  return list == "polygon" || list == "polyline" ? "point" : "item";
}

/// Builds the XML tree as the JSON is read. A tree of JSON values would take 16 bytes for each tile.
class JsonToXml : public nlohmann::json_sax<nlohmann::json> {
 public:
  explicit JsonToXml(pugi::xml_document& document) : open_{{document.root()}} {}

  bool null() override { return !open_.back().holds_tiles || add("null"); }
  bool boolean(bool value) override { return add(value ? "true" : "false"); }
  bool number_integer(std::int64_t value) override { return add(fmt::format_int(value).c_str()); }
  bool number_unsigned(std::uint64_t value) override {
    const fmt::format_int digits(value);
    if (!open_.back().holds_tiles) return add(digits.c_str());
    tiles_.append(digits.data(), digits.size()) += ',';
    return true;
  }
  bool number_float(double /*value*/, const std::string& text) override { return add(text.c_str()); }
  bool string(std::string& value) override { return add(value.c_str()); }
  bool binary(binary_t& /*value*/) override { return false; }

  bool key(std::string& name) override {
    key_ = name.empty() ? "item" : name;
    return true;
  }

  bool start_object(std::size_t /*size*/) override {
    Node node = open_.back().node;
    const std::string& list = open_.back().list;
    if (!list.empty()) return enter({allocated(node.append_child(item_name(list)))});
    // The members of a property are keyed by name, as all properties were until Tiled 1.2.
    if (open_.back().holds_members) {
      node = add_member();
    } else if (key_ != "properties" && (key_ != "value" || !is_named(node, "property"))) {
      return enter({allocated(node.append_child(key_.c_str()))});
    }
    return enter({.node = allocated(node.append_child("properties")), .holds_members = true});
  }

  bool end_object() override { return leave(); }

  bool start_array(std::size_t /*size*/) override {
    Node node = open_.back().node;
    const std::string list = open_.back().list.empty() && !open_.back().holds_members ? key_ : "item";
    if (list == "properties" || list == "polygon" || list == "polyline" || list == "useAs")
      node = allocated(node.append_child(list.c_str()));
    if (list == "chunks") node = allocated(node.append_child("data"));
    return enter({node, list, list == "data"});
  }

  bool end_array() override {
    if (open_.back().holds_tiles) {
      add_attribute(add_data(open_.back().node, tiles_.c_str()), "encoding", "csv");
      tiles_.clear();
    }
    return leave();
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    throw broken_json(error);
  }

 private:
  struct Level {
    Node node;
    std::string list;  // The key of an array; empty in an object.
    bool holds_tiles = false;
    bool holds_members = false;
  };

  bool enter(Level level) {
    if (open_.size() > max_depth) refuse_deep_nesting();
    open_.push_back(std::move(level));
    return true;
  }

  bool leave() {
    open_.pop_back();
    return true;
  }

  static Node add_data(Node owner, const char* text) {
    const Node data = is_named(owner, "chunk") ? owner : allocated(owner.append_child("data"));
    allocated(data.text().set(text));
    return data;
  }

  static bool add_attribute(Node node, const char* name, const char* value) {
    return allocated(allocated(node.append_attribute(name)).set_value(value));
  }

  Node add_member() {
    const Node property = allocated(open_.back().node.append_child("property"));
    add_attribute(property, "name", key_.c_str());
    return property;
  }

  bool add(const char* value) {
    auto& [node, list, holds_tiles, holds_members] = open_.back();
    if (holds_tiles) tiles_.append(value) += ',';
    if (list == "useAs") return add_attribute(node, value, "true");
    if (!list.empty()) return true;
    if (holds_members) return add_attribute(add_member(), "value", value);
    if (key_ == "data") return !add_data(node, value).empty();
    const bool is_kind = key_ == "type" && (open_.size() == 2 || open_[open_.size() - 2].list == "layers");
    if (is_kind && *value != '\0')
      return allocated(node.set_name(value == std::string_view("tilelayer") ? "layer" : value));
    return add_attribute(node, key_.c_str(), value);
  }

  std::vector<Level> open_;
  std::string key_ = "json";
  std::string tiles_;
};

}  // namespace

void parse_json(std::string_view text, pugi::xml_document& document) {
  JsonToXml builder(document);
  nlohmann::json::sax_parse(text, &builder);
}

}  // namespace taut::detail::tiled
