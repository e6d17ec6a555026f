#pragma once

#include <algorithm>
#include <vector>

namespace taut::detail {

/// Sorts by an order without ties, so that every method gives the same result.
template <class Item, class Less>
void sort_by(std::vector<Item>& items, Less less) {
#ifdef TAUT_SMALL_CODE  // each use of std::sort adds a kilobyte to a download
  std::make_heap(items.begin(), items.end(), less);
  std::sort_heap(items.begin(), items.end(), less);
#else
  std::sort(items.begin(), items.end(), less);
#endif
}

}  // namespace taut::detail
