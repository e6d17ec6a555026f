#include "maps/grid_rows.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <stdexcept>

#include "grid/agent_surface.hpp"
#include "grid/fail.hpp"
#include "taut/maps.hpp"

namespace taut {
namespace detail {
namespace {

/// Expands a row of bits into 1 for a free cell and `wall` for any other, through a table of four bits.
template <class Value>
std::span<const Value> expand_bits(const BitPlane& free, int y, Value wall, std::vector<Value>& row) {
  std::array<std::array<Value, 4>, 16> table{};
  for (unsigned bits = 0; bits < table.size(); ++bits) {
    for (unsigned i = 0; i < 4; ++i) table[bits][i] = (bits >> i) % 2 != 0 ? 1 : wall;
  }
  const auto width = static_cast<std::size_t>(free.width());
  row.resize(width + 3);
  const Word* const words = free.row(y);
  Value* const values = row.data();
  for (std::size_t x = 0; x < width; x += 4)
    std::memcpy(values + x, &table[(words[x / word_bits] >> x % word_bits) % 16], 4 * sizeof(Value));
  return {values, width};
}

/// Where a row is on the surface, if those of all floors are counted in one run.
int stacked_row(const Grid& grid, int row) {
  return grid.state().lattice().vertex({0, row % grid.height(), row / grid.height()}).y;
}

void require_one_value_per_cell(const Grid& grid, std::size_t count) {
  if (count != grid.state().lattice().cell_count())
    fail<std::invalid_argument>("there must be one value for each cell");
}

}  // namespace

bool has_any_terrain(std::span<const std::uint8_t> terrain) {
  std::uint8_t any = 0;
  for (const std::uint8_t kind : terrain) any |= kind;
  return any != 0;
}

std::optional<Grid> with_terrain(std::optional<Grid> grid, std::vector<std::uint8_t> terrain) {
  // Nothing has been derived from a new grid yet, so there is no edit to record.
  if (grid && has_any_terrain(terrain)) const_cast<GridState&>(grid->state()).terrain = std::move(terrain);
  return grid;
}

}  // namespace detail

std::span<const float> GridRows::costs(int y) {
  y = detail::stacked_row(grid_, y);
  const detail::Surface& surface = grid_.state().surface;
  if (surface.costs() == nullptr) return detail::expand_bits(surface.rows(), y, blocked, costs_);
  return {surface.costs() + surface.layout().id(0, y), static_cast<std::size_t>(grid_.width())};
}

std::span<const std::uint8_t> GridRows::whole_costs(int y) {
  const detail::Surface& surface = grid_.state().surface;
  if (surface.costs() == nullptr)
    return detail::expand_bits(surface.rows(), detail::stacked_row(grid_, y), wall, whole_costs_);
  const std::span<const float> row = costs(y);
  whole_costs_.resize(row.size());
  std::transform(row.begin(), row.end(), whole_costs_.begin(), [](float cost) {
    const auto whole = static_cast<std::uint8_t>(std::min<float>(cost, not_whole));
    const std::uint8_t free = cost == static_cast<float>(whole) ? whole : not_whole;
    return cost == blocked ? wall : free;
  });
  return whole_costs_;
}

std::span<const std::uint8_t> GridRows::terrain(int y) {
  const detail::GridState& state = grid_.state();
  no_terrain_.resize(static_cast<std::size_t>(grid_.width()));
  if (state.terrain.empty()) return no_terrain_;
  return {&state.terrain[state.row_major_index({0, detail::stacked_row(grid_, y)})], no_terrain_.size()};
}

UnknownCells count_unknown(const Grid& grid) {
  GridRows rows(grid);
  UnknownCells unknown;
  for (int y = 0; y < grid.height() * grid.floors(); ++y) {
    const std::span<const std::uint8_t> terrain = rows.terrain(y);
    if (std::memchr(terrain.data(), unknown_terrain, terrain.size()) == nullptr) continue;
    const std::span<const std::uint8_t> costs = rows.whole_costs(y);
    int all = 0;
    int free = 0;
    for (std::size_t x = 0; x < terrain.size(); ++x) {
      const int is_unknown = terrain[x] == unknown_terrain ? 1 : 0;
      all += is_unknown;
      free += costs[x] != GridRows::wall ? is_unknown : 0;
    }
    unknown = {unknown.all + all, unknown.free + free};
  }
  return unknown;
}

CellCounts count_cells(const Grid& grid) {
  const UnknownCells unknown = count_unknown(grid);
  const detail::Surface& surface = grid.state().surface;
  const auto free =
      static_cast<std::int64_t>(detail::cells_in(surface.layout().bounds()) - surface.wall_count());
  const auto walls = static_cast<std::int64_t>(grid.state().lattice().cell_count()) - free;
  return {
      .free = free - unknown.free, .blocked = walls - (unknown.all - unknown.free), .unknown = unknown.all};
}

void copy_costs(const Grid& grid, std::span<float> costs, const Options& agent) {
  detail::require_one_value_per_cell(grid, costs.size());
  detail::AgentSurface surface(grid.state(), detail::valid_agent(agent), {});
  surface.derive_all();
  std::vector<float> buffer;
  float* row = costs.data();
  for (int number = 0; number < grid.height() * grid.floors(); ++number, row += grid.width()) {
    const int y = detail::stacked_row(grid, number);
    const std::span<const float> open = detail::expand_bits(*surface->ground().open, y, blocked, buffer);
    if (surface->costs() == nullptr) {
      std::memcpy(row, open.data(), open.size_bytes());
    } else {
      // `open` is infinite where the agent cannot stand, so the product blocks such a cell whatever its cost.
      const float* const own = surface->costs() + surface->layout().id(0, y);
      for (std::size_t x = 0; x < open.size(); ++x) row[x] = open[x] * own[x];
      for (std::size_t x = 0; x < open.size() && surface->cost_unit() != 1; ++x)
        row[x] = row[x] == blocked ? blocked : surface->shown_cost(row[x]);
    }
  }
}

void copy_terrain(const Grid& grid, std::span<std::uint8_t> terrain) {
  detail::require_one_value_per_cell(grid, terrain.size());
  const std::vector<std::uint8_t>& own = grid.state().terrain;
  if (own.empty()) {
    std::memset(terrain.data(), 0, terrain.size());
  } else {
    const auto width = static_cast<std::size_t>(grid.width());
    for (int row = 0; !terrain.empty(); ++row, terrain = terrain.subspan(width))
      std::memcpy(terrain.data(), &own[grid.state().row_major_index({0, detail::stacked_row(grid, row)})],
                  width);
  }
}

}  // namespace taut
