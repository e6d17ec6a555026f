#include "io/tiled/templates.hpp"

#include <fmt/core.h>

#include <filesystem>

namespace taut::detail::tiled {

void Templates::fill_in(Node object) {
  constexpr std::size_t max_bytes_copied = std::size_t{1} << 27;
  const std::string name(text_of(object, "template"));
  if (name.empty()) return;
  try {
    const Template& model = open(name);
    bytes_copied_ += model.bytes;
    if (bytes_copied_ > max_bytes_copied)
      throw BadFile("the objects made from templates come to over 128 MiB");
    // Of two attributes, shapes or properties with one name, the first is read: the object's own.
    for (const pugi::xml_attribute attribute : model.object.attributes())
      allocated(object.append_copy(attribute));
    for (const Node child : model.object.children()) allocated(object.append_copy(child));
  } catch (const BadFile& error) {
    throw BadFile(fmt::format("its template {}: {}", quote_name(name), error.what()));
  }
}

const Templates::Template& Templates::open(const std::string& name) {
  Template& model = templates_[name];
  if (!model.object.empty()) return model;
  const std::string text = read_sibling_(name);
  const Node root = parse_document(text, model.document);
  model.object = root.child("object");
  model.bytes = text.size();
  if (model.object.empty()) throw BadFile("the file is not a Tiled template");
  if (const std::int64_t tile = whole_of(model.object, "gid"); tile != 0) {
    const Node tileset = root.child("tileset");
    allocated(model.object.attribute("gid").set_value(tile - whole_of(tileset, "firstgid") +
                                                      first_id_in_map(name, tileset)));
  }
  return model;
}

/// A template numbers its tileset by itself, and names it from its own folder.
std::int64_t Templates::first_id_in_map(const std::string& name, Node tileset) const {
  using std::filesystem::path;
  const path source = (path(name).parent_path() / text_of(tileset, "source")).lexically_normal();
  for (const Node entry : map_.children("tileset")) {
    if (path(text_of(entry, "source")).lexically_normal() == source) return whole_of(entry, "firstgid");
  }
  throw BadFile("the map does not list its tileset");
}

}  // namespace taut::detail::tiled
