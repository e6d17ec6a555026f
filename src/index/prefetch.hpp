#pragma once

#include <cstddef>
#include <span>

#include "grid/inlining.hpp"

namespace taut::detail {

/// Asks for memory to be loaded into the cache, so that several misses overlap.
template <class T>
void prefetch_all(std::span<const T> records) {
  constexpr std::size_t line_bytes = 64;
  const std::span<const std::byte> bytes = std::as_bytes(records);
  for (std::size_t i = 0; i < bytes.size(); i += line_bytes) TAUT_PREFETCH(bytes.data() + i);
  TAUT_PREFETCH(bytes.data() + bytes.size());
}

}  // namespace taut::detail
