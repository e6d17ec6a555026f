#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <span>
#include <string>
#include <string_view>

#include "taut/batch.hpp"

namespace taut::cli {

/// Writes to standard output at once, and throws if that fails.
void print(std::string_view text);

/// Writes each to standard error, as a line of its own.
void print_notes(std::span<const std::string> notes);

/// Whether a person is watching this stream on a terminal that takes escape sequences.
bool is_terminal(std::FILE* stream);

/// Whether standard output should be colored.
bool wants_color();

/// "0.41 µs", "12.3 ms", "2.05 s".
std::string duration_text(double micros);

/// "1,234,567".
std::string count_text(std::uint64_t count);

class Stopwatch {
 public:
  [[nodiscard]] double micros() const {
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// A bar on standard error, if that is a terminal. It leaves no trace.
class ProgressBar {
 public:
  explicit ProgressBar(std::size_t total) : total_(total) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { hide(); }

  /// Shows the progress of a batch that starts after `done_before` queries.
  Batch::Progress follow(std::size_t done_before = 0);
  void draw(double share, std::string_view caption);
  void hide();

 private:
  void show(std::size_t done);

  std::size_t total_;
  bool is_shown_ = false;
  Stopwatch stopwatch_;
};

}  // namespace taut::cli
