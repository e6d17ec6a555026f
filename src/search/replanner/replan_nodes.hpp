#pragma once

#include <array>
#include <cstddef>
#include <limits>
#include <memory>
#include <vector>

#include "grid/inlining.hpp"
#include "grid/layout.hpp"
#include "grid/zeroed_array.hpp"

namespace taut::detail {

/// What D* Lite knows of a state. It is consistent when `g` equals `rhs`.
struct ReplanNode {
  static constexpr double unknown = std::numeric_limits<double>::infinity();

  double g = unknown;    // the cost to a goal, as its predecessors were last told
  double rhs = unknown;  // the cost by way of its best successor; 0 on a goal
  Id best_successor = 0;
  bool is_marked = false;  // only while the keys are being recomputed
};

/// A node for each state, in pages that are made on first use and never move.
class ReplanNodes {
 public:
  void reset(std::size_t state_count) {
    for (std::size_t i = 0; i < used_; ++i) directory_[pages_[i]->number].nodes = nullptr;
    used_ = 0;
    if (directory_.size() <= state_count / page_size)
      directory_ = ZeroedArray<Slot>(state_count / page_size + 1);
  }

  /// How many nodes have been made.
  [[nodiscard]] std::size_t size() const { return used_ * page_size; }

  /// Whether any state from `first` to `last` may have a node.
  [[nodiscard]] bool has_any(Id first, Id last) const {
    for (Id page = first / page_size; page <= last / page_size; ++page) {
      if (directory_[page].nodes != nullptr) return true;
    }
    return false;
  }

  /// It makes no node.
  [[nodiscard]] TAUT_INLINE const ReplanNode& peek(Id state) const {
    static constexpr ReplanNode unseen;
    const ReplanNode* const nodes = directory_[state / page_size].nodes;
    return nodes == nullptr ? unseen : nodes[state % page_size];
  }

  TAUT_INLINE ReplanNode& operator[](Id state) {
    ReplanNode* nodes = directory_[state / page_size].nodes;
    if (nodes == nullptr) [[unlikely]] {
      nodes = add_page(state / page_size);
    }
    return nodes[state % page_size];
  }

 private:
  static constexpr Id page_size = 32;

  struct Slot {
    ReplanNode* nodes;  // null until the page is made
  };

  struct Page {
    std::array<ReplanNode, page_size> nodes;
    Id number = 0;
  };

  TAUT_NOINLINE ReplanNode* add_page(Id number) {
    if (used_ == pages_.size()) pages_.push_back(std::make_unique<Page>());
    Page& page = *pages_[used_++] = {.number = number};
    return directory_[number].nodes = page.nodes.data();
  }

  ZeroedArray<Slot> directory_;
  std::vector<std::unique_ptr<Page>> pages_;  // those past `used_` wait to be used again
  std::size_t used_ = 0;
};

}  // namespace taut::detail
