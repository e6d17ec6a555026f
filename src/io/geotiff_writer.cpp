#include <array>
#include <cstring>

#include "io/geo_keys.hpp"
#include "io/geotiff.hpp"

namespace taut::detail {
namespace {

void declare_tag(TIFF* tiff, GeoTag tag, TIFFDataType type) {
  static std::array<char, 4> name{"geo"};
  const bool is_text = type == TIFF_ASCII;
  const TIFFFieldInfo field{tag,
                            TIFF_VARIABLE,
                            TIFF_VARIABLE,
                            type,
                            FIELD_CUSTOM,
                            1,
                            static_cast<unsigned char>(is_text ? 0 : 1),
                            name.data()};
  TIFFMergeFieldInfo(tiff, &field, 1);
}

template <class Value>
void set_tag(TIFF* tiff, GeoTag tag, const std::vector<Value>& values) {
  if (values.empty()) return;
  declare_tag(tiff, tag, std::is_same_v<Value, double> ? TIFF_DOUBLE : TIFF_SHORT);
  TIFFSetField(tiff, tag, static_cast<int>(values.size()), values.data());
}

void set_tag(TIFF* tiff, GeoTag tag, const std::string& text) {
  if (text.empty()) return;
  declare_tag(tiff, tag, TIFF_ASCII);
  TIFFSetField(tiff, tag, text.c_str());
}

void set_place(TIFF* tiff, const Frame& frame, CoordinateSystem system) {
  const auto [a, b, c, d, e, f] = affine_of(frame);
  if (frame.origin.yaw == 0) {
    set_tag<double>(tiff, pixel_scale_tag, {a, a, 0});
    set_tag<double>(tiff, tiepoint_tag, {0, 0, 0, c, f, 0});
  } else {
    set_tag<double>(tiff, transformation_tag, {a, b, 0, c, d, e, 0, f, 0, 0, 0, 0, 0, 0, 0, 1});
  }
  if (const std::size_t place = place_of(GeoKey::raster, system.geo_keys); place != 0)
    system.geo_keys[place] = pixel_is_area;
  set_tag(tiff, geo_keys_tag, system.geo_keys);
  set_tag(tiff, geo_doubles_tag, system.geo_doubles);
  set_tag(tiff, geo_text_tag, system.geo_text);
}

}  // namespace

std::string encode_geotiff(const LoadedMap& map, const SampleType& type,
                           const std::function<const void*(int)>& row_at) {
  if (map.grid.floors() > 1 || map.grid.hex() != HexLayout::none)
    throw BadFile("a GeoTIFF holds one floor of squares; write a .npy file");
  TiffFile file;
  TIFF* const tiff = file.get();
  TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, map.grid.width());
  TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, map.grid.height());
  TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, type.bits);
  TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT, type.format);
  TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, 1);
  TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
  TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
  TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP, TIFFDefaultStripSize(tiff, 0));
  set_tag(tiff, no_data_tag, type.no_data);
  if (map.frame) set_place(tiff, *map.frame, map.system);
  std::string row(static_cast<std::size_t>(map.grid.width()) * type.bits / 8, '\0');
  for (int y = 0; y < map.grid.height(); ++y) {
    std::memcpy(row.data(), row_at(y), row.size());
    file.check([&] { return TIFFWriteScanline(tiff, row.data(), y, 0) == 1; });
  }
  return file.finish();
}

}  // namespace taut::detail
