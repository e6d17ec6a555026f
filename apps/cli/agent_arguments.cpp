#include "agent_arguments.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bitset>
#include <cctype>
#include <cstdint>
#include <string>

#include "readers.hpp"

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

}  // namespace

void AgentArguments::declare(std::vector<Argument>& arguments) {
  add_group(arguments, "Agent options",
            {
                {"--cost", "T=COST", "What a terrain costs, such as T=3 or S=blocked; repeat it for others",
                 read_terrain_cost(costs_), false, true},
                {"--radius", "R", "Keep this far from every wall", read_amount(radius_)},
                {"--size", "N", "Move a unit of N×N cells, placed by its top-left cell",
                 read_count(size_, 1, Grid::max_side)},
                {"--wall-cost", "W",
                 "Prefer the middle of corridors: a cell by a wall costs up to 1 + W times as much",
                 read_amount(wall_cost_)},
                {"--wall-range", "D", "How far that cost reaches beyond the radius (default: 4 cells)",
                 read_amount(wall_range_)},
                {"--avoid", "X,Y", "Treat this cell as a wall; repeat it for others", read_places(avoided_),
                 false, true},
            });
}

void AgentArguments::describe(const Grid& grid, const Ruler& ruler, Options& options) const {
  options.wall_cost = wall_cost_.value_or(options.wall_cost);
  if (wall_range_ && options.wall_cost == 0)
    throw UsageError("--wall-range is the reach of a cost: add --wall-cost");
  require_terrains(grid, costs_);
  for (const TerrainCost& typed : costs_) {
    std::erase_if(options.costs, [&](TerrainCost saved) { return saved.terrain == typed.terrain; });
    options.costs.push_back(typed);
  }
  if (radius_) options.radius = ruler.to_cells(*radius_);
  options.size = size_.value_or(options.size);
  if (wall_range_) options.wall_range = ruler.to_cells(*wall_range_);
  if (!avoided_.empty()) options.avoid.clear();
  for (const Place& place : avoided_) options.avoid.push_back(ruler.cell(place, "the avoided cell"));
}

}  // namespace taut::cli
