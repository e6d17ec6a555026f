// The containers of a Tiled map: XML, JSON, zlib and zstd. What they mean is for the core to say.

#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <climits>
#include <memory>
#include <new>
#include <pugixml.hpp>
#include <string>

#include "io/json_events.hpp"
#include "io/map_formats.hpp"

namespace taut {
namespace detail {
namespace {

class XmlCopier : public pugi::xml_tree_walker {
 public:
  bool for_each(pugi::xml_node& node) override {
    close_down_to(depth());
    if (node.type() != pugi::node_element) {
      tree.add_text(node.value());
      return true;
    }
    ++open_count_;
    if (!tree.open(node.name())) return false;
    for (const pugi::xml_attribute attribute : node.attributes())
      tree.add_attribute(attribute.name(), attribute.value());
    return true;
  }

  bool end(pugi::xml_node& /*document*/) override {
    close_down_to(0);
    return true;
  }

  TiledTree tree;

 private:
  void close_down_to(int depth) {
    for (; open_count_ > depth; --open_count_) tree.close();
  }

  int open_count_ = 0;
};

TiledTree decode_xml(std::string_view text) {
  pugi::xml_document document;
  const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size());
  if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
  // What was read before an error counts too, since tags that are never closed are one.
  XmlCopier copier;
  if (!document.traverse(copier) || result) return std::move(copier.tree);
  const std::string_view before = text.substr(0, static_cast<std::size_t>(result.offset));
  throw BadFile(MapError{std::string("the XML is broken: ") + result.description(),
                         1 + static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n'))});
}

TiledTree decode_tiled_tree(std::string_view text) {
  if (value_or_throw(tiled_syntax_of(text)) == TiledSyntax::xml) return decode_xml(text);
  return JsonEvents<TiledJsonBuilder>::build(text);
}

constexpr std::size_t unpacked_block_bytes = 1 << 14;

std::optional<MapError> inflate_to(std::string_view packed, const TiledHost::Sink& sink) {
  constexpr int zlib_or_gzip = MAX_WBITS + 32;
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data())),
                  .avail_in = static_cast<uInt>(std::min<std::size_t>(packed.size(), UINT_MAX))};
  if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> owner(&stream, inflateEnd);
  std::string block(unpacked_block_bytes, '\0');
  for (int status = Z_OK; status != Z_STREAM_END;) {
    stream.next_out = reinterpret_cast<Bytef*>(block.data());
    stream.avail_out = unpacked_block_bytes;
    status = inflate(&stream, Z_NO_FLUSH);
    if (status == Z_MEM_ERROR) throw std::bad_alloc();
    if (status != Z_OK && status != Z_STREAM_END)
      return MapError{stream.msg != nullptr ? stream.msg : "it is cut short"};
    if (!sink({block.data(), block.size() - stream.avail_out})) break;
  }
  return std::nullopt;
}

std::optional<MapError> unzstd_to(std::string_view packed, const TiledHost::Sink& sink) {
  const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
  if (!context) throw std::bad_alloc();
  ZSTD_inBuffer in{packed.data(), packed.size(), 0};
  std::string block(unpacked_block_bytes, '\0');
  for (std::size_t left = 1; left != 0 || in.pos < in.size;) {
    ZSTD_outBuffer out{block.data(), block.size(), 0};
    left = ZSTD_decompressStream(context.get(), &out, &in);
    if (ZSTD_isError(left) != 0) return MapError{ZSTD_getErrorName(left)};
    if (left != 0 && out.pos == 0 && in.pos == in.size) return MapError{"it is cut short"};
    if (!sink({block.data(), out.pos})) break;
  }
  return std::nullopt;
}

}  // namespace

LoadedMap decode_tiled(std::string_view text, TiledOptions options, const ReadSibling& read_sibling,
                       const ListFolder& list_folder) {
  const auto open = [&](const std::string& path) -> Result<TiledTree> {
    try {
      return decode_tiled_tree(read_sibling(path));
    } catch (const BadFile& error) {
      return MapError{error.what()};
    }
  };
  const auto decompress = [](std::string_view packed, TiledCompression compression, std::size_t /*size*/,
                             const TiledHost::Sink& sink) {
    return compression == TiledCompression::zstd ? unzstd_to(packed, sink) : inflate_to(packed, sink);
  };
  if (!options.project.empty()) options.project = std::filesystem::absolute(options.project);
  TiledMap map =
      value_or_throw(read_tiled(decode_tiled_tree(text), options, {open, decompress, list_folder}));
  return {.grid = std::move(map.grid),
          .first_tile = map.placement.first_tile,
          .notes = std::move(map.notes),
          .stagger = map.placement.stagger};
}

}  // namespace detail

Cell cell_of_tile(const LoadedMap& map, Cell tile) {
  return TiledPlacement{map.first_tile, map.stagger}.cell_of_tile(tile);
}

Cell tile_of_cell(const LoadedMap& map, Cell cell) {
  return TiledPlacement{map.first_tile, map.stagger}.tile_of_cell(cell);
}

}  // namespace taut
