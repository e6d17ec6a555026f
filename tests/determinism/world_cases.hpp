#pragma once

// The worlds of worlds.txt, whose heading explains them.

#include <istream>
#include <string>
#include <vector>

#include "cases.hpp"
#include "taut/taut.hpp"

namespace determinism {

struct WorldCase {
  static constexpr int width = 48;
  static constexpr int height = 36;

  [[nodiscard]] bool has(const std::string& word) const {
    return ('+' + words + '+').find('+' + word + '+') != std::string::npos;
  }
  [[nodiscard]] int floors() const { return has("floors") ? 2 : 1; }
  [[nodiscard]] taut::Cell site(int i) const {
    return {(i * i + 29 * i) % width, (17 * i + 5) % height, i % floors()};
  }
  [[nodiscard]] taut::Trip trip(int i) const { return {site(20 + i), site(50 + 3 * i)}; }

  std::string words;
  std::string algorithm;
  std::string moves;
};

inline std::istream& operator>>(std::istream& in, WorldCase& c) {
  in >> c.words >> c.algorithm >> c.moves;
  if (!taut::from_name<taut::Moves>(c.moves)) in.setstate(std::ios::failbit);
  return in;
}

inline void furnish(const WorldCase& c, taut::Grid& grid, taut::Cell cell) {
  const auto [x, y, floor] = cell;
  const int k = (73 * x + 151 * y + 37 * floor + x * y) % 101;
  const int height = (x / 6 + y / 5) % 3;
  grid.set_height(cell, static_cast<float>(height));
  if (c.has("varied")) grid.set_cost(cell, varied_cost(x, y));
  if (k < 10) grid.set_blocked(cell);
  if (c.has("walls") && k >= 10 && k < 40)
    grid.set_side(cell, taut::Compass::e, k < 30 ? taut::Passage::wall : taut::Passage::out);
  if (c.has("fence") && x == 20 && y >= 8 && y <= 27)
    grid.set_side(cell, taut::Compass::e, taut::Passage::wall);
}

inline taut::Grid grid_of(const WorldCase& c) {
  constexpr int area = WorldCase::width * WorldCase::height;
  taut::Grid grid(WorldCase::width, WorldCase::height, c.floors());
  if (c.has("hexes")) grid.set_hex(taut::HexLayout::odd_r);
  if (c.has("wrap")) grid.set_wrap(taut::Wrap::xy);
  for (int i = 0; i < area * c.floors(); ++i)
    furnish(c, grid, {i % WorldCase::width, i % area / WorldCase::width, i / area});
  for (int i = 0; i < 6 && c.has("links"); ++i) grid.add_link({c.site(i), c.site(i + 7), i / 2.0, i == 5});
  return grid;
}

inline taut::Options options_of(const WorldCase& c) {
  taut::Options options{.moves = taut::from_name<taut::Moves>(c.moves).value()};
  if (c.algorithm != "field") options.algorithm = taut::from_name<taut::Algorithm>(c.algorithm).value();
  if (c.has("turn")) options.turn_cost = 0.7;
  if (c.has("enter")) options.pay = taut::Pay::enter;
  if (c.has("alternating")) options.diagonal = taut::alternating;
  if (c.has("climb")) options.max_step = 1;
  if (c.has("climb")) options.climb_cost = 0.3;
  if (c.has("straight")) options.ties = taut::Ties::straight;
  if (c.has("fewest")) options.ties = taut::Ties::turns;
  if (c.has("wide")) options.size = 2;
  return options;
}

inline taut::Field field_of(const WorldCase& c, const taut::Grid& grid) {
  std::vector<taut::Goal> sources(trip_count);
  for (int i = 0; i < trip_count; ++i) sources[i].at = c.trip(i).goal;
  const taut::Flow flow = c.has("outward") ? taut::Flow::outward : taut::Flow::inward;
  taut::Field field(grid, sources, options_of(c), taut::Field::unreached, flow);
  if (c.has("flee")) field.compute_from(grid, field.costs(), -1.2, options_of(c));
  return field;
}

}  // namespace determinism
