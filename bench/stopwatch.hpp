#pragma once

#include <chrono>

#include "taut/coordinates.hpp"

namespace taut::bench {

template <class Task>
double micros_of(Task task) {
  const auto start = std::chrono::steady_clock::now();
  task();
  return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
}

inline Endpoint center_of(Cell cell) { return {cell.x, cell.y}; }

}  // namespace taut::bench
