#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "index/corner_set.hpp"
#include "index/lists.hpp"
#include "index/stage_runner.hpp"

namespace taut::detail {

/// The visibility graph of the corners or, under eight moves, their subgoal graph. Each edge is listed at
/// both its ends.
struct CornerGraph {
  const CornerSet& corners;
  ListsView<CornerId> edges;
};

/// The neighbors of each corner. Nothing if it is canceled or there are over `max_edges` in all.
std::optional<Lists<CornerId>> find_corner_edges(const Surface& surface, const CornerSet& corners,
                                                 std::uint64_t max_edges, StageRunner& runner);

/// Corners by least key. Ties go to the lower corner, so every platform takes them in the same order.
class CornerQueue {
 public:
  struct Entry {
    Length key;
    CornerId corner;
  };

  [[nodiscard]] bool empty() const { return heap_.empty(); }
  [[nodiscard]] Entry first() const { return heap_.front(); }
  void clear() { heap_.clear(); }

  void push(Length key, CornerId corner) {
    heap_.push_back({key, corner});
    std::push_heap(heap_.begin(), heap_.end(), ComesLater{});
  }

  Entry pop() {
    std::pop_heap(heap_.begin(), heap_.end(), ComesLater{});
    const Entry first = heap_.back();
    heap_.pop_back();
    return first;
  }

 private:
  struct ComesLater {
    bool operator()(const Entry& a, const Entry& b) const {
      return a.key + static_cast<Length>(a.corner > b.corner) > b.key;
    }
  };

  std::vector<Entry> heap_;
};

}  // namespace taut::detail
