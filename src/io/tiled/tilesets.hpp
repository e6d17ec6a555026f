#pragma once

#include <cstdint>
#include <filesystem>
#include <list>
#include <map>
#include <string>

#include "io/map_formats.hpp"
#include "io/tiled/document.hpp"

namespace taut::detail::tiled {

/// The low bits of a tile in a layer are its global id, and the high ones say how it is flipped.
inline constexpr std::uint32_t id_bits = 0x0FFFFFFF;

struct Tileset {
  Node node;
  std::filesystem::path file;  ///< From the map's folder. An embedded tileset has none.
};

/// The tilesets of a map and of its templates.
class Tilesets {
 public:
  Tilesets(Node map, const ReadSibling& read_sibling);

  /// By the global id of their first tile.
  [[nodiscard]] const std::map<std::uint32_t, Tileset>& all() const { return tilesets_; }

  [[nodiscard]] Node tileset_of(std::uint32_t id) const;

  /// The first global id of a template's tileset, which the map may name, embed or lack.
  std::uint32_t first_id_of(const std::filesystem::path& file);

 private:
  Node open(const std::string& file);
  void add(std::int64_t first_id, Tileset tileset);
  std::uint32_t find_or_add(const std::filesystem::path& file);

  const ReadSibling& read_sibling_;
  std::list<pugi::xml_document> documents_;
  std::map<std::uint32_t, Tileset> tilesets_;
  std::map<std::filesystem::path, std::uint32_t> first_ids_;
  std::int64_t lowest_added_id_ = std::int64_t{id_bits} + 1;
};

/// A file that another file names, as a path from the map's folder.
std::filesystem::path path_from(const std::filesystem::path& naming_file, std::string_view name);

/// The objects that make up a tile's collision shape.
inline auto shapes_of(Node tile) { return tile.child("objectgroup").children("object"); }
inline bool has_shapes(Node tile) { return shapes_of(tile).begin() != shapes_of(tile).end(); }

}  // namespace taut::detail::tiled
