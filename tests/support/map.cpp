#include "support/map.hpp"

#include <algorithm>
#include <cstddef>

namespace taut::test {
namespace {

float cost_of_mark(char mark) {
  if (mark == '#') return blocked;
  if (mark == 'r') return 0.25F;
  if (mark == 'h') return 0.5F;
  return mark >= '1' && mark <= '9' ? static_cast<float>(mark - '0') : 1;
}

char mark_of_cost(float cost) {
  for (const char mark : std::string_view(".#rh23456789")) {
    if (cost_of_mark(mark) == cost) return mark;
  }
  return '?';
}

int drawing_width(std::string_view drawing) {
  return static_cast<int>(std::min(drawing.find('/'), drawing.size()));
}

}  // namespace

Map::Map(int width, int height, float cost)
    : width_(width), height_(height), costs_(static_cast<std::size_t>(width) * height, cost) {}

Map::Map(const Grid& grid) : Map(grid.width(), grid.height()) {
  for (int y = 0; y < height_; ++y) {
    for (int x = 0; x < width_; ++x) set({x, y}, grid.cost({x, y}));
  }
}

Map::Map(std::string_view drawing)
    : width_(drawing_width(drawing)), height_(static_cast<int>(drawing.size() + 1) / (width_ + 1)) {
  for (const char mark : drawing) {
    if (mark != '/') costs_.push_back(cost_of_mark(mark));
  }
}

bool Map::is_uniform() const {
  const float least = *std::min_element(costs_.begin(), costs_.end());
  return std::all_of(costs_.begin(), costs_.end(),
                     [&](float cost) { return cost == least || cost == blocked; });
}

Map Map::transposed() const {
  Map result(height_, width_);
  for (int y = 0; y < height_; ++y) {
    for (int x = 0; x < width_; ++x) result.set({y, x}, cost({x, y}));
  }
  return result;
}

std::string Map::drawing() const {
  std::string text;
  for (int y = 0; y < height_; ++y) {
    if (y > 0) text += '/';
    for (int x = 0; x < width_; ++x) text += mark_of_cost(cost({x, y}));
  }
  return text;
}

Endpoint find_mark(std::string_view drawing, char mark) {
  const int place = static_cast<int>(drawing.find(mark));
  const int stride = drawing_width(drawing) + 1;
  return {place % stride, place / stride};
}

Endpoint transposed(Endpoint endpoint) {
  Corner corner = endpoint.corner;
  if (corner == Corner::ne || corner == Corner::sw) corner = corner == Corner::ne ? Corner::sw : Corner::ne;
  return {endpoint.y, endpoint.x, corner};
}

}  // namespace taut::test
