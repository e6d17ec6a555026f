#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "maps/tiled/document.hpp"

namespace taut::detail::tiled {

/// What a class is defined for. Classes with different uses may share a name.
enum class ClassUse : std::uint8_t { property, tile, object };

/// The classes of a map's project. A map holds only the values that differ from their defaults.
class Classes {
 public:
  /// Without a `project`, those near the map are read once a class is asked for.
  Classes(const std::string& project, Documents& documents);

  /// The element whose `property` children are the class's members. It is empty if there is no such class.
  Node members_of(std::string_view name, ClassUse use);

 private:
  struct Definition {
    Node members;
    std::string project;
    std::string rival_project;  // Another that defines the class too.
  };

  void read_nearest_projects();
  void read_project(const std::string& project);
  void read_object_types(const std::string& project, std::string_view file);
  void define(Node type, ClassUse use, const std::string& project);

  Documents& documents_;
  bool has_read_ = false;
  std::map<std::pair<std::string_view, ClassUse>, Definition> definitions_;
};

}  // namespace taut::detail::tiled
