#include "maps/text_formats.hpp"

#include "maps/text.hpp"

namespace taut {

Result<Grid> parse_map(std::string_view text) {
  if (auto error = reading::check_is_text(text)) return *error;
  return detail::has_movingai_header(text) ? detail::parse_movingai(text) : detail::parse_drawing(text);
}

}  // namespace taut
