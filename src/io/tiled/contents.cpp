#include "io/tiled/contents.hpp"

#include <fmt/core.h>

#include "io/tiled/templates.hpp"

namespace taut::detail::tiled {
namespace {

Node parse_map_document(std::string_view text, pugi::xml_document& document) {
  const Node map = parse_document(text, document);
  if (is_named(map, "tileset")) throw BadFile("the file is a Tiled tileset; open a map that uses it");
  if (text_of(map, "orientation").empty())
    throw BadFile("the file is not a Tiled map, which has an orientation and layers");
  if (!map.attribute("infinite").as_bool()) require_map_size(whole_of(map, "width"), whole_of(map, "height"));
  return map;
}

}  // namespace

Contents::Contents(std::string_view text, const TiledOptions& options, const ReadSibling& read_sibling,
                   const FindNearby& find_nearby)
    : map_(parse_map_document(text, document_)),
      projection_(projection_of(map_)),
      tilesets_(map_, read_sibling),
      classes_(options.project, read_sibling, find_nearby) {
  add_layers();
  fill_in_templates(read_sibling);
  add_tiles();
  add_objects();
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
      const Point offset = projection_.to_cells({real_of(child, "offsetx"), real_of(child, "offsety")});
      pending.push_back(
          {child,
           fmt::format("{}{}{}", parent.path, parent.node == map_ ? "" : "/", text_of(child, "name")),
           {parent.offset.x + offset.x, parent.offset.y + offset.y}});
      if (pending.back().path.size() > max_path_bytes) throw BadFile("a layer's name is too long");
      if (layers_.size() + pending.size() > max_layers)
        throw BadFile(fmt::format("the map has over {} layers", max_layers));
    }
  }
}

/// The map's objects come first, since their templates may bring more tilesets.
void Contents::fill_in_templates(const ReadSibling& read_sibling) {
  Templates templates(tilesets_, read_sibling);
  for (const MapLayer& layer : layers_) {
    for (const Node object : layer.node.children("object")) templates.fill_in(object);
  }
  for (const auto& [first_id, tileset] : tilesets_.all()) {
    for (const Node tile : tileset.node.children("tile")) {
      for (const Node shape : shapes_of(tile)) templates.fill_in(shape, tileset.file);
    }
  }
}

void Contents::add_tiles() {
  for (const auto& [first_id, tileset] : tilesets_.all()) {
    for (const Node tile : tileset.node.children("tile")) {
      const std::int64_t id = first_id + whole_of(tile, "id", -1);
      if (id < first_id || id > id_bits) throw BadFile("a tile of a tileset needs an id of 0 or more");
      tiles_[static_cast<std::uint32_t>(id)] = {tile, resolver_.of_tile(tile)};
    }
  }
}

void Contents::add_objects() {
  for (MapLayer& layer : layers_) {
    for (const Node object : layer.node.children("object")) {
      const auto tile = static_cast<std::uint32_t>(whole_of(object, "gid"));
      layer.objects.push_back({object, tile, resolver_.of_object(object, tile_of(tile))});
    }
  }
}

Node Contents::tile_of(std::uint32_t tile) const {
  const auto found = tiles_.find(tile & id_bits);
  return found == tiles_.end() ? Node() : found->second.node;
}

}  // namespace taut::detail::tiled
