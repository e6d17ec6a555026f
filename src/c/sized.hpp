#pragma once

// Structs that grow from release to release, as a caller that was compiled against another one has them.
//
// A new field goes at the end, and must start at or past the old sizeof: callers leave padding unset.

#include <algorithm>
#include <cstddef>
#include <cstring>

#include "boundary.hpp"

namespace taut::c {

template <class Struct>
void check_struct_size(std::size_t size) {
  constexpr std::size_t most = 4096;
  if (size == 0 || size > most || size % alignof(Struct) != 0)
    reject("struct_size", "is no size of this struct: start from its taut_default_ or taut_init_ function");
}

/// Writes as much as the caller has room for, and zeros in fields that this release does not know.
template <class Struct>
void write_sized(Struct* place, std::size_t size, const Struct& value) {
  required(place, "the place for the struct");
  check_struct_size<Struct>(size);
  std::memset(place, 0, size);
  std::memcpy(place, &value, std::min(size, sizeof value));
}

template <class Struct>
taut_status init_options(Struct* place, std::size_t size, Struct defaults) noexcept {
  defaults.struct_size = static_cast<std::uint32_t>(size);
  return guarded([&] { write_sized(place, size, defaults); });
}

/// The caller's options over the defaults. One that this release does not know is refused, unless it is 0.
template <class Struct>
Struct read_options(const Struct* given, Struct defaults) {
  if (given == nullptr) return defaults;
  const std::size_t size = given->struct_size;
  check_struct_size<Struct>(size);
  const auto* const bytes = reinterpret_cast<const unsigned char*>(given);
  const std::size_t known = std::min(size, sizeof defaults);
  if (std::any_of(bytes + known, bytes + size, [](unsigned char byte) { return byte != 0; }))
    reject("an option", "is set that this release of the library does not have");
  std::memcpy(&defaults, given, known);
  return defaults;
}

}  // namespace taut::c
