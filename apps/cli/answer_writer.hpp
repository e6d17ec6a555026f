#pragma once

#include <optional>
#include <string>
#include <vector>

#include "command.hpp"
#include "search_arguments.hpp"
#include "taut/batch.hpp"

namespace taut::cli {

/// The fields that an answer has on request.
struct AnswerFormat {
  bool points = false;
  bool cells = false;
  bool names_goal = false;
  std::optional<double> pose_spacing;

  /// Appends the arguments, whose readers write to this object.
  void declare(std::vector<Argument>& arguments);
};

/// A path's poses, in the user's units.
std::vector<Pose> poses_of(const Path& path, const Ruler& ruler, double spacing);

/// Appends one JSON object and a line break. Without a path, `length` and `cost` are null.
void append_json(std::string& out, const Answer& answer, const Setup& setup, const AnswerFormat& format);

}  // namespace taut::cli
