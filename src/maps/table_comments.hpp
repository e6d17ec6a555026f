#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace taut::detail {

/// Where the comment of a table's line starts, or else the line's length. A '#' that may stand for a cell, as
/// in "1,#,2" or "#N/A,1,2", starts none. `width` is the number of values in a row, or 0 if it is not known.
std::size_t comment_start(std::string_view line, char separator, std::size_t width);

/// The text with the same lines, less their comments.
std::string without_comments(std::string_view text, char separator, std::size_t width);

}  // namespace taut::detail
