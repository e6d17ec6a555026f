// Images as maps, with or without ROS settings. A pixel stands for an occupancy: 0 is free, 100 is blocked,
// and between is a cost.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <optional>
#include <utility>

#include "grid/grid_state.hpp"
#include "maps/errors.hpp"
#include "maps/grid_rows.hpp"
#include "maps/pixels.hpp"
#include "taut/maps/image.hpp"
#include "taut/maps/ros.hpp"

namespace taut {
namespace detail {
namespace {

constexpr int full_occupancy = 100;
constexpr int no_occupancy = 254;  // for a cost that has none
constexpr int unknown_occupancy = 255;
constexpr std::uint8_t ros_unknown_gray = 205;
constexpr std::uint8_t ros_free_gray = 254;
constexpr int default_threshold = 128;

/// Whether gray 205 stands for unknown space, also after a few strokes of an editor. In a photo or on
/// smoothed edges it is one gray among many.
bool looks_like_ros_map(const Image& image) {
  // A vectorized pass settles most images: those with no light gray but 205, 254 and 255.
  std::uint8_t has_other = 0;
  for (const std::uint8_t gray : image.gray) {
    has_other |= static_cast<int>(gray >= default_threshold) & static_cast<int>(gray != ros_unknown_gray) &
                 static_cast<int>(gray < ros_free_gray);
  }
  if (has_other == 0) return true;
  std::array<std::size_t, 256> counts{};
  for (const std::uint8_t gray : image.gray) ++counts[gray];
  const std::size_t peak = *std::max_element(&counts[default_threshold], &counts[ros_free_gray]);
  return counts[ros_unknown_gray] == peak || counts[ros_free_gray] > std::max(peak, counts[UINT8_MAX]);
}

template <class NewGray>
void recolor(Image& image, NewGray new_gray) {
  std::array<std::uint8_t, 256> table{};
  for (int gray = 0; gray < 256; ++gray) table[gray] = static_cast<std::uint8_t>(new_gray(gray));
  for (std::uint8_t& pixel : image.gray) pixel = table[pixel];
}

int ros_occupancy(int gray, const RosSettings& settings) {
  if (settings.mode == RosMode::raw) return gray <= full_occupancy ? gray : unknown_occupancy;
  const double share = (settings.negate ? gray : 255 - gray) / 255.0;
  // Some versions of map_saver wrote a `free_thresh` of 0.25, under which their own gray 205 would be free.
  const bool is_unmapped = settings.mode == RosMode::trinary && gray == ros_unknown_gray;
  if (share <= settings.free_thresh) return is_unmapped ? unknown_occupancy : 0;
  if (share >= settings.occupied_thresh) return full_occupancy;
  if (settings.mode == RosMode::trinary) return unknown_occupancy;
  return static_cast<int>(std::lround(full_occupancy * (share - settings.free_thresh) /
                                      (settings.occupied_thresh - settings.free_thresh)));
}

/// A colored pixel has two grays, its luma and the mean of its channels. This keeps the more obstructing one.
void take_safer_grays(Image& image, const RosSettings& settings) {
  std::array<int, 256> obstruction{};
  for (int gray = 0; gray < 256; ++gray) {
    const int occupancy = ros_occupancy(gray, settings);
    obstruction[gray] = occupancy == full_occupancy ? unknown_occupancy + 1 : occupancy;
  }
  for (std::size_t i = 0; i < image.mean.size(); ++i) {
    if (obstruction[image.mean[i]] > obstruction[image.gray[i]]) image.gray[i] = image.mean[i];
  }
}

std::uint8_t terrain_of_occupancy(int occupancy) {
  if (occupancy == 0) return '.';
  if (occupancy == full_occupancy) return '@';
  return occupancy == unknown_occupancy ? unknown_terrain : occupancy_terrain + occupancy;
}

std::optional<MapError> check_pixels(const Image& image, float unknown_cost) {
  if (auto error = check_map_size(image.width, image.height)) return error;
  const std::size_t pixels = static_cast<std::size_t>(image.width) * image.height;
  const auto fits = [&](const std::vector<std::uint8_t>& plane) {
    return plane.empty() || plane.size() == pixels;
  };
  if (image.gray.size() != pixels || !fits(image.alpha) || !fits(image.mean))
    return MapError{"an image needs one gray for each pixel"};
  if (unknown_cost > 0) return std::nullopt;
  return MapError{"the cost of unknown cells must be a positive number"};
}

/// As in Nav2, a percentage outside (0, 100] is no limit.
float cost_of_speed(int occupancy, const SpeedMask& mask) {
  const double percent = mask.base + mask.multiplier * occupancy;
  return occupancy != 0 && percent > 1e-9 && percent < 100 ? static_cast<float>(100 / percent) : 1;
}

/// A pixel that is not opaque is unknown.
template <class OccupancyOf>
Grid grid_of_occupancy(Image image, float unknown_cost, OccupancyOf occupancy_of,
                       const std::optional<SpeedMask>& speed_mask = std::nullopt) {
  recolor(image, [&](int gray) { return terrain_of_occupancy(occupancy_of(gray)); });
  for (std::size_t i = 0; i < image.alpha.size(); ++i) {
    if (image.alpha[i] != opaque_alpha) image.gray[i] = unknown_terrain;
  }

  Legend legend{};
  for (int occupancy = 0; occupancy < full_occupancy; ++occupancy)
    legend[terrain_of_occupancy(occupancy)] =
        speed_mask ? cost_of_speed(occupancy, *speed_mask) : static_cast<float>(1 + occupancy);
  legend[terrain_of_occupancy(full_occupancy)] = blocked;
  legend[unknown_terrain] = unknown_cost;
  return Grid::from_terrain(image.width, image.height, std::move(image.gray), legend);
}

/// An unknown cell that has been given a cost is written with that cost.
Result<Image> occupancies_of(const Grid& grid, std::uint8_t max_cost, std::string_view format) {
  if (auto error = check_is_plain(grid)) return *error;
  GridRows rows(grid);
  Image image = blank_image(grid.width(), grid.height());
  std::uint8_t* pixels = image.gray.data();
  for (int y = 0; y < image.height; ++y, pixels += image.width) {
    const std::span<const std::uint8_t> costs = rows.whole_costs(y);
    std::transform(costs.begin(), costs.end(), rows.terrain(y).begin(), pixels,
                   [=](std::uint8_t cost, std::uint8_t terrain) {
                     const std::uint8_t wall =
                         terrain == unknown_terrain ? unknown_occupancy : full_occupancy;
                     const std::uint8_t free = cost <= max_cost ? cost - 1 : no_occupancy;
                     return cost == GridRows::wall ? wall : free;
                   });
    if (const auto* lost = static_cast<const std::uint8_t*>(std::memchr(pixels, no_occupancy, costs.size())))
      return lost_cost({static_cast<int>(lost - pixels), y}, format);
  }
  return image;
}

/// Occupancies of free, blocked and unknown cells become the grays that mapping tools write.
void to_ros_grays(Image& occupancies, std::uint8_t free_gray) {
  for (std::uint8_t& pixel : occupancies.gray) {
    const std::uint8_t not_free = pixel == full_occupancy ? 0 : ros_unknown_gray;
    pixel = pixel == 0 ? free_gray : not_free;
  }
}

}  // namespace
}  // namespace detail

Result<Grid> grid_from_image(Image image, const ImageOptions& options, float unknown_cost) {
  using namespace detail;
  if (auto error = check_pixels(image, unknown_cost)) return *error;
  const int threshold = options.threshold.value_or(options.as_costs ? 0 : default_threshold);
  if (threshold < 0 || threshold > 255) return MapError{"the threshold must be a gray from 0 to 255"};
  for (std::size_t i = 0; i < image.alpha.size(); ++i)
    image.gray[i] = 255 - to_eight_bits((255 - image.gray[i]) * image.alpha[i], 255 * 255);
  image.alpha = {};

  const bool has_unknown = options == ImageOptions{} && looks_like_ros_map(image);
  const RosSettings ramp{.mode = RosMode::scale, .occupied_thresh = 1, .free_thresh = 0};
  return grid_of_occupancy(std::move(image), unknown_cost, [&](int gray) {
    if (gray < threshold) return full_occupancy;
    if (has_unknown && gray == ros_unknown_gray) return unknown_occupancy;
    return options.as_costs ? ros_occupancy(gray, ramp) : 0;
  });
}

Result<Grid> grid_from_ros(Image image, const RosSettings& settings, float unknown_cost,
                           const std::optional<SpeedMask>& speed_mask) {
  using namespace detail;
  if (speed_mask && !std::isfinite(speed_mask->base + speed_mask->multiplier))
    return MapError{"a speed mask's base and multiplier must be finite"};
  if (speed_mask && settings.mode == RosMode::trinary)
    return MapError{
        "a trinary map has no grades, so it holds no speeds: a speed mask has the mode scale or raw"};
  if (auto error = check_pixels(image, unknown_cost)) return *error;
  const bool are_in_order = settings.free_thresh >= 0 && settings.free_thresh <= settings.occupied_thresh &&
                            settings.occupied_thresh <= 1;
  if (settings.mode == RosMode::raw) {
    image.alpha = {};
  } else if (!are_in_order) {
    return MapError{"free_thresh and occupied_thresh must be from 0 to 1, and free_thresh the lower"};
  }
  take_safer_grays(image, settings);
  const auto occupancy_of = [&](int gray) { return ros_occupancy(gray, settings); };
  return grid_of_occupancy(std::move(image), unknown_cost, occupancy_of, speed_mask);
}

Result<Image> image_from_grid(const Grid& grid, bool as_costs) {
  using namespace detail;
  Result<Image> image =
      as_costs
          ? occupancies_of(grid, full_occupancy,
                           "grays hold whole costs from 1 to 100; .csv and .npy hold any")
          : occupancies_of(grid, 1, "an image holds costs only under --gray-costs; .csv and .npy hold any");
  if (!image) return image;
  if (as_costs) {
    recolor(*image, [](int occupancy) {
      return occupancy > full_occupancy ? 0 : 255 - to_eight_bits(occupancy, full_occupancy);
    });
  } else {
    to_ros_grays(*image, 255);
  }
  return image;
}

Result<RosMap> ros_from_grid(const Grid& grid, const Frame& frame) {
  using namespace detail;
  Result<Image> image = occupancies_of(grid, full_occupancy,
                                       "a ROS map holds whole costs from 1 to 100; .csv and .npy hold any");
  if (!image) return image.error();
  const bool has_costs = grid.state().surface.cost_range().most != 1;
  if (!has_costs) to_ros_grays(*image, ros_free_gray);
  return RosMap{{.resolution = frame.resolution,
                 .origin = frame.origin,
                 .mode = has_costs ? RosMode::raw : RosMode::trinary},
                *std::move(image)};
}

}  // namespace taut
