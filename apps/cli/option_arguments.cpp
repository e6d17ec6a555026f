#include "option_arguments.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bitset>
#include <cctype>
#include <cstdint>
#include <string>
#include <type_traits>

#include "readers.hpp"
#include "taut/io/map_files.hpp"
#include "taut/maps.hpp"
#include "taut/maps/grid_rows.hpp"
#include "taut/mask.hpp"

namespace taut::cli {
namespace {

/// A letter, or for a terrain that has none, "#" and its number.
std::string terrain_text(unsigned terrain) {
  const bool is_letter = std::isgraph(static_cast<int>(terrain)) != 0;
  return is_letter ? std::string(1, static_cast<char>(terrain)) : fmt::format("#{}", terrain);
}

std::optional<std::uint8_t> to_terrain(std::string_view text) {
  if (text.size() == 1) return static_cast<std::uint8_t>(text[0]);
  return text.starts_with('#') ? to_number<std::uint8_t>(text.substr(1)) : std::nullopt;
}

Reader read_terrain_cost(std::vector<TerrainCost>& costs) {
  return [&costs](const std::string& text) {
    const std::size_t equals = text.rfind('=');
    const std::optional<std::uint8_t> terrain = to_terrain(std::string_view(text).substr(0, equals));
    if (equals == std::string::npos || terrain.value_or(0) == 0)
      throw expected("a terrain's letter and its cost, such as T=3 or S=blocked", text);
    if (std::ranges::count(costs, *terrain, &TerrainCost::terrain) != 0)
      throw UsageError(fmt::format("the terrain '{}' is given two costs", terrain_text(*terrain)));
    costs.push_back({*terrain, to_cost(text.substr(equals + 1))});
  };
}

/// A mistyped letter would otherwise give a path at the wrong costs.
void require_terrains(const Grid& grid, const std::vector<TerrainCost>& costs) {
  std::bitset<256> present;
  const auto is_missing = [&](const TerrainCost& entry) { return !present[entry.terrain]; };
  GridRows rows(grid);
  for (int y = 0; y < grid.height() * grid.floors() && std::ranges::any_of(costs, is_missing); ++y) {
    for (const std::uint8_t terrain : rows.terrain(y)) present[terrain] = true;
  }
  const auto missing = std::ranges::find_if(costs, is_missing);
  if (missing == costs.end()) return;
  std::string known;
  for (unsigned terrain = 1; terrain < present.size(); ++terrain) {
    if (present[terrain]) known += ' ' + terrain_text(terrain);
  }
  throw UsageError(fmt::format("--cost: the map has no terrain '{}'; {}", terrain_text(missing->terrain),
                               known.empty() ? "it has costs only" : "its terrains are" + known));
}

Diagonal to_diagonal(const std::string& text, const OptionRange& range) {
  if (lower_case(text) == "alternating") return alternating;
  const double length = to_number<double>(text).value_or(0);
  if (!range.holds(length)) throw expected("a length from 1 to 2, or alternating", text);
  return length;
}

/// "UP" or "UP,DOWN".
template <class Pair>
Pair to_up_and_down(const std::string& text, const OptionRange& range) {
  const std::vector<std::string> parts = split_at_commas(text);
  const double up = to_number<double>(parts.front()).value_or(-1);
  const double down = to_number<double>(parts.back()).value_or(-1);
  if (parts.size() > 2 || !range.holds(up) || !range.holds(down))
    throw expected("a number from 0 up, or one for each way such as 1,3", text);
  return parts.size() == 1 ? Pair(up) : Pair(up, down);
}

Reader read_extra_costs(std::vector<Target>& extras) {
  return [&extras](const std::string& text) {
    if (text.find('=') == std::string::npos || extras.emplace_back(to_target(text)).cost < 0)
      throw expected("a cell and what to add to its cost, from 0 up, such as 3,7=5", text);
  };
}

/// Each cell of the rectangles, as far as they are on the map.
std::vector<CellCost> extra_costs_of(std::span<const Target> extras, const Grid& grid, const Ruler& ruler) {
  std::vector<CellCost> costs;
  for (const auto& [place, size, cost] : extras) {
    const Cell first = ruler.cell(place, "the cell with an extra cost");
    for (int y = first.y; y < std::min(first.y + size.height, grid.height()); ++y) {
      for (int x = first.x; x < std::min(first.x + size.width, grid.width()); ++x)
        costs.push_back({{x, y, first.floor}, static_cast<float>(cost)});
    }
  }
  return costs;
}

std::string map_size_text(const Grid& grid) {
  return fmt::format("{}×{}{}", grid.width(), grid.height(), floors_text(grid));
}

/// The walls of a map of the grid's size.
std::vector<Cell> walls_of(const std::filesystem::path& file, const Grid& grid) {
  const Grid marks = load_map(file).grid;
  if (map_size_text(marks) != map_size_text(grid)) {
    throw UsageError(fmt::format("--avoid-map: {} is {}, but the map is {}", file.string(),
                                 map_size_text(marks), map_size_text(grid)));
  }
  std::vector<float> costs(static_cast<std::size_t>(grid.width()) * grid.height() * grid.floors());
  copy_costs(marks, costs);
  std::vector<std::uint8_t> mask(costs.size());
  std::ranges::transform(costs, mask.begin(), [](float cost) { return cost == blocked; });
  std::vector<Cell> cells = cells_in_mask(grid.width(), mask);
  for (Cell& cell : cells) cell = {cell.x, cell.y % grid.height(), cell.y / grid.height()};
  return cells;
}

/// An option that is repeated for each entry is named in the singular.
std::string flag_for(std::string_view name) {
  if (name == "terrain_costs") return "--cost";
  std::string flag = name == "extra_costs" ? "--extra-cost" : "--" + std::string(name);
  std::ranges::replace(flag, '_', '-');
  return flag;
}

/// The value's reader, and its help. The names of a search option speak for themselves.
template <class Value>
std::pair<Reader, std::string> reader_for(const Option<Value>& option, Options& typed) {
  const std::string help(option.help);
  if constexpr (std::is_same_v<Value, UnitSize>) {
    return {[&](const std::string& text) { option.set(typed, to_unit_size(text)); }, help};
  } else if constexpr (Value& value = typed.*option.member; std::is_same_v<Value, bool>) {
    return {read_flag(value), help};
  } else if constexpr (std::is_same_v<Value, double>) {
    const char* const unit = option.unit == OptionUnit::cells ? " cells" : "";
    return {read_amount(value), value == 0 ? help : fmt::format("{} (default: {:g}{})", help, value, unit)};
  } else if constexpr (std::is_same_v<Value, std::uint64_t>) {
    return {read_count<Value>(value, 0), help};
  } else if constexpr (std::is_same_v<Value, std::vector<TerrainCost>>) {
    return {read_terrain_cost(value), help + ", such as T=3 or S=blocked"};
  } else if constexpr (std::is_same_v<Value, Diagonal>) {
    return {[&](const std::string& text) { value = to_diagonal(text, option.range); }, help};
  } else if constexpr (std::is_same_v<Value, StepLimit> || std::is_same_v<Value, ClimbCost>) {
    return {[&](const std::string& text) { value = to_up_and_down<Value>(text, option.range); }, help};
  } else {
    const std::string choices = fmt::format("{} (default: {})", one_of(names<Value>), name(value));
    return {read_name<Value>(value), option.topic == OptionTopic::search ? choices : help + ": " + choices};
  }
}

}  // namespace

template <class Value>
Argument OptionArguments::argument_for(const Option<Value>& option) {
  auto [read, help] = [&]() -> std::pair<Reader, std::string> {
    if constexpr (std::is_same_v<Value, std::vector<Cell>>) {
      return {read_places(option.member == &Options::avoid ? avoided_ : stops_), std::string(option.help)};
    } else if constexpr (std::is_same_v<Value, std::vector<CellCost>>) {
      return {read_extra_costs(extras_), std::string(option.help)};
    } else {
      return reader_for(option, typed_);
    }
  }();
  read.take = [this, &option, take = read.take](const std::string& text) {
    take(text);
    given_.insert(option.name);
  };
  return {flag_for(option.name), std::string(option.symbol), help, read, false, std::ranges::range<Value>};
}

void OptionArguments::declare(std::vector<Argument>& arguments, OptionTopic topic,
                              OptionSupport OptionFacts::*user) {
  constexpr const char* headings[] = {"Search options", "Agent options", "Rules of movement"};
  const std::string heading = headings[static_cast<std::size_t>(topic)];
  for_each_option([&](const auto& option) {
    if (option.topic == topic && (user == nullptr || (option.*user).refusal.empty()))
      add_group(arguments, heading, {argument_for(option)});
  });
  if (topic == OptionTopic::agent) {
    add_group(arguments, heading,
              {{"--avoid-map", "FILE", "Avoid the cells that are walls in this map of the same size",
                read_file_name(avoided_map_)}});
  }
}

std::vector<Cell> OptionArguments::avoided_cells(const Grid& grid, const Ruler& ruler) const {
  std::vector<Cell> cells = avoided_map_.empty() ? std::vector<Cell>() : walls_of(avoided_map_, grid);
  for (const Place& place : avoided_) cells.push_back(ruler.cell(place, "the avoided cell"));
  return cells;
}

void OptionArguments::apply(const Grid& grid, const Ruler& ruler, Options& options) const {
  require_terrains(grid, typed_.costs);
  for (const TerrainCost& typed : typed_.costs) {
    std::erase_if(options.costs, [&](TerrainCost saved) { return saved.terrain == typed.terrain; });
    options.costs.push_back(typed);
  }
  if (!avoided_.empty() || !avoided_map_.empty()) options.avoid = avoided_cells(grid, ruler);
  if (!extras_.empty()) options.extra_costs = extra_costs_of(extras_, grid, ruler);
  if (!stops_.empty()) options.stop.clear();
  for (const Place& place : stops_) options.stop.push_back(ruler.cell(place, "the stop"));
  for_each_option([&]<class Value>(const Option<Value>& option) {
    if (!has(option.name)) return;
    if constexpr (std::is_same_v<Value, double>) {
      const double value = option.get(typed_);
      option.set(options, option.unit == OptionUnit::cells ? ruler.to_cells(value) : value);
    } else if constexpr (std::is_same_v<Value, ClimbCost>) {
      const ClimbCost cost = option.get(typed_);
      option.set(options, {ruler.to_cells(cost.up), ruler.to_cells(cost.down)});
    } else if constexpr (!std::ranges::range<Value>) {
      option.set(options, option.get(typed_));
    }
  });
  if (has("wall_range") && options.wall_cost == 0)
    throw UsageError("--wall-range is the reach of a cost: add --wall-cost");
}

}  // namespace taut::cli
