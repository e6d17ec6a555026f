#pragma once

#include <cstdint>
#include <optional>

namespace taut {

struct Endpoint;

/// Column `x`, row `y`, counted from the top left. It covers [x, x+1] × [y, y+1] of the plane.
struct Cell {
  int x = 0;
  int y = 0;
  int floor = 0;

  /// A cell serves wherever an endpoint is asked for.
  constexpr operator Endpoint() const;

  friend bool operator==(Cell, Cell) = default;
};

/// A position in the plane, in cells. The center of cell (0, 0) is (0.5, 0.5).
struct Point {
  double x = 0;
  double y = 0;

  friend bool operator==(Point, Point) = default;
};

/// A block of cells, given by its top-left cell and its size.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  friend bool operator==(const Rect&, const Rect&) = default;
};

/// A corner of a cell. North is up: `nw` of cell (x, y) is the point (x, y).
enum class Corner : std::uint8_t { none, nw, ne, sw, se };

/// A side of a cell, or the direction of a step; clockwise from east. A square has the sides `e`, `s`, `w`
/// and `n`. A hex in a row has all but `n` and `s`, and one in a column all but `e` and `w`.
enum class Compass : std::uint8_t { e, se, s, sw, w, nw, n, ne, none };

/// Where a path starts or ends: a cell and a point of it. Without a corner that point is the center,
/// or `nw` in a search between corners. Naming a corner makes the search run between corners.
struct Endpoint {
  int x = 0;
  int y = 0;
  Corner corner = Corner::none;

  /// If set, the endpoint is this very point, which its cell holds or touches: see `at`.
  std::optional<Point> position = std::nullopt;

  int floor = 0;

  /// An endpoint anywhere in the plane. On the border between cells it belongs to a free one.
  [[nodiscard]] static constexpr Endpoint at(Point point, int floor = 0) {
    // Anything outside the largest map, NaN too, stays outside.
    const auto whole = [](double value) {
      return value >= 0 && value < 65536 ? static_cast<int>(value) : -1;
    };
    return {whole(point.x), whole(point.y), Corner::none, point, floor};
  }

  [[nodiscard]] constexpr Cell cell() const { return {x, y, floor}; }

  friend bool operator==(const Endpoint&, const Endpoint&) = default;
};

constexpr Cell::operator Endpoint() const { return {x, y, Corner::none, std::nullopt, floor}; }

/// One of several places where a path may end.
struct Goal {
  Endpoint at;

  /// Above 0, any vertex at most this far from `at` in a straight line will do, and `at` may be blocked.
  double within = 0;

  /// The goal is the rectangle of so many cells whose top-left cell is `at`. `within` counts from the nearest
  /// of them.
  int width = 1;
  int height = 1;

  /// Only places with a line of sight to the goal count. The goal's own cells hide nothing.
  bool in_sight = false;

  /// The price of ending here, which may be negative; for a field, the starting value. It decides between
  /// goals, and is no part of `Path::cost`.
  double cost = 0;

  /// Whether it is more than one place.
  [[nodiscard]] constexpr bool is_region() const { return within > 0 || width != 1 || height != 1; }

  friend bool operator==(const Goal&, const Goal&) = default;
};

}  // namespace taut
