#include "io/tiled/document.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <new>

#include "io/map_formats.hpp"
#include "taut/maps/reading.hpp"

namespace taut::detail::tiled {
namespace {

struct DepthCheck : pugi::xml_tree_walker {
  bool for_each(Node& /*node*/) override { return depth() < max_depth; }
};

void parse_xml(std::string_view text, pugi::xml_document& document) {
  const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size());
  if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
  // What was read before an error counts too, since tags that are never closed are one.
  if (DepthCheck check; !document.traverse(check)) refuse_deep_nesting();
  if (result) return;
  const std::string_view before = text.substr(0, static_cast<std::size_t>(result.offset));
  throw BadFile(MapError{std::string("the XML is broken: ") + result.description(),
                         1 + static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n'))});
}

[[noreturn]] void refuse_attribute(Node node, const char* attribute, std::string_view expected) {
  throw BadFile(fmt::format("the {} of a {} is {}, and must be {}", attribute, reading::quote(node.name()),
                            reading::quote(text_of(node, attribute)), expected));
}

}  // namespace

void refuse_deep_nesting() {
  throw BadFile(fmt::format("the file is nested over {} levels deep", max_depth));
}

Node parse_document(std::string_view text, pugi::xml_document& document) {
  const std::string_view content = reading::trimmed(reading::without_byte_order_mark(text));
  if (content.empty()) throw BadFile("the file is empty");
  if (content.starts_with('{') || content.starts_with('[')) {
    parse_json(text, document);
  } else {
    if (const auto error = reading::check_is_text(text); error && text.find('<') > 3) throw BadFile(*error);
    parse_xml(text, document);
  }
  return document.document_element();
}

std::int64_t whole_of(Node node, const char* attribute, std::int64_t otherwise) {
  if (node.attribute(attribute).empty()) return otherwise;
  constexpr std::int64_t most = std::int64_t{1} << 48;
  const auto number = reading::to_integer(reading::trimmed(text_of(node, attribute)));
  if (!number || *number < -most || *number > most) refuse_attribute(node, attribute, "a whole number");
  return *number;
}

double real_of(Node node, const char* attribute, double otherwise) {
  if (node.attribute(attribute).empty()) return otherwise;
  const auto number = reading::to_decimal(reading::trimmed(text_of(node, attribute)));
  if (!number || std::abs(*number) > 1e12) refuse_attribute(node, attribute, "a number");
  return *number;
}

std::string quote_name(std::string_view name) {
  constexpr std::size_t max_bytes = 120;
  const bool is_printable =
      std::none_of(name.begin(), name.end(), [](unsigned char byte) { return byte < ' ' || byte == 0x7F; });
  return is_printable && name.size() <= max_bytes ? fmt::format("'{}'", name) : reading::quote(name);
}

bool is_same_name(std::string_view a, std::string_view b) {
  const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [&](char x, char y) { return lower(x) == lower(y); });
}

}  // namespace taut::detail::tiled
