#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "taut/coordinates.hpp"
#include "taut/structure.hpp"

namespace taut {

namespace detail {
class GridState;
}

/// The cost of a cell that cannot be entered.
inline constexpr float blocked = std::numeric_limits<float>::infinity();

/// The cost of each of the 256 terrains, such as the letters of a text map.
using Legend = std::array<float, 256>;

/// A map of cells, each blocked or free at a positive cost. Everything outside it is blocked. It may also
/// have floors, thin walls, links and heights, be made of hexes, or wrap around.
///
/// Any number of threads may read and search a grid at once. An edit is exclusive, like a write to a
/// standard container. Whatever the searches derive from the cells follows every edit by itself.
///
/// Misuse (a size past the limits, an edit outside the map, a cost that is not positive) throws
/// `std::invalid_argument` and changes nothing. Built without exceptions, it aborts.
class Grid {
 public:
  static constexpr int max_side = 32768;
  static constexpr std::int64_t max_cells = std::int64_t{1} << 28;

  /// Whether a grid may have this size. The rows of all floors count, and up to two more between floors.
  [[nodiscard]] static constexpr bool fits(std::int64_t width, std::int64_t height, std::int64_t floors = 1) {
    if (width < 1 || height < 1 || floors < 1 || width > max_side || height > max_side || floors > max_side)
      return false;
    const std::int64_t rows = ((height + 2) & ~1) * (floors - 1) + height;
    return rows <= max_side && width * rows <= max_cells;
  }

  /// An open map: every cell is free and costs 1.
  Grid(int width, int height, int floors = 1);

  /// A map with all the floors of some others, which have one size, hex layout and wrap, and their links.
  [[nodiscard]] static Grid from_floors(std::span<const Grid> floors);

  /// A map from one cost a cell, row by row. `taut::blocked` marks a wall.
  [[nodiscard]] static Grid from_costs(int width, int height, std::span<const float> costs);

  /// The same from costs that are never all in memory. `fill_row` is called for each row from the top, and
  /// may return false to give up.
  [[nodiscard]] static std::optional<Grid> from_rows(
      int width, int height, const std::function<bool(int y, std::span<float> costs)>& fill_row);

  /// A map from one byte a cell, row by row. Those that are not 0 are free at cost 1 and the others blocked,
  /// or under `marks_walls` the other way around. Several values with no 0 among them are misuse.
  [[nodiscard]] static Grid from_mask(int width, int height, std::span<const std::uint8_t> mask,
                                      bool marks_walls);

  /// A map from one terrain a cell, row by row. The legend needs a valid cost for each terrain in use.
  [[nodiscard]] static Grid from_terrain(int width, int height, std::span<const std::uint8_t> terrain,
                                         const Legend& legend);
  [[nodiscard]] static Grid from_terrain(int width, int height, std::vector<std::uint8_t>&& terrain,
                                         const Legend& legend);

  Grid(const Grid& other);
  Grid(Grid&& other) noexcept;
  Grid& operator=(const Grid& other);
  Grid& operator=(Grid&& other) noexcept;
  ~Grid();

  [[nodiscard]] int width() const;
  [[nodiscard]] int height() const;
  [[nodiscard]] int floors() const;

  /// A copy of one floor with all that is on it, and without links.
  [[nodiscard]] Grid floor(int number) const;

  [[nodiscard]] bool contains(Cell cell) const;
  [[nodiscard]] bool is_free(Cell cell) const;

  /// The price of a unit of length through the cell; `taut::blocked` for a wall or outside the map.
  [[nodiscard]] float cost(Cell cell) const;

  /// The terrain that the cell was given, or 0 if it has none. Giving it a cost of its own clears it.
  [[nodiscard]] std::uint8_t terrain(Cell cell) const;

  /// Whether all free cells cost the same.
  [[nodiscard]] bool is_uniform() const;

  /// A number that rises with every edit that changes something.
  [[nodiscard]] std::uint64_t version() const;

  /// Makes the cell a wall to every agent, or unblocks it.
  void set_blocked(Cell cell, bool is_blocked = true);

  /// Frees the walls of the rectangle. Each gets back the cost and the terrain that it had before
  /// `set_blocked`, `set_cost` or `fill` blocked it, or else costs 1. Free cells stay as they are.
  void unblock(Rect area, int floor = 0);

  /// Gives the cell a cost, which may be `taut::blocked`.
  void set_cost(Cell cell, float cost);

  /// Gives every cell of the rectangle a cost, and optionally a terrain.
  void fill(Rect area, float cost, std::uint8_t terrain = 0, int floor = 0);

  /// Replaces all costs, row by row and floor by floor. Only the cells that differ count as edits.
  void assign(std::span<const float> costs);

  /// Whether it is one floor of squares that does not wrap, with no closed side and no enabled link.
  [[nodiscard]] bool is_flat() const;

  /// Changing the layout is misuse while a side is closed. Hexes wrap across their rows or columns only if
  /// the number of those is even.
  [[nodiscard]] HexLayout hex() const;
  [[nodiscard]] Wrap wrap() const;
  void set_hex(HexLayout layout);
  void set_wrap(Wrap wrap);

  /// The cell beyond a side, or a corner of a square; none outside the map. It knows hexes and wrapping.
  [[nodiscard]] std::optional<Cell> neighbor(Cell cell, Compass side) const;

  /// How a side of a cell can be crossed. The neighbor shares the side. One that the cell does not have is
  /// misuse.
  [[nodiscard]] Passage side(Cell cell, Compass side) const;
  void set_side(Cell cell, Compass side, Passage passage);

  /// Each once, row by row.
  [[nodiscard]] std::vector<ClosedSide> closed_sides() const;

  /// A link's number is its place in `links`, which lasts until the next edit of a link. `add_link` gives it.
  /// Removing a link lowers the numbers after it, and switching one off does not.
  [[nodiscard]] std::span<const Link> links() const;
  std::size_t add_link(const Link& link);
  void set_link(std::size_t number, const Link& link);
  void enable_link(std::size_t number, bool is_enabled = true);
  void remove_link(std::size_t number);

  /// Heights are finite, and 0 until they are set. They matter only under `Options::max_step` and
  /// `Options::climb_cost`. `assign_heights` takes them row by row and floor by floor, as `heights` gives
  /// them. That is empty if all are 0.
  [[nodiscard]] float height_at(Cell cell) const;
  [[nodiscard]] std::vector<float> heights() const;
  void set_height(Cell cell, float height);
  void assign_heights(std::span<const float> heights);

  /// For the library's own use.
  [[nodiscard]] const detail::GridState& state() const { return *state_; }

 private:
  explicit Grid(std::unique_ptr<detail::GridState> state);

  std::unique_ptr<detail::GridState> state_;
};

}  // namespace taut
