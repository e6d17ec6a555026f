#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "index/corner_set.hpp"
#include "index/crew.hpp"
#include "index/lists.hpp"

namespace taut::detail {

/// The corners of a map and the links between them, each listed at both its ends.
struct CornerGraph {
  const CornerSet& corners;
  ListsView<CornerId> links;
};

/// The links of each corner. Nothing if it is canceled or there are too many.
std::optional<Lists<CornerId>> link_corners(const Surface& surface, const CornerSet& corners,
                                            std::uint64_t most_links, Crew& crew);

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
