#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>

#include "io/map_formats.hpp"
#include "io/tiled/document.hpp"

namespace taut::detail::tiled {

/// The object templates of one map, each read once.
class Templates {
 public:
  Templates(Node map, const ReadSibling& read_sibling) : map_(map), read_sibling_(read_sibling) {}

  /// Gives an object all that its template has and it lacks, if it has a template.
  void fill_in(Node object);

 private:
  struct Template {
    pugi::xml_document document;
    Node object;
    std::size_t bytes = 0;
  };

  const Template& open(const std::string& name);
  [[nodiscard]] std::int64_t first_id_in_map(const std::string& name, Node tileset) const;

  Node map_;
  const ReadSibling& read_sibling_;
  std::map<std::string, Template> templates_;
  std::size_t bytes_copied_ = 0;
};

}  // namespace taut::detail::tiled
