#include "maps/table_options.hpp"

#include <algorithm>

#include "maps/errors.hpp"

namespace taut {
namespace detail {

std::string option_text(std::string_view option, const std::string& value) {
  return "{." + std::string(option) + " = " + value + "}";
}

std::string table_value_text(double value) { return std::isnan(value) ? "nan" : number_text(value); }

std::string list_option_text(std::string_view option, double value) {
  return option_text(option, std::string("{").append(table_value_text(value)).append("}"));
}

std::string costmap_advice(CostmapKind kind) {
  return option_text("costmap", "CostmapKind::" + std::string(name(kind))) +
         (kind == CostmapKind::nav2 ? " if it is a Nav2 costmap" : " if it is a ROS OccupancyGrid");
}

bool names_zero_a_wall(const TableOptions& options) {
  return std::find(options.blocked.begin(), options.blocked.end(), 0.0) != options.blocked.end();
}

std::optional<MapError> check_table_options(const TableOptions& options) {
  if (options.as_heights && options != TableOptions{.blocked = options.blocked, .as_heights = true})
    return MapError{"a table of heights takes no other option than the values that are walls"};
  if (!options.value_costs.empty() && options.zero_cost)
    return MapError{"with costs by value, list the cost of 0 among them"};
  for (const auto [value, cost] : options.value_costs) {
    const auto is_same = [value = value](ValueCost other) { return other.value == value; };
    if (!(cost > 0))
      return MapError{"the cost of the value " + table_value_text(value) + " must be a positive number"};
    if (std::count_if(options.value_costs.begin(), options.value_costs.end(), is_same) +
            std::count(options.blocked.begin(), options.blocked.end(), value) >
        1)
      return MapError{"the value " + table_value_text(value) + " is given two meanings"};
  }
  const bool holds_costs = !options.blocked.empty() || options.zero_cost || !options.value_costs.empty();
  if ((options.costmap && (holds_costs || !options.free.empty())) || (holds_costs && !options.free.empty()))
    return MapError{"a list of free values, or a kind of costmap, says what every value is: give it alone"};
  if (!options.costmap && options.costmap_options != CostmapOptions{})
    return MapError{"the options of a costmap need its kind: use " + costmap_advice(CostmapKind::nav2)};
  if (!options.zero_cost) return std::nullopt;
  if (names_zero_a_wall(options)) return MapError{"0 cannot both be blocked and have a cost"};
  if (*options.zero_cost > 0) return std::nullopt;
  return MapError{"the cost of a 0 must be a positive number"};
}

}  // namespace detail

std::string respell_options(std::string_view message,
                            const std::function<std::string(const std::string&, const std::string&)>& spell) {
  std::string text(message);
  for (const std::string option : {"blocked", "zero_cost", "free", "costmap"}) {
    const std::string opening = "{." + option + " = ";
    for (std::size_t at = 0; (at = text.find(opening, at)) != std::string::npos; ++at) {
      const std::size_t closing = text.find('}', at);
      if (closing == std::string::npos) break;
      const std::size_t first = text.find_last_of("{: ", closing) + 1;
      const std::size_t length = closing + (text[first - 1] == '{' ? 2 : 1) - at;
      text.replace(at, length, spell(option, text.substr(first, closing - first)));
    }
  }
  return text;
}

}  // namespace taut
