#include "map_arguments.hpp"

#include <fmt/core.h>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>

#include "console.hpp"
#include "readers.hpp"
#include "taut/maps/shape.hpp"

namespace taut::cli {
namespace {

constexpr std::string_view unknown_readings[] = {"blocked", "free"};

Reader read_unknown(float& cost) {
  Reader reader = [&cost](const std::string& text) {
    const std::string word = lower_case(text);
    if (word != "free" && word != "blocked" && !to_number<float>(word))
      throw expected("blocked, free or a cost", text);
    cost = word == "free" ? 1 : to_cost(word);
  };
  reader.choices = unknown_readings;
  return reader;
}

Reader read_table_value(std::vector<double>& values) {
  return [&values](const std::string& text) {
    const std::optional<double> value = to_number<double>(text);
    if (!value) throw expected("one of the table's values, such as 0 or 100", text);
    values.push_back(*value);
  };
}

/// "3=12.5".
Reader read_value_cost(std::vector<ValueCost>& costs) {
  return [&costs](const std::string& text) {
    const std::size_t equals = text.find('=');
    const std::optional<double> value = to_number<double>(text.substr(0, equals));
    if (!value || equals == std::string::npos) throw expected("a value and its cost, such as 2=5", text);
    costs.push_back({*value, to_cost(text.substr(equals + 1))});
  };
}

Reader read_zero_cost(std::optional<float>& cost) {
  return [&cost](const std::string& text) { cost = to_cost(text); };
}

/// "100,-1".
Reader read_speed_mask(std::optional<SpeedMask>& mask) {
  return [&mask](const std::string& text) {
    const std::vector<std::string> parts = split_at_commas(text);
    const auto base = parts.size() == 2 ? to_number<double>(parts[0]) : std::nullopt;
    const auto multiplier = base ? to_number<double>(parts[1]) : std::nullopt;
    if (!base || !multiplier) throw expected("the speed filter's base and multiplier, such as 100,-1", text);
    mask = SpeedMask{*base, *multiplier};
  };
}

/// "3,7,10-14".
Reader read_tiles(std::vector<std::uint32_t>& tiles) {
  return [&tiles](const std::string& text) {
    constexpr std::uint32_t most_tiles = 1 << 20;
    for (const std::string& item : split_at_commas(text)) {
      const std::size_t dash = item.find('-');
      const auto first = to_number<std::uint32_t>(item.substr(0, dash));
      const auto last = dash == std::string::npos ? first : to_number<std::uint32_t>(item.substr(dash + 1));
      if (!first || !last || *last < *first || tiles.size() + (*last - *first) > most_tiles)
        throw expected("tile ids, such as 3,7,10-14", text);
      for (std::uint32_t offset = 0; offset <= *last - *first; ++offset) tiles.push_back(*first + offset);
    }
  };
}

Reader read_word(std::string& target) {
  return [&target](const std::string& text) {
    if (text.empty()) throw expected("a name", text);
    target = text;
  };
}

std::string spell_as_flag(const std::string& option, const std::string& value) {
  return fmt::format("--{} {}", option == "zero_cost" ? "zero-cost" : option, value);
}

LoadedMap load_with_flags(const std::filesystem::path& file, LoadOptions options) {
  if (options.table.costmap) std::swap(options.unknown_cost, options.table.costmap_options.unknown_cost);
  try {
    return load_map(file, options);
  } catch (const FileError& error) {
    throw std::runtime_error(respell_options(error.what(), spell_as_flag));
  }
}

}  // namespace

void MapArguments::declare(std::vector<Argument>& arguments) {
  TiledOptions& tiled = options.tiled;
  const Reader add_layer = [&tiled](const std::string& text) {
    read_word(tiled.layers.emplace_back()).take(text);
  };
  const Reader read_threshold = [&image = options.image](const std::string& text) {
    read_count(image.threshold.emplace(), 0, 255).take(text);
  };
  add_group(
      arguments, "Map options",
      {
          {"--heights", "FILE",
           "Each cell's height: a CSV, GeoTIFF, ASC, NumPy, PNG or PGM raster of the map's size",
           read_file_name(heights)},
          {"--hex", "LAYOUT", "The cells are hexes: " + one_of(names<HexLayout>), read_name<HexLayout>(hex)},
          {"--wrap", "AXES", "A step over the border comes in opposite: " + one_of(names<Wrap>),
           read_name<Wrap>(wrap)},
          {"--unknown", "COST", "A robot's unknown cells: blocked (the default), free, or a cost",
           read_unknown(options.unknown_cost)},
          {"--speed-mask", "BASE,MULT",
           "A ROS map: a Nav2 speed mask, with its filter's numbers, such as 100,-1",
           read_speed_mask(options.speed_mask)},
          {"--threshold", "GRAY", "An image: grays below this are walls (default: 128)", read_threshold},
          {"--gray-costs", "", "An image: costs rise from 1 at white to 100 near black",
           read_flag(options.image.as_costs)},
          {"--blocked", "VALUE", "A table or LDtk: the value that marks a wall; repeat it for others",
           read_table_value(options.table.blocked), false, true},
          {"--zero-cost", "COST", "A table: what a 0 costs", read_zero_cost(options.table.zero_cost)},
          {"--free", "VALUE", "A table: the value that is free, all else being walls; repeat it for others",
           read_table_value(options.table.free), false, true},
          {"--value-cost", "VALUE=COST",
           "A table of classes, or LDtk: what a value costs; repeat it for others",
           read_value_cost(options.table.value_costs), false, true},
          {"--as-heights", "", "A table: it holds heights, and each cell with one costs 1",
           read_flag(options.table.as_heights)},
          {"--costmap", "KIND", "A table: a robot's data, bottom row first: nav2 or occupancy",
           read_name<CostmapKind>(options.table.costmap)},
          {"--level", "NAME", "LDtk: the level to read", read_word(options.level)},
          {"--layer", "NAME", "Tiled or LDtk: the layer that holds the walls; repeat it for others",
           add_layer, false, true},
          {"--tiles", "IDS", "Tiled: the tiles that are walls, such as 3,7,10-14", read_tiles(tiled.tiles),
           false, true},
          {"--property", "NAME[=VALUE]", "Tiled: the property that makes a tile a wall",
           read_word(tiled.property)},
          {"--collision", "", "Tiled: the tiles' collision shapes are walls", read_flag(tiled.collision)},
          {"--cost-property", "NAME", "Tiled: the property that holds costs (default: the tiles' cost)",
           read_word(tiled.cost_property)},
          {"--project", "FILE", "Tiled: the project that defines the classes (default: the nearest)",
           read_file_name(tiled.project)},
      });
}

void require_spared(const LoadedMap& map, std::vector<std::filesystem::path> outputs) {
  outputs.emplace_back();
  for (const std::filesystem::path& source : map.files) {
    outputs.back() = source;
    require_distinct(outputs);
  }
}

LoadedMap MapArguments::load(const std::filesystem::path& file,
                             std::vector<std::filesystem::path> others) const {
  LoadedMap map = load_with_flags(file, options);
  if (const auto error = reshape(map.grid, hex.value_or(map.grid.hex()), wrap.value_or(map.grid.wrap())))
    throw FileError(file, error->message());
  if (!heights.empty()) {
    map.grid.assign_heights(load_heights(heights, map.grid));
    map.files.push_back(heights);
  }
  require_spared(map, std::move(others));
  print_notes(map.notes);
  if (map.first_tile != Cell{} && map.stagger == HexLayout::none)
    fmt::print(stderr, "Cell 0,0 is Tiled's tile {},{}\n", map.first_tile.x, map.first_tile.y);
  return map;
}

void MapArguments::require_none() const {
  if (options != LoadOptions{} || !heights.empty() || hex || wrap)
    throw UsageError("the map options say how to read a file: name a map, or leave them out");
}

}  // namespace taut::cli
