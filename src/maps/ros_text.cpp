// The text of a ROS map's YAML file, as people and other programs write it.

#include <algorithm>
#include <string>
#include <vector>

#include "maps/text.hpp"
#include "taut/maps/ros.hpp"

namespace taut {

Result<std::string> plain_ros_yaml(std::string_view text) {
  using namespace detail;
  constexpr std::size_t max_yaml_bytes = 1 << 16;
  if (text.size() > max_yaml_bytes) return MapError{"the YAML file of a ROS map is limited to 64 KiB"};
  if (check_is_text(text)) return std::string(text);  // UTF-16, which the YAML parser decodes.

  std::string plain;
  bool has_content = false;
  std::size_t lines_written = 1;
  for (Lines lines(text); lines.next();) {
    std::string line(lines.text());
    std::replace_if(line.begin(), line.end(), is_space, ' ');
    // A comment need not be UTF-8.
    if (line.find_first_of("'\"") > line.find(" #")) line.erase(line.find(" #"));
    const bool is_marker = line == "---" || line == "...";
    if (is_marker && has_content) break;
    if (is_marker || line.starts_with('#') || (line.starts_with('%') && !has_content)) continue;
    plain.append(lines.number() - lines_written, '\n').append(lines.indent(), ' ').append(line);
    lines_written = lines.number();
    has_content = true;
  }
  return plain + '\n';
}

std::vector<RosImagePath> ros_image_paths(const std::string& image) {
  std::string with_slashes = image;
  std::replace(with_slashes.begin(), with_slashes.end(), '\\', '/');
  const std::string name = with_slashes.substr(with_slashes.rfind('/') + 1);
  return {{image},
          {with_slashes},
          {name, "there is no image " + image + ", so the " + name + " beside the YAML file is used"}};
}

}  // namespace taut
