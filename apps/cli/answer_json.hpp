#pragma once

#include <string>
#include <vector>

#include "taut/batch.hpp"
#include "taut/coordinates.hpp"

namespace taut::cli {

/// The fields that an answer has on request.
struct JsonExtras {
  bool points = false;
  const std::vector<Cell>* cells = nullptr;
};

/// Appends one JSON object and a line break. Without a path, `length` and `cost` are null.
void append_json(std::string& out, const Answer& answer, const JsonExtras& extras);

}  // namespace taut::cli
