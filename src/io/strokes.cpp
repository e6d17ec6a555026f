#include "io/strokes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

namespace taut::detail {

void add_line_through(Strokes& strokes, const std::vector<Point>& points, Point shift) {
  const auto moved = [&](std::size_t i) { return Point{points[i].x + shift.x, points[i].y + shift.y}; };
  for (std::size_t i = 1; i < points.size(); ++i) strokes.push_back({moved(i - 1), moved(i)});
}

void add_dashes(Strokes& strokes, Stroke line, double length) {
  const Point span{line.to.x - line.from.x, line.to.y - line.from.y};
  const int dashes = static_cast<int>(std::clamp(std::hypot(span.x, span.y) / (2 * length), 1.0, 256.0));
  const auto at = [&, pieces = 2.0 * dashes - 1](int piece) {
    return Point{line.from.x + span.x * piece / pieces, line.from.y + span.y * piece / pieces};
  };
  for (int dash = 0; dash < dashes; ++dash) strokes.push_back({at(2 * dash), at(2 * dash + 1)});
}

void add_arrowhead(Strokes& strokes, Stroke line, double length) {
  if (line.from == line.to) return;
  const double scale = length / std::hypot(line.to.x - line.from.x, line.to.y - line.from.y);
  const Point back{(line.from.x - line.to.x) * scale, (line.from.y - line.to.y) * scale};
  for (const double aside : {-0.8, 0.8})
    strokes.push_back({{line.to.x + back.x - aside * back.y, line.to.y + back.y + aside * back.x}, line.to});
}

void add_number(Strokes& strokes, int number, Point top_left, double height) {
  // Each digit is one line through six points, which count from the top left in rows of two.
  constexpr std::array<std::string_view, 10> digits{"01540",  "15",     "013245", "0132354", "02315",
                                                    "102354", "104532", "015",    "2015423", "320154"};
  for (const char digit : std::to_string(number)) {
    std::vector<Point> points;
    for (const char place : digits.at(digit - '0')) {
      const int row = (place - '0') / 2;
      points.push_back({(place - '0') % 2 * height / 2, row * height / 2});
    }
    add_line_through(strokes, points, top_left);
    top_left.x += 0.85 * height;
  }
}

}  // namespace taut::detail
