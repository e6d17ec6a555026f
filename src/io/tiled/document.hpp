#pragma once

#include <cstdint>
#include <new>
#include <pugixml.hpp>
#include <string>
#include <string_view>

namespace taut::detail::tiled {

using Node = pugi::xml_node;

inline constexpr int max_depth = 128;

/// Parses a Tiled file, and gives its root. JSON is laid out as the XML form is, so one reader serves both.
Node parse_document(std::string_view text, pugi::xml_document& document);

/// The JSON half of `parse_document`. It keeps `encoding` and `compression` on a layer, gives polygons
/// `point` children, and makes the words of a class's `useAs` the attributes of one child.
void parse_json(std::string_view text, pugi::xml_document& document);

[[noreturn]] void refuse_deep_nesting();

/// pugixml reports a lack of memory by an empty result.
template <class Made>
Made allocated(Made made) {
  if (!made) throw std::bad_alloc();
  return made;
}

inline std::string_view text_of(Node node, const char* attribute) {
  return node.attribute(attribute).value();
}
inline bool is_named(Node node, std::string_view name) { return node.name() == name; }

/// These throw if the attribute is there and is no such number.
std::int64_t whole_of(Node node, const char* attribute, std::int64_t otherwise = 0);
double real_of(Node node, const char* attribute, double otherwise = 0);

/// A name from the file, for a message. Unlike `quote` it keeps accents.
std::string quote_name(std::string_view name);

/// Whether two names differ in the case of ASCII letters at most.
bool is_same_name(std::string_view a, std::string_view b);

}  // namespace taut::detail::tiled
