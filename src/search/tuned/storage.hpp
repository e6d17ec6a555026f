#pragma once

#include "geometry/sight.hpp"
#include "grid/zeroed_array.hpp"
#include "search/reporter.hpp"
#include "search/tuned/paged_array.hpp"

// Every algorithm is compiled in two modes, which find the same path by the same steps.

namespace taut::detail {

/// For a planner's queries: arrays as large as the map, and no trace of an observer.
struct Dense {
  template <class T>
  using Array = ZeroedArray<T, Use::patchy>;
  static constexpr bool is_dense = true;
};

/// For sliced and observed searches: memory only for what is explored, and events if someone listens.
struct Paged {
  template <class T>
  using Array = PagedArray<T>;
  static constexpr bool is_dense = false;
};

}  // namespace taut::detail
