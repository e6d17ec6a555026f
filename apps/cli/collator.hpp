#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace taut::cli {

/// Puts numbered lines from several threads in order. Each thread writes to one stretch of memory of its own,
/// since scattered writes to memory that another core has read cost as much as a short search.
class Collator {
 public:
  explicit Collator(std::size_t threads) : sheets_(threads) {}

  /// The text to which this thread appends that line.
  std::string& begin_line(std::size_t thread, std::size_t number);

  /// Appends all the lines in order, and forgets them. No thread may be writing.
  void move_to(std::string& out);

 private:
  /// Lines with consecutive numbers.
  struct Run {
    std::size_t first = 0;
    std::size_t offset = 0;
  };

  struct alignas(128) Sheet {
    std::string text;
    std::vector<Run> runs;
    std::size_t next = 0;
  };

  std::vector<Sheet> sheets_;
};

}  // namespace taut::cli
