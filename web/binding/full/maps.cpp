#include <cmath>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "../binding.hpp"
#include "../message.hpp"
#include "tables.hpp"
#include "taut/maps/formats.hpp"
#include "taut/maps/image.hpp"
#include "taut/maps/npy.hpp"
#include "taut/maps/ros.hpp"
#include "taut/maps/table.hpp"

namespace taut::binding {
namespace {

/// The image that the next grid is made from.
Image& held_image() {
  static Image image;
  return image;
}

bool hold(Result<Image> image) {
  if (!succeeded(image)) return false;
  held_image() = *std::move(image);
  return true;
}

std::string spell_as_property(const std::string& option, const std::string& value) {
  if (option == "zero_cost") return "{ zeroCost: " + value + " }";
  if (option == "costmap") return "{ costmap: \"" + value + "\" }";
  if (value.ends_with("inf"))
    return "{ " + option + ": [" + value.substr(0, value.size() - 3) + "Infinity] }";
  return "{ " + option + ": [" + (value == "nan" ? "NaN" : value) + "] }";
}

std::string take_word(const char*& words) {
  std::string word = words;
  words += word.size() + 1;
  return word;
}

}  // namespace

GridHandle* share_table(Result<Grid> grid) {
  GridHandle* const shared = share(std::move(grid));
  if (shared == nullptr) text() = respell_options(text(), spell_as_property);
  return shared;
}

/// -1 on failure.
TAUT_EXPORT int taut_map_format(const char* data, std::size_t size, const char* extension,
                                std::size_t length) {
  const Result<MapFormat> format = map_format_of({data, size}, {extension, length});
  return succeeded(format) ? static_cast<int>(*format) : -1;
}

TAUT_EXPORT ImageFormat taut_image_format(const char* data, std::size_t size) {
  return image_format_of({data, size});
}

TAUT_EXPORT bool taut_is_netpbm(const char* data, std::size_t size) { return is_netpbm({data, size}); }

TAUT_EXPORT bool taut_image_parse(const char* data, std::size_t size) {
  return hold(parse_netpbm({data, size}));
}

TAUT_EXPORT bool taut_image_set(int width, int height, int channels, const void* samples, std::size_t count,
                                int bytes_each) {
  if (bytes_each == 2)
    return hold(
        make_image(width, height, channels, std::span(static_cast<const std::uint16_t*>(samples), count)));
  return hold(
      make_image(width, height, channels, std::span(static_cast<const std::uint8_t*>(samples), count)));
}

/// A threshold of NaN is none.
TAUT_EXPORT GridHandle* taut_grid_from_image(double threshold, bool as_costs, float unknown_cost) {
  ImageOptions options{.as_costs = as_costs};
  if (!std::isnan(threshold)) options.threshold = static_cast<int>(threshold);
  return share(grid_from_image(std::exchange(held_image(), {}), options, unknown_cost));
}

TAUT_EXPORT bool taut_ros_yaml(const char* data, std::size_t size) {
  const Result<std::string> plain = plain_ros_yaml({data, size});
  if (succeeded(plain)) text() = *plain;
  return static_cast<bool>(plain);
}

/// Leaves each path and its note in `text()`, each with a zero byte after it.
TAUT_EXPORT void taut_ros_image_paths(const char* data, std::size_t size) {
  text().clear();
  for (const auto& [path, note] : ros_image_paths({data, size}))
    text().append(path).append(1, '\0').append(note).append(1, '\0');
}

/// Each word ends in a zero byte.
TAUT_EXPORT bool taut_ros_settings(const char* words) {
  std::vector<RosEntry> entries;
  for (const int count : arguments<ValueCounts>().counts) {
    RosEntry& entry = entries.emplace_back();
    entry.key = take_word(words);
    for (int i = 0; i < count; ++i) entry.values.push_back(take_word(words));
  }
  const Result<RosSettings> settings = read_ros_settings(entries);
  if (!succeeded(settings)) return false;
  text() = settings->image;
  answer(*settings);
  return true;
}

TAUT_EXPORT GridHandle* taut_grid_from_ros() {
  const auto& [settings, unknown_cost, speed_mask] = arguments<RosReading>();
  return share(grid_from_ros(std::exchange(held_image(), {}), settings, unknown_cost, speed_mask));
}

TAUT_EXPORT GridHandle* taut_grid_from_table(int width, int height, const double* values) {
  return share_table(grid_from_table(
      width, height, std::span(values, static_cast<std::size_t>(width) * height), arguments<TableOptions>()));
}

TAUT_EXPORT GridHandle* taut_grid_parse_table(const char* data, std::size_t size) {
  const std::string_view bytes(data, size);
  return share_table(bytes.starts_with(npy_magic) ? parse_npy(bytes, arguments<TableOptions>())
                                                  : parse_table(bytes, arguments<TableOptions>()));
}

TAUT_EXPORT bool taut_table_frame(const char* data, std::size_t size) {
  const std::optional<Frame> frame = frame_of_table({data, size});
  if (frame) answer(*frame);
  return frame.has_value();
}

TAUT_EXPORT bool taut_scenario_parse(const GridHandle& map, const char* data, std::size_t size) {
  const Result<std::vector<ScenarioQuery>> queries = parse_scenario({data, size}, map->grid);
  if (!succeeded(queries)) return false;
  answer(Scenario{*queries});
  return true;
}

}  // namespace taut::binding
