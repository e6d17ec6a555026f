#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace taut::detail {

/// The standard alphabet, padded with '='.
std::string to_base64(std::span<const std::uint8_t> bytes);

/// How many bytes the text holds, if it is base64.
std::size_t base64_size(std::string_view text);

/// Decodes the text, and says whether it is base64 of exactly `bytes.size()` bytes.
bool from_base64(std::string_view text, std::span<std::uint8_t> bytes);

}  // namespace taut::detail
