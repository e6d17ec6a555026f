#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "io/geo_keys.hpp"
#include "io/geotiff.hpp"
#include "taut/maps/reading.hpp"

namespace taut::detail {
namespace {

/// libtiff gives a tag that it does not know with a count of 32 bits.
template <class Value>
std::vector<Value> tag_values(const TiffFile& tiff, GeoTag tag, TIFFDataType type) {
  const TIFFField* const field = TIFFFindField(tiff.get(), tag, type);
  std::uint32_t count = 0;
  const Value* values = nullptr;
  if (field == nullptr || TIFFFieldReadCount(field) != TIFF_VARIABLE2 ||
      TIFFGetField(tiff.get(), tag, &count, &values) != 1)
    return {};
  return {values, values + count};
}

std::string tag_text(const TiffFile& tiff, GeoTag tag) {
  const std::vector<char> letters = tag_values<char>(tiff, tag, TIFF_ASCII);
  return {letters.begin(), std::find(letters.begin(), letters.end(), '\0')};
}

std::optional<Affine> affine_in(const TiffFile& tiff, const CoordinateSystem& system) {
  const auto scale = tag_values<double>(tiff, pixel_scale_tag, TIFF_DOUBLE);
  const auto tie = tag_values<double>(tiff, tiepoint_tag, TIFF_DOUBLE);
  const auto matrix = tag_values<double>(tiff, transformation_tag, TIFF_DOUBLE);
  Affine affine;
  if (scale.size() >= 2 && tie.size() >= 6) {
    // As GDAL does, this takes a negative scale for a writer's mistake.
    const double row_size = std::abs(scale[1]);
    affine = {scale[0], 0, tie[3] - tie[0] * scale[0], 0, -row_size, tie[4] + tie[1] * row_size};
  } else if (matrix.size() == 16) {
    affine = {matrix[0], matrix[1], matrix[3], matrix[4], matrix[5], matrix[7]};
  } else if (!tie.empty()) {
    throw BadFile("the raster is placed by control points; rectify it, as with gdalwarp");
  } else {
    return std::nullopt;
  }
  if (value_of(GeoKey::raster, system.geo_keys) == pixel_is_point) {
    affine.c -= (affine.a + affine.b) / 2;
    affine.f -= (affine.d + affine.e) / 2;
  }
  return affine;
}

template <class Sample>
void convert_samples(const char* samples, std::span<double> values) {
  for (double& value : values) {
    Sample sample{};
    std::memcpy(&sample, std::exchange(samples, samples + sizeof sample), sizeof sample);
    value = static_cast<double>(sample);
  }
}

template <class... Samples>
auto converter_among(int bits) {
  void (*convert)(const char*, std::span<double>) = nullptr;
  ((convert = bits == 8 * sizeof(Samples) ? convert_samples<Samples> : convert), ...);
  return convert;
}

auto converter_for(const TiffTags& tags) {
  const int bits = tags.bits_per_sample;
  switch (tags.sample_format) {
    case SAMPLEFORMAT_UINT:
      return converter_among<std::uint8_t, std::uint16_t, std::uint32_t, std::uint64_t>(bits);
    case SAMPLEFORMAT_INT:
      return converter_among<std::int8_t, std::int16_t, std::int32_t, std::int64_t>(bits);
    default:
      return converter_among<float, double>(tags.sample_format == SAMPLEFORMAT_IEEEFP ? bits : 0);
  }
}

}  // namespace

GeoTiffReader::GeoTiffReader(TiffFile& tiff)
    : size(tiff.size()),
      system{tag_values<std::uint16_t>(tiff, geo_keys_tag, TIFF_SHORT),
             tag_values<double>(tiff, geo_doubles_tag, TIFF_DOUBLE), tag_text(tiff, geo_text_tag)},
      tiff_(tiff) {
  const TiffTags tags = tiff.tags();
  if (tags.samples_per_pixel != 1)
    throw BadFile(fmt::format("the raster has {} bands; take one out, as with gdal_translate -b 1",
                              tags.samples_per_pixel));
  convert_ = converter_for(tags);
  if (convert_ == nullptr || tags.orientation != ORIENTATION_TOPLEFT)
    throw BadFile(
        "the raster's values are stored in a rare form; convert it, as with gdal_translate -ot Float32");
  sample_bytes_ = tags.bits_per_sample / 8;
  if (const auto affine = affine_in(tiff, system))
    place = value_or_throw(place_raster(*affine, size.height, system.is_in_degrees()));

  no_data_ = reading::to_decimal(reading::trimmed(tag_text(tiff, no_data_tag)));
  if (no_data_ && convert_ == convert_samples<float> && std::abs(*no_data_) < 1e30)
    no_data_ = static_cast<float>(*no_data_);

  const bool is_tiled = TIFFIsTiled(tiff.get()) != 0;
  block_width_ = is_tiled ? tiff.field<std::uint32_t>(TIFFTAG_TILEWIDTH) : size.width;
  block_height_ = is_tiled
                      ? tiff.field<std::uint32_t>(TIFFTAG_TILELENGTH)
                      : std::min<std::size_t>(tiff.field<std::uint32_t>(TIFFTAG_ROWSPERSTRIP), size.height);
  constexpr std::size_t most_padding = 4096;
  if (block_width_ == 0 || block_height_ == 0 || block_width_ > size.width + most_padding ||
      block_height_ > size.height + most_padding)
    throw BadFile("the TIFF image is damaged: its tiles do not fit it");
  blocks_.resize((size.width + block_width_ - 1) / block_width_);
}

void GeoTiffReader::read_band(std::uint32_t number) {
  const std::size_t bytes = block_width_ * block_height_ * sample_bytes_;
  const std::size_t rows = std::min(block_height_, size.height - number * block_height_);
  const auto read = TIFFIsTiled(tiff_.get()) != 0 ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
  auto index = static_cast<std::uint32_t>(number * blocks_.size());
  for (std::unique_ptr<char[]>& block : blocks_) {
    tiff_.check([&] {
      if (TIFFGetStrileByteCount(tiff_.get(), index) == 0) return (block = nullptr), true;
      if (!block) block = std::make_unique_for_overwrite<char[]>(bytes);
      return read(tiff_.get(), index, block.get(), static_cast<tmsize_t>(bytes)) >=
             static_cast<tmsize_t>(rows * block_width_ * sample_bytes_);
    });
    ++index;
  }
  band_ = number;
}

void GeoTiffReader::read_row(int y, std::span<double> row) {
  const std::size_t stored_y = place && place->is_flipped ? size.height - 1 - y : y;
  if (const auto band = static_cast<std::uint32_t>(stored_y / block_height_); band != band_) read_band(band);
  for (std::size_t column = 0; column < blocks_.size(); ++column) {
    const std::span part =
        row.subspan(column * block_width_, std::min(block_width_, row.size() - column * block_width_));
    if (blocks_[column]) {
      convert_(&blocks_[column][stored_y % block_height_ * block_width_ * sample_bytes_], part);
    } else {
      std::fill(part.begin(), part.end(), no_data_.value_or(0));
    }
  }
  block_missing(row, no_data_);
}

RowReader GeoTiffReader::rows() {
  return [this](int y, std::span<double> row) -> std::optional<MapError> {
    read_row(y, row);
    return std::nullopt;
  };
}

}  // namespace taut::detail
