#pragma once

#include <array>
#include <string_view>

#include "scene.hpp"
#include "terminal.hpp"

namespace taut::tui {

/// Each kind of tile has a glyph of its own, so that the map can be read without color.
struct Tile {
  std::string_view glyph;
  Ink ink;
  std::string_view meaning;
};

inline constexpr Tile start_tile{"S ", Ink::start, "start"};
inline constexpr Tile goal_tile{"G ", Ink::goal, "goal"};
inline constexpr Tile path_tile{"* ", Ink::path, "path"};
inline constexpr Tile turn_tile{"X ", Ink::path, "turn"};
inline constexpr Tile open_tile{"o ", Ink::open, "open"};
inline constexpr Tile checked_tile{". ", Ink::checked, "checked"};
inline constexpr Tile scanned_tile{"' ", Ink::scanned, "scanned"};
inline constexpr Tile avoided_tile{"><", Ink::wall, "avoided"};
inline constexpr Tile stop_tile{"! ", Ink::costly, "stop"};
inline constexpr Tile link_tile{"@ ", Ink::link, "link"};
inline constexpr Tile wall_tile{"##", Ink::wall, "wall"};

inline constexpr std::array legend{start_tile, goal_tile,    path_tile,    turn_tile,
                                   open_tile,  checked_tile, scanned_tile, wall_tile};

/// Draws the map of one pane, with its search, the endpoints and the cursor.
void draw_tiles(const Scene& scene, int pane);

}  // namespace taut::tui
