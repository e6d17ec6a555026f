#pragma once

#include <cstddef>
#include <span>

namespace taut::detail {

/// Asks for memory to be loaded into the cache, so that several misses overlap.
inline void prefetch_line([[maybe_unused]] const void* address) {
#ifdef __GNUC__
  __builtin_prefetch(address);
#endif
}

template <class T>
void prefetch_all(std::span<const T> records) {
  constexpr std::size_t line_bytes = 64;
  const std::span<const std::byte> bytes = std::as_bytes(records);
  for (std::size_t i = 0; i < bytes.size(); i += line_bytes) prefetch_line(bytes.data() + i);
  prefetch_line(bytes.data() + bytes.size());
}

}  // namespace taut::detail
