#include "maps/tiled/templates.hpp"

#include <algorithm>
#include <string>

#include "maps/tiled/paths.hpp"
#include "maps/tiled/shapes.hpp"

namespace taut::detail::tiled {
namespace {

/// Of two attributes or properties with one name the first is read, which is the object's own.
void inherit(Node object, Node model) {
  TiledTree::Element& element = object.element();
  // JSON may hold an empty class, which overrides nothing.
  const auto is_empty_class = [](const auto& attribute) {
    return (attribute.first == "type" || attribute.first == "class") && attribute.second.empty();
  };
  element.attributes.erase(
      std::remove_if(element.attributes.begin(), element.attributes.end(), is_empty_class),
      element.attributes.end());
  const std::string_view overridden_shape = shape_name_of(object).empty() ? "" : shape_name_of(model);
  for (const auto& attribute : model.element().attributes) {
    if (attribute.first != overridden_shape) element.attributes.push_back(attribute);
  }
  for (TiledTree::Element* const child : model.element().children) {
    if (child->name != overridden_shape) element.children.push_back(child);
  }
}

/// About as many bytes as the element takes in XML, with all that is in it.
std::size_t bytes_in(Node top) {
  std::size_t bytes = 0;
  for (std::vector<const TiledTree::Element*> pending = {&top.element()}; !pending.empty();) {
    const TiledTree::Element& element = *pending.back();
    pending.pop_back();
    bytes += element.name.size() + element.text.size() + 3;
    for (const auto& [name, value] : element.attributes) bytes += name.size() + value.size() + 4;
    pending.insert(pending.end(), element.children.begin(), element.children.end());
  }
  return bytes;
}

}  // namespace

void Templates::fill_in(Node object, std::string_view holder) {
  constexpr std::size_t max_bytes_copied = std::size_t{1} << 27;
  const std::string_view name = text_of(object, "template");
  if (name.empty()) return;
  Fault& fault = documents_.fault;
  fault.within("its template " + quote_name(name), [&] {
    const Template& model = open(path_from(holder, name));
    if (fault) return;
    bytes_copied_ += model.bytes;
    if (bytes_copied_ > max_bytes_copied)
      return fault.set("the objects made from templates come to over 128 MiB");
    inherit(object, model.object);
  });
}

const Templates::Template& Templates::open(const std::string& file) {
  const auto [entry, is_new] = templates_.try_emplace(file);
  Template& model = entry->second;
  if (!is_new) return model;
  const Node root = documents_.open(file).child();
  model.object = root.child("object");
  if (model.object.empty()) {
    documents_.fault.set("the file is not a Tiled template");
    return model;
  }
  model.bytes = bytes_in(model.object);
  if (const std::int64_t tile = whole_of(model.object, "gid"); tile != 0) {
    // A template numbers its tileset by itself.
    const Node tileset = root.child("tileset");
    const std::uint32_t first_id = tilesets_.first_id_of(path_from(file, text_of(tileset, "source")));
    *model.object.find("gid") = std::to_string(tile - whole_of(tileset, "firstgid") + first_id);
  }
  return model;
}

}  // namespace taut::detail::tiled
