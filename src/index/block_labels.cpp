#include "index/block_labels.hpp"

#include <algorithm>
#include <utility>

#include "index/block_merger.hpp"
#include "index/corner_neighbors.hpp"

namespace taut::detail {
namespace {

/// The vertices of one block that have an edge to a given corner.
struct BlockMask {
  Word vertices;
  std::uint32_t block;
};

/// Groups the vertices that have an edge to a corner into one bit mask for each block.
class BlockMaskFinder {
 public:
  BlockMaskFinder(const Surface& surface, const CornerSet& corners, const BlockLayout& layout)
      : surface_(&surface),
        corners_(&corners),
        layout_(layout),
        neighbors_(surface, corners),
        masks_(layout.layer_size()) {}

  void find(CornerId corner, std::vector<BlockMask>& out) {
    for (const VertexRun& run : neighbors_.vertices_from(corner)) add_run(run);
    const Vertex vertex = corners_->vertex(corner).unpack();
    for (const std::size_t block : touched_) {
      const Word vertices = std::exchange(masks_[block], 0);
      const Word upper = upper_sides(layout_.origin_of(block), vertex) & vertices;
      if (upper != vertices) out.push_back({vertices ^ upper, static_cast<std::uint32_t>(block)});
      if (upper != 0) out.push_back({upper, static_cast<std::uint32_t>(block + layout_.layer_size())});
    }
    touched_.clear();
  }

 private:
  void add(Vertex at, Word vertices) {
    const std::size_t block = layout_.block_of(at);
    if (masks_[block] == 0) touched_.push_back(block);
    masks_[block] |= vertices;
  }

  void add_run(VertexRun run) {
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

  /// The pinches of the block at `origin` that a line from `vertex` enters by their upper free cell.
  [[nodiscard]] Word upper_sides(Vertex origin, Vertex vertex) const {
    if (corners_->metric().vertices == Vertices::centers) return 0;
    const BitPlane& free = surface_->rows();
    const int last_row = std::min({origin.y + BlockLayout::side - 1, free.height()});
    Word upper = 0;
    for (int y = std::max(origin.y, vertex.y); y <= last_row; ++y) {
      const Word above = window(free.row(y - 1), origin.x - 1);
      const Word below = window(free.row(y), origin.x - 1);
      Word found = pinches(above, above >> 1U, below, below >> 1U) & low_bits(BlockLayout::side);
      if (y == vertex.y) {
        const Word west_of_corner = low_bits(std::clamp(vertex.x - origin.x, 0, word_bits));
        found &= (west_of_corner & above >> 1U) | (~west_of_corner & above);
      }
      upper |= found << (y - origin.y) * BlockLayout::side;
    }
    return upper;
  }

  const Surface* surface_;
  const CornerSet* corners_;
  BlockLayout layout_;
  CornerNeighbors neighbors_;
  ZeroedArray<Word> masks_;
  std::vector<std::size_t> touched_;
};

/// For each block, the corners that have an edge to any of its vertices. Nothing if there are over
/// `max_masks` in all.
std::optional<Lists<CornerMask>> find_masks(const Surface& surface, const CornerSet& corners,
                                            const BlockLayout& layout, std::uint64_t max_masks,
                                            StageRunner& runner) {
  runner.begin_stage("linking blocks");
  PerThread<BlockMaskFinder> finders(runner.threads());
  const auto of_corner = runner.collect<BlockMask>(
      corners.size(), max_masks, [&](std::size_t thread, std::size_t corner, auto& out) {
        finders.get(thread, surface, corners, layout).find(static_cast<CornerId>(corner), out);
      });
  if (!of_corner) return std::nullopt;
  return sort_into_lists<CornerMask>(layout.size(), [&](auto put) {
    for (CornerId corner = 0; corner < corners.size(); ++corner) {
      for (const BlockMask& mask : (*of_corner)[corner]) put(mask.block, {mask.vertices, corner});
    }
  });
}

std::uint64_t work_of_merging(const Lists<CornerMask>& masks, const HubLabels& labels) {
  constexpr std::uint64_t work_per_entry = 16;
  std::uint64_t work = 0;
  for (const CornerMask& mask : masks.items) work += work_per_entry * labels.of_corner[mask.corner].size();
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
        hubs.push_back({vias[i].hub, vias[i].lower_bound, static_cast<std::uint32_t>(blocks.vias.size())});
      hubs.back().lower_bound = std::min(hubs.back().lower_bound, vias[i].lower_bound);
      blocks.vias.push_back(vias[i].via);
    }
  }
  hubs.push_back({0, 0, static_cast<std::uint32_t>(blocks.vias.size())});
  return blocks;
}

}  // namespace

std::optional<BlockLabels> label_blocks(const Surface& surface, const CornerSet& corners, HubLabels& labels,
                                        LabelBudget budget, StageRunner& runner) {
  const BlockLayout layout(surface.layout().width(), surface.layout().height(), corners.metric().vertices);
  const std::uint64_t fixed_bytes =
      labels.turns.size() * sizeof(HubTurn) + (layout.size() + 1) * sizeof(std::uint32_t) + sizeof(BlockHub);
  if (fixed_bytes > budget.bytes || labels.longest > BlockMerger::max_exact_length) return std::nullopt;
  const std::uint64_t bytes_left = budget.bytes - fixed_bytes;

  // Nearly every mask becomes at least one via, so more masks than this would not fit.
  auto masks = find_masks(surface, corners, layout, bytes_left / sizeof(Via), runner);
  if (!masks || work_of_merging(*masks, labels) > budget.work) return std::nullopt;

  runner.begin_stage("labeling blocks");
  PerThread<BlockMerger> mergers(runner.threads());
  const auto merged = runner.collect<HubVia>(
      layout.size(), bytes_left / sizeof(Via), [&](std::size_t thread, std::size_t block, auto& out) {
        mergers.get(thread, corners, labels).merge(layout.origin_of(block), (*masks)[block], out);
      });
  masks.reset();
  if (!merged) return std::nullopt;
  const std::size_t hub_count = count_hubs(*merged);
  if (std::uint64_t{hub_count} * sizeof(BlockHub) + std::uint64_t{merged->items.size()} * sizeof(Via) >
      bytes_left)
    return std::nullopt;
  labels.of_corner.clear();
  return group_by_hub(*merged, hub_count);
}

}  // namespace taut::detail
