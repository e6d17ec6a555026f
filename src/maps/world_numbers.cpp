// A world file's costs, terrains and heights as a number for each cell. A row is a list, or little-endian in
// base64.

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>
#include <vector>

#include "maps/base64.hpp"
#include "maps/errors.hpp"
#include "maps/grid_rows.hpp"
#include "maps/world_parts.hpp"

namespace taut::detail {
namespace {

std::size_t numeric_row_length(const JsonCursor& row, std::size_t bytes_each) {
  if (const auto* text = row.json().as<std::string>()) return base64_size(*text) / bytes_each;
  return row.items("a row: a list of numbers, or base64").size();
}

/// Checks the number of rows and of the values in each, before any memory is set aside for them.
void check_numeric_rows(const JsonCursor& rows, std::size_t width, std::size_t height,
                        std::size_t bytes_each) {
  if (rows.items("a list of rows").size() != height) rows.expect(std::to_string(height) + " rows");
  for (std::size_t y = 0; y < height && !rows.has_failed(); ++y) {
    if (const std::size_t length = numeric_row_length(rows[y], bytes_each); length != width) {
      rows[y].fail({"the row has " + std::to_string(length) + " cells, but the map is " +
                    std::to_string(width) + " wide"});
    }
  }
}

/// Decodes a row of base64. It returns false for a row that is no text, and so may be a list.
bool unpack_row(const JsonCursor& row, std::span<std::uint8_t> bytes) {
  const auto* const text = row.json().as<std::string>();
  if (text != nullptr && !from_base64(*text, bytes))
    row.expect("base64 of " + std::to_string(bytes.size()) + " bytes");
  return text != nullptr;
}

/// What the floats of a row may be.
struct FloatRule {
  std::optional<float> (*from_json)(const Json&);
  bool (*holds)(float);
  std::string_view listed;  // what an item of a list should be
  std::string_view packed;  // the error for a value in base64
};

constexpr FloatRule cost_rule{cost_in_json, [](float cost) { return cost > 0; }, cost_form,
                              "a cost is positive, or infinity for a wall"};
constexpr FloatRule height_rule{float_in_json, [](float height) { return std::isfinite(height); },
                                "a height that fits a 32-bit float", "a height is a finite number"};

void read_float_row(const JsonCursor& row, const FloatRule& rule, std::span<float> values,
                    std::vector<std::uint8_t>& bytes) {
  bytes.resize(values.size_bytes());
  if (!unpack_row(row, bytes)) {
    const std::span<const Json> items = row.items("");
    for (std::size_t x = 0; x < values.size(); ++x) {
      const std::optional<float> value = rule.from_json(items[x]);
      if (!value) return row[x].expect(rule.listed);
      values[x] = *value;
    }
    return;
  }
  const std::uint8_t* byte = bytes.data();
  for (std::size_t x = 0; x < values.size(); ++x) {
    std::uint32_t bits = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) bits |= std::uint32_t{*byte++} << shift;
    std::memcpy(&values[x], &bits, sizeof bits);
    if (!rule.holds(values[x])) return row[x].fail({std::string(rule.packed)});
  }
}

std::vector<std::uint8_t> read_terrain_rows(const JsonCursor& rows, std::size_t width, std::size_t height) {
  if (!rows.is_given()) return {};
  check_numeric_rows(rows, width, height, 1);
  std::vector<std::uint8_t> terrain(rows.has_failed() ? 0 : width * height);
  for (std::size_t y = 0; y < height && !rows.has_failed(); ++y) {
    const JsonCursor row = rows[y];
    const std::span<std::uint8_t> bytes(&terrain[y * width], width);
    if (unpack_row(row, bytes)) continue;
    for (std::size_t x = 0; x < width; ++x) bytes[x] = static_cast<std::uint8_t>(row[x].whole(0, UINT8_MAX));
  }
  return terrain;
}

std::string packed_floats(std::span<const float> values) {
  std::vector<std::uint8_t> bytes(values.size_bytes());
  std::uint8_t* byte = bytes.data();
  for (const float value : values) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    for (unsigned shift = 0; shift < 32; shift += 8) *byte++ = static_cast<std::uint8_t>(bits >> shift);
  }
  return to_base64(bytes);
}

Json listed_floats(std::span<const float> values) {
  Json::List list;
  for (const float value : values) list.push_back(json_from_float(value));
  return {std::move(list)};
}

}  // namespace

std::optional<Grid> read_numeric_floor(const JsonCursor& floor) {
  const JsonCursor rows = floor["costs"];
  const std::size_t height = rows.items("a list of rows").size();
  const std::size_t width = height == 0 ? 0 : numeric_row_length(rows[0], sizeof(float));
  if (auto error = check_map_size(static_cast<std::int64_t>(width), static_cast<std::int64_t>(height)))
    rows.fail(*error);
  check_numeric_rows(rows, width, height, sizeof(float));
  std::vector<std::uint8_t> terrain = read_terrain_rows(floor["terrain"], width, height);
  if (floor.has_failed()) return std::nullopt;

  std::vector<std::uint8_t> bytes;
  const auto fill_row = [&](int y, std::span<float> costs) {
    read_float_row(rows[static_cast<std::size_t>(y)], cost_rule, costs, bytes);
    return !floor.has_failed();
  };
  return with_terrain(Grid::from_rows(static_cast<int>(width), static_cast<int>(height), fill_row),
                      std::move(terrain));
}

Json::Object numeric_floor(const Grid& grid, int floor) {
  GridRows rows(grid);
  const int top = floor * grid.height();
  Json::List costs;
  bool has_terrain = false;
  for (int y = top; y < top + grid.height(); ++y) {
    costs.push_back({packed_floats(rows.costs(y))});
    has_terrain = has_terrain || has_any_terrain(rows.terrain(y));
  }
  Json::Object members;
  members.push_back({"costs", {std::move(costs)}});
  if (!has_terrain) return members;
  Json::List terrain;
  for (int y = top; y < top + grid.height(); ++y) terrain.push_back({to_base64(rows.terrain(y))});
  members.push_back({"terrain", {std::move(terrain)}});
  return members;
}

void read_world_heights(const JsonCursor& floors, Grid& grid) {
  const auto width = static_cast<std::size_t>(grid.width());
  const auto height = static_cast<std::size_t>(grid.height());
  const auto count = static_cast<std::size_t>(grid.floors());
  std::vector<float> heights;
  std::vector<std::uint8_t> bytes;
  for (std::size_t floor = 0; floor < count; ++floor) {
    const JsonCursor rows = floors[floor]["heights"];
    if (!rows.is_given()) continue;
    check_numeric_rows(rows, width, height, sizeof(float));
    if (rows.has_failed()) return;
    heights.resize(width * height * count);
    for (std::size_t y = 0; y < height; ++y)
      read_float_row(rows[y], height_rule, {&heights[(floor * height + y) * width], width}, bytes);
  }
  if (!heights.empty() && !floors.has_failed()) grid.assign_heights(heights);
}

void append_heights(std::span<Json::Object> floors, const Grid& grid) {
  const std::vector<float> heights = grid.heights();
  const auto width = static_cast<std::size_t>(grid.width());
  const std::size_t per_floor = heights.size() / floors.size();
  for (std::size_t floor = 0; floor < floors.size(); ++floor) {
    std::span<const float> rest(heights.data() + floor * per_floor, per_floor);
    if (std::all_of(rest.begin(), rest.end(), [](float height) { return height == 0; })) continue;
    Json::List rows;
    for (; !rest.empty(); rest = rest.subspan(width)) {
      rows.push_back(heights.size() <= max_listed ? listed_floats(rest.first(width))
                                                  : Json{packed_floats(rest.first(width))});
    }
    floors[floor].push_back({"heights", {std::move(rows)}});
  }
}

}  // namespace taut::detail
