#pragma once

// Paths are text with slashes, so that they mean the same on every platform and in a browser.

#include <string>
#include <string_view>

namespace taut::detail::tiled {

/// A file that another file names, as a path from the map's folder with no needless "." or "..".
std::string path_from(std::string_view naming_file, std::string_view name);

/// The last part of a path.
inline std::string_view file_name_of(std::string_view path) {
  return path.substr(path.find_last_of("/\\") + 1);
}

}  // namespace taut::detail::tiled
