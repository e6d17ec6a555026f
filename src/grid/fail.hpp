#pragma once

#include <cstdlib>
#include <utility>

namespace taut::detail {

/// Throws, or aborts in a build without exceptions, as the standard containers do.
template <class Error, class... Arguments>
[[noreturn]] void fail([[maybe_unused]] Arguments&&... arguments) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
  throw Error(std::forward<Arguments>(arguments)...);
#else
  std::abort();
#endif
}

}  // namespace taut::detail
