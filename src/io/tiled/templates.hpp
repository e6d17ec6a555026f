#pragma once

#include <cstddef>
#include <filesystem>
#include <map>

#include "io/map_formats.hpp"
#include "io/tiled/document.hpp"
#include "io/tiled/tilesets.hpp"

namespace taut::detail::tiled {

/// The object templates of one map, each read once.
class Templates {
 public:
  Templates(Tilesets& tilesets, const ReadSibling& read_sibling)
      : tilesets_(tilesets), read_sibling_(read_sibling) {}

  /// Gives an object all that its template has and it lacks, if it has a template. `holder` is the file of
  /// the object's tileset, or empty for the map.
  void fill_in(Node object, const std::filesystem::path& holder = {});

 private:
  struct Template {
    pugi::xml_document document;
    Node object;
    std::size_t bytes = 0;
  };

  const Template& open(const std::filesystem::path& file);

  Tilesets& tilesets_;
  const ReadSibling& read_sibling_;
  std::map<std::filesystem::path, Template> templates_;
  std::size_t bytes_copied_ = 0;
};

}  // namespace taut::detail::tiled
