#include "taut/io/results.hpp"

#include <fmt/core.h>

#include <string_view>

#include "io/append.hpp"
#include "io/labels.hpp"
#include "taut/names.hpp"

namespace taut {
namespace {

using detail::append;
using detail::Real;

void append_item(std::string& out, Cell cell) { append(out, "[", cell.x, ", ", cell.y, "], "); }
void append_item(std::string& out, Point point) {
  append(out, "[", Real{point.x}, ", ", Real{point.y}, "], ");
}
void append_item(std::string& out, Pose pose) {
  append(out, "[", Real{pose.x}, ", ", Real{pose.y}, ", ", Real{pose.yaw}, "], ");
}

template <class Item>
void append_list(std::string& out, std::string_view before, const std::vector<Item>& list) {
  append(out, before, "[");
  for (const Item& item : list) append_item(out, item);
  if (!list.empty()) out.resize(out.size() - 2);
  out += ']';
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
  if (fields.path) append_list(out, R"(, "path": )", path.points);
  if (fields.cells != nullptr) append_list(out, R"(, "cells": )", *fields.cells);
  if (fields.poses != nullptr) append_list(out, R"(, "poses": )", *fields.poses);
  out += "}\n";
}

std::string results_csv_header(const QueryList& list, const ResultFields& fields) {
  return fmt::format(
      "{}start_x,start_y,goal_x,goal_y,status,algorithm,optimal,length,cost,expansions,micros{}{}\n",
      list.labels.empty() ? "" : "id,", fields.path ? ",path" : "", fields.snapped ? ",snapped" : "");
}

void append_result_csv(std::string& out, const QueryList& list, std::size_t index, const Answer& answer,
                       const ResultFields& fields) {
  const Path& path = answer.path;
  if (!list.labels.empty()) detail::append_label(out, list.labels.at(index));
  const auto& [start, goal] = list.given.at(index);
  append(out, start.x, ",", start.y, ",", goal.x, ",", goal.y, ",");
  append(out, name(path.status), ",", answered_by(path), ",", path.optimal, ",");
  if (path) append(out, path.length, ",", path.cost);
  append(out, path ? "," : ",,", path.expansions, ",", answer.micros);
  if (fields.path) {
    append_list(out, ",\"", path.points);
    out += '"';
  }
  if (fields.snapped) append(out, ",", path.snapped);
  out += '\n';
}

std::string poses_csv(std::span<const Pose> poses) {
  std::string text = "x,y,yaw\n";
  for (const auto& [x, y, yaw] : poses) append(text, x, ",", y, ",", yaw, "\n");
  return text;
}

}  // namespace taut
