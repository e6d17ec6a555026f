#include "taut/io/trace.hpp"

#include <cmath>

#include "io/append.hpp"
#include "io/events.hpp"
#include "io/sheet.hpp"
#include "taut/names.hpp"

namespace taut {
namespace {

using detail::append;

// A trace brings its own drawing rules. Posthoc evaluates each ${{ }} as JavaScript, with the event as $.
// A "clear" of true lasts one step, and a type's name lasts until such an event has the same id.
constexpr std::string_view trace_header = R"json({
"version": "1.4.0",
"views": {
  "line": [{"$": "path", "points": [{"x": "${{ $.fromX }}", "y": "${{ $.fromY }}"}, {"x": "${{ $.x }}", "y": "${{ $.y }}"}],
            "fill": "${{ $.ink }}", "lineWidth": "${{ $.size }}", "clear": "${{ $.until }}"}],
  "dot": [{"$": "circle", "x": "${{ $.x }}", "y": "${{ $.y }}",
           "fill": "${{ $.ink }}", "radius": "${{ $.size }}", "clear": "${{ $.until }}"}],
  "main": [
    {"$": "line", "$if": "${{ ['generate', 'update'].includes($.type) }}", "ink": "#d9bf8c", "size": 0.06, "until": "close"},
    {"$": "dot", "$if": "${{ ['generate', 'update'].includes($.type) }}", "ink": "#2f74e0", "size": 0.14, "until": "close"},
    {"$": "line", "$if": "${{ $.type === 'close' }}", "ink": "#e2685f", "size": 0.06},
    {"$": "line", "$if": "${{ ['sight_clear', 'jump_found', 'repair'].includes($.type) }}", "ink": "#2f74e0", "size": 0.1, "until": true},
    {"$": "line", "$if": "${{ ['sight_blocked', 'jump_failed'].includes($.type) }}", "ink": "#7c8496", "size": 0.1, "until": true},
    {"$": "line", "$if": "${{ $.type === 'rough_segment' }}", "ink": "#9ad4b6", "size": 0.14},
    {"$": "line", "$if": "${{ $.type === 'solution' }}", "ink": "#0e9f5b", "size": 0.2},
    {"$": "dot", "$if": "${{ $.type === 'source' }}", "ink": "#0e9f5b", "size": 0.35},
    {"$": "dot", "$if": "${{ $.type === 'destination' }}", "ink": "#8b3fd9", "size": 0.35}
  ]
},
"pivot": {"x": "${{ $.x }}", "y": "${{ $.y }}", "scale": 0.6},
"events": [
)json";

/// Posthoc has its own names and colors for the three events that every search has.
std::string_view posthoc_type(EventKind kind) {
  if (kind == EventKind::improve) return "update";
  return kind == EventKind::expand ? "close" : name(kind);
}

/// Six decimals keep a trace short.
double rounded(double score) { return std::round(score * 1e6) / 1e6; }

}  // namespace

TraceWriter::TraceWriter(const std::filesystem::path& file, Point start, std::span<const Point> goals)
    : file_(file), pending_(trace_header) {
  begin_event("source", start);
  for (const Point goal : goals) begin_event("destination", goal);
}

TraceWriter::TraceWriter(const std::filesystem::path& file, const Grid& grid, const Overlay& ends)
    : file_(file), pending_(trace_header) {
  const detail::Sheet sheet(grid);
  for (int floor = 0; floor < grid.floors(); ++floor) floor_origins_.push_back(sheet.origin(floor));
  for (const Point start : sheet.place_all(ends.starts, ends.start_floors)) begin_event("source", start);
  for (const Point goal : sheet.place_all(ends.goals, ends.goal_floors)) begin_event("destination", goal);
}

Point TraceWriter::placed(Point point, int floor) const {
  if (floor >= std::ssize(floor_origins_)) return point;
  return {point.x + floor_origins_[floor].x, point.y + floor_origins_[floor].y};
}

void TraceWriter::on_event(const Event& event) {
  const Point at = placed(event.at, event.floor);
  const Point from = placed(event.from, event.from_floor);
  begin_event(posthoc_type(event.kind), at);
  add_line(from);
  if (!detail::is_about_a_vertex(event.kind)) return;
  if (from != at) add_parent(from);
  append(pending_, R"(, "g": )", rounded(event.g), R"(, "h": )", rounded(event.h), R"(, "f": )",
         rounded(event.f));
}

void TraceWriter::finish(const Path& path) {
  const auto point = [&](std::size_t i) {
    return placed(path.points[i], path.floors.empty() ? 0 : path.floors[i]);
  };
  for (std::size_t i = 1; i < path.points.size(); ++i) {
    begin_event("solution", point(i));
    add_line(point(i - 1));
    add_parent(point(i - 1));
  }
  file_.write(pending_ + "}\n]\n}\n");
  file_.commit();
}

void TraceWriter::begin_event(std::string_view type, Point at) {
  if (has_events_) pending_ += "},\n";
  has_events_ = true;
  file_.write(pending_);
  pending_.clear();
  append(pending_, R"({"type": ")", type, R"(", "id": ")", at.x, ",", at.y, R"(", "x": )", at.x, R"(, "y": )",
         at.y);
}

void TraceWriter::add_line(Point from) {
  append(pending_, R"(, "fromX": )", from.x, R"(, "fromY": )", from.y);
}

void TraceWriter::add_parent(Point parent) {
  append(pending_, R"(, "pId": ")", parent.x, ",", parent.y, "\"");
}

}  // namespace taut
