#include "maps/tiled/contents.hpp"

#include "maps/tiled/templates.hpp"
#include "taut/maps/reading.hpp"

namespace taut::detail::tiled {
namespace {

/// Empty if the file is no map.
Node root_of_map(TiledTree tree, Documents& documents) {
  const Node map = documents.or_empty(documents.keep(std::move(tree))).child();
  Fault& fault = documents.fault;
  if (is_named(map, "tileset")) fault.set("the file is a Tiled tileset; open a map that uses it");
  if (text_of(map, "orientation").empty())
    fault.set("the file is not a Tiled map, which has an orientation and layers");
  if (!flag_of(map, "infinite")) {
    const std::int64_t width = whole_of(map, "width");
    if (const auto error = reading::check_map_size(width, whole_of(map, "height"))) fault.set(*error);
  }
  return fault ? Node() : map;
}

}  // namespace

Contents::Contents(TiledTree map, const TiledOptions& options, Documents& documents)
    : documents_(documents),
      map_(root_of_map(std::move(map), documents)),
      projection_(map_.empty() ? Projection() : projection_of(map_)),
      tilesets_(map_, documents),
      classes_(options.project.generic_string(), documents) {
  add_layers();
  fill_in_templates();
  if (!fault()) add_tiles();
  if (!fault()) add_objects();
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
    for (std::vector<Node> rest = parent.node.children(); !rest.empty(); rest.pop_back()) {
      const Node child = rest.back();
      if (!is_named(child, "layer") && !is_named(child, "objectgroup") && !is_named(child, "group")) continue;
      const Point offset = projection_.to_cells({real_of(child, "offsetx"), real_of(child, "offsety")});
      pending.push_back({child,
                         parent.path + (parent.node == map_ ? "" : "/") + std::string(text_of(child, "name")),
                         {parent.offset.x + offset.x, parent.offset.y + offset.y}});
      if (pending.back().path.size() > max_path_bytes) return fault().set("a layer's name is too long");
      if (layers_.size() + pending.size() > max_layers)
        return fault().set("the map has over " + std::to_string(max_layers) + " layers");
    }
  }
}

/// The map's objects come first, since their templates may bring more tilesets.
void Contents::fill_in_templates() {
  Templates templates(tilesets_, documents_);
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
      if (id < first_id || id > id_bits) return fault().set("a tile of a tileset needs an id of 0 or more");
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
