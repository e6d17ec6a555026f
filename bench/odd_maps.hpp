#pragma once

#include <algorithm>
#include <cstdint>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include "taut/generate.hpp"
#include "taut/io.hpp"

namespace taut::bench {

/// One cell in a hundred is blocked.
inline Grid make_specks(int width, int height) {
  std::mt19937 random(1);
  std::vector<std::uint8_t> walls(static_cast<std::size_t>(width) * height);
  for (std::size_t left = walls.size() / 100; left > 0; --left) walls[random() % walls.size()] = 1;
  return Grid::from_mask(width, height, walls, true);
}

/// Rings of wall, each with a door beside a bar that closes the corridor inside it.
inline Grid make_spiral(int width, int height) {
  constexpr int pitch = 8;
  Grid grid(width, height);
  for (int inset = pitch; 2 * (inset + pitch) < std::min(width, height); inset += pitch) {
    const Rect ring{inset, inset, width - 2 * inset, height - 2 * inset};
    grid.fill({ring.x, ring.y, ring.width, 1}, blocked);
    grid.fill({ring.x + ring.width - 1, ring.y, 1, ring.height}, blocked);
    grid.fill({ring.x, ring.y + ring.height - 1, ring.width, 1}, blocked);
    grid.fill({ring.x, ring.y + pitch, 1, ring.height - pitch}, blocked);
    grid.fill({ring.x, ring.y + pitch, pitch, 1}, blocked);
  }
  return grid;
}

/// A file, or KIND:WIDTHxHEIGHT. The kinds are those of `generate`, and empty, spiral, specks and wall, which
/// is specks with a long wall through the middle.
inline Grid make_map(const std::string& name) {
  const std::size_t colon = name.find(':');
  if (colon == std::string::npos) return load(name);
  const std::string kind = name.substr(0, colon);
  const int width = std::stoi(name.substr(colon + 1));
  const int height = std::stoi(name.substr(name.rfind('x') + 1));
  if (const auto generated = from_name<MapKind>(kind)) return generate(*generated, width, height).grid;
  if (kind == "empty") return {width, height};
  if (kind == "spiral") return make_spiral(width, height);
  if (kind != "specks" && kind != "wall") throw std::runtime_error("there is no kind of map called " + kind);
  Grid grid = make_specks(width, height);
  if (kind == "wall") grid.fill({width / 2, height / 8, 1, height - height / 4}, blocked);
  return grid;
}

}  // namespace taut::bench
