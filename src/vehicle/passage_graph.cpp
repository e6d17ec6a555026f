#include "vehicle/passage_graph.hpp"

#include <algorithm>
#include <optional>

namespace taut::detail::driving {
namespace {

constexpr unsigned tile_side = WallMap::tile_side;

/// The cell beyond a side, by its number in a tile.
constexpr unsigned beyond(unsigned cell, Direction side) {
  return cell + static_cast<unsigned>(step_y[side]) * tile_side + static_cast<unsigned>(step_x[side]);
}

/// The sides of a cell that lie on the border of its block.
constexpr Directions border_sides(unsigned cell, int block_side) {
  const auto last = static_cast<unsigned>(block_side - 1);
  const unsigned x = cell & last;
  const unsigned y = cell / tile_side & last;
  return (x == last ? only(east) : 0) | (y == last ? only(south) : 0) | (x == 0 ? only(west) : 0) |
         (y == 0 ? only(north) : 0);
}

Vertex vertex_in_tile(int column, int row, unsigned cell) {
  return {column * WallMap::tile_side + static_cast<int>(cell % tile_side),
          row * WallMap::tile_side + static_cast<int>(cell / tile_side)};
}

}  // namespace

/// Where the disc has room in one tile.
class PassageGraph::Survey {
 public:
  Survey(WallMap& walls, const Settings& settings, int column, int row)
      : walls_(walls), settings_(settings), column_(column), row_(row) {
    const Rect points =
        overlap({column * side, row * side, side + 1, side + 1},
                {0, 0, walls.surface().layout().width() + 1, walls.surface().layout().height() + 1});
    for (int y = 0; y < points.height; ++y) {
      for (int x = 0; x < points.width; ++x)
        clearances_[static_cast<unsigned>(y * (side + 1) + x)] =
            static_cast<float>(walls.clearance(points.x + x, points.y + y));
    }
  }

  /// Whether the disc can go anywhere in the tile, and leave it anywhere.
  [[nodiscard]] bool is_open() const {
    float least = clearances_[0];
    for (const float clearance : clearances_) least = std::min(least, clearance);
    if (least < std::max(settings_.radius, 1.0)) return false;
    if (!settings_.heeds_one_way) return true;
    const Rect tiles = overlap({column_, row_, 2, 2}, walls_.tile_bounds());
    for (int row = tiles.y; row < bottom_of(tiles); ++row) {
      for (int column = tiles.x; column < right_of(tiles); ++column) {
        if (!walls_.runs(column, row).one_way.empty()) return false;
      }
    }
    return true;
  }

  /// The sides on which the center of the disc can lie.
  [[nodiscard]] Directions wide_sides(unsigned cell) {
    const float* const corner = &clearances_[cell + cell / tile_side];
    const Vertex at = vertex_in_tile(column_, row_, cell);
    // Between two corners with clearances a and b, no point has more than (a + b + 1) / 2.
    const auto least_sum = static_cast<float>(2 * (settings_.radius - WallMap::precision) - 1);
    if (least_sum <= 0 && !walls_.is_free({at.x + 0.5, at.y + 0.5})) return 0;
    const auto wide = [&](int right, int down, bool is_across, Direction direction) {
      const float* const first = corner + static_cast<std::ptrdiff_t>(down) * (side + 1) + right;
      const float a = first[0];
      const float b = first[is_across ? 1 : side + 1];
      const bool is_wide = a + b >= least_sum && (std::max(a, b) >= settings_.radius ||
                                                  has_room_on_side({at.x + right, at.y + down}, is_across));
      return is_wide ? only(direction) : 0;
    };
    return wide(0, 0, true, north) | wide(0, 0, false, west) | wide(1, 0, false, east) |
           wide(0, 1, true, south);
  }

  [[nodiscard]] Directions two_way_sides(unsigned cell, Directions sides) const {
    for (Directions left = walls_.structure().has_closed_sides() ? sides : 0; left != 0;) {
      const Direction direction = take_first(left);
      const Passage passage = walls_.structure().passage(vertex_in_tile(column_, row_, cell), direction);
      if (passage == Passage::wall || (passage != Passage::open && settings_.heeds_one_way))
        sides &= ~only(direction);
    }
    return sides;
  }

  /// Adds a cell to the part that is being gathered.
  void include(unsigned cell) {
    const Vertex at = vertex_in_tile(column_, row_, cell);
    if (walls_.surface().costs() != nullptr)
      least_cost_ = std::min(least_cost_, walls_.surface().cost({at.x, at.y}));
    most_clearance_ = std::max(most_clearance_, clearances_[cell + cell / tile_side]);
  }

  [[nodiscard]] Part finish_part(unsigned cell) {
    const Vertex at = vertex_in_tile(column_, row_, cell);
    const double cost = least_cost_ == blocked ? 1 : least_cost_ / settings_.least_cost;
    const double factor = settings_.wall_cost.factor(most_clearance_ - settings_.radius);
    least_cost_ = blocked;
    most_clearance_ = 0;
    return {cost * factor, static_cast<std::uint16_t>(at.x), static_cast<std::uint16_t>(at.y)};
  }

 private:
  /// The exact test, for the side from a grid point to the right or down.
  bool has_room_on_side(Vertex from, bool is_across) {
    const double radius = settings_.radius;
    double first = 0;  // of the part of the side that no wall is too near to
    double last = 1;
    const auto is_ruled_out_by = [&](const SideRun& run) {
      std::array along{run.x - from.x, run.x + run.width - from.x};
      std::array aside{run.y - from.y, run.y + run.height - from.y};
      if (!is_across) std::swap(along, aside);
      const double gap = std::max({0, aside[0], -aside[1]});
      if (gap >= radius) return false;
      const double half_chord = std::sqrt(radius * radius - gap * gap);
      if (along[0] <= 0) first = std::max(first, along[1] + half_chord);
      if (along[0] > 0) last = std::min(last, along[0] - half_chord);
      if (first > last) last_blocker_ = run;
      return first > last;
    };
    if (last_blocker_ && is_ruled_out_by(*last_blocker_)) return false;
    return !walls_.any_run_in(&WallMap::Tile::walls, {from.x - radius - 1, from.y - radius - 1},
                              {from.x + radius + 1, from.y + radius + 1}, is_ruled_out_by);
  }

  WallMap& walls_;
  const Settings& settings_;
  int column_;
  int row_;
  std::array<float, (tile_side + 1) * (tile_side + 1)> clearances_{};
  float least_cost_ = blocked;
  float most_clearance_ = 0;
  std::optional<SideRun> last_blocker_;  // it likely rules out the next side too
};

void PassageGraph::follow(const Settings& settings, bool knows_changes, std::span<const Rect> changed) {
  if (knows_changes && settings == settings_ && 2 * forgotten_count_ <= parts_.size()) {
    for (const Rect area : changed) {
      const Rect stale = walls_.tiles_under(area);
      const Rect around = overlap(grown(stale, 1), walls_.tile_bounds());
      for (int row = around.y; row < bottom_of(around); ++row) {
        for (int column = around.x; column < right_of(around); ++column)
          forget(column, row, holds(stale, {column, row}));
      }
    }
    return;
  }
  settings_ = settings;
  tiles_.assign(cells_in(walls_.tile_bounds()), {});
  parts_.clear();
  edges_.clear();
  forgotten_count_ = 0;
  labels_.resize(1);
  const auto block = static_cast<unsigned>(settings.block_side);
  for (unsigned cell = 0; cell < WallMap::tile_cells; ++cell) {
    labels_[0].part[cell] =
        static_cast<std::uint16_t>(cell / side / block * (side / block) + cell % side / block);
    labels_[0].wide_sides[cell] = orthogonals;
  }
}

void PassageGraph::forget(int column, int row, bool forgets_parts) {
  Tile& tile = tiles_[walls_.tile_index(column, row)];
  if (tile.first_node == none) return;
  if (forgets_parts || (tile.node_count != 0 && parts_[tile.first_node].first_edge != none))
    forgotten_count_ += tile.node_count;
  for (Node i = 0; i < tile.node_count; ++i) parts_[tile.first_node + i].first_edge = none;
  if (forgets_parts) tile.first_node = none;
}

void PassageGraph::derive_all() {
  for (int row = 0; row < walls_.tile_bounds().height; ++row) {
    for (int column = 0; column < walls_.tile_bounds().width; ++column) {
      if (const Tile& tile = labeled(column, row); tile.node_count != 0) edges(tile.first_node);
    }
  }
}

void PassageGraph::find_parts(int column, int row) {
  Survey survey(walls_, settings_, column, row);
  Tile& tile = tiles_[walls_.tile_index(column, row)];
  const auto first_node = static_cast<Node>(parts_.size());
  if (tile.labels == 0 && survey.is_open()) {
    const auto block = static_cast<unsigned>(settings_.block_side);
    const bool is_plain = walls_.surface().costs() == nullptr && settings_.wall_cost.weight == 0;
    for (unsigned y = 0; y < side; y += block) {
      for (unsigned x = 0; x < side; x += block) {
        for (unsigned i = 0; i < block * block && !is_plain; ++i)
          survey.include((y + i / block) * side + x + i % block);
        parts_.push_back(survey.finish_part(y * side + x));
      }
    }
  } else {
    if (tile.labels == 0) {
      labels_.emplace_back();
      tile.labels = static_cast<std::uint32_t>(labels_.size() - 1);
    }
    Labels& labels = labels_[tile.labels];
    labels.part.fill(no_label);
    for (unsigned cell = 0; cell < WallMap::tile_cells; ++cell)
      labels.wide_sides[cell] = static_cast<std::uint8_t>(survey.wide_sides(cell));
    std::array<unsigned, WallMap::tile_cells> stack{};
    for (unsigned seed = 0; seed < WallMap::tile_cells; ++seed) {
      if (labels.wide_sides[seed] == 0 || labels.part[seed] != no_label) continue;
      const auto label = static_cast<std::uint16_t>(parts_.size() - first_node);
      labels.part[seed] = label;
      stack[0] = seed;
      for (std::size_t size = 1; size != 0;) {
        const unsigned cell = stack[--size];
        survey.include(cell);
        const Directions inner = labels.wide_sides[cell] & ~border_sides(cell, settings_.block_side);
        for (Directions sides = survey.two_way_sides(cell, inner); sides != 0;) {
          const unsigned next = beyond(cell, take_first(sides));
          if (labels.wide_sides[next] == 0 || labels.part[next] != no_label) continue;
          labels.part[next] = label;
          stack[size++] = next;
        }
      }
      parts_.push_back(survey.finish_part(seed));
    }
  }
  tile.first_node = first_node;
  tile.node_count = static_cast<std::uint32_t>(parts_.size() - first_node);
}

void PassageGraph::join_parts(int column, int row) {
  const Tile tile = labeled(column, row);
  const Structure& structure = walls_.structure();
  edges_by_part_.resize(WallMap::tile_cells);
  for (Node i = 0; i < tile.node_count; ++i) edges_by_part_[i].clear();
  for (unsigned cell = 0; cell < WallMap::tile_cells; ++cell) {
    // A one-way side may join two parts of one block.
    Directions sides = labels_[tile.labels].wide_sides[cell];
    if (!settings_.heeds_one_way || tile.labels == 0) sides &= border_sides(cell, settings_.block_side);
    const std::uint16_t label = labels_[tile.labels].part[cell];
    const Vertex at = vertex_in_tile(column, row, cell);
    while (sides != 0) {
      const Direction direction = take_first(sides);
      const Vertex next = at.step(direction);
      if (!walls_.surface().layout().contains({next.x, next.y})) continue;
      const Node to = node_of({next.x, next.y});
      const Passage passage = structure.has_closed_sides() ? structure.passage(at, direction) : Passage::open;
      if (to == none || to == tile.first_node + label || passage == Passage::wall) continue;
      const Edge edge{to, static_cast<std::uint8_t>(direction),
                      passage != Passage::in || !settings_.heeds_one_way,
                      passage != Passage::out || !settings_.heeds_one_way};
      std::vector<Edge>& list = edges_by_part_[label];
      if (std::find(list.rbegin(), list.rend(), edge) == list.rend()) list.push_back(edge);
    }
  }
  for (Node i = 0; i < tile.node_count; ++i) {
    const auto first_edge = static_cast<std::uint32_t>(edges_.size());
    edges_.insert(edges_.end(), edges_by_part_[i].begin(), edges_by_part_[i].end());
    parts_[tile.first_node + i].first_edge = first_edge;
    parts_[tile.first_node + i].edge_count = static_cast<std::uint32_t>(edges_by_part_[i].size());
  }
}

}  // namespace taut::detail::driving
