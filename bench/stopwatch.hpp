#pragma once

#include <chrono>

namespace taut::bench {

template <class Task>
double micros_of(Task task) {
  const auto start = std::chrono::steady_clock::now();
  task();
  return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace taut::bench
