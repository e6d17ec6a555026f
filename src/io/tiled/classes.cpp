#include "io/tiled/classes.hpp"

#include <fmt/core.h>

#include "io/tiled/tilesets.hpp"

namespace taut::detail::tiled {

Classes::Classes(const std::filesystem::path& project, const ReadSibling& read_sibling,
                 const FindNearby& find_nearby)
    : read_sibling_(read_sibling), find_nearby_(find_nearby), has_read_(!project.empty() || !find_nearby) {
  if (!project.empty()) read_project(std::filesystem::absolute(project).generic_string());
}

Node Classes::members_of(std::string_view name, ClassUse use) {
  if (name.empty()) return {};
  if (!std::exchange(has_read_, true)) {
    for (const std::string& project : find_nearby_(".tiled-project")) read_project(project);
  }
  const auto found = definitions_.find({name, use});
  if (found == definitions_.end()) return {};
  const auto& [members, project, rival_project] = found->second;
  if (rival_project.empty()) return members;
  throw BadFile(fmt::format("the projects {} and {} both define its class {}; choose one with --project FILE",
                            quote_name(project), quote_name(rival_project), quote_name(name)));
}

void Classes::read_project(const std::string& project) {
  try {
    const Node root = parse_document(read_sibling_(project), documents_.emplace_back());
    if (!is_named(root, "json")) throw BadFile("the file is not a Tiled project");
    for (const Node type : root.children("propertytype")) {
      if (text_of(type, "type") != "class") continue;
      // Tiled 1.8 has no `useAs`: its classes are for properties, and its object types for the rest.
      const Node uses = type.child("useAs");
      if (uses.empty() || !uses.attribute("property").empty()) define(type, ClassUse::property, project);
      if (!uses.attribute("tile").empty()) define(type, ClassUse::tile, project);
      if (!uses.attribute("object").empty()) define(type, ClassUse::object, project);
    }
    if (const auto file = text_of(root, "objectTypesFile"); !file.empty()) read_object_types(project, file);
  } catch (const BadFile& error) {
    throw BadFile(fmt::format("its project {}: {}", quote_name(project), error.what()));
  }
}

void Classes::read_object_types(const std::string& project, std::string_view file) {
  pugi::xml_document& document = documents_.emplace_back();
  const Node root = parse_document(read_sibling_(path_from(project, file).generic_string()), document);
  // The JSON form is a bare list.
  for (const Node type : is_named(root, "objecttypes") ? root.children() : document.children()) {
    define(type, ClassUse::tile, project);
    define(type, ClassUse::object, project);
  }
}

void Classes::define(Node type, ClassUse use, const std::string& project) {
  const Node list = type.child("properties");
  Definition& definition =
      definitions_.try_emplace({text_of(type, "name"), use}, Definition{list.empty() ? type : list, project})
          .first->second;
  if (definition.project != project) definition.rival_project = project;
}

}  // namespace taut::detail::tiled
