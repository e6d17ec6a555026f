#include "maps/tiled/classes.hpp"

#include <algorithm>

#include "maps/tiled/paths.hpp"

namespace taut::detail::tiled {

Classes::Classes(const std::string& project, Documents& documents)
    : documents_(documents), has_read_(!project.empty() || !documents.host.list_folder) {
  if (!project.empty()) read_project(project);
}

Node Classes::members_of(std::string_view name, ClassUse use) {
  if (name.empty()) return {};
  if (!std::exchange(has_read_, true)) read_nearest_projects();
  const auto found = definitions_.find({name, use});
  if (found == definitions_.end()) return {};
  const auto& [members, project, rival_project] = found->second;
  if (rival_project.empty()) return members;
  documents_.fault.set("the projects " + quote_name(project) + " and " + quote_name(rival_project) +
                       " both define its class " + quote_name(name) + "; choose one with " +
                       std::string(documents_.host.spelling.project));
  return {};
}

void Classes::read_nearest_projects() {
  constexpr int max_levels = 32;
  std::vector<std::string> projects;
  for (int level = 0; projects.empty() && level < max_levels; ++level) {
    for (std::string& file : documents_.host.list_folder(level)) {
      // Archives made on macOS hold a "._" twin of each file.
      if (file.ends_with(".tiled-project") && !file_name_of(file).starts_with("._"))
        projects.push_back(std::move(file));
    }
  }
  std::sort(projects.begin(), projects.end());
  for (const std::string& project : projects) read_project(project);
}

void Classes::read_project(const std::string& project) {
  documents_.fault.within("its project " + quote_name(project), [&] {
    const Node root = documents_.open(project).child();
    if (!is_named(root, "json")) return documents_.fault.set("the file is not a Tiled project");
    for (const Node type : root.children("propertytype")) {
      if (text_of(type, "type") != "class") continue;
      // Tiled 1.8 has no `useAs`: its classes are for properties, and its object types for the rest.
      const Node uses = type.child("useAs");
      if (uses.empty() || uses.has("property")) define(type, ClassUse::property, project);
      if (uses.has("tile")) define(type, ClassUse::tile, project);
      if (uses.has("object")) define(type, ClassUse::object, project);
    }
    if (const auto file = text_of(root, "objectTypesFile"); !file.empty()) read_object_types(project, file);
  });
}

void Classes::read_object_types(const std::string& project, std::string_view file) {
  const Node document = documents_.open(path_from(project, file));
  const Node root = document.child();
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
