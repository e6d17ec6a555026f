#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "taut/batch.hpp"
#include "taut/frame.hpp"
#include "taut/maps/queries.hpp"

namespace taut {

/// The first line of a CSV of results: each query's label and ends, its answer, and optionally its path.
[[nodiscard]] std::string results_csv_header(const QueryList& list, bool with_path);

/// Appends the line for the query at `index`. A label that a spreadsheet would run gets a leading apostrophe.
void append_result_csv(std::string& out, const QueryList& list, std::size_t index, const Answer& answer,
                       bool with_path);

/// A CSV with the columns x, y and yaw.
[[nodiscard]] std::string poses_csv(std::span<const Pose> poses);

}  // namespace taut
