// A world file's floor as a cost and a terrain for each cell. A row is a list, or little-endian in base64.

#include <algorithm>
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

void read_cost_row(const JsonCursor& row, std::span<float> costs, std::vector<std::uint8_t>& bytes) {
  bytes.resize(costs.size_bytes());
  if (!unpack_row(row, bytes)) {
    const std::span<const Json> items = row.items("");
    for (std::size_t x = 0; x < costs.size(); ++x) {
      const std::optional<float> cost = cost_in_json(items[x]);
      costs[x] = cost ? *cost : read_world_cost(row[x]);
    }
    return;
  }
  const std::uint8_t* byte = bytes.data();
  for (float& cost : costs) {
    std::uint32_t bits = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) bits |= std::uint32_t{*byte++} << shift;
    std::memcpy(&cost, &bits, sizeof cost);
    if (cost > 0) continue;
    row[static_cast<std::size_t>(&cost - costs.data())].fail({"a cost is positive, or infinity for a wall"});
    return;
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

std::string packed_costs(std::span<const float> costs) {
  std::vector<std::uint8_t> bytes(costs.size_bytes());
  std::uint8_t* byte = bytes.data();
  for (const float cost : costs) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, &cost, sizeof bits);
    for (unsigned shift = 0; shift < 32; shift += 8) *byte++ = static_cast<std::uint8_t>(bits >> shift);
  }
  return to_base64(bytes);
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
    read_cost_row(rows[static_cast<std::size_t>(y)], costs, bytes);
    return !floor.has_failed();
  };
  return with_terrain(Grid::from_rows(static_cast<int>(width), static_cast<int>(height), fill_row),
                      std::move(terrain));
}

Json::Object numeric_floor(const Grid& grid) {
  GridRows rows(grid);
  Json::List costs;
  bool has_terrain = false;
  for (int y = 0; y < grid.height(); ++y) {
    costs.push_back({packed_costs(rows.costs(y))});
    has_terrain = has_terrain || has_any_terrain(rows.terrain(y));
  }
  Json::Object floor;
  floor.push_back({"costs", {std::move(costs)}});
  if (!has_terrain) return floor;
  Json::List terrain;
  for (int y = 0; y < grid.height(); ++y) terrain.push_back({to_base64(rows.terrain(y))});
  floor.push_back({"terrain", {std::move(terrain)}});
  return floor;
}

}  // namespace taut::detail
