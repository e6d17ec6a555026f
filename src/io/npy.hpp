#pragma once

#include <string>
#include <string_view>

namespace taut::detail {

/// The start of a .npy file whose items, of a type such as "f4", follow row by row in native byte order.
std::string npy_header(std::string_view type, int width, int height);

}  // namespace taut::detail
