#pragma once

// A file of Tiled's, as its reader takes it. The core parses neither XML nor JSON: any library does that.

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "taut/maps.hpp"
#include "taut/maps/json.hpp"

namespace taut {

enum class TiledSyntax : std::uint8_t { xml, json };

/// Which parser a map, a tileset, a template or a project needs. It fails on an empty or a binary file.
Result<TiledSyntax> tiled_syntax_of(std::string_view bytes);

/// The elements of a file, which an XML parser adds in the order of the text.
class TiledTree {
 public:
  static constexpr std::size_t max_depth = 128;

  struct Element {
    std::string name;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::vector<Element*> children;
    std::string text;
  };

  /// The element takes what follows, until `close`. False means that the tree has an `error`.
  bool open(std::string_view name);
  void add_attribute(std::string_view name, std::string_view value);
  void add_text(std::string_view text);
  void close();

  /// The nameless element around the file's root.
  [[nodiscard]] Element& document() { return elements_->front(); }
  [[nodiscard]] const std::optional<MapError>& error() const { return error_; }

 private:
  friend class TiledJsonBuilder;

  Element* add_child(Element* parent, std::string_view name);
  bool allows_depth(std::size_t depth);

  std::unique_ptr<std::deque<Element>> elements_ = std::make_unique<std::deque<Element>>(1);
  std::vector<Element*> open_ = {&document()};
  std::optional<MapError> error_;
};

/// Lays Tiled's JSON out as its XML is, so that one reader serves both. It is fed as a `JsonBuilder` is,
/// whose tree would take 40 bytes for each tile.
class TiledJsonBuilder {
 public:
  void key(std::string key) { key_ = key.empty() ? "item" : std::move(key); }
  bool add(const Json& value);
  void close();
  [[nodiscard]] TiledTree finish() { return std::move(tree_); }

 private:
  using Element = TiledTree::Element;

  struct Level {
    Element* element;
    std::string list;  // The key of an array; empty in an object.
    bool holds_tiles = false;
    bool holds_members = false;
  };

  Level object_level();
  Level list_level();
  void add_number(double number);
  void add_scalar(std::string_view value);
  Element* add_member();
  Element* add_data(std::string text);

  TiledTree tree_;
  std::vector<Level> open_ = {{&tree_.document()}};
  std::string key_ = "json";
  std::string tiles_;
};

}  // namespace taut
