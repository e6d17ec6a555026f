#pragma once

// The functions that web/library calls. They take and return numbers and pointers only, and that library
// checks every argument that the core would treat as misuse.

#include <cstddef>
#include <memory>
#include <string>

#include "taut/grid.hpp"

// Emscripten exports whatever is marked as used.
#define TAUT_EXPORT extern "C" [[gnu::used]]

namespace taut::binding {

/// Shared, because a garbage collector releases a grid and its searches in any order.
using GridHandle = std::shared_ptr<Grid>;

/// The text that the latest call produced: its answer, or why it failed.
inline std::string& text() {
  static std::string latest;
  return latest;
}

}  // namespace taut::binding
