#pragma once

#include <cstddef>

namespace taut {

/// Asks for huge pages where the system has them. With small ones, the page faults of a large buffer take
/// longer than filling it.
void prefer_huge_pages(void* memory, std::size_t bytes);

/// `reserve` for a string or a vector that may be as large as a map, and will be filled.
template <class Container>
void reserve_huge_pages(Container& container, std::size_t count) {
  container.reserve(count);
  prefer_huge_pages(container.data(), count * sizeof *container.data());
}

}  // namespace taut
