#include "picture.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "controls.hpp"
#include "taut/option_table.hpp"
#include "tiles.hpp"

namespace taut::tui {
namespace {

constexpr int rows_above_map = 2;
constexpr int least_columns = 20;
constexpr int least_rows = 6;

/// Lays out the key hints like words, and returns the number of rows that they take.
template <class Place>
int flow_hints(Rect screen, Place place) {
  const int most_rows = std::clamp(screen.height / 8, 1, 3);
  Cell at;
  for (const KeyHint& hint : key_hints) {
    if (hint.brief.empty()) continue;
    const auto width = static_cast<int>(hint.keys.size() + 1 + hint.brief.size());
    if (at.x + width > screen.width) {
      if (at.y + 1 == most_rows) break;
      at = {0, at.y + 1};
    }
    place(hint, at);
    at.x += width + 2;
  }
  return at.y + 1;
}

void draw_footer(Rect screen, int top) {
  int column = 0;
  for (const Tile& tile : legend) {
    if (column + 3 + static_cast<int>(tile.meaning.size()) > screen.width) break;
    column = Terminal::write({column, top}, tile.glyph, tile.ink, screen.width);
    column = Terminal::write({column + 1, top}, tile.meaning, Ink::text, screen.width) + 2;
  }
  flow_hints(screen, [&](const KeyHint& hint, Cell at) {
    at.y += top + 1;
    at.x = Terminal::write(at, hint.keys, Ink::key, screen.width) + 1;
    Terminal::write(at, hint.brief, Ink::text, screen.width);
  });
}

/// The cursor's cell, with its height and where a link leads from there.
std::string place_of_cursor(const Scene& scene) {
  const Grid& grid = scene.grid();
  const Cell cursor = scene.cursor();
  std::string text = fmt::format("at {},{}", cursor.x, cursor.y);
  if (grid.floors() > 1) text += fmt::format(" floor {} (f)", cursor.floor);
  if (grid.contains(cursor) && grid.height_at(cursor) != 0)
    text += fmt::format(" height {:g}", grid.height_at(cursor));
  for (const Link& link : grid.links()) {
    if (link.from != cursor && link.to != cursor) continue;
    const Cell other = link.from == cursor ? link.to : link.from;
    text +=
        fmt::format(" link {} {},{}", link.is_one_way && link.to == cursor ? "from" : "to", other.x, other.y);
    return text + (grid.floors() > 1 ? fmt::format(",{}", other.floor) : "") +
           (link.is_enabled ? "" : " off");
  }
  return text;
}

std::string settings_of(const Scene& scene) {
  const auto speed = scene.speed();
  std::string pace = speed ? fmt::format("{}/s", *speed) : "instant";
  if (scene.is_paused()) pace = "paused";
  const int scale = scene.viewport().scale();
  return fmt::format("  {}x{}  {}{}  moves {}  {} ", scene.grid().width(), scene.grid().height(),
                     scale > 1 ? fmt::format("zoom 1:{}  ", scale) : "", place_of_cursor(scene),
                     name(scene.moves()), pace);
}

void draw_title(const Scene& scene, Rect screen) {
  const std::string settings = settings_of(scene);
  const int split = std::max(0, screen.width - static_cast<int>(settings.size()));
  Terminal::write({0, 0}, std::string(screen.width, ' '), Ink::bar, screen.width);
  Terminal::write({1, 0}, "Taut: " + scene.title(), Ink::bar, split);
  Terminal::write({split, 0}, settings, Ink::bar, screen.width);
}

std::string outcome_of(const Animation& animation, bool shows_cost, bool has_body) {
  const Path& path = animation.path();
  std::string checked = fmt::format("{} checked", path.expansions);
  if (!animation.is_done()) return checked;
  switch (path.status) {
    case Status::found:
      return fmt::format("{}, {} {:.2f}", checked, shows_cost ? "cost" : "length",
                         shows_cost ? path.cost : path.length);
    case Status::unreachable:
      return checked + ", no path";
    case Status::start_blocked:
      return has_body ? "the agent does not fit at the start" : "the start is in a wall";
    case Status::goal_blocked:
      return has_body ? "the agent does not fit at the goal" : "the goal is in a wall";
    default:
      return std::string(name(path.status));
  }
}

/// Writes text from the top of an area, broken at spaces.
void draw_notice(std::string_view text, Rect area) {
  const auto room = static_cast<std::size_t>(std::max(1, area.width - 2));
  for (int row = area.y; !text.empty() && row < area.y + area.height; ++row) {
    const std::size_t length = text.size() <= room ? text.size() : std::min(text.rfind(' ', room), room);
    Terminal::write({area.x, row}, fmt::format(" {:{}} ", text.substr(0, length), room), Ink::warning,
                    area.x + area.width);
    text.remove_prefix(std::min(text.find_first_not_of(' ', length), text.size()));
  }
}

void draw_pane(const Scene& scene, int index) {
  const Pane& pane = scene.panes().at(index);
  const Path& path = pane.animation->path();
  const Rect area = scene.viewport().pane(index);
  const int end = area.x + area.width;

  std::string label(name(pane.algorithm));
  if (path && path.algorithm != pane.algorithm) label += fmt::format(" ({})", name(path.algorithm));
  const int column = Terminal::write({area.x, area.y - 1}, label, Ink::key, end);
  const bool shows_cost = !scene.grid().is_uniform() || !scene.agent().costs.empty() ||
                          scene.agent().wall_cost > 0 || std::abs(path.cost - path.length) > 1e-3;
  const bool has_body = scene.agent().radius > 0 || size_option.get(scene.agent()) != UnitSize();
  const bool has_failed = pane.animation->is_done() && !path;
  Terminal::write({column + 2, area.y - 1}, outcome_of(*pane.animation, shows_cost, has_body),
                  has_failed ? Ink::warning : Ink::text, end);
  draw_tiles(scene, index);
  draw_notice(path.refusal, area);
}

void draw_help(Rect screen) {
  Terminal::write({0, 0}, fmt::format("{:{}}", " Keys (press any to go back)", screen.width), Ink::bar,
                  screen.width);
  int row = screen.height > static_cast<int>(key_hints.size()) + 1 ? 2 : 1;
  for (const KeyHint& hint : key_hints) {
    Terminal::write({1, row}, hint.keys, Ink::key, screen.width);
    Terminal::write({14, row++}, hint.meaning, Ink::text, screen.width);
  }
}

}  // namespace

Rect map_area(Rect screen) {
  const int rows_below_map = 1 + flow_hints(screen, [](const KeyHint&, Cell) {});
  return {0, rows_above_map, screen.width, std::max(1, screen.height - rows_above_map - rows_below_map)};
}

void draw(const Scene& scene, bool shows_help) {
  const Rect screen = Terminal::screen();
  Terminal::begin_frame();
  if (screen.width < least_columns || screen.height < least_rows) {
    draw_notice("Too small. q quits.", screen);
  } else if (shows_help) {
    draw_help(screen);
  } else {
    draw_title(scene, screen);
    for (int index = 0; index < static_cast<int>(scene.panes().size()); ++index) draw_pane(scene, index);
    draw_footer(screen, rows_above_map + map_area(screen).height);
  }
  Terminal::end_frame();
}

}  // namespace taut::tui
