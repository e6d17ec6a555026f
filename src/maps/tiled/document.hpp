#pragma once

#include <cstdint>
#include <list>
#include <string>
#include <string_view>
#include <vector>

#include "maps/tiled/fault.hpp"
#include "taut/maps/tiled.hpp"

namespace taut::detail::tiled {

/// An element of a file. One that is missing is empty, and has no attributes and no children.
class Node {
 public:
  Node() = default;
  Node(TiledTree::Element* element, Fault* fault) : element_(element), fault_(fault) {}

  [[nodiscard]] bool empty() const { return element_ == nullptr; }
  [[nodiscard]] std::string_view name() const { return empty() ? std::string_view() : element_->name; }
  [[nodiscard]] std::string_view text() const { return empty() ? std::string_view() : element_->text; }

  /// The value of the first attribute with this name, or null.
  [[nodiscard]] std::string* find(std::string_view attribute) const;
  [[nodiscard]] bool has(std::string_view attribute) const { return find(attribute) != nullptr; }

  /// Without a name, any child counts.
  [[nodiscard]] Node child(std::string_view name = {}) const;
  [[nodiscard]] std::vector<Node> children(std::string_view name = {}) const;

  /// An empty node has neither.
  [[nodiscard]] TiledTree::Element& element() const { return *element_; }
  [[nodiscard]] Fault& fault() const { return *fault_; }

  friend bool operator==(Node, Node) = default;

 private:
  TiledTree::Element* element_ = nullptr;
  Fault* fault_ = nullptr;
};

/// Keeps the files of one map, which nodes point into.
class Documents {
 public:
  explicit Documents(const TiledHost& map_host) : host(map_host) {}

  /// These give the node around the file's root.
  Result<Node> keep(Result<TiledTree> tree);
  Result<Node> try_to_open(const std::string& path) { return keep(host.open(path)); }

  /// A failure goes to `fault`, and gives an empty node.
  Node or_empty(const Result<Node>& document);
  Node open(const std::string& path) { return or_empty(try_to_open(path)); }

  const TiledHost& host;
  Fault fault;

 private:
  std::list<TiledTree> trees_;
};

inline std::string_view text_of(Node node, std::string_view attribute) {
  const std::string* const value = node.find(attribute);
  return value == nullptr ? std::string_view() : *value;
}
inline bool is_named(Node node, std::string_view name) { return node.name() == name; }

/// Whether the attribute is "1", "true" or "yes".
bool flag_of(Node node, std::string_view attribute);

/// These fail if the attribute is there and is no such number.
std::int64_t whole_of(Node node, std::string_view attribute, std::int64_t otherwise = 0);
double real_of(Node node, std::string_view attribute, double otherwise = 0);

/// A name from the file, for a message. Unlike `quote` it keeps accents.
std::string quote_name(std::string_view name);

/// Whether two names differ in the case of ASCII letters at most.
bool is_same_name(std::string_view a, std::string_view b);

}  // namespace taut::detail::tiled
