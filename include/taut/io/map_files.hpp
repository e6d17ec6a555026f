#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "taut/frame.hpp"
#include "taut/grid.hpp"
#include "taut/io/coordinate_system.hpp"
#include "taut/io/file.hpp"
#include "taut/maps.hpp"
#include "taut/maps/image.hpp"
#include "taut/maps/queries.hpp"
#include "taut/maps/ros.hpp"
#include "taut/maps/table.hpp"
#include "taut/maps/tiled.hpp"
#include "taut/maps/world.hpp"

namespace taut {

/// Options for a format other than the file's are an error.
struct LoadOptions {
  float unknown_cost = blocked;  ///< What the unknown cells of a ROS map or an image cost.
  ImageOptions image;
  TableOptions table;
  TiledOptions tiled;
  std::optional<SpeedMask> speed_mask;  ///< The ROS map holds speed limits.

  /// The level of an LDtk project. Its IntGrid layer is named in `tiled.layers`, and `table` says what its
  /// values are.
  std::string level;

  friend bool operator==(const LoadOptions&, const LoadOptions&) = default;
};

/// A grid, and where its file puts it.
struct LoadedMap {
  Grid grid;
  std::optional<Frame> frame;  ///< A ROS map or a GIS raster has one, and a world file may.
  Cell first_tile;  ///< Tiled's coordinates of cell 0,0. They differ in an infinite or a staggered map.
  std::vector<std::filesystem::path> files;  ///< The map's own file, then those that it names.
  SavedQuery query;                          ///< Only a world file has one.
  Json viewer;                               ///< Likewise: see `World`.
  std::vector<std::string> notes;            ///< What the user should know about how the file was read.
  HexLayout stagger = HexLayout::none;       ///< Which rows or columns of a staggered Tiled map are pushed.
  CoordinateSystem system;  ///< That of `frame`, for a GeoTIFF or an ASCII grid with a `.prj` file.
};

/// Between Tiled's coordinates and the grid's, which for a staggered map is turned by 45°.
[[nodiscard]] Cell cell_of_tile(const LoadedMap& map, Cell tile);
[[nodiscard]] Cell tile_of_cell(const LoadedMap& map, Cell cell);

/// Reads a world file, a Moving AI map, a drawing, a ROS map, an image, a Tiled map, an LDtk project, a CSV
/// table, a GeoTIFF, an ASCII grid or a NumPy array.
[[nodiscard]] LoadedMap load_map(const std::filesystem::path& file, const LoadOptions& options = {});

/// The same, for the grid alone.
[[nodiscard]] Grid load(const std::filesystem::path& file, const LoadOptions& options = {});

struct SaveOptions {
  bool image_as_costs = false;  ///< Writes an image to be read with `ImageOptions::as_costs`.
};

/// Writes the format that the extension names: `.json` for a world file, `.map`, `.txt`, `.csv`, `.npy`,
/// `.png`, `.pgm`, or `.yaml` for a ROS map with its image beside it. Costs that the format cannot hold are
/// an error, and so are floors, closed sides, links, hexes, a wrap and heights outside a world file. The
/// result has a sentence for each other thing that the user should know, such as a frame that was left out.
[[nodiscard]] std::vector<std::string> save_map(const LoadedMap& map, const std::filesystem::path& file,
                                                const SaveOptions& options = {});

/// The text of the map as a world file. What could not be read back throws `std::runtime_error`.
[[nodiscard]] std::string format_world(const LoadedMap& map);

/// `save_map` for a grid alone. Here it is also an error if the format cannot mark its unknown cells.
void save(const Grid& grid, const std::filesystem::path& file, const SaveOptions& options = {});

/// Reads a height for each cell of the grid, for `Grid::assign_heights`: from what `parse_heights` takes, or
/// from a GeoTIFF or a gray PNG image of up to 16 bits.
[[nodiscard]] std::vector<float> load_heights(const std::filesystem::path& file, const Grid& grid);

/// Reads a Moving AI scenario, which must be for a map of this grid's size.
[[nodiscard]] std::vector<ScenarioQuery> load_scenario(const std::filesystem::path& file, const Grid& grid);

/// Reads a CSV of queries or a scenario: see `parse_queries`.
[[nodiscard]] QueryList load_queries(const std::filesystem::path& file, const LoadedMap& map,
                                     Units units = Units::cells);

/// See `parse_sites`.
[[nodiscard]] SiteList load_sites(const std::filesystem::path& file, const LoadedMap& map,
                                  Units units = Units::cells);

}  // namespace taut
