#pragma once

// The reference for worlds. It is written to be read, and shares no code with the library.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "taut/grid.hpp"

namespace taut::test::world {

[[nodiscard]] inline Compass opposite(Compass side) { return static_cast<Compass>((int(side) + 4) % 8); }

/// All that a grid can hold, in plain tables. Neighbors are worked out from where the cells lie in the plane.
struct WorldMap {
  struct Contents {
    float cost = 1;
    float height = 0;
    std::uint8_t terrain = 0;
    std::array<Passage, 8> sides{};
  };

  WorldMap(int columns, int rows, int levels = 1)
      : width(columns), height(rows), floors(levels), contents(std::size_t(columns) * rows * levels) {}

  [[nodiscard]] int size() const { return width * height * floors; }
  [[nodiscard]] int index(Cell cell) const { return (cell.floor * height + cell.y) * width + cell.x; }
  [[nodiscard]] Cell cell(int index) const {
    return {index % width, index / width % height, index / width / height};
  }
  [[nodiscard]] Contents& operator[](Cell cell) { return contents[index(cell)]; }
  [[nodiscard]] const Contents& operator[](Cell cell) const { return contents[index(cell)]; }
  [[nodiscard]] bool contains(Cell cell) const;

  [[nodiscard]] bool is_hex() const { return hex != HexLayout::none; }
  [[nodiscard]] bool has_rows() const { return hex != HexLayout::odd_q && hex != HexLayout::even_q; }
  [[nodiscard]] bool wraps_x() const { return wrap == Wrap::x || wrap == Wrap::xy; }
  [[nodiscard]] bool wraps_y() const { return wrap == Wrap::y || wrap == Wrap::xy; }
  [[nodiscard]] bool has(Passage passage) const;
  [[nodiscard]] bool has_closed_sides() const;
  [[nodiscard]] bool is_flat() const;

  /// Whether hexes would meet across the borders that wrap.
  [[nodiscard]] bool has_fitting_seams() const;

  /// The sides that a cell has.
  [[nodiscard]] const std::vector<Compass>& sides() const;

  /// From a cell's center to that of its neighbor.
  [[nodiscard]] Point stride(Compass side) const;
  [[nodiscard]] Point center(Cell cell) const;

  /// These two answer as if the map went on for ever.
  [[nodiscard]] Cell cell_at(Point point, int floor) const;
  [[nodiscard]] Cell beside(Cell cell, Compass side) const;

  [[nodiscard]] std::optional<Cell> neighbor(Cell cell, Compass side) const;

  /// Between two centers, across a border if that is shorter.
  [[nodiscard]] double gap(Cell a, Cell b) const;

  [[nodiscard]] bool can_leave(Cell cell, Compass side) const;
  void set_side(Cell cell, Compass side, Passage passage);

  [[nodiscard]] Grid to_grid() const;

  /// Nearly a world file. The rows of a large map are left out.
  [[nodiscard]] std::string drawing() const;

  int width;
  int height;
  int floors;
  HexLayout hex = HexLayout::none;
  Wrap wrap = Wrap::none;
  std::vector<Contents> contents;
  std::vector<Link> links;
};

/// As the command line takes it.
[[nodiscard]] std::string text_of(Cell cell);

}  // namespace taut::test::world
