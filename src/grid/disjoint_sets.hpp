#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

namespace taut::detail {

/// Union-find. The least member of a set stands for it.
class DisjointSets {
 public:
  void reset(std::size_t count) {
    parents_.resize(count);
    std::iota(parents_.begin(), parents_.end(), 0U);
  }

  void unite(std::uint32_t a, std::uint32_t b) {
    a = find(a);
    b = find(b);
    parents_[std::max(a, b)] = std::min(a, b);
  }

  /// A quicker `unite`, for a member whose set has no other, and a member with a lower number.
  void attach(std::uint32_t alone, std::uint32_t earlier) { parents_[alone] = parents_[parents_[earlier]]; }

  /// Makes `root` valid until the next `unite`.
  void flatten() {
    for (std::uint32_t& parent : parents_) parent = parents_[parent];
  }

  [[nodiscard]] std::uint32_t root(std::uint32_t member) const { return parents_[member]; }

 private:
  std::uint32_t find(std::uint32_t member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }

  std::vector<std::uint32_t> parents_;
};

}  // namespace taut::detail
