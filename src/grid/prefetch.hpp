#pragma once

#include <cstddef>
#include <cstdint>

#include "grid/inlining.hpp"

namespace taut::detail {

/// Asks for an element that will soon be read. The index may be past the array, and the array null.
template <class T>
TAUT_INLINE void prefetch_element(const T* array, std::size_t index) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): as a pointer, the sum could be undefined
  TAUT_PREFETCH(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(array) + index * sizeof(T)));
}

}  // namespace taut::detail
