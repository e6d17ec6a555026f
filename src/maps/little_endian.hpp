#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace taut::detail {

/// The number in up to eight bytes, the least significant first.
inline std::uint64_t little_endian(std::string_view bytes) {
  std::uint64_t number = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i)
    number |= std::uint64_t{static_cast<unsigned char>(bytes[i])} << 8 * i;
  return number;
}

}  // namespace taut::detail
