#include "maps/tiled/paths.hpp"

#include <algorithm>
#include <vector>

namespace taut::detail::tiled {

std::string path_from(std::string_view naming_file, std::string_view name) {
  const bool is_absolute = name.starts_with('/') || name.starts_with('\\') || name.find(':') == 1;
  std::string joined(
      naming_file.substr(0, is_absolute ? 0 : naming_file.size() - file_name_of(naming_file).size()));
  joined += name;
  std::replace(joined.begin(), joined.end(), '\\', '/');

  std::string path = joined.substr(0, joined.find_first_not_of('/'));
  std::vector<std::string_view> parts;
  for (std::string_view rest = joined; !rest.empty();) {
    const std::string_view part = rest.substr(0, rest.find('/'));
    rest.remove_prefix(std::min(part.size() + 1, rest.size()));
    if (part == ".." && !parts.empty() && parts.back() != "..") {
      parts.pop_back();
    } else if (!part.empty() && part != ".") {
      parts.push_back(part);
    }
  }
  for (std::size_t i = 0; i < parts.size(); ++i) path.append(i == 0 ? "" : "/").append(parts[i]);
  return path;
}

}  // namespace taut::detail::tiled
