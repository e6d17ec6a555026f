#pragma once

#include <cstdint>
#include <list>
#include <map>
#include <string>
#include <vector>

#include "io/map_formats.hpp"
#include "io/tiled/document.hpp"

namespace taut::detail::tiled {

/// The low bits of a tile in a layer are its global id, and the high ones say how it is flipped.
inline constexpr std::uint32_t id_bits = 0x0FFFFFFF;

/// A layer of tiles or of objects, or a group.
struct MapLayer {
  Node node;
  std::string path;  ///< Its groups' names and its own, parted by slashes.
  Point offset;      ///< In pixels, its groups' included.
};

/// A map with its tilesets opened and its groups laid flat.
class Contents {
 public:
  Contents(std::string_view text, const ReadSibling& read_sibling);

  [[nodiscard]] Node map() const { return map_; }
  [[nodiscard]] bool is_isometric() const { return is_same_name(text_of(map_, "orientation"), "isometric"); }

  /// From the bottom up, each group before what it holds.
  [[nodiscard]] const std::vector<MapLayer>& layers() const { return layers_; }

  /// The `tile` elements, by global id. Only a tile that has something to say has one.
  [[nodiscard]] const std::map<std::uint32_t, Node>& tiles() const { return tiles_; }

  [[nodiscard]] Node tileset_of(std::uint32_t id) const;

 private:
  void add_tileset(Node entry, const ReadSibling& read_sibling);
  void add_layers();

  std::list<pugi::xml_document> documents_;
  Node map_;
  std::vector<MapLayer> layers_;
  std::map<std::uint32_t, Node> tilesets_;
  std::map<std::uint32_t, Node> tiles_;
};

struct Property {
  std::string_view name;
  std::string_view value;
};

/// The properties of a tile or an object. Its class counts as one, named "class".
std::vector<Property> properties_of(Node node);

}  // namespace taut::detail::tiled
