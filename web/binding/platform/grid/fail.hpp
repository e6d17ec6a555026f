#pragma once

// In WebAssembly this takes the place of src/grid/fail.hpp, which could only abort there.

#include <cstddef>
#include <string_view>

/// Throws a `RangeError` in JavaScript, which runs no destructors. Without a message it is for lack of
/// memory.
extern "C" [[noreturn]] void taut_throw(const char* message, std::size_t size);

namespace taut::detail {

template <class Error>
[[noreturn]] void fail(std::string_view message = {}) {
  taut_throw(message.data(), message.size());
}

}  // namespace taut::detail
