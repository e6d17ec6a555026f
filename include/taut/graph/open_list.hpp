#pragma once

// The open list of <taut/graph.hpp>. Nothing here is meant to be called directly.

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>
#include <utility>
#include <vector>

#include "taut/graph/nodes.hpp"

namespace taut::graph::detail {

/// Nodes by least f, then least rank, then least id. It is a 4-ary heap that knows where each node is.
class OpenList {
 public:
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool contains(NodeId id) const { return places_[id] != nowhere; }

  /// Makes room for the next node number.
  void add_node() { places_.push_back(nowhere); }

  /// Queues a node, or lowers its f. An f is never negative.
  void push(NodeId id, double f, std::uint32_t rank) {
    Entry entry{.rank_and_id = std::uint64_t{rank} << 32 | id};
    std::memcpy(&entry.f, &f, sizeof f);
    if (!contains(id)) {
      if (size_ + arity >= heap_.size()) heap_.resize(2 * (size_ + arity));
      return sift_up(size_++, entry);
    }
    // A gain so small that f rounds to the same value keeps the node's place in line.
    if (entry.f < heap_[places_[id]].f) sift_up(places_[id], entry);
  }

  NodeId pop() {
    const NodeId first = heap_[0].id();
    const Entry last = std::exchange(heap_[--size_], Entry{});
    if (size_ > 0) sift_up(sink_hole(), last);
    places_[first] = nowhere;
    return first;
  }

 private:
  static constexpr std::size_t arity = 4;
  static constexpr std::uint32_t nowhere = (std::numeric_limits<std::uint32_t>::max)();

  /// By default it comes after every real entry, as do the places past the heap's end.
  struct Entry {
    std::uint64_t f = (std::numeric_limits<std::int64_t>::max)();  // A double's bits, which sort as it does.
    std::uint64_t rank_and_id = 0;

    [[nodiscard]] NodeId id() const { return static_cast<NodeId>(rank_and_id); }

    /// Without a branch, which would be mispredicted half of the time.
    [[nodiscard]] bool precedes(const Entry& other) const {
      return f < other.f + (rank_and_id < other.rank_and_id ? 1 : 0);
    }
  };

  void place(std::size_t at, const Entry& entry) {
    heap_[at] = entry;
    places_[entry.id()] = static_cast<std::uint32_t>(at);
  }

  void sift_up(std::size_t hole, const Entry& entry) {
    for (; hole > 0 && entry.precedes(heap_[(hole - 1) / arity]); hole = (hole - 1) / arity) {
      place(hole, heap_[(hole - 1) / arity]);
    }
    place(hole, entry);
  }

  /// Moves the hole at the root down to a leaf, and returns that.
  std::size_t sink_hole() {
    std::size_t hole = 0;
    for (std::size_t child = 1; child < size_; child = arity * hole + 1) {
      const std::size_t left = child + static_cast<std::size_t>(heap_[child + 1].precedes(heap_[child]));
      const std::size_t right =
          child + 2 + static_cast<std::size_t>(heap_[child + 3].precedes(heap_[child + 2]));
      const std::size_t least =
          left + (right - left) * static_cast<std::size_t>(heap_[right].precedes(heap_[left]));
      place(std::exchange(hole, least), heap_[least]);
    }
    return hole;
  }

  std::vector<Entry> heap_;
  std::size_t size_ = 0;
  std::vector<std::uint32_t> places_;
};

}  // namespace taut::graph::detail
