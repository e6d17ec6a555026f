#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "maps/tiled/document.hpp"

namespace taut::detail::tiled {

/// The low bits of a tile in a layer are its global id, and the high ones say how it is flipped.
inline constexpr std::uint32_t id_bits = 0x0FFFFFFF;

struct Tileset {
  Node node;
  std::string file;  ///< From the map's folder. An embedded tileset has none.
};

/// The tilesets of a map and of its templates.
class Tilesets {
 public:
  Tilesets(Node map, Documents& documents);

  /// By the global id of their first tile.
  [[nodiscard]] const std::map<std::uint32_t, Tileset>& all() const { return tilesets_; }

  [[nodiscard]] Node tileset_of(std::uint32_t id) const;

  /// The first global id of a template's tileset, which the map may name, embed or lack.
  std::uint32_t first_id_of(const std::string& file);

 private:
  Result<Node> open(const std::string& file);
  bool has_room();
  void add(std::int64_t first_id, Tileset tileset);
  std::uint32_t find_or_add(const std::string& file);

  Documents& documents_;
  std::size_t files_opened_ = 0;
  std::map<std::uint32_t, Tileset> tilesets_;
  std::map<std::string, std::uint32_t> first_ids_;
  std::int64_t lowest_added_id_ = std::int64_t{id_bits} + 1;
};

/// The objects that make up a tile's collision shape.
inline std::vector<Node> shapes_of(Node tile) { return tile.child("objectgroup").children("object"); }
inline bool has_shapes(Node tile) { return !tile.child("objectgroup").child("object").empty(); }

}  // namespace taut::detail::tiled
