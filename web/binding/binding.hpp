#pragma once

// The functions that web/library calls. They take and return numbers and pointers only. That library
// checks each argument that the core would treat as misuse, or else calls through `Core.checked`.

#include <cstddef>
#include <memory>
#include <string>
#include <utility>

#include "taut/grid.hpp"
#include "taut/maps.hpp"
#include "taut/planner.hpp"

// Emscripten exports whatever is marked as used.
#define TAUT_EXPORT extern "C" [[gnu::used]]

/// Calls the function that the library set with `Core.withCallback`. It gives 0 once that has thrown.
extern "C" double taut_call_back(double first, double second, double third);

namespace taut::binding {

/// JavaScript has one thread for each module, so one planner serves all the queries on a grid.
struct PlannedGrid {
  explicit PlannedGrid(Grid cells) : grid(std::move(cells)) {}

  Grid grid;
  Planner planner{grid};
};

/// Shared, because a grid and its searches may be released in any order.
using GridHandle = std::shared_ptr<PlannedGrid>;

inline std::size_t cell_count(int width, int height) { return static_cast<std::size_t>(width) * height; }
inline std::size_t cell_count(const Grid& grid) {
  return cell_count(grid.width(), grid.height() * grid.floors());
}

GridHandle* share(Grid grid);

/// Null on failure, with the reason in `text()`.
GridHandle* share(Result<Grid> grid);

/// The text that the latest call produced: its answer, or why it failed.
std::string& text();

/// Whether there is a value. If not, it leaves the reason in `text()`.
template <class Value>
bool succeeded(const Result<Value>& result) {
  if (!result) text() = result.error().message();
  return static_cast<bool>(result);
}

}  // namespace taut::binding
