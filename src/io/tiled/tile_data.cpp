#include "io/tiled/tile_data.hpp"

#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <array>
#include <bit>
#include <climits>
#include <memory>
#include <new>
#include <vector>

#include "io/map_formats.hpp"
#include "taut/maps/reading.hpp"

namespace taut::detail::tiled {
namespace {

constexpr std::size_t block_bytes = 1 << 14;

/// Gathers tiles into rows, and holds them to the declared size.
class TileRows {
 public:
  TileRows(int width, int height, const TileRowSink& sink) : row_(width), height_(height), sink_(sink) {}

  void add_text(std::string_view text) {
    const std::int64_t tile = reading::to_integer(reading::trimmed(text)).value_or(-1);
    if (tile < 0 || tile > UINT32_MAX)
      throw BadFile(fmt::format("{} in row {}, column {} is not a tile's id",
                                reading::quote(reading::trimmed(text)), y_, filled_ / 4));
    if (y_ == height_) refuse("more");
    row_[filled_ / 4] = static_cast<std::uint32_t>(tile);
    advance(4);
  }

  /// A tile's four bytes, the least significant first, may be split between two calls.
  void add_bytes(std::string_view bytes) {
    static_assert(std::endian::native == std::endian::little);
    while (!bytes.empty()) {
      if (y_ == height_) refuse("more");
      const std::size_t count =
          bytes.copy(reinterpret_cast<char*>(row_.data()) + filled_, 4 * row_.size() - filled_);
      bytes.remove_prefix(count);
      advance(count);
    }
  }

  void finish() const {
    if (y_ < height_) refuse("fewer");
  }

 private:
  void advance(std::size_t bytes) {
    filled_ += bytes;
    if (filled_ < 4 * row_.size()) return;
    filled_ = 0;
    sink_(y_++, row_);
  }

  [[noreturn]] void refuse(std::string_view amount) const {
    throw BadFile(
        fmt::format("it has {} tiles than the {}×{} that it declares", amount, row_.size(), height_));
  }

  std::vector<std::uint32_t> row_;
  std::size_t filled_ = 0;  // bytes of the row
  int y_ = 0;
  int height_;
  const TileRowSink& sink_;
};

constexpr auto base64_values = [] {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::array<int, 256> values{};
  values.fill(-1);
  for (int i = 0; i < 64; ++i) values[static_cast<unsigned char>(digits[i])] = i;
  return values;
}();

std::string from_base64(std::string_view text) {
  std::string bytes(text.size() / 4 * 3 + 2, '\0');
  char* end = bytes.data();
  unsigned bits = 0;
  int count = 0;
  for (const char letter : text.substr(0, text.find_last_not_of("= \t\r\n") + 1)) {
    const int value = base64_values[static_cast<unsigned char>(letter)];
    if (value < 0 && reading::is_space(letter)) continue;
    if (value < 0) throw BadFile(reading::quote(std::string(1, letter)) + " is not a digit of base64");
    bits = bits << 6 | static_cast<unsigned>(value);
    if ((count += 6) >= 8) *end++ = static_cast<char>(bits >> (count -= 8));
  }
  bytes.resize(end - bytes.data());
  return bytes;
}

void inflate_tiles(std::string packed, TileRows& rows) {
  constexpr int zlib_or_gzip = MAX_WBITS + 32;
  z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                  .avail_in = static_cast<uInt>(std::min<std::size_t>(packed.size(), UINT_MAX))};
  if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, int (*)(z_stream*)> owner(&stream, inflateEnd);
  std::string block(block_bytes, '\0');
  for (int status = Z_OK; status != Z_STREAM_END;) {
    stream.next_out = reinterpret_cast<Bytef*>(block.data());
    stream.avail_out = block_bytes;
    status = inflate(&stream, Z_NO_FLUSH);
    if (status == Z_MEM_ERROR) throw std::bad_alloc();
    if (status != Z_OK && status != Z_STREAM_END)
      throw BadFile(
          fmt::format("its data is damaged: {}", stream.msg != nullptr ? stream.msg : "it is cut short"));
    rows.add_bytes({block.data(), block_bytes - stream.avail_out});
  }
}

void unzstd_tiles(std::string_view packed, TileRows& rows) {
  const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
  if (!context) throw std::bad_alloc();
  ZSTD_inBuffer in{packed.data(), packed.size(), 0};
  std::string block(block_bytes, '\0');
  for (std::size_t left = 1; left != 0 || in.pos < in.size;) {
    ZSTD_outBuffer out{block.data(), block_bytes, 0};
    left = ZSTD_decompressStream(context.get(), &out, &in);
    if (ZSTD_isError(left) != 0)
      throw BadFile(fmt::format("its data is damaged: {}", ZSTD_getErrorName(left)));
    if (left != 0 && out.pos == 0 && in.pos == in.size) throw BadFile("its data is damaged: it is cut short");
    rows.add_bytes({block.data(), out.pos});
  }
}

void read_base64_tiles(std::string_view text, std::string_view compression, TileRows& rows) {
  if (compression.empty()) {
    rows.add_bytes(from_base64(text));
  } else if (reading::is_keyword(compression, "zlib") || reading::is_keyword(compression, "gzip")) {
    inflate_tiles(from_base64(text), rows);
  } else if (reading::is_keyword(compression, "zstd")) {
    unzstd_tiles(from_base64(text), rows);
  } else {
    throw BadFile(fmt::format("its compression is {}, and only zlib, gzip and zstd are known",
                              reading::quote(compression)));
  }
}

void read_csv_tiles(std::string_view text, TileRows& rows) {
  for (text = reading::trimmed(text); !text.empty();) {
    const std::string_view field(text.begin(), std::find(text.begin(), text.end(), ','));
    rows.add_text(field);
    text.remove_prefix(std::min(field.size() + 1, text.size()));
  }
}

/// A chunk has its encoding from its `data`, and in JSON from its layer.
std::string_view inherited(Node node, const char* attribute) {
  while (node.attribute(attribute).empty() && !is_named(node, "layer") && !node.empty()) node = node.parent();
  return text_of(node, attribute);
}

}  // namespace

void read_tile_data(Node data, int width, int height, const TileRowSink& sink) {
  TileRows rows(width, height, sink);
  const std::string_view encoding = inherited(data, "encoding");
  if (encoding.empty()) {
    for (const Node tile : data.children("tile")) rows.add_text(tile.attribute("gid").as_string("0"));
  } else if (reading::is_keyword(encoding, "csv")) {
    read_csv_tiles(data.text().get(), rows);
  } else if (reading::is_keyword(encoding, "base64")) {
    read_base64_tiles(data.text().get(), inherited(data, "compression"), rows);
  } else {
    throw BadFile(
        fmt::format("its encoding is {}, and only csv and base64 are known", reading::quote(encoding)));
  }
  rows.finish();
}

}  // namespace taut::detail::tiled
