// Tiled maps and LDtk projects. The readers call back for each other file or block that they need.

#include <string>
#include <utility>
#include <vector>

#include "../binding.hpp"
#include "../message.hpp"
#include "json_tokens.hpp"
#include "tables.hpp"
#include "taut/maps/ldtk.hpp"
#include "taut/maps/tiled.hpp"

namespace taut::binding {
namespace {

constexpr TiledSpelling tiled_properties{"{ layers: [NAME] }",
                                         "{ tiles: [ID, ID] }",
                                         R"({ property: "NAME[=VALUE]" })",
                                         R"({ property: "NAME=VALUE" })",
                                         "{ collision: true }",
                                         "{ costProperty: NAME }",
                                         "{ project: FILE }"};

/// What the library has sent for the next call, or in reply to a request.
struct SentParts {
  std::vector<std::string> words;
  TiledTree xml;
  TiledJsonBuilder json;

  TiledTree finish_tree() { return xml.document().children.empty() ? json.finish() : std::move(xml); }
};

SentParts& sent_parts() {
  static SentParts parts;
  return parts;
}

SentParts take_parts() { return std::exchange(sent_parts(), {}); }

/// The library reads the values as an answer. If it declines, its word says why.
template <class... Values>
Result<SentParts> request(Request kind, const Values&... values) {
  answer_numbers().clear();
  (add_to_answer(values), ...);
  const bool is_granted = taut_call_back(static_cast<double>(kind), 0, 0) != 0;
  SentParts reply = take_parts();
  if (is_granted) return reply;
  return MapError{reply.words.empty() ? "" : reply.words.front()};
}

TiledHost tiled_host() {
  const auto open = [](const std::string& path) -> Result<TiledTree> {
    Result<SentParts> reply = request(Request::file, path);
    if (!reply) return reply.error();
    return reply->finish_tree();
  };
  const auto decompress = [](std::string_view packed, TiledCompression compression, std::size_t size,
                             const TiledHost::Sink& sink) -> std::optional<MapError> {
    const Result<SentParts> reply = request(Request::block, packed, name(compression), size);
    if (!reply) return reply.error();
    sink(reply->words.front());
    return std::nullopt;
  };
  const auto list_folder = [](int levels_up) {
    Result<SentParts> reply = request(Request::folder, levels_up);
    return reply ? std::move(reply->words) : std::vector<std::string>();
  };
  const auto offer = [](const TiledChoices& choices) {
    static_cast<void>(
        request(Request::choice, choices.cause, choices.layers, choices.properties, choices.has_shapes));
  };
  return {open, decompress, list_folder, offer, tiled_properties};
}

}  // namespace

TAUT_EXPORT void taut_word_add(const char* data, std::size_t size) {
  sent_parts().words.emplace_back(data, size);
}

TAUT_EXPORT void taut_parts_release() { take_parts(); }

/// 1 for JSON, 0 for XML, and -1 on failure.
TAUT_EXPORT int taut_tiled_syntax(const char* data, std::size_t size) {
  const Result<TiledSyntax> syntax = tiled_syntax_of({data, size});
  return succeeded(syntax) ? static_cast<int>(*syntax) : -1;
}

TAUT_EXPORT bool taut_tiled_json_add(Token token, double number, const char* data, std::size_t size) {
  return add_token(sent_parts().json, token, number, {data, size});
}

/// The token is `object` for an element, `key` for an attribute as "name=value", `text` or `close`.
TAUT_EXPORT bool taut_tiled_xml_add(Token token, double /*number*/, const char* data, std::size_t size) {
  TiledTree& tree = sent_parts().xml;
  const std::string_view part(data, size);
  if (token == Token::object) return tree.open(part);
  if (token == Token::key)
    tree.add_attribute(part.substr(0, part.find('=')), part.substr(part.find('=') + 1));
  if (token == Token::text) tree.add_text(part);
  if (token == Token::close) tree.close();
  return true;
}

/// Takes the map's tree, and as words the property, the cost property, the project and the layers. It answers
/// the first tile and the stagger, and leaves the notes in `text()`, each with a zero byte after it.
TAUT_EXPORT GridHandle* taut_tiled_read(const std::uint32_t* tiles, std::size_t count, bool collision) {
  SentParts sent = take_parts();
  const std::vector<std::string>& words = sent.words;
  const TiledOptions options{
      {words.begin() + 3, words.end()}, {tiles, tiles + count}, words[0], collision, words[1], words[2]};
  Result<TiledMap> map = read_tiled(sent.finish_tree(), options, tiled_host());
  if (!succeeded(map)) return nullptr;
  answer(map->placement.first_tile);
  add_to_answer(map->placement.stagger);
  text().clear();
  for (const std::string& note : map->notes) text().append(note).append(1, '\0');
  return share(std::move(map->grid));
}

/// Converts the cell that was sent.
TAUT_EXPORT bool taut_tiled_convert(int first_x, int first_y, HexLayout stagger, bool is_tile) {
  const TiledPlacement placement{{first_x, first_y}, stagger};
  const Cell place = arguments<Cell>();
  if (!TiledPlacement::can_convert(place)) return false;
  answer(is_tile ? placement.cell_of_tile(place) : placement.tile_of_cell(place));
  return true;
}

TAUT_EXPORT bool taut_is_ldtk(const char* data, std::size_t size, const char* extension, std::size_t length) {
  return is_ldtk({data, size}, {extension, length});
}

/// Takes the project's JSON, the table's options, and as words the level and the layer.
TAUT_EXPORT GridHandle* taut_ldtk_read() {
  const std::vector<std::string> words = take_parts().words;
  const Result<Json> file = sent_json().finish();
  if (!succeeded(file)) return nullptr;
  const auto read_level = [](const std::string& path) -> Result<Json> {
    const Result<SentParts> reply = request(Request::file, path);
    return reply ? sent_json().finish() : reply.error();
  };
  return share_table(grid_from_ldtk(*file, {words[0], words[1], arguments<TableOptions>()}, read_level));
}

}  // namespace taut::binding
