#pragma once

#include <fmt/compile.h>

#include <string>

namespace taut::detail {

/// For numbers and single words, with a compiled format. Formatting straight into a string is several times
/// slower.
template <class Format, class... Pieces>
void append_formatted(std::string& text, Format format, Pieces... pieces) {
  char line[48 * sizeof...(Pieces)];
  text.append(line, fmt::format_to(line, format, pieces...) - line);
}

}  // namespace taut::detail
