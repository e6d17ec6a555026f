#pragma once

// Text with very many numbers in it: answers, tables, pictures and traces. It is put together through
// pointers, since a format string or a JSON tree takes longer than many a search.

#include <fmt/compile.h>

#include <algorithm>
#include <concepts>
#include <limits>
#include <string>
#include <string_view>

namespace taut::detail {

/// No number takes more, and no other piece may.
inline constexpr std::size_t max_piece_bytes = 32;

/// A number that is written with ".0" if it is whole, so that a reader of JSON keeps it a real one.
struct Real {
  double value;
};

inline char* put(char* end, std::string_view text) { return std::copy(text.begin(), text.end(), end); }

template <std::integral Integer>
char* put(char* end, Integer number) {
  return fmt::format_to(end, FMT_COMPILE("{}"), number);
}

/// The shortest digits that read back the same.
template <std::floating_point Number>
char* put(char* end, Number number) {
  // Most are whole or half cells, and integers print several times faster.
  if (number >= 0 && number < 1e6 && 2 * number == static_cast<Number>(static_cast<int>(2 * number))) {
    const auto halves = static_cast<unsigned>(2 * number);
    return put(put(end, halves / 2), halves % 2 == 0 ? "" : ".5");
  }
  return number == std::numeric_limits<Number>::infinity() ? put(end, "inf")
                                                           : fmt::format_to(end, FMT_COMPILE("{}"), number);
}

inline char* put(char* first, Real number) {
  char* const end = put(first, number.value);
  return std::none_of(first, end, [](char c) { return c == '.' || c == 'e'; }) ? put(end, ".0") : end;
}

/// Appends a few words, numbers and truth values.
template <class... Pieces>
void append(std::string& out, const Pieces&... pieces) {
  char text[max_piece_bytes * sizeof...(Pieces)];
  char* end = text;
  ((end = put(end, pieces)), ...);
  out.append(text, end - text);
}

/// `append_item(i)` appends one of the items.
template <class AppendItem>
void append_list(std::string& out, std::string_view before, std::size_t count, AppendItem append_item) {
  append(out, before, "[");
  for (std::size_t i = 0; i < count; ++i) {
    if (i > 0) out += ", ";
    append_item(i);
  }
  out += ']';
}

}  // namespace taut::detail
