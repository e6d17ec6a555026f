#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "world/route.hpp"

namespace taut::detail {

/// A state as a search came to it. No member is a byte, since a store to that could change any other memory.
struct Reached {
  double g;
  PackedVertex at;
  std::uint32_t state;    // an accelerator has the cell's id here
  std::uint32_t parent;   // its place in the `SearchTree`; for a seed, its number
  std::uint16_t arrival;  // the side of its last step, `by_link`, `by_segment` or `as_seed`
  bool is_jump;           // a canonical path leads here from the parent
  bool is_final;          // it is not to be left
};

/// The states that a search has closed, in that order. Of two entries for one state, the later is cheaper.
class SearchTree {
 public:
  void clear() {
    size_ = 0;
    links_.clear();
  }

  [[nodiscard]] std::span<const Reached> all() const { return {entries_.data(), size_}; }
  [[nodiscard]] std::uint32_t size() const { return size_; }
  [[nodiscard]] const Reached& operator[](std::uint32_t place) const { return entries_[place]; }

  /// Space for so many more entries, of which `keep` then adds the first.
  Reached* room_for(std::size_t count) {
    if (entries_.size() < size_ + count) entries_.resize(std::max(size_ + count, 2 * entries_.size()));
    return entries_.data() + size_;
  }
  void keep(std::size_t count) { size_ += static_cast<std::uint32_t>(count); }

  /// Call it for each entry that has come `by_link`, in order.
  void name_link(const WorldSpace& space, bool is_reversed, std::uint32_t place);

  /// Removing a link changes the numbers of others.
  void name_links_again(const WorldSpace& space, bool is_reversed);

  /// The way from a seed to an entry or, for a reversed search, from the entry to a seed. It gives the seed.
  const Reached& trace(const Lattice& lattice, Moves moves, bool is_reversed, std::uint32_t place,
                       WorldRoute& route, std::vector<std::uint32_t>& scratch) const;

 private:
  struct NamedLink {
    std::uint32_t place;
    std::uint32_t link;
  };

  [[nodiscard]] std::uint32_t link_into(std::uint32_t place) const;
  [[nodiscard]] std::uint32_t cheapest_link_into(const WorldSpace& space, bool is_reversed,
                                                 std::uint32_t place) const;

  std::vector<Reached> entries_;
  std::uint32_t size_ = 0;
  std::vector<NamedLink> links_;
};

}  // namespace taut::detail
