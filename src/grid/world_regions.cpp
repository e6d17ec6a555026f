#include "grid/world_regions.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "grid/sorting.hpp"
#include "grid/surface.hpp"

namespace taut::detail {
namespace {

/// The steps that can be taken both ways from the cells of one row of a tile.
class RowJoints {
 public:
  RowJoints(const WorldSteps& steps, Vertex first, int count) : lattice_(steps.lattice()), first_(first) {
    const Id id = steps.layout().id(first);
    for (int x = 0; x < count; ++x) both_ways_[x] = steps.table(false)[id + x] & steps.table(true)[id + x];
  }

  [[nodiscard]] Word open() const { return having(WorldSteps::is_open); }

  /// The cells with such a step to the neighbor at an offset.
  [[nodiscard]] Word toward(Direction offset) const {
    if (!lattice_.is_hex()) return having(only(offset));
    Word cells = 0;
    for (int column = 0; column < 2; ++column) {
      Directions sides = 0;
      for (Directions left = lattice_.sides(); left != 0;) {
        const Direction side = take_first(left);
        sides |=
            lattice_.offset(lattice_.parity({first_.x + column, first_.y}), side) == offset ? only(side) : 0;
      }
      cells |= having(sides) & Word{0x5555555555555555} << column;
    }
    return cells;
  }

 private:
  [[nodiscard]] Word having(unsigned bits) const {
    return pack_bits(WorldTiles::side, [&, mask = static_cast<std::uint16_t>(bits)](int x) {
      return (both_ways_[x] & mask) != 0;
    });
  }

  const Lattice& lattice_;
  Vertex first_;
  std::array<std::uint16_t, WorldTiles::side> both_ways_{};
};

}  // namespace

void WorldRegions::update(const WorldSteps& steps, std::span<const std::uint32_t> changed_tiles) {
  bool has_changed = first_exits_.empty();
  tiles_to_bridge_.clear();
  for (const std::uint32_t tile : changed_tiles) {
    const std::uint32_t old_count = parts_[tile].label_count;
    tiles_to_bridge_.push_back(tile);
    if (relabel(steps, tile) && changed_tiles.size() != parts_.size())
      tiles_.for_each_near(tiles_.area_of(tile), 1,
                           [&](std::uint32_t near) { tiles_to_bridge_.push_back(near); });
    has_changed |= parts_[tile].label_count != old_count;
  }
  sort_by(tiles_to_bridge_, std::less());
  tiles_to_bridge_.erase(std::unique(tiles_to_bridge_.begin(), tiles_to_bridge_.end()),
                         tiles_to_bridge_.end());
  for (const std::uint32_t tile : tiles_to_bridge_) {
    find_bridges(steps, tile);
    has_changed |= keep_bridges(parts_[tile].bridges);
  }

  found_.clear();
  for (const LinkTable::Arc& arc : steps.links(false).arcs()) {
    const Vertex from = layout_.vertex(arc.from);
    if (steps.can_stand(from) && steps.can_stand(arc.to))
      found_.push_back({label_of(from), label_of(arc.to), false});
  }
  sort_by(found_, std::less());
  for (Bridge& bridge : found_) {
    const auto is_before = [](const Bridge& a, const Bridge& b) {
      return std::pair(a.from, a.to) < std::pair(b.from, b.to);
    };
    bridge.is_two_way =
        std::binary_search(found_.begin(), found_.end(), Bridge{bridge.to, bridge.from, false}, is_before);
  }
  if (keep_bridges(link_bridges_) || has_changed) join_tiles();
}

/// Says whether a label on the tile's border changed. It works on *runs* of cells that are joined along a
/// row.
bool WorldRegions::relabel(const WorldSteps& steps, std::uint32_t tile) {
  constexpr int side = WorldTiles::side;
  const Rect area = tiles_.area_of(tile);
  std::array<std::array<std::uint16_t, side>, side> runs{};
  runs_.reset(labels_per_tile);
  std::uint16_t run_count = 0;
  Word continued_above = 0;
  for (int y = 0; y < area.height; ++y) {
    const RowJoints joints(steps, {area.x, area.y + y}, area.width);
    const Word continued = joints.toward(west) & ~Word{1};
    for (Word starts = joints.open() & ~continued; starts != 0; starts &= starts - 1) {
      const int x = std::countr_zero(starts);
      std::fill_n(&runs[y][x], std::countr_one(continued >> x | 1U), run_count++);
    }
    for (int dx = -1; dx <= 1 && y != 0; ++dx) {
      const auto from_above = [&](Word above) { return dx < 0 ? above << 1U : above >> dx; };
      const Word joined = joints.toward(direction_of(dx, -1)) & from_above(low_bits(area.width));
      for (Word fresh = joined & ~(joined << 1U & continued & from_above(continued_above)); fresh != 0;
           fresh &= fresh - 1) {
        const int x = std::countr_zero(fresh);
        runs_.unite(runs[y][x], runs[y - 1][x + dx]);
      }
    }
    continued_above = continued;
  }
  runs_.flatten();
  std::array<std::uint16_t, labels_per_tile> labels{};
  std::uint16_t label_count = 0;
  for (std::uint32_t run = 0; run < run_count; ++run)
    labels[run] = runs_.root(run) == run ? label_count++ : labels[runs_.root(run)];
  // With one label, every cell has 0.
  if (std::max<std::uint32_t>(std::exchange(parts_[tile].label_count, label_count), label_count) <= 1)
    return false;

  bool has_border_changed = false;
  for (int y = 0; y < area.height; ++y) {
    std::uint16_t* const stored = &labels_[layout_.id(area.x, area.y + y)];
    const int step = y == 0 || y == area.height - 1 ? 1 : std::max(area.width - 1, 1);
    for (int x = 0; x < area.width; x += step) has_border_changed |= stored[x] != labels[runs[y][x]];
    for (int x = 0; x < area.width; ++x) stored[x] = labels[runs[y][x]];
  }
  return has_border_changed;
}

void WorldRegions::find_bridges(const WorldSteps& steps, std::uint32_t tile) {
  const Lattice& lattice = tiles_.lattice();
  const Rect area = tiles_.area_of(tile);
  const Rect inner = grown(area, -1);
  found_.clear();
  for (int y = area.y; y < bottom_of(area); ++y) {
    const Id first = layout_.id(area.x, y);
    const bool is_symmetric = std::equal(steps.table(false) + first, steps.table(false) + first + area.width,
                                         steps.table(true) + first);
    const int stride =
        is_symmetric && y != area.y && y != bottom_of(area) - 1 ? std::max(area.width - 1, 1) : 1;
    for (int x = area.x; x < right_of(area); x += stride) {
      const Id id = layout_.id(x, y);
      const Directions exits = steps.table(false)[id] & all_directions;
      const Directions one_way = exits & ~steps.table(true)[id];
      for (Directions left = holds(inner, {x, y}) ? one_way : exits; left != 0;) {
        const Direction side = take_first(left);
        const Vertex beside = lattice.beside({x, y}, side);
        if (!has(one_way, side) && (side >= west || holds(area, {beside.x, beside.y}))) continue;
        const Bridge bridge{tile * labels_per_tile + labels_[id],
                            label_of(lattice.neighbor({x, y}, side).value_or(beside)), !has(one_way, side)};
        if (bridge.from != bridge.to && (found_.empty() || found_.back() != bridge)) found_.push_back(bridge);
      }
    }
  }
  sort_by(found_, std::less());
}

/// Keeps those that were found, and says whether they are new.
bool WorldRegions::keep_bridges(std::vector<Bridge>& kept) {
  found_.erase(std::unique(found_.begin(), found_.end()), found_.end());
  if (kept == found_) return false;
  kept = found_;
  return true;
}

void WorldRegions::join_tiles() {
  std::uint32_t node_count = 0;
  for (Part& part : parts_) part.first_node = std::exchange(node_count, node_count + part.label_count);
  const auto for_each_bridge = [&](bool is_two_way, auto visit) {
    const auto visit_all = [&](const std::vector<Bridge>& bridges) {
      for (const Bridge& bridge : bridges) {
        if (bridge.is_two_way == is_two_way) visit(node_of(bridge.from), node_of(bridge.to));
      }
    };
    for (const Part& part : parts_) visit_all(part.bridges);
    visit_all(link_bridges_);
  };
  regions_.reset(node_count);
  for_each_bridge(true, [&](std::uint32_t from, std::uint32_t to) { regions_.unite(from, to); });
  regions_.flatten();

  const auto for_each_exit = [&](auto visit) {
    for_each_bridge(false, [&](std::uint32_t from, std::uint32_t to) {
      if (regions_.root(from) != regions_.root(to)) visit(regions_.root(from), regions_.root(to));
    });
  };
  first_exits_.assign(node_count + 1, 0);
  for_each_exit([&](std::uint32_t from, std::uint32_t /*to*/) { ++first_exits_[from]; });
  std::partial_sum(first_exits_.begin(), first_exits_.end(), first_exits_.begin());
  exits_.resize(first_exits_.back());
  for_each_exit([&](std::uint32_t from, std::uint32_t to) { exits_[--first_exits_[from]] = to; });
}

void Reachable::begin(const WorldRegions& regions, Vertex start) {
  for (const std::uint32_t region : found_) is_found_[region] = false;
  found_.clear();
  if (is_found_.size() < regions.count()) is_found_.resize(regions.count());
  regions_ = &regions;
  followed_ = 0;
  found_.push_back(regions.of(start));
  is_found_[found_.front()] = true;
}

bool Reachable::holds(Vertex at) {
  const std::uint32_t wanted = regions_->of(at);
  while (!is_found_[wanted] && followed_ != found_.size()) {
    for (const std::uint32_t next : regions_->exits(found_[followed_++])) {
      if (is_found_[next]) continue;
      found_.push_back(next);
      is_found_[next] = true;
    }
  }
  return is_found_[wanted];
}

}  // namespace taut::detail
