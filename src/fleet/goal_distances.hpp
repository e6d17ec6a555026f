#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "fleet/roadmap.hpp"

namespace taut::detail::fleet {

/// The least price from each node to one goal. An agent only ever compares the two ends of an edge, so this
/// keeps each price modulo the least power of 2 that tells those differences apart.
struct GoalDistances {
  static constexpr std::int64_t unreachable = -1;

  /// The distance of `to` less that of `from`, for an edge between them that leads into no trap.
  [[nodiscard]] TAUT_INLINE int rise(Node from, Node to) const {
    if (bits == 1) {
      const Word differs = read(bit_places[from]) ^ read(bit_places[to]) ^ (to < from ? 1U : 0U);
      return static_cast<int>(differs & 1U) * 2 - 1;
    }
    const Word difference = read(std::size_t{to} * bits) - read(std::size_t{from} * bits);
    return static_cast<int>(static_cast<std::int64_t>(difference << (word_bits - bits)) >>
                            (word_bits - bits));
  }

  /// Whether the goal cannot be reached from a node, which an edge leads to from one where it can.
  [[nodiscard]] TAUT_INLINE bool is_trap(Node node) const {
    return !traps.empty() && std::binary_search(traps.begin(), traps.end(), node);
  }

  [[nodiscard]] TAUT_INLINE Word read(std::size_t bit) const {
    return words[bit / word_bits] >> bit % word_bits;
  }

  std::vector<Word> words;
  unsigned bits = 2;                          // for each node; with 1, see `DetourFlood`
  const std::uint32_t* bit_places = nullptr;  // by node, if that is so
  std::vector<Node> traps;

  std::int64_t from_start = 0;
  std::int64_t ticks_from_start = 0;  // the fewest, whatever their price
};

/// Makes `GoalDistances` on any roadmap, by Dijkstra's algorithm on a ring of buckets (Dial, 1969).
class BucketFlood {
 public:
  explicit BucketFlood(const Roadmap& roadmap) : roadmap_(roadmap) {}

  /// If the goal is `none`, every node is as good as any other.
  GoalDistances measure(Node start, Node goal);

 private:
  static constexpr std::uint64_t unreached = ~std::uint64_t{0};

  void count_ticks(Node goal, Node last);
  void add_prices(Node goal);
  void pack(GoalDistances& table) const;

  const Roadmap& roadmap_;
  std::vector<std::uint64_t> distances_;
  std::vector<Node> queue_;
  std::vector<std::vector<Node>> ring_;
};

}  // namespace taut::detail::fleet
