#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "search/tuned/jps/jump_scan.hpp"
#include "world/ground.hpp"

namespace taut::detail {

/// The jumps that a planner has read from the planes of a world, by the cell and the arrival that they
/// follow. Any edit empties it.
class JumpLists {
 public:
  struct Hop {
    double cost;
    PackedVertex at;
    Direction arrival;
  };

  struct List {
    Reach reach;
    Id cell;
    Direction arrival;
    std::uint32_t first;  // in `hops_`
    std::uint32_t count;
    std::uint32_t other;  // of the same cell
  };

  /// Says whether it serves the same steps as at the last call. If not it is empty, and may not be worth
  /// filling.
  bool serves(const WorldGround& ground, std::array<double, 2> lengths) {
    const bool is_same = gait_ == ground.steps->gait() && lengths_ == lengths &&
                         ground.surface->edits().is_at(marks_[0]) &&
                         ground.structure->edits().is_at(marks_[1]);
    if (is_same) return true;
    for (const List& list : lists_) latest_[list.cell] = 0;
    lists_.clear();
    hops_.clear();
    gait_ = ground.steps->gait();
    lengths_ = lengths;
    if (latest_.size() != ground.layout().size())
      latest_ = ZeroedArray<std::uint32_t, Use::patchy>(ground.layout().size());
    ground.surface->edits().move_to_now(marks_[0]);
    ground.structure->edits().move_to_now(marks_[1]);
    return false;
  }

  /// It keeps about as much as the cache of a flat map.
  [[nodiscard]] bool is_full() const { return hops_.size() + 2 * lists_.size() > (std::size_t{1} << 19U); }

  void commit() { latest_.commit(); }
  TAUT_INLINE void prefetch(Id cell) const { prefetch_element(latest_.data(), cell); }

  /// Null if there is none.
  [[nodiscard]] TAUT_INLINE const List* find(Id cell, Direction arrival) const {
    std::uint32_t number = latest_[cell];
    while (number != 0 && lists_[number - 1].arrival != arrival) number = lists_[number - 1].other;
    return number == 0 ? nullptr : &lists_[number - 1];
  }
  [[nodiscard]] TAUT_INLINE std::span<const Hop> hops(const List& list) const {
    return {hops_.data() + list.first, list.count};
  }

  /// `scan(add)` calls `add(Hop)` for each jump, and gives their reach.
  const List& add(Id cell, Direction arrival, auto scan) {
    const auto first = static_cast<std::uint32_t>(hops_.size());
    const Reach reach = scan([this](const Hop& hop) { hops_.push_back(hop); });
    lists_.push_back(
        {reach, cell, arrival, first, static_cast<std::uint32_t>(hops_.size()) - first, latest_[cell]});
    latest_[cell] = static_cast<std::uint32_t>(lists_.size());
    return lists_.back();
  }

 private:
  Gait gait_;
  std::array<double, 2> lengths_{};  // of a straight step and of a diagonal
  std::array<EditLog::Mark, 2> marks_;
  ZeroedArray<std::uint32_t, Use::patchy> latest_;  // by cell: 1 + the place of a list, or 0
  std::vector<List> lists_;
  std::vector<Hop> hops_;
};

}  // namespace taut::detail
