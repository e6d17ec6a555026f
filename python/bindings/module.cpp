// taut._core, which the classes of the package wrap. _core.pyi lists what it holds.

#include "common.hpp"

NB_MODULE(_core, module) {
  using namespace taut::python;
  // A daemon thread may still hold a grid when Python exits.
  nb::set_leak_warnings(false);
  module.attr("VERSION") = TAUT_PACKAGE_VERSION;
  bind_grid(module);
  bind_maps(module);
  bind_rasters(module);
  bind_tiled(module);
  bind_world(module);
  bind_costmaps(module);
  bind_path(module);
  bind_finder(module);
  bind_index(module);
  bind_vehicles(module);
  bind_field(module);
  bind_ongoing(module);
  bind_fleet(module);
  bind_crowd(module);
  bind_graph(module);
}
