#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "scene.hpp"
#include "terminal.hpp"

namespace taut::tui {

struct KeyHint {
  std::string_view keys;
  std::string_view brief;  ///< For the foot of the screen, which leaves out those that have none.
  std::string_view meaning;
};

inline constexpr auto key_hints = std::to_array<KeyHint>({
    {"?", "help", "Show these keys"},
    {"q", "quit", "Quit"},
    {"arrows", "move", "Move the cursor (also h j k l); with Shift, half a screen"},
    {"space", "wall", "Build or clear a wall"},
    {"s", "start", "Put the start at the cursor"},
    {"g", "goal", "Put the goal at the cursor"},
    {"a", "algorithm", "Next algorithm; A goes back"},
    {"c", "compare", "Compare two algorithms side by side"},
    {"b", "", "Next algorithm on the right; B goes back"},
    {"m", "moves", "Next movement rule"},
    {"r", "replay", "Search again (also Enter)"},
    {"p", "pause", "Pause or go on"},
    {".", "step", "Expand one vertex"},
    {"+-", "speed", "Faster, slower"},
    {"i", "instant", "Skip the animation, or show it again"},
    {"z", "zoom", "Zoom out until the whole map shows, then back in"},
    {"f", "", "Show the next floor; F goes back"},
    {"n", "new map", "Replace the map with a new one; N for another kind"},
    {"drag", "", "Build or clear walls, or move the start or the goal"},
    {"right click", "", "Put the start there, and the next time the goal"},
    {"wheel", "", "Scroll; with Shift or Ctrl, sideways"},
});

/// Turns keys and the mouse into changes of a scene.
class Controls {
 public:
  explicit Controls(Scene& scene) : scene_(scene) {}

  void handle(const Input& input);

  [[nodiscard]] bool wants_to_quit() const { return wants_to_quit_; }
  [[nodiscard]] bool shows_help() const { return shows_help_; }

 private:
  enum class Drag : std::uint8_t { nothing, start, goal, build, clear };

  void handle_key(int key);
  void handle_pointer(Input::Kind kind, Cell cell);
  [[nodiscard]] Drag drag_from(Cell cell) const;
  void drag_to(Cell cell);

  Scene& scene_;
  Drag drag_ = Drag::nothing;
  bool right_click_sets_goal_ = false;
  bool shows_help_ = false;
  bool wants_to_quit_ = false;
};

}  // namespace taut::tui
