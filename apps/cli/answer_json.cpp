#include "answer_json.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <string_view>

#include "taut/names.hpp"

namespace taut::cli {
namespace {

void append_number(std::string& out, int number) { out += fmt::format_int(number).c_str(); }

/// The shortest digits that read back the same, with ".0" on a whole number so that it stays a real one.
void append_number(std::string& out, double number) {
  // Nearly all coordinates are whole or half cells, and integers print several times faster.
  if (number >= 0 && number <= Grid::max_side && 2 * number == static_cast<int>(2 * number)) {
    const int halves = static_cast<int>(2 * number);
    append_number(out, halves / 2);
    out += halves % 2 == 0 ? ".0" : ".5";
    return;
  }
  char digits[32];
  const std::string_view text(digits, fmt::format_to(digits, FMT_COMPILE("{}"), number));
  out += text;
  if (text.find_first_of(".e") == std::string_view::npos) out += ".0";
}

template <class Pair>
void append_pairs(std::string& out, const std::vector<Pair>& pairs) {
  out += '[';
  for (const Pair& pair : pairs) {
    out += &pair == pairs.data() ? "[" : ", [";
    append_number(out, pair.x);
    out += ", ";
    append_number(out, pair.y);
    out += ']';
  }
  out += ']';
}

}  // namespace

// Written by hand, since building a JSON tree takes longer than many a search.
void append_json(std::string& out, const Answer& answer, const JsonExtras& extras) {
  const Path& path = answer.path;
  out.append(R"({"status": ")").append(name(path.status));
  out.append(R"(", "algorithm": ")").append(name(path.algorithm));
  out.append(R"(", "optimal": )").append(path.optimal ? "true" : "false");
  if (path) {
    append_number(out.append(R"(, "length": )"), path.length);
    append_number(out.append(R"(, "cost": )"), path.cost);
  } else {
    out.append(R"(, "length": null, "cost": null)");
  }
  out.append(R"(, "expansions": )").append(fmt::format_int(path.expansions).c_str());
  append_number(out.append(R"(, "micros": )"), answer.micros);
  if (extras.points) append_pairs(out.append(R"(, "path": )"), path.points);
  if (extras.cells != nullptr) append_pairs(out.append(R"(, "cells": )"), *extras.cells);
  out += "}\n";
}

}  // namespace taut::cli
