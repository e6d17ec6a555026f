#pragma once

// The open list of <taut/graph.hpp>. Nothing here is meant to be called directly.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>
#include <vector>

#include "taut/detail/best_first.hpp"
#include "taut/detail/heap.hpp"
#include "taut/graph/route.hpp"

namespace taut::graph::detail {

using taut::detail::NodeId;

/// Nodes by least f, then in the order of `Ties`, then by least id.
class TieBreakingOpenList {
 public:
  static constexpr bool decreases_keys = true;

  explicit TieBreakingOpenList(Ties ties) : ties_(ties) {}

  [[nodiscard]] bool empty() const { return heap_.empty(); }

  /// Queues a node, or lowers its f. An f is never negative.
  void push(double f, const taut::detail::OpenNode<double>& node) {
    Entry entry{.rank_and_id = std::uint64_t{next_rank(f - node.g)} << 32U | node.id};
    std::memcpy(&entry.f, &f, sizeof f);
    std::vector<std::uint32_t>& places = heap_.tracker().places;
    while (node.id >= places.size()) places.push_back(nowhere);
    const std::uint32_t place = places[node.id];
    if (place == nowhere) return heap_.push(entry);
    // A gain so small that f rounds to the same value leaves the node where it is among its ties.
    if (entry.f < heap_.entries()[place].f) heap_.decrease_key(place, entry);
  }

  bool pop(taut::detail::OpenNode<double>& node) {
    if (empty()) return false;
    node.id = heap_.pop().id();
    heap_.tracker().places[node.id] = nowhere;
    return true;
  }

  /// Nothing that is left can beat a goal that came out first.
  static bool prune_at(double /*cost*/) { return false; }

 private:
  static constexpr std::uint32_t nowhere = (std::numeric_limits<std::uint32_t>::max)();

  struct Entry {
    std::uint64_t f = (std::numeric_limits<std::int64_t>::max)();  // A double's bits, which sort as it does.
    std::uint64_t rank_and_id = 0;

    [[nodiscard]] NodeId id() const { return static_cast<NodeId>(rank_and_id); }

    /// Without a branch, which would be mispredicted half of the time.
    [[nodiscard]] bool precedes(const Entry& other) const {
      return f < other.f + (rank_and_id < other.rank_and_id ? 1 : 0);
    }
  };

  struct PlaceTracker {
    void operator()(const Entry& entry, std::size_t place) {
      places[entry.id()] = static_cast<std::uint32_t>(place);
    }

    std::vector<std::uint32_t> places;  // in the heap, by node
  };

  /// Among equal f, the least rank goes first.
  std::uint32_t next_rank(double h) {
    if (ties_ != Ties::least_estimate) return ties_ == Ties::fifo ? ++pushes_ : --pushes_;
    // The bits of a float that is not negative sort as it does.
    const auto rounded = static_cast<float>((std::min)(h, 1e38));
    std::uint32_t bits = 0;
    std::memcpy(&bits, &rounded, sizeof bits);
    return bits;
  }

  Ties ties_;
  std::uint32_t pushes_ = 0;  // Negated under `Ties::lifo`.
  taut::detail::Heap<Entry, PlaceTracker> heap_;
};

}  // namespace taut::graph::detail
