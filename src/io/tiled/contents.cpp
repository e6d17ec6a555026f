#include "io/tiled/contents.hpp"

#include <fmt/core.h>

#include <iterator>

#include "io/tiled/templates.hpp"

namespace taut::detail::tiled {
namespace {

void check_is_square_grid(Node map) {
  if (is_named(map, "tileset")) throw BadFile("the file is a Tiled tileset; open a map that uses it");
  const std::string_view orientation = text_of(map, "orientation");
  if (orientation.empty()) throw BadFile("the file is not a Tiled map, which has an orientation and layers");
  if (is_same_name(orientation, "orthogonal") || is_same_name(orientation, "isometric")) return;
  throw BadFile(fmt::format("the map is {}, and only orthogonal and isometric maps are grids of squares",
                            quote_name(orientation)));
}

}  // namespace

Contents::Contents(std::string_view text, const ReadSibling& read_sibling)
    : map_(parse_document(text, documents_.emplace_back())) {
  constexpr std::size_t max_tilesets = 1024;
  check_is_square_grid(map_);
  if (!map_.attribute("infinite").as_bool())
    require_map_size(whole_of(map_, "width"), whole_of(map_, "height"));
  const auto entries = map_.children("tileset");
  if (static_cast<std::size_t>(std::distance(entries.begin(), entries.end())) > max_tilesets)
    throw BadFile(fmt::format("the map has over {} tilesets", max_tilesets));
  for (const Node entry : entries) add_tileset(entry, read_sibling);
  add_layers();
  Templates templates(map_, read_sibling);
  for (const MapLayer& layer : layers_) {
    for (const Node object : layer.node.children("object")) templates.fill_in(object);
  }
}

void Contents::add_tileset(Node entry, const ReadSibling& read_sibling) {
  Node tileset = entry;
  if (const std::string source(text_of(entry, "source")); !source.empty()) {
    try {
      tileset = parse_document(read_sibling(source), documents_.emplace_back());
      if (tileset.attribute("tilewidth").empty()) throw BadFile("the file is not a Tiled tileset");
    } catch (const BadFile& error) {
      throw BadFile(fmt::format("its tileset {}: {}", quote_name(source), error.what()));
    }
  }
  if (!tileset.child("tileproperties").empty() || !tileset.child("tiles").empty())
    throw BadFile("a tileset is in the JSON format of Tiled 1.1 or older; save it again with a newer Tiled");

  const std::int64_t first = whole_of(entry, "firstgid");
  if (first < 1 || first > id_bits) throw BadFile("a tileset needs a firstgid of 1 or more");
  tilesets_[static_cast<std::uint32_t>(first)] = tileset;
  for (const Node tile : tileset.children("tile")) {
    const std::int64_t id = first + whole_of(tile, "id", -1);
    if (id < first || id > id_bits) throw BadFile("a tile of a tileset needs an id of 0 or more");
    tiles_[static_cast<std::uint32_t>(id)] = tile;
  }
}

void Contents::add_layers() {
  constexpr std::size_t max_layers = 4096;
  constexpr std::size_t max_path_bytes = 4096;
  std::vector<MapLayer> pending = {{map_}};
  while (!pending.empty()) {
    const MapLayer parent = std::move(pending.back());
    pending.pop_back();
    if (parent.node != map_) layers_.push_back(parent);
    if (parent.node != map_ && !is_named(parent.node, "group")) continue;
    for (Node child = parent.node.last_child(); !child.empty(); child = child.previous_sibling()) {
      if (!is_named(child, "layer") && !is_named(child, "objectgroup") && !is_named(child, "group")) continue;
      pending.push_back(
          {child,
           fmt::format("{}{}{}", parent.path, parent.node == map_ ? "" : "/", text_of(child, "name")),
           {parent.offset.x + real_of(child, "offsetx"), parent.offset.y + real_of(child, "offsety")}});
      if (pending.back().path.size() > max_path_bytes) throw BadFile("a layer's name is too long");
      if (layers_.size() + pending.size() > max_layers)
        throw BadFile(fmt::format("the map has over {} layers", max_layers));
    }
  }
}

Node Contents::tileset_of(std::uint32_t id) const {
  const auto after = tilesets_.upper_bound(id);
  return after == tilesets_.begin() ? Node() : std::prev(after)->second;
}

std::vector<Property> properties_of(Node node) {
  std::vector<Property> properties;
  for (const Node list : node.children("properties")) {
    for (const Node property : list.children("property"))
      properties.push_back(
          {text_of(property, "name"), property.attribute("value").as_string(property.text().get())});
  }
  // Tiled 1.9 alone writes "class" where the others write "type".
  const std::string_view kind = node.attribute("class").as_string(node.attribute("type").value());
  if (!kind.empty()) properties.push_back({"class", kind});
  return properties;
}

}  // namespace taut::detail::tiled
