#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "io/append.hpp"
#include "io/svg.hpp"
#include "taut/io/fleet_files.hpp"

namespace taut {
namespace {

constexpr std::array<detail::Rgb, 8> agent_colors{0x2563EB, 0xDC2626, 0x059669, 0xD97706,
                                                  0x8B3FD9, 0x0891B2, 0xDB2777, 0x4D7C0F};

/// The key frames of one agent: its offset from its start, at shares of the whole animation.
class KeyFrames {
 public:
  KeyFrames(const detail::Sheet& sheet, const Timetable& path, std::size_t ticks)
      : start_(sheet.center(path.front())), ticks_(static_cast<double>(ticks)) {
    Point last_stride{1e9, 0};
    for (std::size_t tick = 0; tick < path.size(); ++tick) {
      const Point at = sheet.center(path[tick]);
      const Point next = sheet.center(path[std::min(tick + 1, path.size() - 1)]);
      const Point stride = detail::in_thousandths({next.x - at.x, next.y - at.y});
      // Gliding along a link, or back across a map that wraps, would look like a walk through walls.
      const bool is_jump = std::hypot(stride.x, stride.y) > 1.5;
      if (stride != last_stride || is_jump) add(static_cast<double>(tick), at);
      for (const Point point : {at, next}) {
        if (is_jump) add(static_cast<double>(tick) + 0.5, point);
      }
      last_stride = stride;
    }
    add(ticks_, sheet.center(path.back()));
  }

  std::string values;
  std::string times;

 private:
  void add(double tick, Point at) {
    const Point offset = detail::in_thousandths({at.x - start_.x, at.y - start_.y});
    detail::append(values, values.empty() ? "" : ";", offset.x, " ", offset.y);
    times += fmt::format("{}{:.7g}", times.empty() ? "" : ";", tick / ticks_);
  }

  Point start_;
  double ticks_;
};

}  // namespace

std::string draw_fleet_svg(const Grid& grid, std::span<const Timetable> paths, const Options& movement) {
  const detail::Scene scene(grid, {.agent = &movement});
  std::size_t ticks = 1;
  for (const Timetable& path : paths) ticks = std::max(ticks, path.size());
  ticks += ticks / 10;  // a rest at the end
  const double seconds = std::min(static_cast<double>(ticks) / 5, 40.0);
  const double radius = std::max(0.42, 1.5 / scene.scale());

  std::string goals = fmt::format("<g class=\"goals\" stroke-width=\"{:.3}\" opacity=\"0.6\">\n", radius / 4);
  std::string agents = "<g class=\"agents\">\n";
  for (std::size_t agent = 0; agent < paths.size(); ++agent) {
    if (paths[agent].empty()) continue;
    const detail::Rgb color = agent_colors[agent % agent_colors.size()];
    const Point start = detail::in_thousandths(scene.sheet().center(paths[agent].front()));
    const Point goal = detail::in_thousandths(scene.sheet().center(paths[agent].back()));
    const KeyFrames frames(scene.sheet(), paths[agent], ticks);
    goals += fmt::format("<circle cx=\"{}\" cy=\"{}\" r=\"{:.3}\" stroke=\"#{:06x}\"/>\n", goal.x, goal.y,
                         radius * 0.85, color);
    agents += fmt::format(R"(<circle cx="{}" cy="{}" r="{:.3}" fill="#{:06x}"><title>agent {}</title>)"
                          R"(<animateTransform attributeName="transform" type="translate" dur="{}s" )"
                          R"(repeatCount="indefinite" values="{}" keyTimes="{}"/></circle>)"
                          "\n",
                          start.x, start.y, radius, color, agent, seconds, frames.values, frames.times);
  }
  return detail::svg_of(grid, scene, goals + "</g>\n" + agents + "</g>\n");
}

}  // namespace taut
