#include "maps/tiled/properties.hpp"

#include <map>

namespace taut::detail::tiled {
namespace {

std::string_view first_text_of(Node node, const char* attribute, const char* synonym) {
  const std::string_view text = text_of(node, attribute);
  return text.empty() ? text_of(node, synonym) : text;
}

/// Tiled 1.9 alone writes "class" where the others write "type".
std::string_view class_of(Node node) { return first_text_of(node, "class", "type"); }

/// An object type has a `default`, and a text of several lines is the element's content.
std::string_view value_of(Node property) {
  const std::string_view value = first_text_of(property, "value", "default");
  return value.empty() ? property.text() : value;
}

void add_lists_of(Node node, std::vector<Node>& lists) {
  for (const Node list : node.children("properties")) lists.push_back(list);
}

}  // namespace

Properties PropertyResolver::of_tile(Node tile) {
  std::vector<Node> lists;
  add_lists_of(tile, lists);
  lists.push_back(classes_.members_of(class_of(tile), ClassUse::tile));
  return resolve(lists, class_of(tile));
}

Properties PropertyResolver::of_object(Node object, Node tile) {
  if (fault_) return {};
  std::vector<Node> lists;
  add_lists_of(object, lists);
  add_lists_of(tile, lists);
  const std::string_view class_name = class_of(object).empty() ? class_of(tile) : class_of(object);
  lists.push_back(classes_.members_of(class_name, ClassUse::object));
  if (class_name == class_of(tile)) lists.push_back(classes_.members_of(class_name, ClassUse::tile));
  return resolve(lists, class_name);
}

Properties PropertyResolver::resolve(const std::vector<Node>& lists, std::string_view class_name) {
  Properties properties;
  add_members(lists, "", 0, properties);
  if (!class_name.empty()) properties.push_back({"class", class_name});
  return properties;
}

/// The first property of a name replaces later ones whole, as in Tiled: members that it leaves unset have
/// the defaults of its class.
// NOLINTNEXTLINE(misc-no-recursion): max_depth bounds it.
void PropertyResolver::add_members(const std::vector<Node>& lists, const std::string& prefix,
                                   std::size_t depth, Properties& properties) {
  constexpr std::size_t max_bytes = std::size_t{1} << 28;
  if (depth > TiledTree::max_depth) fault_.set("a class of its project contains itself");
  if (fault_) return;
  struct Member {
    Node property;
    std::string_view class_name;
  };
  std::map<std::string_view, Member> members;
  std::vector<const Member*> in_order;
  for (const Node list : lists) {
    for (const Node property : list.children("property")) {
      const std::string_view name = text_of(property, "name");
      bytes_ += sizeof(Property) + prefix.size() + name.size();
      if (bytes_ > max_bytes)
        return fault_.set("the properties of its tiles and objects come to over 256 MiB");
      const auto [entry, is_new] = members.try_emplace(name, Member{property});
      if (is_new) in_order.push_back(&entry->second);
      // In JSON only the definition of a nested member names its class.
      if (entry->second.class_name.empty())
        entry->second.class_name = first_text_of(property, "propertytype", "propertyType");
    }
  }
  for (const Member* member : in_order) {
    const std::string_view name = text_of(member->property, "name");
    const Node values = member->property.child("properties");
    if (!values.empty() || text_of(member->property, "type") == "class") {
      add_members({values, classes_.members_of(member->class_name, ClassUse::property)},
                  prefix + std::string(name) + '.', depth + 1, properties);
    } else {
      const std::string_view path = prefix.empty() ? name : *paths_.insert(prefix + std::string(name)).first;
      properties.push_back({path, value_of(member->property)});
    }
  }
}

}  // namespace taut::detail::tiled
