// Tiled maps. _tiled.py opens their files.

#include "taut/maps/tiled.hpp"

#include "json_values.hpp"
#include "shared_grid.hpp"

namespace taut::python {
namespace {

constexpr TiledSpelling tiled_keywords{"layer=NAME",
                                       "tiles=[ID, ID]",
                                       "property='NAME[=VALUE]'",
                                       "property='NAME=VALUE'",
                                       "collision=True",
                                       "cost_property=NAME",
                                       "project=FILE"};

TiledTree tree_of_json(nb::handle value) {
  TiledJsonBuilder builder;
  add_json(value, builder);
  return builder.finish();
}

void open_element(TiledTree& tree, std::string_view name, const nb::dict& attributes) {
  if (!tree.open(name)) throw std::invalid_argument(tree.error()->message());
  for (const auto [key, value] : attributes)
    tree.add_attribute(nb::cast<std::string_view>(key), nb::cast<std::string_view>(value));
}

/// The callbacks give a text for a failure.
TiledHost host_of(const nb::callable& open, const nb::callable& decompress, const nb::callable& list_folder) {
  const auto open_tree = [&](const std::string& path) -> Result<TiledTree> {
    const nb::object tree = open(nb::bytes(path.data(), path.size()));
    if (nb::isinstance<nb::str>(tree)) return MapError{nb::cast<std::string>(tree)};
    return std::move(nb::cast<TiledTree&>(tree));
  };
  const auto unpack = [&](std::string_view packed, TiledCompression compression, std::size_t size,
                          const TiledHost::Sink& sink) -> std::optional<MapError> {
    const nb::object unpacked =
        decompress(nb::bytes(packed.data(), packed.size()), name(compression), size + 1);
    if (nb::isinstance<nb::str>(unpacked)) return MapError{nb::cast<std::string>(unpacked)};
    const auto bytes = nb::cast<nb::bytes>(unpacked);
    sink({bytes.c_str(), bytes.size()});
    return std::nullopt;
  };
  const auto list = [&](int levels_up) {
    std::vector<std::string> files;
    for (const nb::bytes& file : nb::cast<std::vector<nb::bytes>>(list_folder(levels_up)))
      files.emplace_back(file.c_str(), file.size());
    return files;
  };
  return {.open = open_tree, .decompress = unpack, .list_folder = list, .spelling = tiled_keywords};
}

nb::tuple read_tiled_map(TiledTree& tree, const TiledOptions& options, const nb::callable& open,
                         const nb::callable& decompress, const nb::callable& list_folder) {
  TiledMap map = value_or_raise(read_tiled(std::move(tree), options, host_of(open, decompress, list_folder)));
  return nb::make_tuple(share(std::move(map.grid)), map.placement, map.notes);
}

template <Cell (TiledPlacement::*convert)(Cell) const>
std::pair<int, int> converted(const TiledPlacement& placement, int x, int y) {
  if (!TiledPlacement::can_convert({x, y})) throw std::invalid_argument("the place is too far from 0,0");
  const Cell cell = (placement.*convert)({x, y});
  return {cell.x, cell.y};
}

}  // namespace

void bind_tiled(nb::module_& module) {
  nb::class_<TiledTree>(module, "TiledTree")
      .def(nb::init<>())
      .def("open", open_element)
      .def("add_text", &TiledTree::add_text)
      .def("close", [](TiledTree& tree, nb::handle /*name*/) { tree.close(); });
  nb::class_<TiledOptions>(module, "TiledOptions")
      .def(nb::init<std::vector<std::string>, std::vector<std::uint32_t>, std::string, bool, std::string,
                    std::string>())
      .def("is_given", [](const TiledOptions& options) { return options != TiledOptions{}; });
  nb::class_<TiledPlacement>(module, "TiledPlacement")
      .def("cell_of_tile", converted<&TiledPlacement::cell_of_tile>)
      .def("tile_of_cell", converted<&TiledPlacement::tile_of_cell>);
  module.def("is_tiled_json", [](const nb::bytes& data) {
    return value_or_raise(tiled_syntax_of({data.c_str(), data.size()})) == TiledSyntax::json;
  });
  module.def("tiled_tree_of_json", tree_of_json, nb::arg().none());
  module.def("read_tiled", read_tiled_map);
}

}  // namespace taut::python
