#include "sketch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string_view>
#include <vector>

namespace taut::cli {
namespace {

constexpr int max_columns = 78;
constexpr int max_rows = 30;

enum class Mark : std::uint8_t { none, walk, start, goal };

/// The cells in view, and how many of them a character stands for.
struct Window {
  Rect area;
  int across = 1;
  int down = 1;

  [[nodiscard]] int columns() const { return (area.width + across - 1) / across; }
  [[nodiscard]] int rows() const { return (area.height + down - 1) / down; }
};

Rect bounds_of(Cell start, Cell goal, std::span<const Cell> walk) {
  Cell low{std::min(start.x, goal.x), std::min(start.y, goal.y)};
  Cell high{std::max(start.x, goal.x), std::max(start.y, goal.y)};
  for (const Cell cell : walk) {
    low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
    high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
  }
  return {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

/// The closest view that holds the subject. Scaled down, a character is twice as tall as it is wide.
Window frame(const Grid& grid, Rect subject) {
  Window window;
  if (subject.width > max_columns || subject.height > max_rows) {
    window.across = std::max((subject.width - 1) / max_columns, (subject.height - 1) / (2 * max_rows)) + 1;
    window.down = 2 * window.across;
  }
  Rect& area = window.area;
  area.width = std::min(grid.width(), max_columns * window.across);
  area.height = std::min(grid.height(), max_rows * window.down);
  area.x = std::clamp(subject.x - (area.width - subject.width) / 2, 0, grid.width() - area.width);
  area.y = std::clamp(subject.y - (area.height - subject.height) / 2, 0, grid.height() - area.height);
  return window;
}

std::string_view cell_glyph(const Grid& grid, Cell cell) {
  const float cost = grid.cost(cell);
  if (cost == blocked) return "█";
  if (cost == 1) return "·";
  const bool is_digit = cost <= 9 && cost == std::floor(cost);
  return is_digit ? std::string_view("0123456789").substr(static_cast<std::size_t>(cost), 1) : "~";
}

/// Darker the more of the block is blocked. An odd stride does not fall in step with a maze's walls.
std::string_view block_glyph(const Grid& grid, Rect block) {
  constexpr std::string_view shades[] = {" ", "░", "▒", "▓", "█"};
  const int stride = block.width / 8 | 1;
  int samples = 0;
  int walls = 0;
  for (int y = block.y; y < std::min(block.y + block.height, grid.height()); y += stride) {
    for (int x = block.x; x < std::min(block.x + block.width, grid.width()); x += stride, ++samples) {
      walls += static_cast<int>(!grid.is_free({x, y}));
    }
  }
  return shades[std::lround(4.0 * walls / std::max(samples, 1))];
}

std::vector<Mark> place_marks(const Window& window, Cell start, Cell goal, std::span<const Cell> walk) {
  std::vector<Mark> marks(static_cast<std::size_t>(window.columns()) * window.rows());
  const auto mark = [&](Cell cell) -> Mark& {
    return marks[(cell.y - window.area.y) / window.down * window.columns() +
                 (cell.x - window.area.x) / window.across];
  };
  for (const Cell cell : walk) mark(cell) = Mark::walk;
  mark(goal) = Mark::goal;
  mark(start) = Mark::start;
  return marks;
}

std::string caption(const Grid& grid, const Window& window) {
  const Rect& area = window.area;
  std::string text = fmt::format("{}×{} map", grid.width(), grid.height());
  if (area.width < grid.width() || area.height < grid.height()) {
    text += fmt::format(", from {},{} to {},{}", area.x, area.y, area.x + area.width - 1,
                        area.y + area.height - 1);
  }
  if (window.down > 1) text += fmt::format(", {}×{} cells a character", window.across, window.down);
  return text + '\n';
}

}  // namespace

std::string sketch(const Grid& grid, Cell start, Cell goal, std::span<const Cell> walk, bool in_color) {
  constexpr std::string_view glyphs[] = {"", "●", "S", "G"};
  constexpr std::string_view colors[] = {"\x1b[0;90m", "\x1b[0;1;32m", "\x1b[0;1;7;32m", "\x1b[0;1;7;35m"};
  const Window window = frame(grid, bounds_of(start, goal, walk));
  const std::vector<Mark> marks = place_marks(window, start, goal, walk);

  std::string text;
  for (int row = 0; row < window.rows(); ++row) {
    std::string_view color;
    for (int column = 0; column < window.columns(); ++column) {
      const Mark mark = marks[row * window.columns() + column];
      const auto look = static_cast<std::size_t>(mark);
      if (in_color && color != colors[look]) text += color = colors[look];
      const Cell cell{window.area.x + column * window.across, window.area.y + row * window.down};
      if (mark != Mark::none) {
        text += glyphs[look];
      } else {
        text += window.down == 1 ? cell_glyph(grid, cell)
                                 : block_glyph(grid, {cell.x, cell.y, window.across, window.down});
      }
    }
    text += in_color ? "\x1b[0m\n" : "\n";
  }
  return text + caption(grid, window);
}

}  // namespace taut::cli
