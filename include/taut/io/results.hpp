#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "taut/batch.hpp"
#include "taut/frame.hpp"
#include "taut/maps/queries.hpp"

namespace taut {

/// What a result has besides its status, algorithm, optimality, length, cost, expansions and time.
struct ResultFields {
  bool path = false;     ///< The turning points.
  bool snapped = false;  ///< Whether the start was moved.

  /// With `path`: which of its segments are links, and which cross a border that wraps. JSON has them anyway
  /// if there are any.
  bool links = false;
  bool wraps = false;

  bool floors = false;  ///< For CSV only: the floors of the query's ends.

  /// These are for JSON only.
  bool goal = false;  ///< Which of several goals the path leads to.
  const std::vector<Cell>* cells = nullptr;
  const std::vector<Pose>* poses = nullptr;
  std::span<const int> pose_floors;  ///< See `PathPoses::floors`.
};

/// Appends one JSON object and a line break. Without a path, `length` and `cost` are null. If the path has
/// floors, each point, cell and pose ends with its own.
void append_result_json(std::string& out, const Answer& answer, const ResultFields& fields = {});

/// The first line of a CSV of results: each query's label and ends, and then its answer.
[[nodiscard]] std::string results_csv_header(const QueryList& list, const ResultFields& fields = {});

/// Appends the line for the query at `index`. A label that a spreadsheet would run gets a leading apostrophe.
void append_result_csv(std::string& out, const QueryList& list, std::size_t index, const Answer& answer,
                       const ResultFields& fields = {});

/// A CSV with the columns x, y and yaw, and floor if those are given.
[[nodiscard]] std::string poses_csv(std::span<const Pose> poses, std::span<const int> floors = {});

}  // namespace taut
