// Every kind of map, through the one entry that tells their formats apart.

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "io/map_formats.hpp"

namespace {

std::string read_sibling(const std::string& name) {
  if (name.ends_with(".tx"))
    return R"(<template><tileset firstgid="1" source="tiles.tsx"/><object gid="2"/></template>)";
  if (!name.ends_with(".tsx")) return "P2 4 1 255 0 100 205 254";
  return R"(<tileset tilewidth="16" tileheight="16">
    <tile id="1"><properties><property name="collides" value="true"/></properties></tile>
    <tile id="2"><properties><property name="cost" value="7"/></properties></tile></tileset>)";
}

/// Says whether the bytes are a map.
bool read(const std::string& bytes, std::string_view extension, const taut::LoadOptions& options) {
  try {
    const taut::LoadedMap map = taut::detail::decode_map(bytes, extension, options, read_sibling);
    if (!(map.grid.cost({0, 0}) > 0)) std::abort();
    if (map.frame) static_cast<void>(map.frame->endpoint(map.frame->to_world(taut::Point{0.5, 0.5})));
    return true;
  } catch (const taut::detail::BadFile&) {
    return false;
  }
}

void read_as_heights(const std::string& bytes) {
  static const taut::Grid grid(5, 3);  // The size of the seeds.
  try {
    if (taut::detail::decode_heights(bytes, grid).size() != 15) std::abort();
  } catch (const taut::detail::BadFile&) {
    return;
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes(data, data + size);
  const std::array<taut::LoadOptions, 6> options = {{
      {.table = {.blocked = {1}, .value_costs = {{2, 7}}}, .level = "Cave"},
      {.table = {.as_heights = true}},
      {.image = {.as_costs = true}},
      {.table = {.blocked = {1, -1}}},
      {.tiled = {.tiles = {1}, .collision = true}},
      {.tiled = {.layers = {"Ground"}, .property = "collides=true", .cost_property = "cost"}},
  }};
  // The input stays a plain file, so its size picks the options.
  if (!read(bytes, "", {})) read(bytes, size % 2 == 0 ? ".csv" : ".yaml", {});
  read(bytes, "", options[size / 2 % options.size()]);
  read_as_heights(bytes);
  return 0;
}
