// The rules for the rasters of a GIS, which Python's libraries open.

#include <algorithm>

#include "keywords.hpp"
#include "shared_grid.hpp"
#include "taut/maps/image.hpp"
#include "taut/maps/raster.hpp"
#include "taut/maps/reading.hpp"

namespace taut::python {

void bind_rasters(nb::module_& module) {
  module.def("place_raster", [](const std::array<double, 6>& terms, int height, bool is_in_degrees) {
    const auto [a, b, c, d, e, f] = terms;
    const auto [frame, is_flipped] = value_or_raise(place_raster({a, b, c, d, e, f}, height, is_in_degrees));
    return nb::make_tuple(nb::make_tuple(frame.resolution, frame.origin.x, frame.origin.y, frame.origin.yaw),
                          is_flipped);
  });
  module.def("affine_of", [](SharedGrid& map) {
    const Turn turn = map.read();
    const auto [a, b, c, d, e, f] = map.space.frame ? affine_of(*map.space.frame) : Affine{.e = 1};
    return std::array{a, b, c, d, e, f};
  });
  module.def(
      "block_missing",
      [](const nb::ndarray<double, nb::c_contig, nb::device::cpu>& values, std::optional<double> no_data) {
        block_missing({values.data(), values.size()}, no_data);
      },
      nb::arg().noconvert(), nb::arg().none());
  module.def("check_map_size", [](std::int64_t width, std::int64_t height) {
    if (const auto error = reading::check_map_size(width, height))
      throw std::invalid_argument(error->message());
  });
  module.def("tiff_holds_values", [](int sample_format, const std::vector<int>& tags) {
    const bool is_geotiff =
        std::find_first_of(tags.begin(), tags.end(), geotiff_tags.begin(), geotiff_tags.end()) != tags.end();
    return TiffTags{.sample_format = sample_format, .is_geotiff = is_geotiff}.holds_values();
  });
}

}  // namespace taut::python
