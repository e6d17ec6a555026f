#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "maps/text.hpp"
#include "taut/maps/ros.hpp"

namespace taut {
namespace detail {
namespace {

using RosValues = std::span<const std::string>;

bool read_ros_numbers(RosValues values, std::initializer_list<double*> numbers) {
  if (values.size() != numbers.size()) return false;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const auto number = to_decimal(trimmed(values[i]));
    if (!number) return false;
    *numbers.begin()[i] = *number;
  }
  return true;
}

/// ROS 1's map_saver writes a yaw of "nan" or "-nan" for a map whose orientation was never set.
bool read_ros_origin(RosValues values, RosSettings& settings) {
  Pose& origin = settings.origin;
  if (values.size() == 3 && is_one_of(values[2], " nan nanind "))
    return read_ros_numbers(values.first(2), {&origin.x, &origin.y});
  return read_ros_numbers(values, {&origin.x, &origin.y, &origin.yaw});
}

bool read_ros_negate(RosValues values, RosSettings& settings) {
  if (values.size() != 1) return false;
  const std::string word = normalized_name(values[0]);
  const auto number = to_integer(values[0]);
  settings.negate = number.value_or(0) != 0 || word == "true" || word == "yes" || word == "on";
  return settings.negate || number || word == "false" || word == "no" || word == "off";
}

struct RosKey {
  std::string_view name;
  std::string_view expected;
  bool (*read)(RosValues, RosSettings&);
};

constexpr std::array<RosKey, 7> ros_keys = {{
    {"image", "the name of a file",
     [](RosValues values, RosSettings& settings) {
       if (values.size() == 1) settings.image = values[0];
       return !settings.image.empty();
     }},
    {"resolution", "a positive number of meters",
     [](RosValues values, RosSettings& settings) {
       return read_ros_numbers(values, {&settings.resolution}) && settings.resolution > 0;
     }},
    {"origin", "three numbers with decimal points, [x, y, yaw]", read_ros_origin},
    {"negate", "0, 1, false or true", read_ros_negate},
    {"occupied_thresh", "a number",
     [](RosValues values, RosSettings& settings) {
       return read_ros_numbers(values, {&settings.occupied_thresh});
     }},
    {"free_thresh", "a number",
     [](RosValues values, RosSettings& settings) {
       return read_ros_numbers(values, {&settings.free_thresh});
     }},
    {"mode", "trinary, scale or raw",
     [](RosValues values, RosSettings& settings) {
       const auto mode = values.size() == 1 ? from_name<RosMode>(normalized_name(values[0])) : std::nullopt;
       if (mode) settings.mode = *mode;
       return mode.has_value();
     }},
}};

}  // namespace
}  // namespace detail

Result<RosSettings> read_ros_settings(std::span<const RosEntry> entries) {
  using namespace detail;
  RosSettings settings;
  for (const RosKey& key : ros_keys) {
    bool is_given = false;
    for (const RosEntry& entry : entries) {
      if (normalized_name(entry.key) != normalized_name(key.name)) continue;
      if (is_given) return MapError{quote(key.name) + " is given twice", entry.line};
      if (!key.read(entry.values, settings))
        return MapError{quote(key.name) + " must be " + std::string(key.expected), entry.line};
      is_given = true;
    }
    if (!is_given && key.name != "mode")
      return MapError{"a ROS map needs " + quote(key.name) + ": " + std::string(key.expected)};
  }
  return settings;
}

}  // namespace taut
