#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "fleet/roadmap.hpp"
#include "taut/detail/best_first.hpp"

namespace taut::detail::fleet {

/// An open list for small whole values of f: a stack for each. Larger values share the last one.
class KeyStacks {
 public:
  using Entry = OpenNode<std::int64_t>;

  void clear() {
    tops_.clear();
    links_.clear();
    least_ = 0;
    size_ = 0;
  }

  [[nodiscard]] bool empty() const { return size_ == 0; }

  TAUT_INLINE void push(std::int64_t f, const Entry& entry) {
    constexpr std::int64_t last_key = 1 << 20;
    const auto key = static_cast<std::size_t>(std::min(f, last_key));
    if (key >= tops_.size()) tops_.resize(key + 32, none);
    links_.push_back(
        {entry.g, entry.id, std::exchange(tops_[key], static_cast<std::uint32_t>(links_.size()))});
    least_ = std::min(least_, key);
    ++size_;
  }

  TAUT_INLINE bool pop(Entry& entry) {
    if (empty()) return false;
    while (tops_[least_] == none) ++least_;
    const Link& top = links_[tops_[least_]];
    entry = {top.g, top.id};
    tops_[least_] = top.below;
    --size_;
    return true;
  }

  /// Nothing that is left can beat a goal that came out first.
  static bool prune_at(std::int64_t /*cost*/) { return false; }

 private:
  struct Link {
    std::int64_t g;
    NodeId id;
    std::uint32_t below;
  };

  std::vector<std::uint32_t> tops_;
  std::vector<Link> links_;
  std::size_t least_ = 0;
  std::size_t size_ = 0;
};

/// Numbers the nodes that one search comes to from 0.
class LocalNumbers {
 public:
  explicit LocalNumbers(Node node_count) : numbers_(node_count) {}

  void clear() { nodes_.clear(); }
  [[nodiscard]] Node node(std::uint32_t number) const { return nodes_[number]; }

  /// The node's number, and whether it is new.
  TAUT_INLINE std::pair<std::uint32_t, bool> insert(Node node) {
    std::uint32_t& number = numbers_[node];
    if (number < nodes_.size() && nodes_[number] == node) return {number, false};
    number = static_cast<std::uint32_t>(nodes_.size());
    nodes_.push_back(node);
    return {number, true};
  }

 private:
  ZeroedArray<std::uint32_t, Use::patchy> numbers_;
  std::vector<Node> nodes_;
};

}  // namespace taut::detail::fleet
