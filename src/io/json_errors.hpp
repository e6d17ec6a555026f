#pragma once

#include <fmt/core.h>

#include <exception>
#include <string_view>

#include "io/map_formats.hpp"

namespace taut::detail {

/// The JSON parser's message starts with its exception's own name, and may end in a long piece of the file.
inline BadFile broken_json(const std::exception& error) {
  const std::string_view message = error.what();
  const std::string_view cause = message.substr(message.find("] ") + 2);
  return BadFile(fmt::format("the JSON is broken: {:.200}", cause.substr(0, cause.find("; last read"))));
}

}  // namespace taut::detail
