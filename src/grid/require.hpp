#pragma once

#include <stdexcept>

#include "grid/fail.hpp"

namespace taut::detail {

/// Fails on misuse of a grid.
inline void require(bool condition, const char* message) {
  if (!condition) fail<std::invalid_argument>(message);
}

}  // namespace taut::detail
