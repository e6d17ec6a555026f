#include "taut/grid.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "grid/grid_state.hpp"
#include "grid/require.hpp"

namespace taut {
namespace {

using detail::GridState;
using detail::require;

void require_valid_costs(std::span<const float> costs) {
  unsigned is_invalid = 0;
  for (const float cost : costs) is_invalid |= cost > 0 ? 0U : 1U;
  require(is_invalid == 0, "a cost must be a positive number, or taut::blocked");
}

std::unique_ptr<GridState> blocked_state(int width, int height, int floors = 1) {
  require(Grid::fits(width, height), "a grid has 1 to 32768 cells a side, and at most 2^28 in all");
  require(Grid::fits(width, height, floors),
          "a grid has 1 floor or more, with at most 32768 rows and 2^28 cells on all of them together");
  return std::make_unique<GridState>(detail::Lattice{width, height, floors});
}

void require_one_for_each_cell(const GridState& state, std::size_t count) {
  require(count == state.lattice().cell_count(), "there must be one value for each cell");
}

/// Gives a cell a terrain, and says whether that changed it.
bool set_terrain(GridState& state, Cell cell, std::uint8_t terrain) {
  if (state.terrain_at(cell) == terrain) return false;
  state.terrain.resize(detail::cells_in(state.surface.layout().bounds()));
  state.terrain[state.row_major_index(cell)] = terrain;
  return true;
}

/// Gives the area on the surface.
Rect require_inside(const Grid& grid, Rect area, int floor) {
  require(area.x >= 0 && area.y >= 0 && area.width >= 0 && area.height >= 0 &&
              area.width <= grid.width() - area.x && area.height <= grid.height() - area.y && floor >= 0 &&
              floor < grid.floors(),
          "an edit must lie inside the grid");
  return grid.state().lattice().stacked(area, floor);
}

/// Whether no cell has ever had a terrain, or a cost other than 1.
bool is_plain(const GridState& state) { return state.terrain.empty() && state.surface.costs() == nullptr; }

/// Call it before a cell gets a new cost.
void update_covered(GridState& state, Cell cell, float new_cost) {
  const std::size_t index = state.row_major_index(cell);
  if (new_cost != blocked) {
    state.covered.uncover(index);
  } else if (state.surface.is_free(cell)) {
    state.covered.cover(index, {state.surface.cost(cell), state.terrain_at(cell)});
  }
}

/// Up to four terrains of one cost. Comparing with them takes many cells at once, which a table cannot.
class FewTerrains {
 public:
  FewTerrains(const Legend& legend, float cost) {
    std::size_t count = 0;
    for (std::size_t terrain = 0; terrain < legend.size() && count < terrains_.size(); ++terrain) {
      if (legend[terrain] == cost) std::fill(terrains_.begin() + count++, terrains_.end(), terrain);
    }
    has_any_ = count != 0 ? 1 : 0;
  }

  [[nodiscard]] std::uint8_t count(std::uint8_t terrain) const {
    std::uint8_t found = 0;
    for (const std::uint8_t own : terrains_) found |= terrain == own ? 1 : 0;
    return found & has_any_;
  }

 private:
  std::array<std::uint8_t, 4> terrains_{};
  std::uint8_t has_any_;
};

/// Lays the free cells of a map that has a few kinds of walls and of cells of cost 1, and says whether it is
/// one.
bool initialize_plain_terrain(detail::Surface& surface, std::span<const std::uint8_t> terrain,
                              const Legend& legend) {
  const FewTerrains floors(legend, 1);
  const FewTerrains walls(legend, blocked);
  std::uint8_t is_plain = 1;
  for (const std::uint8_t kind : terrain) is_plain &= floors.count(kind) | walls.count(kind);
  if (is_plain != 0)
    surface.initialize_free([=](std::size_t cell) { return floors.count(terrain[cell]) != 0; });
  return is_plain != 0;
}

}  // namespace

Grid::Grid(std::unique_ptr<GridState> state) : state_(std::move(state)) {}

Grid::Grid(int width, int height, int floors) : state_(blocked_state(width, height, floors)) {
  state_->surface.initialize_free([](std::size_t) { return true; });
  const detail::Lattice& lattice = state_->lattice();
  for (int floor = 0; floor + 1 < floors; ++floor) {
    state_->surface.update(lattice.stacked({0, height, width, lattice.floor_pitch() - height}, floor),
                           [](int, int) { return blocked; });
  }
}

Grid Grid::from_costs(int width, int height, std::span<const float> costs) {
  auto state = blocked_state(width, height);
  require_one_for_each_cell(*state, costs.size());
  require_valid_costs(costs);
  state->surface.initialize_costs([&](int y) { return &costs[state->row_major_index({0, y})]; });
  return Grid(std::move(state));
}

std::optional<Grid> Grid::from_rows(int width, int height,
                                    const std::function<bool(int, std::span<float>)>& fill_row) {
  auto state = blocked_state(width, height);
  std::vector<float> row(static_cast<std::size_t>(width));
  const bool is_whole = state->surface.initialize_costs([&](int y) -> const float* {
    if (!fill_row(y, row)) return nullptr;
    require_valid_costs(row);
    return row.data();
  });
  return is_whole ? std::optional(Grid(std::move(state))) : std::nullopt;
}

Grid Grid::from_mask(int width, int height, std::span<const std::uint8_t> mask, bool marks_walls) {
  auto state = blocked_state(width, height);
  require_one_for_each_cell(*state, mask.size());
  require(std::memchr(mask.data(), 0, mask.size()) != nullptr ||
              std::equal(mask.begin() + 1, mask.end(), mask.begin()),
          "the mask has several values and no 0, so all cells would be alike: pass a comparison, such as "
          "tile != -1");
  state->surface.initialize_free([=](std::size_t cell) { return (mask[cell] == 0) == marks_walls; });
  return Grid(std::move(state));
}

Grid Grid::from_terrain(int width, int height, std::span<const std::uint8_t> terrain, const Legend& legend) {
  return from_terrain(width, height, std::vector(terrain.begin(), terrain.end()), legend);
}

Grid Grid::from_terrain(int width, int height, std::vector<std::uint8_t>&& terrain, const Legend& legend) {
  auto state = blocked_state(width, height);
  require_one_for_each_cell(*state, terrain.size());
  if (!initialize_plain_terrain(state->surface, terrain, legend)) {
    std::vector<float> row(static_cast<std::size_t>(width));
    state->surface.initialize_costs([&](int y) {
      const std::uint8_t* const kinds = &terrain[state->row_major_index({0, y})];
      std::transform(kinds, kinds + width, row.begin(), [&](std::uint8_t kind) { return legend[kind]; });
      require_valid_costs(row);
      return row.data();
    });
  }
  state->terrain = std::move(terrain);
  return Grid(std::move(state));
}

Grid::Grid(const Grid& other) : state_(std::make_unique<GridState>(*other.state_)) {}
Grid::Grid(Grid&& other) noexcept = default;
Grid::~Grid() = default;

Grid& Grid::operator=(const Grid& other) { return *this = Grid(other); }

Grid& Grid::operator=(Grid&& other) noexcept {
  if (state_ && other.state_) other.state_->version = std::max(state_->version, other.state_->version) + 1;
  state_ = std::move(other.state_);
  return *this;
}

int Grid::width() const { return state_->lattice().width; }
int Grid::height() const { return state_->lattice().height; }
int Grid::floors() const { return state_->lattice().floors; }
bool Grid::contains(Cell cell) const { return state_->lattice().contains(cell); }

bool Grid::is_free(Cell cell) const {
  return contains(cell) && state_->surface.is_free(state_->lattice().stacked(cell));
}

float Grid::cost(Cell cell) const {
  return contains(cell) ? state_->surface.cost(state_->lattice().stacked(cell)) : blocked;
}

bool Grid::is_uniform() const { return state_->surface.is_uniform(); }
std::uint64_t Grid::version() const { return state_->version; }

std::uint8_t Grid::terrain(Cell cell) const {
  return contains(cell) ? state_->terrain_at(state_->lattice().stacked(cell)) : 0;
}

void Grid::set_blocked(Cell cell, bool is_blocked) {
  if (is_blocked) {
    set_cost(cell, blocked);
  } else {
    unblock({cell.x, cell.y, 1, 1}, cell.floor);
  }
}

void Grid::unblock(Rect area, int floor) {
  area = require_inside(*this, area, floor);
  GridState& state = *state_;
  const bool has_changed = state.surface.update(area, [&](int x, int y) {
    if (state.surface.is_free({x, y})) return state.surface.cost({x, y});
    const detail::CoveredCells::Beneath covered = state.covered.uncover(state.row_major_index({x, y}));
    set_terrain(state, {x, y}, covered.terrain);
    return covered.cost;
  });
  if (has_changed) ++state.version;
}

void Grid::set_cost(Cell cell, float cost) { fill({cell.x, cell.y, 1, 1}, cost, 0, cell.floor); }

void Grid::fill(Rect area, float cost, std::uint8_t terrain, int floor) {
  area = require_inside(*this, area, floor);
  require_valid_costs({&cost, 1});
  bool has_terrain_changed = false;
  for (int y = area.y; y < detail::bottom_of(area) && (terrain != 0 || !is_plain(*state_)); ++y) {
    for (int x = area.x; x < detail::right_of(area); ++x) {
      update_covered(*state_, {x, y}, cost);
      has_terrain_changed |= set_terrain(*state_, {x, y}, terrain);
    }
  }
  if (has_terrain_changed) state_->surface.note_edit(area);
  if (state_->surface.update(area, [cost](int, int) { return cost; }) || has_terrain_changed)
    ++state_->version;
}

void Grid::assign(std::span<const float> costs) {
  require_one_for_each_cell(*state_, costs.size());
  require_valid_costs(costs);
  GridState& state = *state_;
  for (int floor = 0; floor < floors(); ++floor) {
    const Rect area = state.lattice().stacked({0, 0, width(), height()}, floor);
    const auto cost_at = [&](int x, int y) { return costs[state.row_major_index({x, y - area.y})]; };
    for (int y = area.y; y < detail::bottom_of(area) && !(state.terrain.empty() && state.covered.empty());
         ++y) {
      for (int x = 0; x < area.width; ++x) {
        if (cost_at(x, y) == state.surface.cost({x, y})) continue;
        set_terrain(state, {x, y}, 0);
        state.covered.uncover(state.row_major_index({x, y}));
      }
    }
    if (state.surface.update(area, cost_at)) ++state.version;
    costs = costs.subspan(detail::cells_in(area));
  }
}

}  // namespace taut
