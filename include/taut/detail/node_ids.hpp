#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <iterator>
#include <limits>
#include <optional>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace taut::detail {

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
                  "Specialize std::hash for this type: only a struct of integers without padding can be "
                  "hashed by its bytes.");
    std::array<std::uint32_t, (sizeof(Value) + 3) / 4> words{};
    std::memcpy(words.data(), &value, sizeof(Value));
    return hash_into(hash, words);
  }
}

/// The number that a search gives a state.
using NodeId = std::uint32_t;

/// Numbers states from 0 in the order in which they are first seen, so that a search holds memory only for
/// what it has explored. Small integers are looked up in pages, and other states in a hash table with linear
/// probing that is at most half full.
template <class State>
class NodeIds {
 public:
  [[nodiscard]] std::size_t size() const { return states_.size(); }

  /// A reference lasts until the next insertion.
  [[nodiscard]] decltype(auto) operator[](NodeId id) const { return states_[id]; }

  /// Keeps its memory.
  void clear() {
    states_.clear();
    slots_.assign(least_slots, {});
    hashed_count_ = 0;
    page_starts_.clear();
    pages_.clear();
  }

  /// The state's number, and whether the state is new.
  std::pair<NodeId, bool> insert(const State& state) {
    if (const NodeId id = find_in_pages(state); id != vacant) return {id, false};
    if constexpr (std::is_integral_v<State>) {
      if (static_cast<std::uint64_t>(state) < paged_limit) return {add_to_page(state), true};
    }
    return insert_by_hash(state);
  }

  [[nodiscard]] std::optional<NodeId> find(const State& state) const {
    NodeId id = find_in_pages(state);
    if (id == vacant) id = slots_[probe(state, hash_of(state))].id;
    return id == vacant ? std::nullopt : std::optional(id);
  }

 private:
  static constexpr NodeId vacant = (std::numeric_limits<NodeId>::max)();
  static constexpr std::size_t paged_limit = std::size_t{1} << 22U;
  static constexpr std::size_t page_size = 64;
  static constexpr std::size_t least_slots = 256;

  struct Slot {
    std::uint32_t hash = 0;
    NodeId id = vacant;
  };

  NodeId add(const State& state) {
    states_.push_back(state);
    return static_cast<NodeId>(states_.size() - 1);
  }

  [[nodiscard]] NodeId find_in_pages([[maybe_unused]] const State& state) const {
    if constexpr (std::is_integral_v<State>) {
      const auto number = static_cast<std::uint64_t>(state);
      if (number / page_size >= page_starts_.size()) return vacant;
      const NodeId start = page_starts_[static_cast<std::size_t>(number / page_size)];
      if (start != vacant) return pages_[start + static_cast<std::size_t>(number % page_size)];
    }
    return vacant;
  }

  NodeId add_to_page(State state) {
    const auto number = static_cast<std::size_t>(state);
    const std::size_t page = number / page_size;
    if (page >= page_starts_.size()) page_starts_.resize(page + 1, vacant);
    if (page_starts_[page] == vacant) {
      page_starts_[page] = static_cast<NodeId>(pages_.size());
      pages_.resize(pages_.size() + page_size, vacant);
    }
    return pages_[page_starts_[page] + number % page_size] = add(state);
  }

  static std::uint32_t hash_of(const State& state) {
    return static_cast<std::uint32_t>(mix(hash_into(0, state), 0) >> 32U);
  }

  /// The slot that holds the state, or the vacant one where it belongs.
  [[nodiscard]] std::size_t probe(const State& state, std::uint32_t hash) const {
    std::size_t place = hash & mask();
    while (slots_[place].id != vacant && !(slots_[place].hash == hash && states_[slots_[place].id] == state))
      place = (place + 1) & mask();
    return place;
  }

  std::pair<NodeId, bool> insert_by_hash(const State& state) {
    const std::uint32_t hash = hash_of(state);
    const std::size_t place = probe(state, hash);
    if (slots_[place].id != vacant) return {slots_[place].id, false};
    const NodeId id = add(state);
    slots_[place] = {hash, id};
    if (2 * ++hashed_count_ > slots_.size()) grow();
    return {id, true};
  }

  [[nodiscard]] std::size_t mask() const { return slots_.size() - 1; }

  void grow() {
    old_slots_.assign(slots_.begin(), slots_.end());
    slots_.assign(2 * slots_.size(), {});
    for (const Slot slot : old_slots_) {
      if (slot.id == vacant) continue;
      std::size_t place = slot.hash & mask();
      while (slots_[place].id != vacant) place = (place + 1) & mask();
      slots_[place] = slot;
    }
  }

  std::vector<State> states_;
  std::vector<Slot> slots_ = std::vector<Slot>(least_slots);
  std::vector<Slot> old_slots_;  // kept, so that a search that is run again allocates nothing
  std::size_t hashed_count_ = 0;
  std::vector<NodeId> page_starts_;
  std::vector<NodeId> pages_;
};

}  // namespace taut::detail
