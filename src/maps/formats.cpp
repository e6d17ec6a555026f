#include "taut/maps/formats.hpp"

#include <string>

#include "maps/text.hpp"
#include "maps/text_formats.hpp"
#include "taut/maps/image.hpp"
#include "taut/maps/npy.hpp"
#include "taut/maps/table.hpp"

namespace taut {
namespace detail {
namespace {

bool has_ros_key(std::string_view text) {
  Lines lines(text.substr(0, 4096));
  while (lines.next()) {
    if (is_keyword(lines.text().substr(0, 6), "image:")) return true;
  }
  return false;
}

MapFormat text_format_of(std::string_view bytes) {
  if (has_movingai_header(bytes)) return MapFormat::letters;
  if (is_netpbm(bytes)) return MapFormat::image;
  const std::string_view text = trimmed(without_byte_order_mark(bytes));
  if (text.starts_with('<')) return MapFormat::tiled;
  if (text.starts_with('{')) return MapFormat::json;
  if (has_ros_key(bytes)) return MapFormat::ros;
  return looks_like_table(bytes) ? MapFormat::table : MapFormat::letters;
}

}  // namespace
}  // namespace detail

ImageFormat image_format_of(std::string_view bytes) {
  using namespace std::string_view_literals;
  if (bytes.starts_with("\x89PNG")) return ImageFormat::png;
  if (bytes.starts_with("\xFF\xD8\xFF")) return ImageFormat::jpeg;
  for (const std::string_view magic : {"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv}) {
    if (bytes.starts_with(magic)) return ImageFormat::tiff;
  }
  // A title may start with "BM" too, but it has no zero bytes.
  if (bytes.starts_with("BM") && reading::check_is_text(bytes)) return ImageFormat::bmp;
  if (bytes.starts_with("GIF8") || bytes.starts_with("RIFF")) return ImageFormat::other;
  return is_netpbm(bytes) ? ImageFormat::netpbm : ImageFormat::none;
}

Result<MapFormat> map_format_of(std::string_view bytes, std::string_view extension) {
  const auto ends_in = [&](std::string_view words) {
    return !extension.empty() && reading::is_one_of(extension, words);
  };
  if (bytes.starts_with(npy_magic)) return MapFormat::npy;
  // A title may start as a Netpbm file does.
  const ImageFormat image = image_format_of(bytes);
  if (image != ImageFormat::none && image != ImageFormat::netpbm) return MapFormat::image;
  if (bytes.starts_with("PK\3\4"))
    return MapError{"the file is a ZIP archive, such as .npz or .xlsx; save the table as .npy or .csv"};
  if (bytes.starts_with("\x1F\x8B")) return MapError{"the file is compressed with gzip; unpack it first"};
  if (ends_in(" scen ")) return MapError{"the file is a scenario, where a map is expected"};
  if (ends_in(" npy ")) return MapFormat::npy;
  if (ends_in(" png bmp pbm pgm ppm jpg jpeg tif tiff ")) return MapFormat::image;
  if (ends_in(" csv tsv ")) return MapFormat::table;
  if (ends_in(" yaml yml ")) return MapFormat::ros;
  if (ends_in(" tmx tmj ")) return MapFormat::tiled;
  return ends_in(" json ldtk ldtkl ") ? MapFormat::json : detail::text_format_of(bytes);
}

}  // namespace taut
