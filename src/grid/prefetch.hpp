#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "grid/inlining.hpp"

namespace taut::detail {

/// Asks for an element that will soon be read. The index may be past the array, and the array null.
template <class T>
TAUT_INLINE void prefetch_element(const T* array, std::size_t index) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): as a pointer, the sum could be undefined
  TAUT_PREFETCH(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(array) + index * sizeof(T)));
}

/// Prefetches every cache line of a span.
template <class T>
void prefetch_all(std::span<const T> records) {
  constexpr std::size_t line_bytes = 64;
  const std::span<const std::byte> bytes = std::as_bytes(records);
  for (std::size_t i = 0; i < bytes.size(); i += line_bytes) TAUT_PREFETCH(bytes.data() + i);
  TAUT_PREFETCH(bytes.data() + bytes.size());
}

}  // namespace taut::detail
