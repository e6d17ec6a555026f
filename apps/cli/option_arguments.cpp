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
  const int width = grid.width();
  for (int y = 0; y < grid.height() && std::ranges::any_of(costs, is_missing); ++y) {
    for (int x = 0; x < width; ++x) present[grid.terrain({x, y})] = true;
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

UnitSize to_unit_size(const std::string& text, const OptionRange& range) {
  const std::size_t times = text.find_first_of("xX");
  const int width = to_number<int>(text.substr(0, times)).value_or(0);
  const int height = times == std::string::npos ? width : to_number<int>(text.substr(times + 1)).value_or(0);
  if (!range.holds(width) || !range.holds(height)) {
    throw expected(fmt::format("a whole number from {:.0f} to {:.0f}, or a width and a height such as 3x1",
                               range.least, range.most),
                   text);
  }
  return {width, height};
}

/// The walls of a map of the grid's size.
std::vector<Cell> walls_of(const std::filesystem::path& file, const Grid& grid) {
  const Grid marks = load_map(file).grid;
  if (marks.width() != grid.width() || marks.height() != grid.height()) {
    throw UsageError(fmt::format("--avoid-map: {} is {}×{}, but the map is {}×{}", file.string(),
                                 marks.width(), marks.height(), grid.width(), grid.height()));
  }
  std::vector<float> costs(static_cast<std::size_t>(grid.width()) * grid.height());
  copy_costs(marks, costs);
  std::vector<std::uint8_t> mask(costs.size());
  std::ranges::transform(costs, mask.begin(), [](float cost) { return cost == blocked; });
  return cells_in_mask(grid.width(), mask);
}

/// The value's reader, and its help. Names to choose from speak for themselves.
template <class Value>
std::pair<Reader, std::string> reader_for(const Option<Value>& option, Options& typed) {
  const std::string help(option.help);
  if constexpr (std::is_same_v<Value, UnitSize>) {
    return {[&](const std::string& text) { option.set(typed, to_unit_size(text, option.range)); }, help};
  } else if constexpr (Value& value = typed.*option.member; std::is_same_v<Value, bool>) {
    return {read_flag(value), help};
  } else if constexpr (std::is_same_v<Value, double>) {
    const char* const unit = option.unit == OptionUnit::cells ? " cells" : "";
    return {read_amount(value), value == 0 ? help : fmt::format("{} (default: {:g}{})", help, value, unit)};
  } else if constexpr (std::is_same_v<Value, std::uint64_t>) {
    return {read_count<Value>(value, 0), help};
  } else if constexpr (std::is_same_v<Value, std::vector<TerrainCost>>) {
    return {read_terrain_cost(value), help + ", such as T=3 or S=blocked"};
  } else {
    return {read_name<Value>(value), fmt::format("{} (default: {})", one_of(names<Value>), name(value))};
  }
}

}  // namespace

template <class Value>
Argument OptionArguments::argument_for(const Option<Value>& option) {
  constexpr bool is_costs = std::is_same_v<Value, std::vector<TerrainCost>>;
  constexpr bool is_cells = std::is_same_v<Value, std::vector<Cell>>;
  auto [read, help] = [&]() -> std::pair<Reader, std::string> {
    if constexpr (is_cells) {
      return {read_places(avoided_), std::string(option.help)};
    } else {
      return reader_for(option, typed_);
    }
  }();
  read.take = [this, &option, take = read.take](const std::string& text) {
    take(text);
    given_.insert(option.name);
  };
  std::string flag = is_costs ? "--cost" : "--" + std::string(option.name);
  std::ranges::replace(flag, '_', '-');
  return {flag, std::string(option.symbol), help, read, false, is_costs || is_cells};
}

void OptionArguments::declare(std::vector<Argument>& arguments, OptionTopic topic,
                              OptionSupport OptionFacts::*user) {
  const std::string heading = topic == OptionTopic::agent ? "Agent options" : "Search options";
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
  for_each_option([&]<class Value>(const Option<Value>& option) {
    if (!has(option.name)) return;
    if constexpr (std::is_same_v<Value, double>) {
      const double value = option.get(typed_);
      option.set(options, option.unit == OptionUnit::cells ? ruler.to_cells(value) : value);
    } else if constexpr (!std::ranges::range<Value>) {
      option.set(options, option.get(typed_));
    }
  });
  if (has("wall_range") && options.wall_cost == 0)
    throw UsageError("--wall-range is the reach of a cost: add --wall-cost");
}

}  // namespace taut::cli
