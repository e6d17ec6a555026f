#pragma once

#include <cstddef>

namespace taut::detail {

/// Asks for huge pages where the system has them. Faulting small ones in takes longer than filling them.
void prefer_huge_pages(void* memory, std::size_t bytes);

/// Reserves room in a string or a vector that may grow as large as a file, and will be filled.
template <class Container>
void make_room(Container& container, std::size_t count) {
  container.reserve(count);
  prefer_huge_pages(container.data(), count * sizeof *container.data());
}

}  // namespace taut::detail
