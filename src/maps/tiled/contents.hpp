#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "maps/tiled/classes.hpp"
#include "maps/tiled/document.hpp"
#include "maps/tiled/projection.hpp"
#include "maps/tiled/properties.hpp"
#include "maps/tiled/tilesets.hpp"

namespace taut::detail::tiled {

struct Tile {
  Node node;
  Properties properties;
};

struct MapObject {
  Node node;
  std::uint32_t tile = 0;  ///< The global id and the flags of the tile that it shows, if any.
  Properties properties;
};

/// A layer of tiles or of objects, or a group.
struct MapLayer {
  Node node;
  std::string path;  ///< Its groups' names and its own, parted by slashes.
  Point offset;      ///< In cells, its groups' included.
  std::vector<MapObject> objects;
};

/// A map with the files that it names opened, its groups laid flat, and all that is inherited filled in.
class Contents {
 public:
  /// Nothing else may be asked of it if `documents.fault` is then set.
  Contents(TiledTree map, const TiledOptions& options, Documents& documents);
  Contents(const Contents&) = delete;
  Contents& operator=(const Contents&) = delete;

  [[nodiscard]] Fault& fault() const { return documents_.fault; }
  [[nodiscard]] const TiledHost& host() const { return documents_.host; }
  [[nodiscard]] Node map() const { return map_; }
  [[nodiscard]] const Projection& projection() const { return projection_; }

  /// From the bottom up, each group before what it holds.
  [[nodiscard]] const std::vector<MapLayer>& layers() const { return layers_; }

  /// By global id. Only a tile that has something to say is among them.
  [[nodiscard]] const std::map<std::uint32_t, Tile>& tiles() const { return tiles_; }

  /// These take a global id with or without its flags, and give an empty element if there is none.
  [[nodiscard]] Node tile_of(std::uint32_t tile) const;
  [[nodiscard]] Node tileset_of(std::uint32_t tile) const { return tilesets_.tileset_of(tile & id_bits); }

 private:
  void add_layers();
  void fill_in_templates();
  void add_tiles();
  void add_objects();

  Documents& documents_;
  Node map_;
  Projection projection_;
  Tilesets tilesets_;
  Classes classes_;
  PropertyResolver resolver_{classes_, documents_.fault};
  std::vector<MapLayer> layers_;
  std::map<std::uint32_t, Tile> tiles_;
};

}  // namespace taut::detail::tiled
