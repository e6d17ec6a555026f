#pragma once

#include "scene.hpp"

namespace taut::tui {

/// The part of a screen that is left for the map.
[[nodiscard]] Rect map_area(Rect screen);

/// Draws one frame.
void draw(const Scene& scene, bool shows_help);

}  // namespace taut::tui
