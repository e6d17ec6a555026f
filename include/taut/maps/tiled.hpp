#pragma once

// What a Tiled map means, whichever libraries open its files. `taut::load` brings those for C++.

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "taut/grid.hpp"
#include "taut/maps.hpp"
#include "taut/maps/tiled_tree.hpp"
#include "taut/names.hpp"
#include "taut/structure.hpp"

namespace taut {

/// What blocks in a Tiled map. With none of the first four, the file must make it plain.
struct TiledOptions {
  /// Layers or groups, by name or by a path such as "Level/Walls". Alone, all that is on them blocks. With
  /// any of the next three, they are where those are looked for.
  std::vector<std::string> layers;

  /// Tiles that block, by the global ids that the map's layers hold.
  std::vector<std::uint32_t> tiles;

  /// Tiles block if this property of theirs is true, or given as "name=value", if it has that value.
  std::string property;

  /// The collision shapes of tiles block.
  bool collision = false;

  /// The property that holds the cost of a tile or an object. Without it, a tile's "cost" does.
  std::string cost_property;

  /// The project whose classes give default properties. Without it, the one in the map's folder or above.
  std::filesystem::path project;

  friend bool operator==(const TiledOptions&, const TiledOptions&) = default;
};

enum class TiledCompression : std::uint8_t { zlib, gzip, zstd };

template <>
inline constexpr auto names<TiledCompression> = std::to_array<std::string_view>({"zlib", "gzip", "zstd"});

/// What a map offers to choose from.
struct TiledChoices {
  std::string cause;  ///< Why the options, or the lack of them, do not say what blocks. Empty if they do.
  std::vector<std::string> layers;
  std::vector<std::string> properties;
  bool has_shapes = false;
};

/// How an interface spells the options that an error advises.
struct TiledSpelling {
  std::string_view layers = "--layer NAME";
  std::string_view tiles = "--tiles ID,ID";
  std::string_view property = "--property NAME[=VALUE]";
  std::string_view property_value = "--property NAME=VALUE";
  std::string_view collision = "--collision";
  std::string_view cost_property = "--cost-property NAME";
  std::string_view project = "--project FILE";
};

/// What the reader needs from its caller. After one file or block has failed it still asks for the others, so
/// a caller that must wait for them can gather them in a few tries.
struct TiledHost {
  /// Takes the next bytes, and says whether it wants more.
  using Sink = std::function<bool(std::string_view bytes)>;

  /// A tileset, a template or a project, by its path from the map's folder.
  std::function<Result<TiledTree>(const std::string& path)> open;

  /// `size` bytes are expected. One more is enough to tell that there are too many.
  std::function<std::optional<MapError>(std::string_view packed, TiledCompression compression,
                                        std::size_t size, const Sink& sink)>
      decompress;

  /// The files of the map's folder, or of one above it, as paths for `open`. Without it no project is looked
  /// for.
  std::function<std::vector<std::string>(int levels_up)> list_folder;

  /// Learns what the map has, once its files are read.
  std::function<void(const TiledChoices& choices)> offer;

  TiledSpelling spelling;
};

/// Between Tiled's coordinates and the grid's. They differ in an infinite map, and in a staggered one, whose
/// grid is turned by 45°.
struct TiledPlacement {
  Cell first_tile;                      ///< The tile of cell 0,0.
  HexLayout stagger = HexLayout::none;  ///< Which rows or columns of a staggered map are pushed.

  /// Whether a place is near enough to 0,0 that converting it does not overflow.
  [[nodiscard]] static constexpr bool can_convert(Cell place) {
    constexpr int most = 1 << 28;
    return place.x >= -most && place.x <= most && place.y >= -most && place.y <= most;
  }

  [[nodiscard]] Cell cell_of_tile(Cell tile) const;
  [[nodiscard]] Cell tile_of_cell(Cell cell) const;
};

struct TiledMap {
  Grid grid;
  TiledPlacement placement;
  std::vector<std::string> notes;  ///< What the user should know about how the file was read.
};

/// `options.project` goes to `host.open` as it is.
Result<TiledMap> read_tiled(TiledTree map, const TiledOptions& options, const TiledHost& host);

}  // namespace taut
