#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "grid/bits.hpp"
#include "grid/inlining.hpp"
#include "grid/layout.hpp"

namespace taut::detail {

using CornerId = std::uint32_t;

/// Numbers corners in the order in which they are met, so that arrays about them are dense and no larger
/// than what has been explored.
class CornerIds {
 public:
  /// These numbers go to no corner.
  static constexpr CornerId start = 0;
  static constexpr CornerId goal = 1;
  static constexpr CornerId first_corner = 2;

  CornerIds() { clear(); }

  void clear() {
    places_.resize(first_corner);
    rehash(256);
  }

  [[nodiscard]] std::size_t size() const { return places_.size(); }
  [[nodiscard]] Vertex place(CornerId id) const { return places_[id].unpack(); }

  TAUT_INLINE CornerId id(Vertex at) {
    const PackedVertex place(at);
    Slot& slot = slot_for(place);
    return slot.id != none ? slot.id : add(slot, place);
  }

 private:
  static constexpr CornerId none = 0;

  struct Slot {
    PackedVertex place;
    CornerId id = none;
  };

  TAUT_INLINE Slot& slot_for(PackedVertex place) {
    auto i = static_cast<std::size_t>(place.bits * std::uint64_t{0x9e3779b97f4a7c15} >> shift_);
    while (slots_[i].place.bits != place.bits && slots_[i].id != none) i = (i + 1) & (slots_.size() - 1);
    return slots_[i];
  }

  TAUT_NOINLINE CornerId add(Slot& slot, PackedVertex place) {
    const auto id = static_cast<CornerId>(places_.size());
    slot = {place, id};
    places_.push_back(place);
    if (2 * places_.size() > slots_.size()) rehash(2 * slots_.size());
    return id;
  }

  void rehash(std::size_t slot_count) {
    slots_.assign(slot_count, {});
    shift_ = word_bits - std::countr_zero(slot_count);
    for (CornerId id = first_corner; id < places_.size(); ++id) slot_for(places_[id]) = {places_[id], id};
  }

  std::vector<PackedVertex> places_;
  std::vector<Slot> slots_;  // a power of two of them, at most half in use
  int shift_ = 0;
};

}  // namespace taut::detail
