#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maps/errors.hpp"
#include "taut/maps.hpp"
#include "taut/maps/reading.hpp"

namespace taut::detail {

/// How many lines of title and header may come before the contents of a file.
inline constexpr int max_header_lines = 64;

/// Walks over the lines of a text that are not blank, whichever system ended them.
/// A copy goes on from the same place, which is how a reader looks ahead.
class Lines {
 public:
  explicit Lines(std::string_view text);

  /// Moves to the next line, and says whether there is one.
  bool next();

  /// The line without the space around it.
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] std::size_t indent() const { return indent_; }
  [[nodiscard]] std::size_t number() const { return number_; }
  [[nodiscard]] std::size_t bytes_left() const { return rest_.size(); }

 private:
  std::string_view rest_;
  std::string_view text_;
  std::size_t indent_ = 0;
  std::size_t number_ = 0;
  char line_end_;
};

/// An upper bound on the number of rows of four numbers in the text.
std::size_t max_query_rows(std::string_view text);

/// The fields between runs of separators. A line too long to be a header stays in one piece.
std::vector<std::string_view> split_fields(std::string_view line, std::string_view separators);

/// Only the ASCII letters and digits, in lower case: "Start X" and "start_x" both give "startx".
std::string normalized_name(std::string_view name);

/// A line feed, or a carriage return in a text that has none.
char line_end_of(std::string_view text);

}  // namespace taut::detail
