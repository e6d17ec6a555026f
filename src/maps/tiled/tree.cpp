#include "taut/maps/reading.hpp"
#include "taut/maps/tiled_tree.hpp"

namespace taut {

Result<TiledSyntax> tiled_syntax_of(std::string_view bytes) {
  const std::string_view content = reading::trimmed(reading::without_byte_order_mark(bytes));
  if (content.empty()) return MapError{"the file is empty"};
  if (content.starts_with('{') || content.starts_with('[')) return TiledSyntax::json;
  // XML may be in UTF-16.
  if (auto error = reading::check_is_text(bytes); error && bytes.find('<') > 3) return *error;
  return TiledSyntax::xml;
}

bool TiledTree::open(std::string_view name) {
  if (!allows_depth(open_.size())) return false;
  open_.push_back(add_child(open_.back(), name));
  return true;
}

void TiledTree::add_attribute(std::string_view name, std::string_view value) {
  if (!error_) open_.back()->attributes.emplace_back(name, value);
}

void TiledTree::add_text(std::string_view text) {
  if (!error_) open_.back()->text += text;
}

void TiledTree::close() {
  if (error_ || open_.size() == 1) return;
  // Some parsers report the indentation between elements.
  if (reading::trimmed(open_.back()->text).empty()) open_.back()->text.clear();
  open_.pop_back();
}

TiledTree::Element* TiledTree::add_child(Element* parent, std::string_view name) {
  Element& child = elements_->emplace_back();
  child.name = name;
  return parent->children.emplace_back(&child);
}

bool TiledTree::allows_depth(std::size_t depth) {
  if (depth > max_depth) error_ = {"the file is nested over " + std::to_string(max_depth) + " levels deep"};
  return !error_;
}

}  // namespace taut
