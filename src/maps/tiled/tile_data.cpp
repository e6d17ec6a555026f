#include "maps/tiled/tile_data.hpp"

#include <algorithm>
#include <bit>
#include <iterator>
#include <vector>

#include "maps/base64.hpp"
#include "taut/maps/reading.hpp"

namespace taut::detail::tiled {
namespace {

/// Gathers tiles into rows, and holds them to the declared size.
class TileRows {
 public:
  TileRows(Rect area, const TileRowSink& sink, Fault& fault)
      : row_(area.width), height_(area.height), sink_(sink), fault_(fault) {}

  [[nodiscard]] std::size_t bytes_expected() const { return 4 * row_.size() * height_; }

  /// These say whether to go on.
  bool add_text(std::string_view text) {
    const std::int64_t tile = reading::to_integer(reading::trimmed(text)).value_or(-1);
    if (tile < 0 || tile > UINT32_MAX) {
      fault_.set(reading::quote(reading::trimmed(text)) + " in row " + std::to_string(y_) + ", column " +
                 std::to_string(filled_ / 4) + " is not a tile's id");
    }
    if (y_ == height_) refuse("more");
    if (fault_) return false;
    row_[filled_ / 4] = static_cast<std::uint32_t>(tile);
    advance(4);
    return true;
  }

  /// A tile's four bytes, the least significant first, may be split between two calls.
  bool add_bytes(std::string_view bytes) {
    static_assert(std::endian::native == std::endian::little);
    while (!bytes.empty()) {
      if (y_ == height_) refuse("more");
      if (fault_) return false;
      const std::size_t count =
          bytes.copy(reinterpret_cast<char*>(row_.data()) + filled_, 4 * row_.size() - filled_);
      bytes.remove_prefix(count);
      advance(count);
    }
    return true;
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

  void refuse(const std::string& amount) const {
    fault_.set("it has " + amount + " tiles than the " + reading::size_text(std::ssize(row_), height_) +
               " that it declares");
  }

  std::vector<std::uint32_t> row_;
  std::size_t filled_ = 0;  // bytes of the row
  int y_ = 0;
  int height_;
  const TileRowSink& sink_;
  Fault& fault_;
};

Result<std::string> decode_base64(std::string_view text) {
  std::string digits(text);
  digits.erase(
      std::remove_if(digits.begin(), digits.end(), [](char letter) { return reading::is_space(letter); }),
      digits.end());
  std::string bytes(base64_size(digits), '\0');
  if (from_base64(digits, {reinterpret_cast<std::uint8_t*>(bytes.data()), bytes.size()})) return bytes;
  const auto is_digit = [](char letter) { return from_base64({&letter, 1}, {}) && letter != '='; };
  return MapError{reading::quote(std::string(1, *std::find_if_not(digits.begin(), digits.end(), is_digit))) +
                  " is not a digit of base64"};
}

std::optional<MapError> read_base64_tiles(std::string_view text, std::string_view name, const TiledHost& host,
                                          TileRows& rows) {
  const bool is_zstd = reading::is_keyword(name, "zstd");
  if (!name.empty() && !is_zstd && !reading::is_keyword(name, "zlib") && !reading::is_keyword(name, "gzip"))
    return MapError{"its compression is " + reading::quote(name) +
                    ", and only zlib, gzip and zstd are known"};
  const Result<std::string> bytes = decode_base64(text);
  if (!bytes) return bytes.error();
  if (name.empty()) {
    rows.add_bytes(*bytes);
    return std::nullopt;
  }
  // Some exporters confuse these two.
  const auto deflate = bytes->starts_with("\x1F\x8B") ? TiledCompression::gzip : TiledCompression::zlib;
  const auto error =
      host.decompress(*bytes, is_zstd ? TiledCompression::zstd : deflate, rows.bytes_expected(),
                      [&](std::string_view part) { return rows.add_bytes(part); });
  return error ? std::optional(MapError{"its data is damaged: " + error->cause}) : std::nullopt;
}

void read_csv_tiles(std::string_view text, TileRows& rows) {
  for (text = reading::trimmed(text); !text.empty();) {
    const std::string_view field(text.data(), std::find(text.begin(), text.end(), ',') - text.begin());
    if (!rows.add_text(field)) return;
    text.remove_prefix(std::min(field.size() + 1, text.size()));
  }
}

}  // namespace

void read_tile_data(const Contents& contents, const MapLayer& layer, const Block& block,
                    const TileRowSink& sink) {
  // A chunk has its encoding from its `data`, and in JSON from its layer.
  const auto inherited = [&](std::string_view attribute) {
    const Node holder = block.data.has(attribute) ? block.data : layer.node.child("data");
    return text_of(holder.has(attribute) ? holder : layer.node, attribute);
  };
  Fault& fault = contents.fault();
  TileRows rows(block.area, sink, fault);
  const std::string_view encoding = block.data.empty() ? "" : inherited("encoding");
  if (encoding.empty()) {
    for (const Node tile : block.data.children("tile")) {
      if (!rows.add_text(tile.has("gid") ? text_of(tile, "gid") : "0")) return;
    }
  } else if (reading::is_keyword(encoding, "csv")) {
    read_csv_tiles(block.data.text(), rows);
  } else if (!reading::is_keyword(encoding, "base64")) {
    fault.set("its encoding is " + reading::quote(encoding) + ", and only csv and base64 are known");
  } else if (const auto error =
                 read_base64_tiles(block.data.text(), inherited("compression"), contents.host(), rows)) {
    fault.set(*error);
  }
  rows.finish();
}

}  // namespace taut::detail::tiled
