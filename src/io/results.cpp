#include "taut/io/results.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <string_view>

#include "io/append_formatted.hpp"
#include "maps/text.hpp"
#include "taut/names.hpp"

namespace taut {
namespace {

using detail::append_formatted;

void append_label(std::string& out, std::string_view label) {
  const bool is_formula = label.find_first_of("=+-@\t\r") == 0 && !detail::to_integer(label);
  out += is_formula ? "\"'" : "\"";
  for (const char letter : label) out.append(letter == '"' ? 2 : 1, letter);
  out += "\",";
}

}  // namespace

std::string results_csv_header(const QueryList& list, bool with_path) {
  return fmt::format(
      "{}start_x,start_y,goal_x,goal_y,status,algorithm,optimal,length,cost,expansions,micros{}\n",
      list.labels.empty() ? "" : "id,", with_path ? ",path" : "");
}

void append_result_csv(std::string& out, const QueryList& list, std::size_t index, const Answer& answer,
                       bool with_path) {
  const Path& path = answer.path;
  if (!list.labels.empty()) append_label(out, list.labels.at(index));
  const auto& [start, goal] = list.given.at(index);
  append_formatted(out, FMT_COMPILE("{},{},{},{},{},{},{},"), start.x, start.y, goal.x, goal.y,
                   name(path.status), answered_by(path), path.optimal);
  if (path) append_formatted(out, FMT_COMPILE("{},{}"), path.length, path.cost);
  append_formatted(out, FMT_COMPILE("{},{},{}"), path ? "" : ",", path.expansions, answer.micros);
  if (with_path) {
    out += ",\"[";
    for (const Point& point : path.points)
      append_formatted(out, FMT_COMPILE("{}[{}, {}]"), &point == path.points.data() ? "" : ", ", point.x,
                       point.y);
    out += "]\"";
  }
  out += '\n';
}

std::string poses_csv(std::span<const Pose> poses) {
  std::string text = "x,y,yaw\n";
  for (const auto& [x, y, yaw] : poses) append_formatted(text, FMT_COMPILE("{},{},{}\n"), x, y, yaw);
  return text;
}

}  // namespace taut
