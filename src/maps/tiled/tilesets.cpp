#include "maps/tiled/tilesets.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

#include "maps/tiled/paths.hpp"

namespace taut::detail::tiled {
namespace {

/// The first id of the one tileset that matches. There is none if several do.
template <class Predicate>
std::optional<std::uint32_t> only_match(const std::map<std::uint32_t, Tileset>& tilesets, Predicate matches) {
  std::optional<std::uint32_t> found;
  for (const auto& [first_id, tileset] : tilesets) {
    if (!matches(tileset)) continue;
    if (found) return std::nullopt;
    found = first_id;
  }
  return found;
}

/// An export rewrites the path of a tileset's image, but keeps the file's name.
std::string_view image_name_of(Node tileset) {
  return file_name_of(tileset.has("image") ? text_of(tileset, "image")
                                           : text_of(tileset.child("image"), "source"));
}

bool is_copy_of(Node copy, Node original) {
  return text_of(copy, "name") == text_of(original, "name") &&
         text_of(copy, "tilecount") == text_of(original, "tilecount") &&
         image_name_of(copy) == image_name_of(original);
}

/// How many ids a tileset needs. Old files have no `tilecount`, and a collection of images may skip ids.
std::int64_t id_count_of(Node tileset) {
  std::int64_t count = std::max<std::int64_t>(whole_of(tileset, "tilecount"), 1 << 16);
  for (const Node tile : tileset.children("tile")) count = std::max(count, whole_of(tile, "id") + 1);
  return count;
}

}  // namespace

Tilesets::Tilesets(Node map, Documents& documents) : documents_(documents) {
  for (const Node entry : map.children("tileset")) {
    if (!has_room()) return;
    const std::string source(text_of(entry, "source"));
    const std::int64_t first_id = whole_of(entry, "firstgid");
    add(first_id, {source.empty() ? entry : documents.or_empty(open(source)), path_from({}, source)});
  }
}

bool Tilesets::has_room() {
  constexpr std::size_t max_tilesets = 1024;
  if (std::max(tilesets_.size(), files_opened_) < max_tilesets) return true;
  documents_.fault.set("the map has over " + std::to_string(max_tilesets) + " tilesets");
  return false;
}

Result<Node> Tilesets::open(const std::string& file) {
  ++files_opened_;
  const Result<Node> document = documents_.try_to_open(file);
  if (document && document->child().has("tilewidth")) return document->child();
  return MapError{"its tileset " + quote_name(file) + ": " +
                  (document ? "the file is not a Tiled tileset" : document.error().message())};
}

void Tilesets::add(std::int64_t first_id, Tileset tileset) {
  Fault& fault = documents_.fault;
  if (!tileset.node.child("tileproperties").empty() || !tileset.node.child("tiles").empty())
    return fault.set(
        "a tileset is in the JSON format of Tiled 1.1 or older; save it again with a newer Tiled");
  if (first_id < 1 || first_id > id_bits) return fault.set("a tileset needs a firstgid of 1 or more");
  if (!tileset.file.empty()) first_ids_.emplace(tileset.file, static_cast<std::uint32_t>(first_id));
  tilesets_[static_cast<std::uint32_t>(first_id)] = std::move(tileset);
}

Node Tilesets::tileset_of(std::uint32_t id) const {
  const auto after = tilesets_.upper_bound(id);
  return after == tilesets_.begin() ? Node() : std::prev(after)->second.node;
}

std::uint32_t Tilesets::first_id_of(const std::string& file) {
  if (!first_ids_.contains(file)) first_ids_.emplace(file, find_or_add(file));
  return first_ids_.at(file);
}

std::uint32_t Tilesets::find_or_add(const std::string& file) {
  if (!has_room()) return 0;
  const Result<Node> opened = open(file);
  if (!opened) {
    // A map with embedded tilesets is often shipped without their files. Tiled names a file after its
    // tileset.
    const std::string_view stem = file_name_of(file).substr(0, file_name_of(file).rfind('.'));
    const auto namesake = only_match(tilesets_, [&](const Tileset& tileset) {
      return tileset.file.empty() && text_of(tileset.node, "name") == stem;
    });
    if (!namesake) documents_.fault.set(opened.error());
    return namesake.value_or(0);
  }
  const Node original = *opened;
  const auto is_copy = [&](const Tileset& tileset) {
    return !text_of(original, "name").empty() && is_copy_of(tileset.node, original);
  };
  if (const auto copy = only_match(tilesets_, is_copy)) return *copy;

  // The map's own ids count up from 1, so these count down from the last.
  lowest_added_id_ -= id_count_of(original);
  add(lowest_added_id_, {original, file});
  return static_cast<std::uint32_t>(lowest_added_id_);
}

}  // namespace taut::detail::tiled
