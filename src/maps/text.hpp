#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "taut/maps.hpp"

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

/// An error if the bytes are not text that `Lines` can read.
std::optional<MapError> check_is_text(std::string_view bytes);

/// The fields between runs of separators. A line too long to be a header or a query stays in one piece.
std::vector<std::string_view> split_fields(std::string_view line, std::string_view separators);

/// Whether a word is this lower-case keyword, in any letter case.
bool is_keyword(std::string_view word, std::string_view keyword);

/// Only the ASCII letters and digits, in lower case: "Start X" and "start_x" both give "startx".
std::string bare_name(std::string_view name);

/// Whether the bare name is among these words, which have a space on either side.
bool is_one_of(std::string_view name, std::string_view words);

constexpr bool is_space(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

std::string_view trimmed(std::string_view text);

std::string_view without_byte_order_mark(std::string_view text);

/// A line feed, or a carriage return in a text that has none.
char line_end_of(std::string_view text);

std::optional<std::int64_t> to_integer(std::string_view text);

/// A decimal number with a point or a comma, whatever the locale.
std::optional<double> to_decimal(std::string_view text);

/// A piece of a file for a message: in quotes, cut short, with unprintable bytes spelled out.
std::string quote(std::string_view text);

/// "640×480".
std::string size_text(std::int64_t width, std::int64_t height);

}  // namespace taut::detail
