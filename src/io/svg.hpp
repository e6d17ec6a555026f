#pragma once

#include <cmath>
#include <string>
#include <string_view>

#include "io/scene.hpp"

namespace taut::detail {

/// Thousandths of a cell keep an SVG short.
inline Point in_thousandths(Point point) {
  return {std::round(point.x * 1e3) / 1e3, std::round(point.y * 1e3) / 1e3};
}

/// `on_top` is more elements, whose units are the cells of the scene's sheet.
std::string svg_of(const Grid& grid, const Scene& scene, std::string_view on_top = {});

}  // namespace taut::detail
