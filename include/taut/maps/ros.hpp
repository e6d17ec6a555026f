#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "taut/frame.hpp"
#include "taut/maps.hpp"
#include "taut/maps/image.hpp"
#include "taut/names.hpp"

namespace taut {

enum class RosMode : std::uint8_t { trinary, scale, raw };

template <>
inline constexpr auto names<RosMode> = std::to_array<std::string_view>({"trinary", "scale", "raw"});

/// What the YAML file of a ROS map says.
struct RosSettings {
  std::string image;  ///< The image's path, from the YAML file's folder.
  double resolution = 1;
  Pose origin;
  RosMode mode = RosMode::trinary;
  bool negate = false;
  double occupied_thresh = 0.65;
  double free_thresh = 0.196;

  [[nodiscard]] Frame frame(int height) const { return {resolution, origin, height}; }
};

/// The first document of a YAML file in a form that every parser takes, on the same lines: with no tabs,
/// directives or comments. It fails on a file of over 64 KiB.
Result<std::string> plain_ros_yaml(std::string_view text);

struct RosImagePath {
  std::string path;
  std::string note;  ///< What to tell the user if this one is used; mostly nothing.
};

/// Where to look for `RosSettings::image`, in order. The last place is beside the YAML file, since the path
/// may be one on another machine.
[[nodiscard]] std::vector<RosImagePath> ros_image_paths(const std::string& image);

/// A top-level key of a YAML file, with its scalar or the scalars of its list, as text.
struct RosEntry {
  std::string key;
  std::vector<std::string> values;
  std::size_t line = 0;  ///< For messages; 0 if it is not known.
};

/// Checks and converts the entries. Only `mode` may be missing, and keys of other programs are ignored.
Result<RosSettings> read_ros_settings(std::span<const RosEntry> entries);

/// The numbers of a Nav2 speed filter. An occupancy v from 1 to 99 allows base + multiplier * v percent of
/// full speed, and costs the time that this takes: 50% costs 2.
struct SpeedMask {
  double base = 0;
  double multiplier = 1;

  friend bool operator==(const SpeedMask&, const SpeedMask&) = default;
};

/// Reads the image by Nav2's rules, except that in trinary mode gray 205 is never free. A color counts as its
/// luma or as the mean of its channels, whichever is more of an obstacle, since versions of Nav2 differ.
Result<Grid> grid_from_ros(Image image, const RosSettings& settings, float unknown_cost = blocked,
                           const std::optional<SpeedMask>& speed_mask = std::nullopt);

/// The two halves of a ROS map. The name of the image is left empty.
struct RosMap {
  RosSettings settings;
  Image image;
};

/// A trinary map, or a raw one if the grid has costs. It fails unless those are whole numbers up to 100.
Result<RosMap> ros_from_grid(const Grid& grid, const Frame& frame);

}  // namespace taut
