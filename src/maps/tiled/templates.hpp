#pragma once

#include <cstddef>
#include <map>
#include <string>

#include "maps/tiled/document.hpp"
#include "maps/tiled/tilesets.hpp"

namespace taut::detail::tiled {

/// The object templates of one map, each read once.
class Templates {
 public:
  Templates(Tilesets& tilesets, Documents& documents) : tilesets_(tilesets), documents_(documents) {}

  /// Gives an object all that its template has and it lacks, if it has a template. `holder` is the file of
  /// the object's tileset, or empty for the map.
  void fill_in(Node object, std::string_view holder = {});

 private:
  struct Template {
    Node object;
    std::size_t bytes = 0;
  };

  const Template& open(const std::string& file);

  Tilesets& tilesets_;
  Documents& documents_;
  std::map<std::string, Template> templates_;
  std::size_t bytes_copied_ = 0;
};

}  // namespace taut::detail::tiled
