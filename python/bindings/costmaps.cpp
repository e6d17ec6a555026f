// What the values of a table or of a robot's message mean.

#include <algorithm>

#include "keywords.hpp"
#include "shared_grid.hpp"
#include "taut/maps/costmap.hpp"
#include "taut/maps/table.hpp"

namespace taut::python {
namespace {

template <class Value>
using MessageData = nb::ndarray<const Value, nb::ndim<2>, nb::c_contig, nb::device::cpu>;

template <class Value>
GridMessage<Value> to_message(const MessageData<Value>& data, const FrameNumbers& numbers) {
  const Frame frame = to_frame(numbers, 0);
  return {static_cast<std::int64_t>(data.shape(1)),
          static_cast<std::int64_t>(data.shape(0)),
          frame.resolution,
          frame.origin,
          {data.data(), data.size()}};
}

CostmapOptions read_costmap_options(const nb::dict& given) {
  CostmapOptions options;
  for (const auto [key, value] : given) {
    const auto name = nb::cast<std::string_view>(key);
    if (name == "unknown") {
      options.unknown_cost = read_cost(value);
    } else if (name == "lethal") {
      options.lethal = static_cast<int>(std::min<std::uint64_t>(read_count(value, name), 256));
    } else if (name == "cost_scale") {
      options.cost_scale = read_number(value, name);
    } else {
      throw_type_error("there is no option " + repr_of(key) + "; help(taut.CostmapOptions) lists them");
    }
  }
  return options;
}

/// The dtype of the data says which kind of message it is.
template <class Value, auto make, auto assign>
void bind_message(nb::module_& module) {
  module.def(
      "grid_of_message",
      [](const MessageData<Value>& data, const FrameNumbers& frame, const nb::dict& given) {
        FramedGrid made = value_or_raise(make(to_message(data, frame), read_costmap_options(given)));
        return share(std::move(made.grid), made.frame);
      },
      nb::arg().noconvert(), nb::arg(), nb::arg());
  module.def(
      "assign_message",
      [](SharedGrid& map, const MessageData<Value>& data, const FrameNumbers& frame, const nb::dict& given) {
        const CostmapOptions options = read_costmap_options(given);
        const Turn turn = map.edit();
        map.space.frame = value_or_raise(assign(map.grid, to_message(data, frame), options));
      },
      nb::arg(), nb::arg().noconvert(), nb::arg(), nb::arg());
}

void make_table_options(TableOptions* place, std::vector<double> walls, nb::handle zero_cost,
                        std::vector<double> floors, nb::handle costmap, nb::handle unknown,
                        const nb::dict& value_costs, bool as_heights) {
  TableOptions options{.blocked = std::move(walls), .free = std::move(floors), .as_heights = as_heights};
  for (const auto [value, cost] : value_costs)
    options.value_costs.push_back({read_number(value, "a key of value_costs"), read_cost(cost)});
  if (!zero_cost.is_none()) options.zero_cost = read_cost(zero_cost);
  if (!costmap.is_none()) {
    options.costmap = read_enum<CostmapKind>(costmap, "costmap");
    options.costmap_options.unknown_cost = read_cost(unknown);
  }
  new (place) TableOptions(std::move(options));
}

}  // namespace

void bind_costmaps(nb::module_& module) {
  bind_message<std::uint8_t, grid_from_costmap, assign_costmap>(module);
  bind_message<std::int8_t, grid_from_occupancy, assign_occupancy>(module);
  nb::class_<TableOptions>(module, "TableOptions")
      .def("__init__", make_table_options, nb::arg(), nb::arg().none(), nb::arg(), nb::arg().none(),
           nb::arg(), nb::arg(), nb::arg())
      .def("is_given", [](const TableOptions& self) { return self != TableOptions{}; });
  module.def("respell_options", [](std::string_view message, const nb::callable& spell) {
    return respell_options(message, [&](const std::string& option, const std::string& value) {
      return nb::cast<std::string>(spell(option, value));
    });
  });
}

}  // namespace taut::python
