#include <fmt/core.h>
#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <vector>

#include "io/map_formats.hpp"

namespace taut::detail {
namespace {

/// Looks only two levels down, so an alias is never expanded.
RosEntry ros_entry(const YAML::Node& key, const YAML::Node& value) {
  constexpr std::size_t max_values = 8;
  constexpr std::size_t max_value_bytes = 4096;
  RosEntry entry{key.Scalar().substr(0, max_value_bytes), {}, static_cast<std::size_t>(key.Mark().line + 1)};
  if (value.IsScalar()) entry.values.push_back(value.Scalar().substr(0, max_value_bytes));
  for (std::size_t i = 0; value.IsSequence() && i < value.size() && i < max_values; ++i)
    entry.values.push_back(value[i].IsScalar() ? value[i].Scalar().substr(0, max_value_bytes) : "");
  return entry;
}

YAML::Node parse_yaml(std::string_view text) {
  try {
    return YAML::Load(value_or_throw(plain_ros_yaml(text)));
  } catch (const YAML::DeepRecursion&) {
    throw BadFile("the YAML is nested too deeply");
  } catch (const YAML::Exception& error) {
    throw BadFile(MapError{"the YAML is broken: " + error.msg, static_cast<std::size_t>(error.mark.line + 1),
                           static_cast<std::size_t>(error.mark.column + 1)});
  }
}

/// With a point even in an exponent's form, which YAML 1.1 would otherwise take for text.
std::string yaml_float(double number) {
  std::string text = fmt::format("{}", number);
  if (text.find('.') == std::string::npos) text.insert(std::min(text.find('e'), text.size()), ".0");
  return text;
}

}  // namespace

RosSettings decode_ros_yaml(std::string_view text) {
  constexpr std::size_t max_keys = 256;
  const YAML::Node root = parse_yaml(text);
  if (!root.IsMap() || root.size() > max_keys)
    throw BadFile(
        "the YAML file of a ROS map has a few lines such as 'image: map.pgm' and 'resolution: 0.05'");
  std::vector<RosEntry> entries;
  for (const auto& pair : root) entries.push_back(ros_entry(pair.first, pair.second));
  return value_or_throw(read_ros_settings(entries));
}

std::string encode_ros_yaml(const RosSettings& settings) {
  YAML::Emitter image;
  image << settings.image;
  return fmt::format(
      "image: {}\nmode: {}\nresolution: {}\norigin: [{}, {}, {}]\nnegate: {:d}\n"
      "occupied_thresh: {}\nfree_thresh: {}\n",
      image.c_str(), name(settings.mode), yaml_float(settings.resolution), yaml_float(settings.origin.x),
      yaml_float(settings.origin.y), yaml_float(settings.origin.yaw), settings.negate,
      settings.occupied_thresh, settings.free_thresh);
}

}  // namespace taut::detail
