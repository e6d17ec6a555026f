#include "sketch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string_view>
#include <vector>

#include "taut/agent_view.hpp"
#include "taut/geometry.hpp"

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

/// The start, the path and the goal that it leads to; without a path, all the goals.
Rect subject_of(const Grid& grid, const Path& path, std::span<const Goal> goals) {
  const Cell last{grid.width() - 1, grid.height() - 1};
  Cell low = last;
  Cell high;
  const auto include = [&](Cell cell) {
    low = {std::clamp(cell.x, 0, low.x), std::clamp(cell.y, 0, low.y)};
    high = {std::clamp(cell.x, high.x, last.x), std::clamp(cell.y, high.y, last.y)};
  };
  include(path.first_cell);
  if (path) include(path.last_cell);
  for (const Goal& goal : path ? goals.subspan(path.goal, 1) : goals) include(goal.at.cell());
  for (const Point point : path.points) include(Endpoint::at(point).cell());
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

/// A wall cost is not shown, since it would hide the terrain nearly everywhere.
std::string_view cell_glyph(const Grid& grid, const AgentView& agent, bool has_wall_cost, Cell cell) {
  const float cost = agent.cost(cell);
  if (agent.is_wall(cell)) return grid.is_free(cell) ? "×" : "█";
  if (cost == blocked) return "░";
  if (cost == 1 || (has_wall_cost && grid.cost(cell) == 1)) return "·";
  const bool is_digit = cost <= 9 && cost == std::floor(cost);
  return is_digit ? std::string_view("0123456789").substr(static_cast<std::size_t>(cost), 1) : "~";
}

/// Darker the more of the block is blocked. An odd stride does not fall in step with a maze's walls.
std::string_view block_glyph(const Grid& grid, const AgentView& agent, Rect block) {
  constexpr std::string_view shades[] = {" ", "░", "▒", "▓", "█"};
  const int stride = block.width / 4 | 1;
  int samples = 0;
  int walls = 0;
  for (int y = block.y; y < std::min(block.y + block.height, grid.height()); y += stride) {
    for (int x = block.x; x < std::min(block.x + block.width, grid.width()); x += stride, ++samples) {
      walls += static_cast<int>(agent.is_wall({x, y}));
    }
  }
  return shades[std::lround(4.0 * walls / std::max(samples, 1))];
}

/// Each character's mark.
class Marks {
 public:
  explicit Marks(const Window& window)
      : window_(window), marks_(static_cast<std::size_t>(window.columns()) * window.rows()) {}

  [[nodiscard]] Mark at(int column, int row) const { return marks_[row * window_.columns() + column]; }

  /// A cell that is out of view is passed over.
  void put(Cell cell, Mark mark) {
    const Cell offset{cell.x - window_.area.x, cell.y - window_.area.y};
    if (offset.x < 0 || offset.y < 0 || offset.x >= window_.area.width || offset.y >= window_.area.height)
      return;
    marks_[offset.y / window_.down * window_.columns() + offset.x / window_.across] = mark;
  }

  /// For a view that is scaled down, where listing a long path's cells would take longer than finding it.
  void put_line(std::span<const Point> points) {
    const Point edge{window_.area.x + window_.area.width - 0.5, window_.area.y + window_.area.height - 0.5};
    for (std::size_t i = 1; i < points.size(); ++i) {
      const Point from = points[i - 1];
      const Point span{points[i].x - from.x, points[i].y - from.y};
      const int steps = static_cast<int>(std::max(std::abs(span.x), std::abs(span.y)) / window_.across) + 1;
      for (int step = 1; step <= steps; ++step) {
        put({static_cast<int>(std::min(from.x + span.x * step / steps, edge.x)),
             static_cast<int>(std::min(from.y + span.y * step / steps, edge.y))},
            Mark::walk);
      }
    }
  }

 private:
  Window window_;
  std::vector<Mark> marks_;
};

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

std::string sketch(const Grid& grid, const Options& agent, const Path& path, std::span<const Goal> goals,
                   bool in_color) {
  constexpr std::string_view glyphs[] = {"", "●", "S", "G"};
  constexpr std::string_view colors[] = {"\x1b[0;90m", "\x1b[0;1;32m", "\x1b[0;1;7;32m", "\x1b[0;1;7;35m"};
  const Window window = frame(grid, subject_of(grid, path, goals));
  const AgentView view(grid, agent);
  Marks marks(window);
  if (window.down > 1) {
    marks.put_line(path.points);
  } else if (path) {
    for (const Cell cell : cells(grid, path, agent)) marks.put(cell, Mark::walk);
  }
  for (const Goal& goal : goals) marks.put(goal.at.cell(), Mark::goal);
  marks.put(path.first_cell, Mark::start);

  std::string text;
  for (int row = 0; row < window.rows(); ++row) {
    std::string_view color;
    for (int column = 0; column < window.columns(); ++column) {
      const Mark mark = marks.at(column, row);
      const auto look = static_cast<std::size_t>(mark);
      if (in_color && color != colors[look]) text += color = colors[look];
      const Cell cell{window.area.x + column * window.across, window.area.y + row * window.down};
      if (mark != Mark::none) {
        text += glyphs[look];
      } else {
        text += window.down == 1 ? cell_glyph(grid, view, agent.wall_cost > 0, cell)
                                 : block_glyph(grid, view, {cell.x, cell.y, window.across, window.down});
      }
    }
    text += in_color ? "\x1b[0m\n" : "\n";
  }
  return text + caption(grid, window);
}

}  // namespace taut::cli
