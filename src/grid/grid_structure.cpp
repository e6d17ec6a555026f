// The part of `Grid` that is about its `Structure`.

#include <algorithm>
#include <cmath>

#include "grid/grid_state.hpp"
#include "grid/require.hpp"
#include "taut/grid.hpp"

namespace taut {
namespace {

using detail::Direction;
using detail::Lattice;
using detail::require;
using detail::Vertex;

Vertex vertex_inside(const Grid& grid, Cell cell) {
  require(grid.contains(cell), "an edit must lie inside the grid");
  return grid.state().lattice().vertex(cell);
}

Direction valid_side(const Grid& grid, Compass side) {
  const auto direction = static_cast<Direction>(side);
  const HexLayout hex = grid.hex();
  require(side < Compass::none && detail::has(grid.state().lattice().sides(), direction),
          hex == HexLayout::none    ? "a square has the sides n, e, s and w"
          : detail::is_in_rows(hex) ? "a hex in a row has the sides ne, e, se, sw, w and nw"
                                    : "a hex in a column has the sides n, ne, se, s, sw and nw");
  return direction;
}

void require_valid_link(const Grid& grid, const Link& link) {
  require(grid.contains(link.from) && grid.contains(link.to), "both ends of a link must lie inside the grid");
  require(link.cost >= 0 && link.cost <= std::numeric_limits<float>::max(),
          "a link's cost must be a finite number, 0 or more");
}

void require_link_number(const Grid& grid, std::size_t number) {
  require(number < grid.links().size(), "the grid has no link with this number");
}

/// An index, and whatever else follows the surface, must see that the steps have changed.
void note_structure_edit(detail::GridState& state, bool has_changed = true) {
  if (!has_changed) return;
  state.surface.note_edit({0, 0, 1, 1});
  ++state.version;
}

void set_shape(detail::GridState& state, HexLayout hex, Wrap wrap) {
  require(hex <= HexLayout::even_q && wrap <= Wrap::xy, "there is no such hex layout or wrap");
  const Lattice shape{state.lattice().width, state.lattice().height, 1, hex, wrap};
  const bool has_odd_seam = detail::is_in_rows(hex) ? shape.wraps_y() && shape.height % 2 != 0
                                                    : shape.wraps_x() && shape.width % 2 != 0;
  require(!shape.is_hex() || !has_odd_seam,
          "hexes wrap across their rows or columns only if the number of those is even");
  note_structure_edit(state, state.structure.set_shape(hex, wrap));
}

/// `to` is a new grid of the same shape, so nothing needs to hear of the terrains.
void copy_floor(const Grid& from, int floor, detail::GridState& to, int new_floor) {
  const detail::GridState& source = from.state();
  const Rect area = to.lattice().stacked({0, 0, from.width(), from.height()}, new_floor);
  const int shift = source.lattice().vertex({0, 0, floor}).y - area.y;
  to.surface.update(area, [&](int x, int y) { return source.surface.cost({x, y + shift}); });
  if (!source.terrain.empty()) to.terrain.resize(detail::cells_in(to.surface.layout().bounds()));
  for (int y = area.y; y < detail::bottom_of(area); ++y) {
    const std::size_t first = source.row_major_index({0, y + shift});
    if (!source.terrain.empty())
      std::copy_n(&source.terrain[first], area.width, &to.terrain[to.row_major_index({0, y})]);
    if (const float* const heights = source.structure.heights()) {
      to.structure.set_heights(
          {0, y}, {heights + source.surface.layout().id(0, y + shift), static_cast<std::size_t>(area.width)});
    }
    for (int x = 0; x < area.width && !source.covered.empty(); ++x) {
      if (!source.surface.is_free({x, y + shift}))
        to.covered.cover(to.row_major_index({x, y}),
                         source.covered.beneath(first + static_cast<std::size_t>(x)));
    }
    for (int x = 0; x < area.width && source.structure.has_closed_sides(); ++x) {
      for (detail::Directions left = to.lattice().sides(); left != 0;) {
        const Direction side = detail::take_first(left);
        const Passage passage = source.structure.passage({x, y + shift}, side);
        if (passage != Passage::open) to.structure.set_passage({x, y}, side, passage);
      }
    }
  }
}

}  // namespace

Grid Grid::from_floors(std::span<const Grid> floors) {
  require(!floors.empty(), "a grid has 1 floor or more");
  const Grid& first = floors.front();
  int count = 0;
  for (const Grid& grid : floors) {
    require(grid.width() == first.width() && grid.height() == first.height(),
            "all floors must have one size");
    require(grid.hex() == first.hex() && grid.wrap() == first.wrap(),
            "all floors must have one hex layout and wrap");
    count = std::min(count + grid.floors(), max_side);
  }
  Grid whole(first.width(), first.height(), count);
  set_shape(*whole.state_, first.hex(), first.wrap());
  int base = 0;
  for (const Grid& grid : floors) {
    for (int floor = 0; floor < grid.floors(); ++floor) copy_floor(grid, floor, *whole.state_, base + floor);
    for (Link link : grid.links()) {
      link.from.floor += base;
      link.to.floor += base;
      whole.add_link(link);
    }
    base += grid.floors();
  }
  return whole;
}

Grid Grid::floor(int number) const {
  require(number >= 0 && number < floors(), "the grid has no floor with this number");
  Grid copy(width(), height());
  set_shape(*copy.state_, hex(), wrap());
  copy_floor(*this, number, *copy.state_, 0);
  return copy;
}

bool Grid::is_flat() const { return state_->structure.is_flat(); }
HexLayout Grid::hex() const { return state_->lattice().hex; }
Wrap Grid::wrap() const { return state_->lattice().wrap; }

void Grid::set_hex(HexLayout layout) {
  require(layout == hex() || !state_->structure.has_closed_sides(),
          "choose the hex layout before closing any side");
  set_shape(*state_, layout, wrap());
}

void Grid::set_wrap(Wrap wrap) { set_shape(*state_, hex(), wrap); }

std::optional<Cell> Grid::neighbor(Cell cell, Compass side) const {
  const Lattice& lattice = state_->lattice();
  const auto direction = static_cast<Direction>(side);
  if (!contains(cell) || side >= Compass::none ||
      (lattice.is_hex() && !detail::has(lattice.sides(), direction)))
    return std::nullopt;
  const std::optional<Vertex> next = lattice.neighbor(lattice.vertex(cell), direction);
  return next ? std::optional(lattice.cell(*next)) : std::nullopt;
}

Passage Grid::side(Cell cell, Compass side) const {
  const Direction direction = valid_side(*this, side);
  return contains(cell) ? state_->structure.passage(state_->lattice().vertex(cell), direction)
                        : Passage::open;
}

void Grid::set_side(Cell cell, Compass side, Passage passage) {
  require(passage <= Passage::wall, "there is no such passage");
  note_structure_edit(
      *state_, state_->structure.set_passage(vertex_inside(*this, cell), valid_side(*this, side), passage));
}

std::vector<ClosedSide> Grid::closed_sides() const {
  const Lattice& lattice = state_->lattice();
  std::vector<ClosedSide> sides;
  for (int y = 0; y < lattice.stacked_height() && state_->structure.has_closed_sides(); ++y) {
    for (int x = 0; x < lattice.width; ++x) {
      for (detail::Directions left = lattice.sides(); left != 0;) {
        const Direction side = detail::take_first(left);
        const Passage passage = state_->structure.passage({x, y}, side);
        const bool is_own = passage == Passage::out || (passage == Passage::wall && side < detail::west);
        if (is_own || (passage != Passage::open && !lattice.neighbor({x, y}, side)))
          sides.push_back({lattice.cell({x, y}), static_cast<Compass>(side), passage});
      }
    }
  }
  return sides;
}

std::span<const Link> Grid::links() const { return state_->structure.links(); }

std::size_t Grid::add_link(const Link& link) {
  require_valid_link(*this, link);
  state_->structure.splice_link(links().size(), false, &link);
  note_structure_edit(*state_);
  return links().size() - 1;
}

void Grid::set_link(std::size_t number, const Link& link) {
  require_link_number(*this, number);
  require_valid_link(*this, link);
  if (links()[number] == link) return;
  state_->structure.splice_link(number, true, &link);
  note_structure_edit(*state_);
}

void Grid::enable_link(std::size_t number, bool is_enabled) {
  require_link_number(*this, number);
  Link link = links()[number];
  link.is_enabled = is_enabled;
  set_link(number, link);
}

void Grid::remove_link(std::size_t number) {
  require_link_number(*this, number);
  state_->structure.splice_link(number, true, nullptr);
  note_structure_edit(*state_);
}

float Grid::height_at(Cell cell) const {
  return contains(cell) ? state_->structure.height(state_->lattice().vertex(cell)) : 0;
}

std::vector<float> Grid::heights() const {
  std::vector<float> all;
  const float* const stored = state_->structure.heights();
  for (int row = 0; row < height() * floors() && stored != nullptr; ++row) {
    const float* const first =
        stored + state_->surface.layout().id(state_->lattice().vertex({0, row % height(), row / height()}));
    all.insert(all.end(), first, first + width());
  }
  if (std::all_of(all.begin(), all.end(), [](float height) { return height == 0; })) all.clear();
  return all;
}

void Grid::set_height(Cell cell, float height) {
  require(std::isfinite(height), "a height must be a finite number");
  if (state_->structure.set_heights(vertex_inside(*this, cell), {&height, 1})) ++state_->version;
}

void Grid::assign_heights(std::span<const float> heights) {
  require(heights.size() == state_->lattice().cell_count(), "there must be one value for each cell");
  require(std::all_of(heights.begin(), heights.end(), [](float height) { return std::isfinite(height); }),
          "a height must be a finite number");
  const auto length = static_cast<std::size_t>(width());
  for (int row = 0; !heights.empty(); ++row, heights = heights.subspan(length)) {
    const Vertex first = state_->lattice().vertex({0, row % height(), row / height()});
    if (state_->structure.set_heights(first, heights.first(length))) ++state_->version;
  }
}

}  // namespace taut
