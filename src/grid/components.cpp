#include "grid/components.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace taut::detail {
namespace {

constexpr Word run_starts(Word row) { return row & ~(row << 1U); }

/// The number, within its row, of the run that holds a free cell.
std::uint32_t run_at(Word row, int x) {
  return static_cast<std::uint32_t>(std::popcount(run_starts(row) << (word_bits - 1 - x)) - 1);
}

constexpr Rect whole_tiles_of(Rect area) {
  const int left = area.x & ~63;
  const int top = area.y & ~63;
  return {left, top, words_for(right_of(area) - left) * word_bits,
          words_for(bottom_of(area) - top) * word_bits};
}

}  // namespace

Components::Components(Ground ground, bool joins_diagonals)
    : Components(ground, joins_diagonals, ground.open->bounds()) {}

Components::Components(Ground ground, bool joins_diagonals, Rect area)
    : free_(ground.open),
      diagonals_(ground.diagonal_clearance),
      joins_diagonals_(joins_diagonals),
      bounds_(overlap(whole_tiles_of(area), free_->bounds())),
      tiles_across_(words_for(bounds_.width)),
      tiles_(cells_in({0, 0, tiles_across_, words_for(bounds_.height)})) {
  update(ground, ground.extent);
}

void Components::update(Ground /*ground*/, Rect area) {
  for_tiles_in(area, [&](std::uint32_t tile) {
    if (!std::exchange(tiles_[tile].is_edited, true)) edited_tiles_.push_back(tile);
  });
  is_behind_.store(true, std::memory_order_relaxed);
}

std::uint64_t Components::of(Cell cell) const {
  const std::uint32_t index = tile_of(cell);
  const Tile& tile = tiles_[index];
  const std::uint16_t label = label_of(cell);
  if (label < tile.border_labels) return regions_.root(tile.first_node + label);
  return std::uint64_t{index + 1} << 32U | label;
}

std::uint32_t Components::tile_of(Cell cell) const {
  return static_cast<std::uint32_t>(((cell.y - bounds_.y) >> 6) * tiles_across_ +
                                    ((cell.x - bounds_.x) >> 6));
}

Rect Components::area_of(std::uint32_t tile) const {
  const auto index = static_cast<int>(tile);
  return overlap({bounds_.x + index % tiles_across_ * word_bits,
                  bounds_.y + index / tiles_across_ * word_bits, word_bits, word_bits},
                 bounds_);
}

std::uint16_t Components::label_of(Cell cell) const {
  const Tile& tile = tiles_[tile_of(cell)];
  const std::uint32_t first_run = tile.first_run[static_cast<unsigned>(cell.y & 63)];
  return tile.run_labels[first_run + run_at(free_->row(cell.y)[cell.x >> 6], cell.x & 63)];
}

template <class Visit>
void Components::for_tiles_in(Rect area, Visit visit) {
  area = overlap(area, bounds_);
  for (int y = area.y & ~63; y < bottom_of(area); y += word_bits) {
    for (int x = area.x & ~63; x < right_of(area); x += word_bits) visit(tile_of({x, y}));
  }
}

void Components::relabel_edited_tiles() {
  const std::lock_guard lock(mutex_);
  if (!is_behind_.load(std::memory_order_relaxed)) return;
  bool have_links_changed = false;
  for (const std::uint32_t edited : edited_tiles_) {
    have_links_changed |= relabel(edited);
    for_tiles_in(grown(area_of(edited), 1), [&](std::uint32_t tile) {
      if (!std::exchange(tiles_[tile].has_stale_links, true)) tiles_to_link_.push_back(tile);
    });
  }
  for (const std::uint32_t tile : tiles_to_link_) have_links_changed |= relink(tile);
  if (have_links_changed) unite_tiles();
  edited_tiles_.clear();
  tiles_to_link_.clear();
  is_behind_.store(false, std::memory_order_release);
}

/// Labels the tile's runs, and says whether the number of labels on its border changed.
bool Components::relabel(std::uint32_t index) {
  Tile& tile = tiles_[index];
  const Rect area = area_of(index);
  const auto height = static_cast<unsigned>(area.height);
  std::array<Word, word_bits> rows{};
  std::array<std::uint32_t, word_bits + 1> first_run{};
  for (unsigned y = 0; y < height; ++y) {
    rows[y] = free_->row(area.y + static_cast<int>(y))[area.x / word_bits];
    tile.first_run[y] = static_cast<std::uint16_t>(first_run[y]);
    first_run[y + 1] = first_run[y] + static_cast<std::uint32_t>(std::popcount(run_starts(rows[y])));
  }
  const std::uint32_t run_count = first_run[height];
  runs_.reset(run_count);
  for (unsigned y = 1; y < height; ++y) {
    unite_runs({area.x, area.y + static_cast<int>(y) - 1}, rows[y - 1], first_run[y - 1], rows[y],
               first_run[y]);
  }
  runs_.flatten();

  // Border labels come first, so that a change inside the tile leaves its links as they are.
  constexpr std::uint16_t unlabelled = 0xffff;
  tile.run_labels.assign(run_count, unlabelled);
  std::uint16_t label_count = 0;
  const auto label_runs = [&](std::uint32_t first, std::uint32_t end) {
    for (std::uint32_t run = first; run < end; ++run) {
      std::uint16_t& label = tile.run_labels[runs_.root(run)];
      if (label == unlabelled) label = label_count++;
      tile.run_labels[run] = label;
    }
  };
  label_runs(0, first_run[1]);
  label_runs(first_run[height - 1], run_count);
  for (unsigned y = 0; y < height; ++y) {
    if ((rows[y] & 1U) != 0) label_runs(first_run[y], first_run[y] + 1);
    if ((rows[y] >> 63U) != 0) label_runs(first_run[y + 1] - 1, first_run[y + 1]);
  }
  const bool has_changed = std::exchange(tile.border_labels, label_count) != label_count;
  label_runs(0, run_count);
  tile.is_edited = false;
  return has_changed;
}

/// Unites the runs of a row of the tile, which starts at `first`, with those of the row below.
void Components::unite_runs(Cell first, Word above, std::uint32_t first_above, Word below,
                            std::uint32_t first_below) {
  const auto unite = [&](Word touching, int shift) {
    for (; touching != 0; touching &= touching - 1) {
      const int x = std::countr_zero(touching);
      runs_.unite(first_above + run_at(above, x + shift), first_below + run_at(below, x));
    }
  };
  // Adding the starts of the lower runs carries a bit up to the first contact of each. There the run has not
  // been united with any other, so `attach` will do.
  const Word contacts = run_starts(above & below);
  const Word first_contacts = ((below & ~contacts) + run_starts(below)) & contacts;
  for (Word left = first_contacts; left != 0; left &= left - 1) {
    const int x = std::countr_zero(left);
    runs_.attach(first_below + run_at(below, x), first_above + run_at(above, x));
  }
  unite(contacts & ~first_contacts, 0);
  if (!joins_diagonals_) return;
  // Runs that touch only diagonally do so at a pinch.
  unite(below & ~above & (above & ~below) << 1U & clear_diagonals(first.x - 1, first.y), -1);
  unite(below & ~above & (above & ~below) >> 1U & clear_diagonals(first.x, first.y), 1);
}

/// Finds the tile's links, and says whether they changed.
bool Components::relink(std::uint32_t index) {
  const Rect area = area_of(index);
  new_links_.clear();
  const int reach = joins_diagonals_ ? 1 : 0;
  for (int slant = -reach; slant <= reach; ++slant) {
    link_border({right_of(area) - 1, area.y}, {0, 1}, {1, slant}, area.height);
    link_border({area.x, bottom_of(area) - 1}, {1, 0}, {slant, 1}, area.width);
  }
  Tile& tile = tiles_[index];
  tile.has_stale_links = false;
  if (tile.links == new_links_) return false;
  tile.links = new_links_;
  return true;
}

void Components::link_border(Cell first, Cell along, Cell across, int length) {
  const auto cells_from = [&](const BitPlane& plane, Cell from) {
    if (along.y == 0) return plane.bits(from.x, from.y);
    Word cells = 0;
    for (int i = 0; i < length; ++i) cells |= static_cast<Word>(plane.test(from.x, from.y + i)) << i;
    return cells;
  };
  Word linked = cells_from(*free_, first) & cells_from(*free_, {first.x + across.x, first.y + across.y}) &
                low_bits(length);
  if (across.x == 0 || across.y == 0) {
    linked = run_starts(linked);
  } else if (diagonals_ != nullptr) {
    linked &= cells_from(*diagonals_, {first.x + std::min(across.x, 0), first.y + std::min(across.y, 0)});
  }
  for (; linked != 0; linked &= linked - 1) {
    const int i = std::countr_zero(linked);
    const Cell inside{first.x + along.x * i, first.y + along.y * i};
    const Cell outside{inside.x + across.x, inside.y + across.y};
    if (is_empty(overlap({outside.x, outside.y, 1, 1}, bounds_))) continue;
    const Link link{tile_of(outside), label_of(inside), label_of(outside)};
    if (new_links_.empty() || new_links_.back() != link) new_links_.push_back(link);
  }
}

void Components::unite_tiles() {
  std::uint32_t node_count = 0;
  for (Tile& tile : tiles_) tile.first_node = std::exchange(node_count, node_count + tile.border_labels);
  regions_.reset(node_count);
  for (const Tile& tile : tiles_) {
    for (const Link link : tile.links) {
      regions_.unite(tile.first_node + link.label, tiles_[link.other_tile].first_node + link.other_label);
    }
  }
  regions_.flatten();
}

}  // namespace taut::detail
