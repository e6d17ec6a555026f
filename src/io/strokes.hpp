#pragma once

#include <string_view>
#include <vector>

#include "io/shading.hpp"

namespace taut::detail {

/// A line with round ends. One of no length is a dot.
struct Stroke {
  Point from;
  Point to;
};

using Strokes = std::vector<Stroke>;

/// Strokes of one look. Positions and the width are in cells.
struct Layer {
  std::string_view name;
  Rgb color = 0;
  double width = 0;
  Strokes strokes;
  double opacity = 1;
};

void add_line_through(Strokes& strokes, const std::vector<Point>& points, Point shift = {});

/// At most a few hundred dashes of about this length.
void add_dashes(Strokes& strokes, Stroke line, double length);

/// The two barbs of an arrow whose tip is at the end of the line.
void add_arrowhead(Strokes& strokes, Stroke line, double length);

/// The digits of a number, as on a display of seven segments.
void add_number(Strokes& strokes, int number, Point top_left, double height);

}  // namespace taut::detail
