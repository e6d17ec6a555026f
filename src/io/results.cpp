#include "taut/io/results.hpp"

#include <fmt/core.h>

#include <string_view>

#include "io/append.hpp"
#include "io/labels.hpp"
#include "taut/names.hpp"

namespace taut {
namespace {

using detail::append;
using detail::append_list;
using detail::Real;

void append_numbers(std::string& out, Cell cell) { append(out, "[", cell.x, ", ", cell.y); }
void append_numbers(std::string& out, Point point) { append(out, "[", Real{point.x}, ", ", Real{point.y}); }
void append_numbers(std::string& out, Pose pose) {
  append(out, "[", Real{pose.x}, ", ", Real{pose.y}, ", ", Real{pose.yaw});
}

template <class Place>
void append_places(std::string& out, std::string_view before, const std::vector<Place>& places,
                   std::span<const int> floors) {
  append_list(out, before, places.size(), [&](std::size_t i) {
    append_numbers(out, places[i]);
    if (i < floors.size()) append(out, ", ", floors[i]);
    out += ']';
  });
}

void append_walk(std::string& out, const std::vector<Cell>& cells, bool has_floors) {
  std::vector<int> floors;
  for (std::size_t i = 0; has_floors && i < cells.size(); ++i) floors.push_back(cells[i].floor);
  append_places(out, R"(, "cells": )", cells, floors);
}

/// In a CSV, `quote` is doubled.
void append_links(std::string& out, std::string_view before, const Path& path, std::string_view quote) {
  append_list(out, before, path.links.size(), [&](std::size_t i) {
    append(out, "{", quote, "segment", quote, ": ", path.links[i].segment);
    append(out, ", ", quote, "link", quote, ": ", path.links[i].link, "}");
  });
}

void append_wraps(std::string& out, std::string_view before, const Path& path) {
  append_list(out, before, path.wraps.size(), [&](std::size_t i) { append(out, path.wraps[i]); });
}

void append_segments_json(std::string& out, const Path& path, const ResultFields& fields) {
  append_places(out, R"(, "path": )", path.points, path.floors);
  if (fields.links || !path.links.empty()) append_links(out, R"(, "links": )", path, "\"");
  if (fields.wraps || !path.wraps.empty()) append_wraps(out, R"(, "wraps": )", path);
}

/// Each list is one field, in JSON.
void append_segments_csv(std::string& out, const Path& path, const ResultFields& fields) {
  append_places(out, ",\"", path.points, path.floors);
  if (fields.links) append_links(out, "\",\"", path, "\"\"");
  if (fields.wraps) append_wraps(out, "\",\"", path);
  out += '"';
}

}  // namespace

void append_result_json(std::string& out, const Answer& answer, const ResultFields& fields) {
  const Path& path = answer.path;
  append(out, R"({"status": ")", name(path.status), R"(", "algorithm": ")", answered_by(path),
         R"(", "optimal": )", path.optimal);
  if (path) {
    append(out, R"(, "length": )", Real{path.length}, R"(, "cost": )", Real{path.cost});
  } else {
    out += R"(, "length": null, "cost": null)";
  }
  append(out, R"(, "expansions": )", path.expansions, R"(, "micros": )", Real{answer.micros});
  if (fields.goal && path) append(out, R"(, "goal": )", path.goal);
  if (fields.goal && !path) out += R"(, "goal": null)";
  if (fields.snapped) append(out, R"(, "snapped": )", path.snapped);
  if (fields.path) append_segments_json(out, path, fields);
  if (fields.cells != nullptr) append_walk(out, *fields.cells, !path.floors.empty());
  if (fields.poses != nullptr) append_places(out, R"(, "poses": )", *fields.poses, fields.pose_floors);
  out += "}\n";
}

std::string results_csv_header(const QueryList& list, const ResultFields& fields) {
  std::string header = list.labels.empty() ? "" : "id,";
  header += fields.floors ? "start_x,start_y,start_floor,goal_x,goal_y,goal_floor"
                          : "start_x,start_y,goal_x,goal_y";
  header += ",status,algorithm,optimal,length,cost,expansions,micros";
  if (fields.path)
    header += fmt::format(",path{}{}", fields.links ? ",links" : "", fields.wraps ? ",wraps" : "");
  return header + (fields.snapped ? ",snapped\n" : "\n");
}

void append_result_csv(std::string& out, const QueryList& list, std::size_t index, const Answer& answer,
                       const ResultFields& fields) {
  const Path& path = answer.path;
  if (!list.labels.empty()) detail::append_label(out, list.labels.at(index));
  const auto& [start, goal] = list.given.at(index);
  append(out, start.x, ",", start.y, ",");
  if (fields.floors) append(out, list.queries.at(index).start.floor, ",");
  append(out, goal.x, ",", goal.y, ",");
  if (fields.floors) append(out, list.queries.at(index).goal.floor, ",");
  append(out, name(path.status), ",", answered_by(path), ",", path.optimal, ",");
  if (path) append(out, path.length, ",", path.cost);
  append(out, path ? "," : ",,", path.expansions, ",", answer.micros);
  if (fields.path) append_segments_csv(out, path, fields);
  if (fields.snapped) append(out, ",", path.snapped);
  out += '\n';
}

std::string poses_csv(std::span<const Pose> poses, std::span<const int> floors) {
  std::string text = floors.empty() ? "x,y,yaw\n" : "x,y,yaw,floor\n";
  for (std::size_t i = 0; i < poses.size(); ++i) {
    append(text, poses[i].x, ",", poses[i].y, ",", poses[i].yaw);
    if (i < floors.size()) append(text, ",", floors[i]);
    text += '\n';
  }
  return text;
}

}  // namespace taut
