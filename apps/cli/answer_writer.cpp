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

template <class Pair>
void append_pairs(std::string& out, const std::vector<Pair>& pairs) {
  out += '[';
  for (const Pair& pair : pairs) append(out, &pair == pairs.data() ? "[" : ", [", pair.x, ", ", pair.y, "]");
  out += ']';
}

}  // namespace

void AnswerFormat::declare(std::vector<Argument>& arguments) {
  arguments.push_back({"--cells", "", "List every cell along the path too", read_flag(cells)});
}

void append_json(std::string& out, const Answer& answer, const Setup& setup, const AnswerFormat& format) {
  const Path& path = answer.path;
  append(out, R"({"status": ")", name(path.status), R"(", "algorithm": ")", name(path.algorithm),
         R"(", "optimal": )", truth_text(path.optimal));
  if (path) {
    append(out, R"(, "length": )", path.length, R"(, "cost": )", path.cost);
  } else {
    out += R"(, "length": null, "cost": null)";
  }
  append(out, R"(, "expansions": )", path.expansions, R"(, "micros": )", answer.micros);
  if (format.names_goal && path) append(out, R"(, "goal": )", path.goal);
  if (format.names_goal && !path) out += R"(, "goal": null)";
  if (setup.options.snap) append(out, R"(, "snapped": )", truth_text(path.snapped));
  if (format.points) append_pairs(out.append(R"(, "path": )"), path.points);
  if (format.cells) append_pairs(out.append(R"(, "cells": )"), cells(setup.grid, path, setup.options));
  out += "}\n";
}

}  // namespace taut::cli
