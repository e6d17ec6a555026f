#include "grid/structure.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace taut::detail {
namespace {

constexpr Passage passage_with(bool bars_exit, bool bars_entry) {
  if (bars_exit) return bars_entry ? Passage::wall : Passage::in;
  return bars_entry ? Passage::out : Passage::open;
}

constexpr bool bars_exit(Passage passage) { return passage == Passage::wall || passage == Passage::in; }
constexpr bool bars_entry(Passage passage) { return passage == Passage::wall || passage == Passage::out; }

}  // namespace

Passage Structure::passage(Vertex at, Direction side) const {
  if (closed_count_ == 0) return Passage::open;
  return passage_with(has(closed_exits_[layout_.id(at)], side), has(closed_entries_[layout_.id(at)], side));
}

bool Structure::set_shape(HexLayout hex, Wrap wrap) {
  if (hex == lattice_.hex && wrap == lattice_.wrap) return false;
  lattice_.hex = hex;
  lattice_.wrap = wrap;
  // Two borders that now meet have one side, which is closed wherever either was.
  for (int y = 0; y < layout_.height() && closed_count_ != 0; ++y) {
    for (int x = 0; x < layout_.width(); ++x) {
      const Id id = layout_.id(x, y);
      for (Directions left = closed_exits_[id] | closed_entries_[id]; left != 0;) {
        const Direction side = take_first(left);
        const std::optional<Vertex> other = lattice_.neighbor({x, y}, side);
        if (!other) continue;
        const Passage own = passage({x, y}, side);
        const Passage theirs = passage(*other, opposite(side));
        set_passage({x, y}, side,
                    passage_with(bars_exit(own) || bars_entry(theirs), bars_entry(own) || bars_exit(theirs)));
      }
    }
  }
  note(layout_.bounds());
  return true;
}

bool Structure::set_passage(Vertex at, Direction side, Passage passage) {
  const std::uint64_t version = edits_.version();
  mark_blocks_near(at);
  store(at, side, passage);
  if (const std::optional<Vertex> other = lattice_.neighbor(at, side))
    store(*other, opposite(side), passage_with(bars_entry(passage), bars_exit(passage)));
  return edits_.version() != version;
}

void Structure::mark_blocks_near(Vertex at) {
  if (marked_blocks_.empty())
    marked_blocks_ = ZeroedArray<std::uint8_t>(block_of(layout_.width(), layout_.height()) + 1);
  const Rect near =
      overlap(grown({at.x, at.y, 1, 1}, block_side / 2 + nearness + 1), grown(layout_.bounds(), 1));
  for (int y = std::max(near.y, 0) & -block_side; y < bottom_of(near); y += block_side) {
    for (int x = std::max(near.x, 0) & -block_side; x < right_of(near); x += block_side)
      marked_blocks_[block_of(x, y)] = 1;
  }
}

/// Every point of the segment is within half a block of one that it samples.
bool Structure::has_closed_side_near(Point from, Point to) const {
  const int gaps =
      static_cast<int>(std::max(std::abs(to.x - from.x), std::abs(to.y - from.y))) / block_side + 1;
  const Point gap{(to.x - from.x) / gaps, (to.y - from.y) / gaps};
  unsigned marks = 0;
  for (int i = 0; i <= gaps; ++i)
    marks |=
        marked_blocks_[block_of(static_cast<int>(from.x + i * gap.x), static_cast<int>(from.y + i * gap.y))];
  return marks != 0;
}

void Structure::store(Vertex at, Direction side, Passage passage) {
  const Passage old = this->passage(at, side);
  if (old == passage) return;
  if (closed_entries_.empty()) {
    closed_exits_ = ZeroedArray<std::uint8_t>(layout_.size());
    closed_entries_ = ZeroedArray<std::uint8_t>(layout_.size());
  }
  if (bars_exit(old) != bars_exit(passage)) closed_exits_[layout_.id(at)] ^= only(side);
  if (bars_entry(old) != bars_entry(passage)) closed_entries_[layout_.id(at)] ^= only(side);
  closed_count_ = closed_count_ + (old == Passage::open ? 1 : 0) - (passage == Passage::open ? 1 : 0);
  note({at.x, at.y, 1, 1});
}

bool Structure::set_heights(Vertex first, std::span<const float> row) {
  if (heights_.empty()) {
    if (std::all_of(row.begin(), row.end(), [](float height) { return height == 0; })) return false;
    heights_ = ZeroedArray<float>(layout_.size());
  }
  float* const stored = &heights_[layout_.id(first)];
  if (std::equal(row.begin(), row.end(), stored)) return false;
  std::copy(row.begin(), row.end(), stored);
  note({first.x, first.y, static_cast<int>(row.size()), 1});
  return true;
}

void Structure::splice_link(std::size_t place, bool removes, const Link* link) {
  const auto at = [&] { return links_.begin() + static_cast<std::ptrdiff_t>(place); };
  const bool was_enabled = removes && at()->is_enabled;
  for (const Link* const touched : {removes ? &std::as_const(links_)[place] : nullptr, link}) {
    if (touched == nullptr) continue;
    for (const Cell end : {touched->from, touched->to})
      edits_.record(lattice_.stacked({end.x, end.y, 1, 1}, end.floor));
  }
  if (link == nullptr) {
    links_.erase(at());
  } else if (removes) {
    *at() = *link;
  } else {
    links_.insert(at(), *link);
  }
  enabled_count_ = enabled_count_ + (link != nullptr && link->is_enabled ? 1 : 0) - (was_enabled ? 1 : 0);
  ++links_version_;
  note({});
}

void Structure::note(Rect area) {
  is_flat_ = lattice_.floors == 1 && !lattice_.is_hex() && lattice_.wrap == Wrap::none &&
             closed_count_ == 0 && enabled_count_ == 0;
  edits_.record(area);
}

}  // namespace taut::detail
