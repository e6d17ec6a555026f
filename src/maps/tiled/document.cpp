#include "maps/tiled/document.hpp"

#include <algorithm>
#include <cmath>

#include "taut/maps/reading.hpp"

namespace taut::detail::tiled {
namespace {

void refuse_attribute(Node node, std::string_view attribute, const char* expected) {
  node.fault().set("the " + std::string(attribute) + " of a " + reading::quote(node.name()) + " is " +
                   reading::quote(text_of(node, attribute)) + ", and must be " + expected);
}

}  // namespace

std::string* Node::find(std::string_view attribute) const {
  if (empty()) return nullptr;
  for (auto& [name, value] : element_->attributes) {
    if (name == attribute) return &value;
  }
  return nullptr;
}

Node Node::child(std::string_view name) const {
  if (empty()) return {};
  for (TiledTree::Element* const child : element_->children) {
    if (name.empty() || child->name == name) return {child, fault_};
  }
  return {};
}

std::vector<Node> Node::children(std::string_view name) const {
  std::vector<Node> found;
  if (empty()) return found;
  for (TiledTree::Element* const child : element_->children) {
    if (name.empty() || child->name == name) found.emplace_back(child, fault_);
  }
  return found;
}

Result<Node> Documents::keep(Result<TiledTree> tree) {
  if (!tree) return tree.error();
  if (tree->error()) return *tree->error();
  return Node(&trees_.emplace_back(std::move(*tree)).document(), &fault);
}

Node Documents::or_empty(const Result<Node>& document) {
  if (!document) fault.set(document.error());
  return document ? *document : Node();
}

bool flag_of(Node node, std::string_view attribute) {
  return text_of(node, attribute).find_first_of("1tTyY") == 0;
}

std::int64_t whole_of(Node node, std::string_view attribute, std::int64_t otherwise) {
  if (!node.has(attribute)) return otherwise;
  constexpr std::int64_t most = std::int64_t{1} << 48;
  const auto number = reading::to_integer(reading::trimmed(text_of(node, attribute)));
  if (number && *number >= -most && *number <= most) return *number;
  refuse_attribute(node, attribute, "a whole number");
  return otherwise;
}

double real_of(Node node, std::string_view attribute, double otherwise) {
  if (!node.has(attribute)) return otherwise;
  const auto number = reading::to_decimal(reading::trimmed(text_of(node, attribute)));
  if (number && std::abs(*number) <= 1e12) return *number;
  refuse_attribute(node, attribute, "a number");
  return otherwise;
}

std::string quote_name(std::string_view name) {
  constexpr std::size_t max_bytes = 120;
  const bool is_printable =
      std::none_of(name.begin(), name.end(), [](unsigned char byte) { return byte < ' ' || byte == 0x7F; });
  return is_printable && name.size() <= max_bytes ? std::string("'").append(name).append("'")
                                                  : reading::quote(name);
}

bool is_same_name(std::string_view a, std::string_view b) {
  const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [&](char x, char y) { return lower(x) == lower(y); });
}

}  // namespace taut::detail::tiled
