#pragma once

#include <optional>
#include <string>
#include <vector>

#include "command.hpp"
#include "search_arguments.hpp"
#include "taut/io/results.hpp"

namespace taut::cli {

/// The fields that an answer has on request.
struct AnswerFormat {
  bool points = false;
  bool cells = false;
  bool names_goal = false;
  std::optional<double> pose_spacing;

  /// Appends the arguments, whose readers write to this object.
  void declare(std::vector<Argument>& arguments);

  [[nodiscard]] ResultFields fields(const Setup& setup) const;
};

PathPoses poses_of(const Path& path, double spacing);

/// Appends one JSON object and a line break. It leaves the answer in the user's units.
void append_json(std::string& out, Answer& answer, const Setup& setup, const AnswerFormat& format);

}  // namespace taut::cli
