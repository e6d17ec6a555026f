#include "io/svg.hpp"

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "io/append.hpp"
#include "taut/io/picture.hpp"

namespace taut {
namespace {

using detail::append;
using detail::in_thousandths;
using detail::Scene;

/// Adds the runs of each row to the path of their shade. The first shade is the floor under them all.
void add_squares(std::vector<std::string>& runs, const Grid& grid, const Scene& scene, int floor) {
  const int left = scene.sheet().origin(floor).x;
  const int top = scene.sheet().origin(floor).y;
  append(runs[0], "M", left, " ", top, "H", left + grid.width(), "V", top + grid.height(), "H", left, "z");
  std::vector<std::uint8_t> row;
  for (int y = 0; y < grid.height(); ++y) {
    scene.shading().shade_row(y, floor, row);
    for (std::size_t x = 0, end = 0; x < row.size(); x = end) {
      while (end < row.size() && row[end] == row[x]) ++end;
      if (row[x] != 0)
        append(runs[row[x]], "M", left + x, " ", top + y, "H", left + end, "v1H", left + x, "z");
    }
  }
}

void add_hexes(std::vector<std::string>& runs, const Grid& grid, const Scene& scene, int floor) {
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      std::string& path = runs[scene.shading().shade({x, y, floor})];
      const char* command = "M";
      for (const Point corner : scene.sheet().outline({x, y, floor}))
        append(path, std::exchange(command, " "), in_thousandths(corner).x, " ", in_thousandths(corner).y);
      path += 'z';
    }
  }
}

/// One path for each shade.
void append_cells(std::string& svg, const Grid& grid, const Scene& scene) {
  const detail::Shading& shading = scene.shading();
  std::vector<std::string> runs(shading.palette().size());
  for (int floor = 0; floor < grid.floors(); ++floor)
    (grid.hex() == HexLayout::none ? add_squares : add_hexes)(runs, grid, scene, floor);
  svg += "<g shape-rendering=\"crispEdges\">\n";
  for (std::size_t shade = 0; shade < runs.size(); ++shade) {
    if (runs[shade].empty()) continue;
    svg += fmt::format(R"(<path fill="#{:06x}" d=")", shading.palette()[shade]);
    svg.append(std::exchange(runs[shade], {})).append("\"/>\n");
  }
  svg += "</g>\n";
}

std::string svg_grid_lines(const Grid& grid, const Scene& scene) {
  std::string lines;
  for (int floor = 0; floor < grid.floors(); ++floor) {
    const Cell at = scene.sheet().origin(floor);
    for (int x = 1; x < grid.width(); ++x) append(lines, "M", at.x + x, " ", at.y, "V", at.y + grid.height());
    for (int y = 1; y < grid.height(); ++y) append(lines, "M", at.x, " ", at.y + y, "H", at.x + grid.width());
  }
  return fmt::format("<path stroke=\"#{:06x}\" stroke-opacity=\"{}\" stroke-width=\"{:.4}\" d=\"{}\"/>\n",
                     Scene::grid_line_color, Scene::grid_line_opacity, 1 / scene.scale(), lines);
}

std::string svg_layer(const detail::Layer& layer) {
  // Renderers slow down sharply on one path of very many crossing lines.
  constexpr std::size_t strokes_per_path = 256;
  const std::string opacity = layer.opacity < 1 ? fmt::format(R"( opacity="{}")", layer.opacity) : "";
  std::string svg = fmt::format(R"(<g class="{}" stroke="#{:06x}" stroke-width="{:.4}"{}><path d=")",
                                layer.name, layer.color, layer.width, opacity);
  for (std::size_t i = 0; i < layer.strokes.size(); ++i) {
    if (i > 0 && i % strokes_per_path == 0) svg += "\"/>\n<path d=\"";
    const Point from = in_thousandths(layer.strokes[i].from);
    const Point to = in_thousandths(layer.strokes[i].to);
    if (i % strokes_per_path == 0 || from != in_thousandths(layer.strokes[i - 1].to) || from == to)
      append(svg, "M", from.x, " ", from.y);
    append(svg, "L", to.x, " ", to.y);
  }
  svg += "\"/></g>\n";
  return svg;
}

}  // namespace

std::string detail::svg_of(const Grid& grid, const Scene& scene, std::string_view on_top) {
  std::string svg = fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" viewBox=\"0 0 {0} {1}\">\n"
      "<rect width=\"{0}\" height=\"{1}\" fill=\"#{2:06x}\"/>\n"
      "<g transform=\"translate({3} {3}) scale({4})\" fill=\"none\" stroke-linecap=\"round\" "
      "stroke-linejoin=\"round\">\n",
      scene.pixel_width(), scene.pixel_height(), detail::Shading::wall_color, scene.margin(), scene.scale());
  append_cells(svg, grid, scene);
  if (scene.has_grid_lines() && grid.hex() == HexLayout::none) svg += svg_grid_lines(grid, scene);
  for (const detail::Layer& layer : scene.layers()) {
    if (!layer.strokes.empty()) svg += svg_layer(layer);
  }
  svg.append(on_top).append("</g>\n</svg>\n");
  return svg;
}

std::string draw_svg(const Grid& grid, const Overlay& overlay) {
  return detail::svg_of(grid, Scene(grid, overlay));
}

}  // namespace taut
