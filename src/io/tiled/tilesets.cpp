#include "io/tiled/tilesets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>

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
std::filesystem::path image_name_of(Node tileset) {
  return path_from({},
                   tileset.attribute("image").as_string(tileset.child("image").attribute("source").value()))
      .filename();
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

std::filesystem::path path_from(const std::filesystem::path& naming_file, std::string_view name) {
  std::string with_slashes(name);
  std::replace(with_slashes.begin(), with_slashes.end(), '\\', '/');
  return (naming_file.parent_path() / with_slashes).lexically_normal();
}

Tilesets::Tilesets(Node map, const ReadSibling& read_sibling) : read_sibling_(read_sibling) {
  for (const Node entry : map.children("tileset")) {
    const std::string source(text_of(entry, "source"));
    add(whole_of(entry, "firstgid"), {source.empty() ? entry : open(source), path_from({}, source)});
  }
}

Node Tilesets::open(const std::string& file) {
  try {
    const Node tileset = parse_document(read_sibling_(file), documents_.emplace_back());
    if (tileset.attribute("tilewidth").empty()) throw BadFile("the file is not a Tiled tileset");
    return tileset;
  } catch (const BadFile& error) {
    throw BadFile(fmt::format("its tileset {}: {}", quote_name(file), error.what()));
  }
}

void Tilesets::add(std::int64_t first_id, Tileset tileset) {
  constexpr std::size_t max_tilesets = 1024;
  if (std::max(tilesets_.size() + 1, documents_.size()) > max_tilesets)
    throw BadFile(fmt::format("the map has over {} tilesets", max_tilesets));
  if (!tileset.node.child("tileproperties").empty() || !tileset.node.child("tiles").empty())
    throw BadFile("a tileset is in the JSON format of Tiled 1.1 or older; save it again with a newer Tiled");
  if (first_id < 1 || first_id > id_bits) throw BadFile("a tileset needs a firstgid of 1 or more");
  if (!tileset.file.empty()) first_ids_.emplace(tileset.file, static_cast<std::uint32_t>(first_id));
  tilesets_[static_cast<std::uint32_t>(first_id)] = std::move(tileset);
}

Node Tilesets::tileset_of(std::uint32_t id) const {
  const auto after = tilesets_.upper_bound(id);
  return after == tilesets_.begin() ? Node() : std::prev(after)->second.node;
}

std::uint32_t Tilesets::first_id_of(const std::filesystem::path& file) {
  if (!first_ids_.contains(file)) first_ids_.emplace(file, find_or_add(file));
  return first_ids_.at(file);
}

std::uint32_t Tilesets::find_or_add(const std::filesystem::path& file) {
  Node original;
  try {
    original = open(file.generic_string());
  } catch (const BadFile&) {
    // A map with embedded tilesets is often shipped without their files. Tiled names a file after its
    // tileset.
    const auto namesake = only_match(tilesets_, [&](const Tileset& tileset) {
      return tileset.file.empty() && text_of(tileset.node, "name") == file.stem().string();
    });
    if (!namesake) throw;
    return *namesake;
  }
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
