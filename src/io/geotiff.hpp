#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "io/tiff_file.hpp"
#include "taut/maps/raster.hpp"

namespace taut::detail {

/// The one band of a TIFF file that holds values, as a table.
class GeoTiffReader {
 public:
  explicit GeoTiffReader(TiffFile& tiff);

  /// Rows count from the north. A cell without data is infinite.
  void read_row(int y, std::span<double> row);
  [[nodiscard]] RowReader rows();

  Rect size;
  CoordinateSystem system;
  std::optional<RasterPlace> place;

 private:
  void read_band(std::uint32_t number);

  TiffFile& tiff_;
  std::optional<double> no_data_;
  void (*convert_)(const char* samples, std::span<double> values) = nullptr;
  std::size_t sample_bytes_ = 0;

  // A block is a tile or a strip, and a band is a row of them. A sparse file leaves some out.
  std::size_t block_width_ = 0;
  std::size_t block_height_ = 0;
  std::vector<std::unique_ptr<char[]>> blocks_;
  std::optional<std::uint32_t> band_;
};

struct SampleType {
  int format;
  int bits;
  std::string no_data;
};

/// `row_at(y)` gives the bytes of a row.
std::string encode_geotiff(const LoadedMap& map, const SampleType& type,
                           const std::function<const void*(int)>& row_at);

}  // namespace taut::detail
