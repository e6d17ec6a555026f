#include "index/block_labels.hpp"

#include <algorithm>
#include <utility>

#include "index/block_merger.hpp"
#include "index/reach.hpp"

namespace taut::detail {
namespace {

/// The vertices of a block that are linked to a corner, as the corner finds them.
struct BlockView {
  Word vertices;
  std::uint32_t block;
};

/// Sorts the vertices that are linked to a corner by block.
class BlockPainter {
 public:
  BlockPainter(const Surface& surface, const CornerSet& corners, const BlockLayout& layout)
      : surface_(&surface),
        corners_(&corners),
        layout_(layout),
        reach_(surface, corners),
        painted_(layout.layer_size()) {}

  void paint(CornerId corner, std::vector<BlockView>& out) {
    for (const VertexRun& run : reach_.vertices_from(corner)) paint_run(run);
    const Vertex site = corners_->site(corner).unpack();
    for (const std::size_t block : touched_) {
      const Word vertices = std::exchange(painted_[block], 0);
      const Word upper = upper_sides(layout_.origin_of(block), site) & vertices;
      if (upper != vertices) out.push_back({vertices ^ upper, static_cast<std::uint32_t>(block)});
      if (upper != 0) out.push_back({upper, static_cast<std::uint32_t>(block + layout_.layer_size())});
    }
    touched_.clear();
  }

 private:
  void add(Vertex at, Word vertices) {
    const std::size_t block = layout_.block_of(at);
    if (painted_[block] == 0) touched_.push_back(block);
    painted_[block] |= vertices;
  }

  void paint_run(VertexRun run) {
    if (step_y[run.direction] != 0) {
      for (int i = 0; i < run.count; ++i) {
        const Vertex at = run.first.step(run.direction, i);
        add(at, BlockLayout::bit_of(at));
      }
      return;
    }
    Vertex at = run.direction == east ? run.first : run.first.step(west, run.count - 1);
    for (const int end = at.x + run.count; at.x < end;) {
      const int count = std::min(end - at.x, BlockLayout::side - at.x % BlockLayout::side);
      add(at, BlockLayout::bit_of(at) * low_bits(count));
      at.x += count;
    }
  }

  /// The pinches of a block whose upper side is the one towards `site`.
  [[nodiscard]] Word upper_sides(Vertex origin, Vertex site) const {
    if (corners_->metric().vertices == Vertices::centers) return 0;
    const BitPlane& free = surface_->rows();
    const int last_row = std::min({origin.y + BlockLayout::side - 1, free.height()});
    Word upper = 0;
    for (int y = std::max(origin.y, site.y); y <= last_row; ++y) {
      const Word above = window(free.row(y - 1), origin.x - 1);
      const Word below = window(free.row(y), origin.x - 1);
      Word found = pinches(above, above >> 1U, below, below >> 1U) & low_bits(BlockLayout::side);
      if (y == site.y) {
        const Word west_of_site = low_bits(std::clamp(site.x - origin.x, 0, word_bits));
        found &= (west_of_site & above >> 1U) | (~west_of_site & above);
      }
      upper |= found << (y - origin.y) * BlockLayout::side;
    }
    return upper;
  }

  const Surface* surface_;
  const CornerSet* corners_;
  BlockLayout layout_;
  CornerReach reach_;
  ZeroedArray<Word> painted_;
  std::vector<std::size_t> touched_;
};

std::optional<Lists<CornerView>> find_views(const Surface& surface, const CornerSet& corners,
                                            const BlockLayout& layout, std::uint64_t most, Crew& crew) {
  crew.begin_stage("linking blocks");
  PerThread<BlockPainter> painters(crew.threads());
  const auto of_corner =
      crew.collect<BlockView>(corners.size(), most, [&](std::size_t thread, std::size_t corner, auto& out) {
        painters.get(thread, surface, corners, layout).paint(static_cast<CornerId>(corner), out);
      });
  if (!of_corner) return std::nullopt;
  return sort_into_lists<CornerView>(layout.size(), [&](auto put) {
    for (CornerId corner = 0; corner < corners.size(); ++corner) {
      for (const BlockView& view : (*of_corner)[corner]) put(view.block, {view.vertices, corner});
    }
  });
}

std::uint64_t work_of_merging(const Lists<CornerView>& views, const HubLabels& labels) {
  constexpr std::uint64_t work_per_label = 16;
  std::uint64_t work = 0;
  for (const CornerView& view : views.items) work += work_per_label * labels.of_corner[view.corner].size();
  return work;
}

bool begins_hub(std::span<const HubVia> vias, std::size_t i) {
  return i == 0 || vias[i].hub != vias[i - 1].hub;
}

std::size_t count_hubs(const Lists<HubVia>& merged) {
  std::size_t count = 0;
  for (std::size_t block = 0; block < merged.size(); ++block) {
    for (std::size_t i = 0; i < merged[block].size(); ++i) count += begins_hub(merged[block], i) ? 1 : 0;
  }
  return count;
}

BlockLabels group_by_hub(const Lists<HubVia>& merged, std::size_t hub_count) {
  BlockLabels blocks;
  std::vector<BlockHub>& hubs = blocks.hubs.items;
  hubs.reserve(hub_count + 1);
  blocks.vias.reserve(merged.items.size());
  for (std::size_t block = 0; block < merged.size(); ++block, blocks.hubs.close_list()) {
    const std::span<const HubVia> vias = merged[block];
    for (std::size_t i = 0; i < vias.size(); ++i) {
      if (begins_hub(vias, i))
        hubs.push_back({vias[i].hub, vias[i].least, static_cast<std::uint32_t>(blocks.vias.size())});
      hubs.back().least = std::min(hubs.back().least, vias[i].least);
      blocks.vias.push_back(vias[i].via);
    }
  }
  hubs.push_back({0, 0, static_cast<std::uint32_t>(blocks.vias.size())});
  return blocks;
}

}  // namespace

std::optional<BlockLabels> label_blocks(const Surface& surface, const CornerSet& corners, HubLabels& labels,
                                        Allowance allowance, Crew& crew) {
  const BlockLayout layout(surface.layout().width(), surface.layout().height(), corners.metric().vertices);
  const std::uint64_t fixed_bytes =
      labels.turns.size() * sizeof(HubTurn) + (layout.size() + 1) * sizeof(std::uint32_t) + sizeof(BlockHub);
  if (fixed_bytes > allowance.bytes || labels.longest > BlockMerger::longest_label) return std::nullopt;
  const std::uint64_t room = allowance.bytes - fixed_bytes;

  // Nearly every corner that a block sees is the via of some hub.
  auto views = find_views(surface, corners, layout, room / sizeof(Via), crew);
  if (!views || work_of_merging(*views, labels) > allowance.work) return std::nullopt;

  crew.begin_stage("labeling blocks");
  PerThread<BlockMerger> mergers(crew.threads());
  const auto merged = crew.collect<HubVia>(
      layout.size(), room / sizeof(Via), [&](std::size_t thread, std::size_t block, auto& out) {
        mergers.get(thread, corners, labels).merge(layout.origin_of(block), (*views)[block], out);
      });
  views.reset();
  if (!merged) return std::nullopt;
  const std::size_t hub_count = count_hubs(*merged);
  if (std::uint64_t{hub_count} * sizeof(BlockHub) + std::uint64_t{merged->items.size()} * sizeof(Via) > room)
    return std::nullopt;
  labels.of_corner.clear();
  return group_by_hub(*merged, hub_count);
}

}  // namespace taut::detail
