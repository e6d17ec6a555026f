#include "tui.hpp"

#include <chrono>
#include <cstdio>
#include <utility>

#include "controls.hpp"
#include "picture.hpp"
#include "scene.hpp"
#include "terminal.hpp"

namespace taut::tui {

int run(std::optional<Grid> grid, std::string title, Options agent, std::optional<Trip> trip) {
  Terminal terminal;
  if (!terminal.is_open()) {
    std::fputs("taut tui needs a terminal for input and output, and a TERM such as xterm.\n", stderr);
    return 2;
  }
  Scene scene(std::move(grid), std::move(title), std::move(agent), trip, map_area(Terminal::screen()));
  Controls controls(scene);
  auto last_frame = std::chrono::steady_clock::now();
  while (Terminal::is_connected() && !controls.wants_to_quit()) {
    scene.resize(map_area(Terminal::screen()));
    draw(scene, controls.shows_help());

    const bool was_playing = scene.is_playing();
    for (const Input& input : Terminal::read(was_playing ? scene.rest_between_frames() : Terminal::idle)) {
      controls.handle(input);
    }
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::duration<double> elapsed = now - std::exchange(last_frame, now);
    scene.play(was_playing ? elapsed.count() : 0);
  }
  return 0;
}

}  // namespace taut::tui
