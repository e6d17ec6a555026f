#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <string>

#include "io/loading.hpp"

namespace taut {

/// Tests of one Tiled map in both of its forms. JSON is written with single quotes.
class TiledFormsTest : public LoadingTest {
 protected:
  static std::string json(std::string text) {
    std::replace(text.begin(), text.end(), '\'', '"');
    return text;
  }

  /// The rows of a map as "..#/#..", or the error.
  static std::string walls_in(const std::filesystem::path& file, const TiledOptions& options) {
    std::string costs = loaded(file, {.tiled = options});
    if (costs.find(':') != std::string::npos) return costs;
    std::erase(costs, ' ');
    std::replace(costs.begin(), costs.end(), '1', '.');
    return costs;
  }

  [[nodiscard]] std::string from_tmx(const std::string& elements, const TiledOptions& options = {}) const {
    put(map_name + ".tmx", "<map orientation='" + orientation + "' width='" + std::to_string(width) +
                               "' height='" + std::to_string(height) + "' tilewidth='" +
                               std::to_string(tile_width) + "' tileheight='16' infinite='" +
                               (is_infinite ? "1" : "0") + "'>" + elements + "</map>");
    return walls_in(folder / (map_name + ".tmx"), options);
  }

  [[nodiscard]] std::string from_json(const std::string& keys, const TiledOptions& options = {}) const {
    put(map_name + ".tmj",
        json("{'orientation': '" + orientation + "', 'width': " + std::to_string(width) +
             ", 'height': " + std::to_string(height) + ", 'tilewidth': " + std::to_string(tile_width) +
             ", 'tileheight': 16, 'infinite': " + (is_infinite ? "true" : "false") + ", " + keys + "}"));
    return walls_in(folder / (map_name + ".tmj"), options);
  }

  /// What both forms give, which must be the same.
  [[nodiscard]] std::string from_both(const std::string& elements, const std::string& keys,
                                      const TiledOptions& options = {}) const {
    std::string walls = from_tmx(elements, options);
    EXPECT_EQ(from_json(keys, options), walls);
    return walls;
  }

  static std::string tmx_tiles(const std::string& tiles) {
    return "<layer name='Ground'><data encoding='csv'>" + tiles + "</data></layer>";
  }
  static std::string json_tiles(const std::string& tiles) {
    return "'layers': [{'type': 'tilelayer', 'name': 'Ground', 'data': [" + tiles + "]}]";
  }
  static std::string tmx_objects(const std::string& objects) {
    return "<objectgroup name='Props'>" + objects + "</objectgroup>";
  }
  static std::string json_objects(const std::string& objects) {
    return "'layers': [{'type': 'objectgroup', 'name': 'Props', 'objects': [" + objects + "]}]";
  }

  std::string map_name = "map";
  std::string orientation = "orthogonal";
  int width = 4;
  int height = 1;
  int tile_width = 16;
  bool is_infinite = false;
};

}  // namespace taut
