#pragma once

// How <taut/graph.hpp> tells nodes apart. Nothing here is meant to be called directly.

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <iterator>
#include <limits>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace taut::graph::detail {

/// Folds a word into a hash. Every bit of both reaches the high half of the result.
constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t word) {
  return ((hash ^ (hash >> 32U)) + word) * 0x9e3779b97f4a7c15U;
}

template <class Value>
std::uint64_t hash_into(std::uint64_t hash, const Value& value) {
  if constexpr (std::is_default_constructible_v<std::hash<Value>>) {
    return mix(hash, std::hash<Value>{}(value));
  } else if constexpr (requires { std::begin(value); }) {
    for (const auto& element : value) hash = hash_into(hash, element);
    return hash;
  } else if constexpr (requires { std::tuple_size<Value>::value; }) {
    std::apply([&](const auto&... parts) { ((hash = hash_into(hash, parts)), ...); }, value);
    return hash;
  } else {
    static_assert(std::has_unique_object_representations_v<Value>,
                  "Specialize std::hash for this node type: only a struct of integers without padding can be "
                  "hashed by its bytes.");
    std::array<std::uint32_t, (sizeof(Value) + 3) / 4> words{};
    std::memcpy(words.data(), &value, sizeof(Value));
    return hash_into(hash, words);
  }
}

using NodeId = std::uint32_t;

/// Numbers nodes from 0 in the order in which they are first seen. Small integers are looked up directly,
/// and other nodes in a hash table with linear probing that is at most half full.
template <class Node>
class NodeTable {
 public:
  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  [[nodiscard]] decltype(auto) operator[](NodeId id) const { return nodes_[id]; }

  /// Unlike a reference, it outlasts an insertion.
  [[nodiscard]] Node copy_of(NodeId id) const { return nodes_[id]; }

  /// The node's number, and whether the node is new.
  std::pair<NodeId, bool> insert(const Node& node) {
    if constexpr (std::is_integral_v<Node>) {
      if (static_cast<std::uint64_t>(node) < direct_limit) return insert_directly(node);
    }
    return insert_by_hash(node);
  }

 private:
  static constexpr NodeId vacant = (std::numeric_limits<NodeId>::max)();
  static constexpr std::size_t direct_limit = std::size_t{1} << 22U;
  static constexpr std::size_t page_size = 64;

  struct Slot {
    std::uint32_t hash = 0;
    NodeId id = vacant;
  };

  std::pair<NodeId, bool> insert_directly(Node node) {
    const auto number = static_cast<std::size_t>(node);
    const std::size_t page = number / page_size;
    if (page >= page_starts_.size() || page_starts_[page] == vacant) add_page(page);
    NodeId& id = pages_[page_starts_[page] + number % page_size];
    if (id != vacant) return {id, false};
    id = static_cast<NodeId>(nodes_.size());
    nodes_.push_back(node);
    return {id, true};
  }

  void add_page(std::size_t page) {
    if (page >= page_starts_.size()) page_starts_.resize(page + 1, vacant);
    page_starts_[page] = static_cast<NodeId>(pages_.size());
    pages_.resize(pages_.size() + page_size, vacant);
  }

  std::pair<NodeId, bool> insert_by_hash(const Node& node) {
    const auto hash = static_cast<std::uint32_t>(mix(hash_into(0, node), 0) >> 32U);
    std::size_t place = hash & mask();
    for (; slots_[place].id != vacant; place = (place + 1) & mask()) {
      if (slots_[place].hash == hash && nodes_[slots_[place].id] == node) return {slots_[place].id, false};
    }
    const auto id = static_cast<NodeId>(nodes_.size());
    nodes_.push_back(node);
    slots_[place] = {hash, id};
    if (2 * ++hashed_ > slots_.size()) grow();
    return {id, true};
  }

  [[nodiscard]] std::size_t mask() const { return slots_.size() - 1; }

  void grow() {
    for (const Slot slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
      if (slot.id == vacant) continue;
      std::size_t place = slot.hash & mask();
      while (slots_[place].id != vacant) place = (place + 1) & mask();
      slots_[place] = slot;
    }
  }

  std::vector<Node> nodes_;
  std::vector<Slot> slots_ = std::vector<Slot>(256);
  std::size_t hashed_ = 0;
  std::vector<NodeId> page_starts_;
  std::vector<NodeId> pages_;
};

/// Calls `visit(next, cost)` for each edge, whichever of its two forms `neighbors` has.
template <class Node, class Neighbors, class Visit>
void for_each_edge(Neighbors& neighbors, const Node& node, Visit visit) {
  if constexpr (std::is_invocable_v<Neighbors&, const Node&>) {
    for (const auto& [next, cost] : neighbors(node)) visit(next, static_cast<double>(cost));
  } else {
    neighbors(node, visit);
  }
}

template <class Node, class Goal>
bool is_goal(Goal& goal, const Node& node) {
  if constexpr (std::is_invocable_v<Goal&, const Node&>) {
    return goal(node);
  } else {
    return node == goal;
  }
}

}  // namespace taut::graph::detail
