#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "maps/tiled/classes.hpp"
#include "maps/tiled/document.hpp"

namespace taut::detail::tiled {

struct Property {
  std::string_view name;  ///< For a member of a property, a path such as "physics.solid".
  std::string_view value;
};

using Properties = std::vector<Property>;

/// Gives tiles and objects the properties that Tiled shows for them. A class counts as one, named "class".
class PropertyResolver {
 public:
  PropertyResolver(Classes& classes, Fault& fault) : classes_(classes), fault_(fault) {}

  /// Its own, and then its class's defaults.
  Properties of_tile(Node tile);

  /// Its own, its template's, its tile's, and then its class's defaults. `tile` may be empty.
  Properties of_object(Node object, Node tile);

 private:
  Properties resolve(const std::vector<Node>& lists, std::string_view class_name);
  void add_members(const std::vector<Node>& lists, const std::string& prefix, std::size_t depth,
                   Properties& properties);

  Classes& classes_;
  Fault& fault_;
  std::set<std::string> paths_;
  std::size_t bytes_ = 0;
};

}  // namespace taut::detail::tiled
