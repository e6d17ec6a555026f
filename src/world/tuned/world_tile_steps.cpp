#include "world/tuned/world_tile_steps.hpp"

#include <algorithm>

namespace taut::detail {
namespace {

/// Calls `visit(item, at)` for the items on the cells of an area. They are in order of `id_of(item)`.
template <class Item>
void for_each_in_area(std::span<const Item> items, const Layout& layout, Rect area, auto id_of, auto visit) {
  const auto first_from = [&](auto begin, Id id) {
    return std::partition_point(begin, items.end(), [&](const Item& item) { return id_of(item) < id; });
  };
  for (auto item = first_from(items.begin(), layout.id(area.x, area.y)); item != items.end();) {
    const Vertex at = layout.vertex(id_of(*item));
    if (at.y >= bottom_of(area)) return;
    if (at.x >= area.x && at.x < right_of(area)) {
      visit(*item++, at);
    } else {
      item = first_from(item, layout.id(area.x, at.x < area.x ? at.y : at.y + 1));
    }
  }
}

constexpr Id id_of_place(const Place& place) { return place.id; }

auto note_if_gained(const TileFlood::Gains& gains, std::vector<Vertex>& found) {
  return [&](const auto& /*item*/, Vertex at) {
    if (has(gains.vertices[at.y - gains.origin.y], static_cast<Direction>(at.x - gains.origin.x)))
      found.push_back(at);
  };
}

bool has_seam(const Lattice& lattice, Rect area) {
  const int top = lattice.cell({0, area.y}).y;
  return (lattice.wraps_x() && (area.x == 0 || right_of(area) == lattice.width)) ||
         (lattice.wraps_y() && (top == 0 || top + area.height >= lattice.height));
}

}  // namespace

TileSteps WorldTileSteps::bind(const WorldSpace& space, bool is_reversed, Id seed) {
  space_ = &space;
  is_reversed_ = is_reversed;
  seed_ = seed;
  (is_reversed ? space.prices().reversed() : space.prices()).describe(*this);
  const Lattice& lattice = space.ground().lattice;
  for (unsigned parity = 0; parity < 2 && lattice.is_hex() && lattice.hex != hex_; ++parity) {
    for (Directions sides = 0; sides <= all_directions; ++sides) {
      offsets_[parity][sides] = 0;
      for (Directions left = sides; left != 0;)
        offsets_[parity][sides] |= only(lattice.offset(parity, take_first(left)));
    }
  }
  hex_ = lattice.hex;

  const Surface& surface = *space.ground().surface;
  TileSteps steps;
  steps.layout = surface.layout();
  steps.costs = surface.is_uniform() ? nullptr : surface.costs();
  steps.least_cost = surface.cost_range().least;
  steps.directed = this;
  return steps;
}

void WorldTileSteps::read_entries(Vertex origin, TileBytes& entries) const {
  const Layout& layout = space_->layout();
  const Lattice& lattice = space_->ground().lattice;
  const Rect area = area_of_tile(origin);
  const std::uint16_t* const table = space_->ground().steps->table(!is_reversed_);
  for (int y = 0; y < area.height; ++y) {
    const std::uint16_t* const words = table + layout.id(origin.x, origin.y + y);
    std::uint8_t* const row = entries[y].data();
    for (int x = 0; x < tile_side; ++x) row[x] = static_cast<std::uint8_t>(words[x]);
    if (!lattice.is_hex()) continue;
    const auto& even = offsets_[lattice.parity({origin.x, origin.y + y})];
    const auto& odd = offsets_[lattice.parity({origin.x + 1, origin.y + y})];
    for (int x = 0; x < tile_side; x += 2) {
      row[x] = even[row[x]];
      row[x + 1] = odd[row[x + 1]];
    }
  }
  for_each_in_area(space_->stops().all(), layout, area, id_of_place, [&](const Place& stop, Vertex at) {
    for (Direction side = 0; side < direction_count && stop.id != seed_; ++side) {
      const Vertex next = at.step(side);
      if (holds(area, {next.x, next.y}))
        entries[next.y - origin.y][next.x - origin.x] &= ~only(opposite(side));
    }
  });
}

void WorldTileSteps::find_places(const TileFlood::Gains& gains, const Places& places,
                                 std::vector<Vertex>& found) const {
  for_each_in_area(places.all(), space_->layout(), area_of_tile(gains.origin), id_of_place,
                   note_if_gained(gains, found));
}

void WorldTileSteps::find_leaps(const TileFlood::Gains& gains, std::vector<Vertex>& found) const {
  const WorldSteps& steps = *space_->ground().steps;
  const Rect area = area_of_tile(gains.origin);
  for_each_in_area(
      steps.links(is_reversed_).arcs(), steps.layout(), area,
      [](const LinkTable::Arc& arc) { return arc.from; }, note_if_gained(gains, found));
  if (!has_seam(steps.lattice(), area)) return;
  gains.for_each([&](Vertex at) {
    if ((steps.table(false)[steps.layout().id(at)] & WorldSteps::is_on_seam) != 0) found.push_back(at);
  });
}

}  // namespace taut::detail
