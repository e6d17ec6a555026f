#include "grid/link_table.hpp"

#include <cstdlib>
#include <tuple>

#include "grid/sorting.hpp"

namespace taut::detail {

LinkTable::LinkTable(const Structure& structure, const Layout& layout, bool is_reversed) {
  const Lattice& lattice = structure.lattice();
  for (std::uint32_t number = 0; number < structure.links().size(); ++number) {
    const Link& link = structure.links()[number];
    if (!link.is_enabled) continue;
    const Vertex from = lattice.vertex(is_reversed ? link.to : link.from);
    const Vertex to = lattice.vertex(is_reversed ? link.from : link.to);
    arcs_.push_back({layout.id(from), to, number, link.cost});
    if (!link.is_one_way && from != to) arcs_.push_back({layout.id(to), from, number, link.cost});
    const int cells = std::abs(link.to.x - link.from.x) + std::abs(link.to.y - link.from.y);
    if (cells != 0) least_cost_per_cell_ = std::min(least_cost_per_cell_, link.cost / cells);
  }
  sort_by(arcs_,
          [](const Arc& a, const Arc& b) { return std::tie(a.from, a.link) < std::tie(b.from, b.link); });

  // Every value of a heuristic takes time for each bundle on its floor.
  const std::size_t most_bundles = 24 + 16 * static_cast<std::size_t>(lattice.floors);
  bundle(lattice, layout, 0);
  for (int shift = 3; shift <= 15 && bundles_.size() > most_bundles; ++shift) bundle(lattice, layout, shift);
}

/// Bundles the arcs whose ends share squares of 2^shift cells a side.
void LinkTable::bundle(const Lattice& lattice, const Layout& layout, int shift) {
  std::vector<Bundle> singles;
  singles.reserve(arcs_.size());
  for (const Arc& arc : arcs_) {
    const Vertex from = layout.vertex(arc.from);
    singles.push_back({{from.x, from.y, 1, 1},
                       {arc.to.x, arc.to.y, 1, 1},
                       lattice.floor_of(from),
                       lattice.floor_of(arc.to),
                       arc.cost});
  }
  const auto squares = [shift](const Bundle& one) {
    return std::array{one.to_floor,        one.from_floor,    one.from.x >> shift,
                      one.from.y >> shift, one.to.x >> shift, one.to.y >> shift};
  };
  sort_by(singles, [&](const Bundle& a, const Bundle& b) { return squares(a) < squares(b); });
  bundles_.clear();
  for (const Bundle& single : singles) {
    if (bundles_.empty() || squares(bundles_.back()) != squares(single)) bundles_.push_back(single);
    Bundle& last = bundles_.back();
    last.from = enclosing(last.from, single.from);
    last.to = enclosing(last.to, single.to);
    last.cost = std::min(last.cost, single.cost);
  }
}

}  // namespace taut::detail
