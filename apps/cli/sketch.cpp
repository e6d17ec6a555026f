#include "sketch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string_view>
#include <vector>

#include "taut/agent_view.hpp"
#include "taut/frame.hpp"
#include "taut/geometry.hpp"
#include "taut/maps/shape.hpp"
#include "taut/names.hpp"
#include "text_layout.hpp"

namespace taut::cli {
namespace {

constexpr int max_columns = 78;
constexpr int max_rows = 30;

enum class Mark : std::uint8_t { none, walk, start, goal, side, link, taken_link };

/// The cells in view, and how many of them a character stands for.
struct Window {
  Rect area;
  int floor = 0;
  tui::TextLayout layout;
  int across = 1;
  int down = 1;

  [[nodiscard]] Cell characters() const {
    return layout.characters_for({0, 0, (area.width + across - 1) / across, (area.height + down - 1) / down});
  }
  [[nodiscard]] bool shows(Cell cell) const {
    return cell.floor == floor && cell.x >= area.x && cell.y >= area.y && cell.x < area.x + area.width &&
           cell.y < area.y + area.height;
  }
  [[nodiscard]] Cell position_of(Cell cell) const {
    if (down > 1) return {(cell.x - area.x) / across, (cell.y - area.y) / down};
    return layout.position_of(cell, {area.x, area.y});
  }
};

/// The cell at a point or an endpoint. One outside the map stays outside.
Cell cell_under(const Grid& grid, Endpoint end) { return cell_on(grid, end).value_or(end.cell()); }

Cell cell_of_point(const Grid& grid, const Path& path, std::size_t i) {
  return cell_under(grid, Endpoint::at(path.points[i], path.floors.empty() ? 0 : path.floors[i]));
}

/// The start, the path and the goal that it leads to; without a path, all the goals.
std::vector<Cell> subject_of(const Grid& grid, const Path& path, std::span<const Goal> goals) {
  std::vector<Cell> subject{path.first_cell};
  for (std::size_t i = 0; i < path.points.size(); ++i) subject.push_back(cell_of_point(grid, path, i));
  if (path) subject.push_back(path.last_cell);
  for (const Goal& goal : path ? goals.subspan(path.goal, 1) : goals)
    subject.push_back(cell_under(grid, goal.at));
  return subject;
}

Rect bounds_on(const Grid& grid, std::span<const Cell> cells, int floor) {
  const Cell last{grid.width() - 1, grid.height() - 1};
  Cell low = last;
  Cell high;
  for (const Cell cell : cells) {
    if (cell.floor != floor) continue;
    low = {std::clamp(cell.x, 0, low.x), std::clamp(cell.y, 0, low.y)};
    high = {std::clamp(cell.x, high.x, last.x), std::clamp(cell.y, high.y, last.y)};
  }
  return {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

/// The closest view that holds the subject. It gives up the sides first, and then the shape of hexes. Scaled
/// down, a character is twice as tall as it is wide.
Window frame(const Grid& grid, Rect subject, int floor, bool has_sides) {
  Window window{.floor = floor, .layout = {grid.hex(), has_sides}};
  const auto room = [&] { return window.layout.cells_in({max_columns, max_rows}); };
  const auto is_cramped = [&] { return subject.width > room().x || subject.height > room().y; };
  if (is_cramped()) window.layout.shows_sides = false;
  if (is_cramped()) window.layout.hex = HexLayout::none;
  if (is_cramped()) {
    window.across = std::max((subject.width - 1) / max_columns, (subject.height - 1) / (2 * max_rows)) + 1;
    window.down = 2 * window.across;
  }
  Rect& area = window.area;
  area.width = std::min(grid.width(), room().x * window.across);
  area.height = std::min(grid.height(), room().y * window.down);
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
std::string_view block_glyph(const Grid& grid, const AgentView& agent, Rect block, int floor) {
  constexpr std::string_view shades[] = {" ", "░", "▒", "▓", "█"};
  const int stride = block.width / 4 | 1;
  int samples = 0;
  int walls = 0;
  for (int y = block.y; y < std::min(block.y + block.height, grid.height()); y += stride) {
    for (int x = block.x; x < std::min(block.x + block.width, grid.width()); x += stride, ++samples) {
      walls += static_cast<int>(agent.is_wall({x, y, floor}));
    }
  }
  return shades[std::lround(4.0 * walls / std::max(samples, 1))];
}

/// The characters of one window.
class Canvas {
 public:
  explicit Canvas(const Window& window)
      : window_(window),
        size_(window.characters()),
        characters_(static_cast<std::size_t>(size_.x) * size_.y) {}

  /// A cell that is out of view is passed over.
  void put(Cell cell, std::string_view glyph, Mark mark, Cell offset = {}) {
    if (!window_.shows(cell)) return;
    const Cell at = shifted(window_.position_of(cell), offset);
    characters_[at.y * size_.x + at.x] = {glyph, mark};
  }

  void put_ground(const Grid& grid, const AgentView& agent, bool has_wall_cost) {
    const Rect& area = window_.area;
    for (int y = area.y; y < area.y + area.height; y += window_.down) {
      for (Cell cell{area.x, y, window_.floor}; cell.x < area.x + area.width; cell.x += window_.across) {
        put(cell,
            window_.down == 1
                ? cell_glyph(grid, agent, has_wall_cost, cell)
                : block_glyph(grid, agent, {cell.x, y, window_.across, window_.down}, cell.floor),
            Mark::none);
        for (const auto& [offset, text] : window_.layout.sides_of(grid, cell))
          put(cell, text, Mark::side, offset);
      }
    }
  }

  /// For a view that is scaled down, where listing a long path's cells would take longer than finding it.
  void put_line(const Grid& grid, const Path& path) {
    const std::vector<bool> leaps = leaps_of(path);
    for (std::size_t i = 1; i < path.points.size(); ++i) {
      if (leaps[i - 1]) continue;
      const Point from = path.points[i - 1];
      const Point span{path.points[i].x - from.x, path.points[i].y - from.y};
      const int steps = static_cast<int>(std::max(std::abs(span.x), std::abs(span.y)) / window_.across) + 1;
      for (int step = 0; step <= steps; ++step) {
        const Point at{from.x + span.x * step / steps, from.y + span.y * step / steps};
        put(cell_under(grid, Endpoint::at(at, path.floors.empty() ? 0 : path.floors[i])), "●", Mark::walk);
      }
    }
  }

  void put_links(const Grid& grid, const Path& path) {
    const auto put_ends = [&](const Link& link, Mark mark) {
      for (const Cell end : {link.from, link.to}) {
        if (link.is_enabled && grid.is_free(end)) put(end, "@", mark);
      }
    };
    for (const Link& link : grid.links()) put_ends(link, Mark::link);
    for (const TakenLink taken : path.links) put_ends(grid.links()[taken.link], Mark::taken_link);
  }

  void put_goal(const Grid& grid, const Goal& goal) {
    const Cell first = cell_under(grid, goal.at);
    const Rect& area = window_.area;
    for (int y = std::max(first.y, area.y); y < std::min(first.y + goal.height, area.y + area.height); ++y) {
      for (int x = std::max(first.x, area.x); x < std::min(first.x + goal.width, area.x + area.width); ++x)
        put({x, y, first.floor}, "G", Mark::goal);
    }
  }

  [[nodiscard]] std::string text(bool in_color) const {
    constexpr std::string_view colors[] = {"\x1b[0;90m", "\x1b[0;1;32m", "\x1b[0;1;7;32m", "\x1b[0;1;7;35m",
                                           "\x1b[0;1m",  "\x1b[0;1;36m", "\x1b[0;1;32m"};
    std::string text;
    for (int row = 0; row < size_.y; ++row) {
      std::span<const Character> line(&characters_[static_cast<std::size_t>(row) * size_.x], size_.x);
      // Only the room between cells is left unwritten.
      while (!line.empty() && line.back().glyph.empty()) line = line.first(line.size() - 1);
      std::string_view color;
      for (const auto& [glyph, mark] : line) {
        if (in_color && color != colors[static_cast<std::size_t>(mark)])
          text += color = colors[static_cast<std::size_t>(mark)];
        text += glyph.empty() ? " " : glyph;
      }
      text += in_color ? "\x1b[0m\n" : "\n";
    }
    return text;
  }

 private:
  struct Character {
    std::string_view glyph;
    Mark mark = Mark::none;
  };

  Window window_;
  Cell size_;
  std::vector<Character> characters_;
};

std::string caption(const Grid& grid, const Window& window, bool has_sides) {
  const Rect& area = window.area;
  std::string text = fmt::format("{}×{} map", grid.width(), grid.height());
  if (grid.hex() != HexLayout::none) text += fmt::format(" of {} hexes", name(grid.hex()));
  if (grid.wrap() != Wrap::none) text += fmt::format(" that wraps in {}", name(grid.wrap()));
  if (grid.floors() > 1) text += fmt::format(", floor {}", window.floor);
  if (area.width < grid.width() || area.height < grid.height()) {
    text += fmt::format(", from {},{} to {},{}", area.x, area.y, area.x + area.width - 1,
                        area.y + area.height - 1);
  }
  if (window.down > 1) text += fmt::format(", {}×{} cells a character", window.across, window.down);
  if (has_sides && !window.layout.shows_sides) text += "; thin walls show in --out FILE.png";
  return text + '\n';
}

}  // namespace

std::string sketch(const Grid& grid, const Options& agent, const Path& path, std::span<const Goal> goals,
                   bool in_color) {
  const std::vector<Cell> subject = subject_of(grid, path, goals);
  const bool has_sides = !grid.closed_sides().empty();
  const AgentView view(grid, agent);
  std::vector<Cell> walk;
  std::vector<bool> is_drawn(grid.floors());
  std::string text;
  for (const Cell visited : subject) {
    if (is_drawn[visited.floor]) continue;
    is_drawn[visited.floor] = true;
    const Window window = frame(grid, bounds_on(grid, subject, visited.floor), visited.floor, has_sides);
    Canvas canvas(window);
    canvas.put_ground(grid, view, agent.wall_cost > 0);
    if (window.down > 1) {
      canvas.put_line(grid, path);
    } else if (path) {
      if (walk.empty()) walk = cells(grid, path, agent);
      for (const Cell cell : walk) canvas.put(cell, "●", Mark::walk);
    }
    canvas.put_links(grid, path);
    for (const Goal& goal : goals) canvas.put_goal(grid, goal);
    canvas.put(path.first_cell, "S", Mark::start);
    if (!text.empty()) text += '\n';
    text += canvas.text(in_color) + caption(grid, window, has_sides);
  }
  return text;
}

}  // namespace taut::cli
