// Every way to make a grid.

#include <algorithm>

#include "interruptible.hpp"
#include "keywords.hpp"
#include "shared_grid.hpp"
#include "taut/generate.hpp"
#include "taut/maps/formats.hpp"
#include "taut/maps/npy.hpp"
#include "taut/maps/ros.hpp"
#include "taut/maps/table.hpp"

namespace taut::python {
namespace {

/// A side that is too long stays too long, for the core to refuse.
int side_of(std::uint64_t length) {
  return static_cast<int>(std::min<std::uint64_t>(length, Grid::max_side + 1));
}

int read_side(nb::handle length, std::string_view what) { return side_of(read_count(length, what)); }

template <class T>
using Table = nb::ndarray<const T, nb::ndim<2>, nb::c_contig, nb::device::cpu>;

std::string_view view_of(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

NewGrid grid_of_terrain(const Table<std::uint8_t>& terrain, const nb::dict& costs) {
  Legend legend{};
  for (const auto [kind, cost] : costs) legend[read_terrain(kind)] = read_cost(cost);
  return share(
      Grid::from_terrain(side_of(terrain.shape(1)), side_of(terrain.shape(0)), values_of(terrain), legend));
}

NewGrid grid_of_table(const Table<double>& table, const TableOptions& options) {
  return share(
      value_or_raise(grid_from_table(static_cast<std::int64_t>(table.shape(1)),
                                     static_cast<std::int64_t>(table.shape(0)), values_of(table), options)));
}

template <class Sample>
Image image_of_samples(const nb::ndarray<const Sample, nb::ndim<3>, nb::c_contig, nb::device::cpu>& samples) {
  return value_or_raise(make_image(side_of(samples.shape(1)), side_of(samples.shape(0)),
                                   side_of(samples.shape(2)), values_of(samples)));
}

RosSettings read_settings(
    const std::vector<std::tuple<std::string, std::vector<std::string>, std::size_t>>& keys) {
  std::vector<RosEntry> entries;
  entries.reserve(keys.size());
  for (const auto& [key, values, line] : keys) entries.push_back({key, values, line});
  return value_or_raise(read_ros_settings(entries));
}

nb::list image_paths(const RosSettings& settings) {
  nb::list paths;
  for (const auto& [path, note] : ros_image_paths(settings.image)) paths.append(nb::make_tuple(path, note));
  return paths;
}

/// The values are in the order of `TiffTags`.
void require_plain_tiff(const std::array<int, 5>& values) {
  if (const auto error = check_tiff({values[0], values[1], values[2], values[3], values[4]}))
    throw std::invalid_argument(error->message());
}

nb::tuple generate_map(nb::handle name, nb::handle columns, nb::handle rows, std::uint64_t seed) {
  const auto kind = read_enum<MapKind>(name, "kind");
  const int width = read_side(columns, "width");
  const int height = read_side(rows, "height");
  std::unique_ptr<GeneratedMap> made;
  Interruptible().run([&] { made = std::make_unique<GeneratedMap>(generate(kind, width, height, seed)); });
  return nb::make_tuple(share(std::move(made->grid)), std::pair{made->start.x, made->start.y},
                        std::pair{made->goal.x, made->goal.y});
}

/// Each query's start and goal, as the grid's functions take them.
OutputArray read_queries(const nb::bytes& text, SharedGrid& map, nb::handle units) {
  const Space space = map.space.in_units(units);
  const Turn turn = map.read();
  const QueryList list = value_or_raise(parse_queries(view_of(text), map.grid, space.units, space.frame));
  std::vector<Point> ends;
  for (const auto& pair : list.given) ends.insert(ends.end(), pair.begin(), pair.end());
  std::vector<int> floors;
  for (const Query& query : list.queries) floors.insert(floors.end(), {query.start.floor, query.goal.floor});
  return Space{.is_row_first = space.is_row_first && space.units != Units::world, .floors = space.floors}
      .write(ends, floors);
}

void bind_arrays(nb::module_& module) {
  module.def("open_grid", [](nb::handle width, nb::handle height, nb::handle floors) {
    return share(Grid(read_side(width, "width"), read_side(height, "height"), read_side(floors, "floors")));
  });
  module.def("grid_of_mask", [](const Table<bool>& mask, bool marks_walls) {
    const std::span bytes(reinterpret_cast<const std::uint8_t*>(mask.data()), mask.size());
    return share(Grid::from_mask(side_of(mask.shape(1)), side_of(mask.shape(0)), bytes, marks_walls));
  });
  module.def("grid_of_costs", [](const Table<float>& costs) {
    return share(Grid::from_costs(side_of(costs.shape(1)), side_of(costs.shape(0)), values_of(costs)));
  });
  module.def("grid_of_terrain", grid_of_terrain);
  module.def("grid_of_table", grid_of_table);
}

void bind_images(nb::module_& module) {
  nb::class_<Image>(module, "Image")
      .def(
          "grid",
          [](const Image& self, std::optional<int> threshold, bool as_costs, nb::handle unknown) {
            return share(value_or_raise(grid_from_image(self, {threshold, as_costs}, read_cost(unknown))));
          },
          nb::arg().none(), nb::arg(), nb::arg());
  nb::class_<RosSettings>(module, "RosSettings")
      .def_ro("image", &RosSettings::image)
      .def("image_paths", image_paths)
      .def(
          "grid",
          [](const RosSettings& self, const Image& image, nb::handle unknown,
             std::optional<std::array<double, 2>> speeds) {
            const auto mask = speeds ? std::optional(SpeedMask{(*speeds)[0], (*speeds)[1]}) : std::nullopt;
            return share(value_or_raise(grid_from_ros(image, self, read_cost(unknown), mask)),
                         self.frame(image.height));
          },
          nb::arg(), nb::arg(), nb::arg().none());
  module.def("ros_settings", read_settings);
  module.def("plain_ros_yaml", [](const nb::bytes& text) {
    const std::string plain = value_or_raise(plain_ros_yaml(view_of(text)));
    return nb::bytes(plain.data(), plain.size());
  });
  module.def("check_tiff", require_plain_tiff);
  module.def("make_image", image_of_samples<std::uint8_t>);
  module.def("make_image", image_of_samples<std::uint16_t>);
  module.def("is_netpbm", [](const nb::bytes& bytes) { return is_netpbm(view_of(bytes)); });
  module.def("parse_netpbm",
             [](const nb::bytes& bytes) { return value_or_raise(parse_netpbm(view_of(bytes))); });
}

}  // namespace

void bind_maps(nb::module_& module) {
  bind_arrays(module);
  bind_images(module);
  module.def("generate", generate_map);
  module.def("parse_map",
             [](const nb::bytes& text) { return share(value_or_raise(parse_map(view_of(text)))); });
  module.def("map_format", [](const nb::bytes& data, std::string_view extension) {
    return name(value_or_raise(map_format_of(view_of(data), extension)));
  });
  module.def("image_format", [](const nb::bytes& data) { return name(image_format_of(view_of(data))); });
  module.def("parse_table", [](const nb::bytes& text, const TableOptions& options) {
    return share(value_or_raise(parse_table(view_of(text), options)), frame_of_table(view_of(text)));
  });
  module.def("parse_npy", [](const nb::bytes& data, const TableOptions& options) {
    return share(value_or_raise(parse_npy(view_of(data), options)));
  });
  module.def("parse_queries", read_queries);
}

}  // namespace taut::python
