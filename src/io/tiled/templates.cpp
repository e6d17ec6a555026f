#include "io/tiled/templates.hpp"

#include <fmt/core.h>

#include <string>

#include "io/tiled/shapes.hpp"

namespace taut::detail::tiled {
namespace {

/// Of two attributes or properties with one name the first is read, which is the object's own.
void inherit(Node object, Node model) {
  // JSON may hold an empty class, which overrides nothing.
  for (const char* name : {"type", "class"}) {
    if (text_of(object, name).empty()) object.remove_attribute(name);
  }
  const std::string_view overridden_shape = shape_name_of(object).empty() ? "" : shape_name_of(model);
  for (const pugi::xml_attribute attribute : model.attributes()) {
    if (attribute.name() != overridden_shape) allocated(object.append_copy(attribute));
  }
  for (const Node child : model.children()) {
    if (child.name() != overridden_shape) allocated(object.append_copy(child));
  }
}

}  // namespace

void Templates::fill_in(Node object, const std::filesystem::path& holder) {
  constexpr std::size_t max_bytes_copied = std::size_t{1} << 27;
  const std::string name(text_of(object, "template"));
  if (name.empty()) return;
  try {
    const Template& model = open(path_from(holder, name));
    bytes_copied_ += model.bytes;
    if (bytes_copied_ > max_bytes_copied)
      throw BadFile("the objects made from templates come to over 128 MiB");
    inherit(object, model.object);
  } catch (const BadFile& error) {
    throw BadFile(fmt::format("its template {}: {}", quote_name(name), error.what()));
  }
}

const Templates::Template& Templates::open(const std::filesystem::path& file) {
  Template& model = templates_[file];
  if (!model.object.empty()) return model;
  const std::string text = read_sibling_(file.generic_string());
  const Node root = parse_document(text, model.document);
  model.object = root.child("object");
  model.bytes = text.size();
  if (model.object.empty()) throw BadFile("the file is not a Tiled template");
  if (const std::int64_t tile = whole_of(model.object, "gid"); tile != 0) {
    // A template numbers its tileset by itself.
    const Node tileset = root.child("tileset");
    const std::uint32_t first_id = tilesets_.first_id_of(path_from(file, text_of(tileset, "source")));
    allocated(model.object.attribute("gid").set_value(tile - whole_of(tileset, "firstgid") + first_id));
  }
  return model;
}

}  // namespace taut::detail::tiled
