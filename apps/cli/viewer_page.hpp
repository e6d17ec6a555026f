#pragma once

#include <string_view>

namespace taut::cli {

/// The browser viewer's HTML, which the build embeds. Empty in a build without the viewer.
std::string_view viewer_page();

}  // namespace taut::cli
