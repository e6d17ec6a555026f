#include "answer_writer.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "readers.hpp"
#include "taut/geometry.hpp"
#include "taut/names.hpp"

namespace taut::cli {
namespace {

// All is written by hand and through pointers, since building a JSON tree takes longer than many a search.

char* put(char* end, std::string_view text) { return std::copy(text.begin(), text.end(), end); }

template <std::integral Integer>
char* put(char* end, Integer number) {
  return fmt::format_to(end, FMT_COMPILE("{}"), number);
}

/// The shortest digits that read back the same, with ".0" on a whole number so that it stays a real one.
char* put(char* end, double number) {
  // Nearly all coordinates are whole or half cells, and integers print several times faster.
  if (number >= 0 && number <= Grid::max_side && 2 * number == static_cast<int>(2 * number)) {
    const int halves = static_cast<int>(2 * number);
    return put(put(end, halves / 2), halves % 2 == 0 ? ".0" : ".5");
  }
  const std::string_view digits(end, fmt::format_to(end, FMT_COMPILE("{}"), number));
  const bool is_whole =
      std::none_of(digits.begin(), digits.end(), [](char c) { return c == '.' || c == 'e'; });
  return put(end + digits.size(), is_whole ? ".0" : "");
}

/// Appends a few words and numbers.
template <class... Pieces>
void append(std::string& out, const Pieces&... pieces) {
  char text[32 * sizeof...(Pieces)];
  char* end = text;
  ((end = put(end, pieces)), ...);
  out.append(text, end - text);
}

std::string_view truth_text(bool value) { return value ? "true" : "false"; }

void append_items(std::string& out, Cell cell) { append(out, "[", cell.x, ", ", cell.y, "], "); }
void append_items(std::string& out, Point point) { append(out, "[", point.x, ", ", point.y, "], "); }
void append_items(std::string& out, Pose pose) {
  append(out, "[", pose.x, ", ", pose.y, ", ", pose.yaw, "], ");
}

template <class Item>
void append_list(std::string& out, std::string_view key, const std::vector<Item>& list) {
  append(out, R"(, ")", key, R"(": [)");
  for (const Item& item : list) append_items(out, item);
  if (!list.empty()) out.resize(out.size() - 2);
  out += ']';
}

}  // namespace

std::vector<Pose> poses_of(const Path& path, const Ruler& ruler, double spacing) {
  Result<std::vector<Pose>> poses =
      poses_along(ruler.world() != nullptr ? ruler.world()->to_world(path).points : path.points, spacing);
  if (!poses) throw UsageError("--poses: " + poses.error().message());
  return *std::move(poses);
}

void AnswerFormat::declare(std::vector<Argument>& arguments) {
  arguments.push_back({"--cells", "", "List every cell along the path too", read_flag(cells)});
  arguments.push_back({"--poses", "SPACING",
                       "List poses with headings, at most this far apart; 0 gives the turns only",
                       read_amount(pose_spacing)});
}

void append_json(std::string& out, const Answer& answer, const Setup& setup, const AnswerFormat& format) {
  const Path& path = answer.path;
  const Ruler& ruler = setup.ruler;
  append(out, R"({"status": ")", name(path.status), R"(", "algorithm": ")", answered_by(path),
         R"(", "optimal": )", truth_text(path.optimal));
  if (path) {
    append(out, R"(, "length": )", ruler.from_cells(path.length), R"(, "cost": )",
           ruler.from_cells(path.cost));
  } else {
    out += R"(, "length": null, "cost": null)";
  }
  append(out, R"(, "expansions": )", path.expansions, R"(, "micros": )", answer.micros);
  if (format.names_goal && path) append(out, R"(, "goal": )", path.goal);
  if (format.names_goal && !path) out += R"(, "goal": null)";
  if (setup.options.snap) append(out, R"(, "snapped": )", truth_text(path.snapped));
  if (format.points && ruler.world() == nullptr) append_list(out, "path", path.points);
  if (format.points && ruler.world() != nullptr)
    append_list(out, "path", ruler.world()->to_world(path).points);
  if (format.cells) append_list(out, "cells", cells(setup.grid, path, setup.options));
  if (format.pose_spacing) append_list(out, "poses", poses_of(path, ruler, *format.pose_spacing));
  out += "}\n";
}

}  // namespace taut::cli
